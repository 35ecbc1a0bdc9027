asterion_library(platform PUBLIC asterion::core
    PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer Threads::Threads)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # On Windows GCC spills AVX registers as if the stack were aligned for them (GCC bug 54412).
    target_compile_options(asterion_platform PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
