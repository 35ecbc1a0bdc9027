asterion_library(scenes
    PUBLIC asterion::game asterion::store asterion::platform asterion::render asterion::sound
    PRIVATE asterion::bot asterion::workshop Threads::Threads)
