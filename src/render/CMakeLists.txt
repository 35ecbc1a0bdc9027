asterion_library(render PUBLIC asterion::world asterion::platform asterion::text)
