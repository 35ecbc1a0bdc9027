asterion_tests(scenes asterion::scenes asterion::bot)
target_include_directories(scenes_tests PRIVATE ${PROJECT_SOURCE_DIR}/src)
