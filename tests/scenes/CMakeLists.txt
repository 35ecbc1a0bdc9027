asterion_tests(scenes asterion::scenes)
target_include_directories(scenes_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
# Beside the game, it finds the example labyrinths as the game does.
set_target_properties(scenes_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
