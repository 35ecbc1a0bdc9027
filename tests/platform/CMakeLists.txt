asterion_tests(platform asterion::platform SDL2::SDL2 ${CMAKE_DL_LIBS})
