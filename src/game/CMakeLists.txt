asterion_library(game PUBLIC asterion::world PRIVATE $<TARGET_NAME_IF_EXISTS:asterion::generate>)
