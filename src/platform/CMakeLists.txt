asterion_library(platform PUBLIC asterion::core
    PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer Threads::Threads)

# The game looks for its assets beside the executable, so a build tree needs no special case.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC RESULT failure)
if(failure)
    file(COPY ${PROJECT_SOURCE_DIR}/assets DESTINATION ${PROJECT_BINARY_DIR})
endif()
