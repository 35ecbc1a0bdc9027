asterion_library(workshop PUBLIC asterion::store asterion::world asterion::text)
