find_package(benchmark CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_path(TCOD_INCLUDE_DIR libtcod/fov.h REQUIRED)
find_library(TCOD_LIBRARY tcod REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(asterion_bench ${sources})
target_include_directories(asterion_bench SYSTEM PRIVATE ${TCOD_INCLUDE_DIR})
target_include_directories(asterion_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(asterion_bench PRIVATE asterion::app SDL2::SDL2
    benchmark::benchmark Boost::headers ${TCOD_LIBRARY})
asterion_set_warnings(asterion_bench)
# The peers' headers are slow to compile, so each stays in its own file.
set_target_properties(asterion_bench PROPERTIES UNITY_BUILD OFF)

add_executable(asterion_balance balance/main.cpp)
target_link_libraries(asterion_balance PRIVATE asterion::bot fmt::fmt)
asterion_set_warnings(asterion_balance)
