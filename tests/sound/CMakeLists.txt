asterion_tests(sound asterion::sound SDL2::SDL2)
target_include_directories(sound_tests PRIVATE ${PROJECT_SOURCE_DIR}/src/sound)
