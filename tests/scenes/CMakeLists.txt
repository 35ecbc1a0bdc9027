asterion_tests(scenes asterion::scenes utf8cpp::utf8cpp)
# Beside the game, it finds the example labyrinths as the game does.
set_target_properties(scenes_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
