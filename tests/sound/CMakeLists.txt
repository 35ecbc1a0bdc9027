asterion_tests(sound asterion::sound SDL2::SDL2)
