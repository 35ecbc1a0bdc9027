asterion_library(game PUBLIC asterion::world PRIVATE asterion::generate)
