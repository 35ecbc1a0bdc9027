asterion_library(sound PUBLIC asterion::world asterion::platform asterion::text)
