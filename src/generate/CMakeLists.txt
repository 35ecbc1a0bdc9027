asterion_library(generate PUBLIC asterion::core asterion::world)
