asterion_tests(platform asterion::platform SDL2::SDL2 SDL2_image::SDL2_image ${CMAKE_DL_LIBS})
