asterion_library(world PUBLIC asterion::core)
