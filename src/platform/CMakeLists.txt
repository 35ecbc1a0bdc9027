asterion_library(platform PUBLIC asterion::core
    PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer Threads::Threads)
