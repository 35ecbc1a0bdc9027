asterion_library(core)
