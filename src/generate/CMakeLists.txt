asterion_library(generate PUBLIC asterion::core asterion::world)

file(GLOB rooms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/rooms/*/*.txt)
list(JOIN rooms "|" files)
set(script ${PROJECT_SOURCE_DIR}/cmake/CompileRooms.cmake)
set(source ${CMAKE_CURRENT_BINARY_DIR}/room_files.cpp)
add_custom_command(OUTPUT ${source} DEPENDS ${script} ${rooms} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFILES=${files} -DOUT=${source} -P ${script})
# The linters only configure, so it must not be part of a unity file.
set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(asterion_generate PRIVATE ${source})
