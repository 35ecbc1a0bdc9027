asterion_tests(heap asterion::app SDL2::SDL2)
