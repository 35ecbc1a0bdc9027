asterion_library(text PRIVATE utf8cpp::utf8cpp ZLIB::ZLIB)

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
list(PREPEND catalogues ${PROJECT_SOURCE_DIR}/po/asterion.pot)
list(JOIN catalogues "|" files)
set(script ${PROJECT_SOURCE_DIR}/cmake/CompileCatalogues.cmake)
set(source ${CMAKE_CURRENT_BINARY_DIR}/packed_po_files.cpp)
add_custom_command(OUTPUT ${source} DEPENDS ${script} ${catalogues} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFILES=${files} -DOUT=${source} -P ${script})
# The linters only configure, so it must not be part of a unity file.
set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(asterion_text PRIVATE ${source})
