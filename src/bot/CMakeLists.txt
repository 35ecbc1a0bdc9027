asterion_library(bot PUBLIC asterion::game)
