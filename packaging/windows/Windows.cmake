# Icon, manifest and DLLs; the zip.

configure_file(windows/asterion.manifest.in asterion.manifest @ONLY)
configure_file(windows/asterion.rc.in asterion.rc @ONLY)
configure_file(windows/README.txt.in README.txt @ONLY NEWLINE_STYLE CRLF)

# A Windows program either has a console or has none. So asterion.exe is for double clicks, and
# asterion.com, which a prompt prefers, is the same program for scripts.
add_executable(asterion_console ${PROJECT_SOURCE_DIR}/src/app/main.cpp)
target_link_libraries(asterion_console PRIVATE asterion::app)
set_target_properties(asterion_console PROPERTIES OUTPUT_NAME asterion SUFFIX .com
    PDB_NAME asterion_console)
set_target_properties(asterion PROPERTIES WIN32_EXECUTABLE ON)

foreach(program asterion asterion_console)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/asterion.rc)
    if(MSVC)
        target_link_options(${program} PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO)
    else()
        target_link_options(${program} PRIVATE -static)
    endif()
endforeach()

install(TARGETS asterion_console RUNTIME DESTINATION ${program_dir})
install(FILES $<TARGET_RUNTIME_DLLS:asterion> DESTINATION ${program_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION ${documents_dir})

set(CPACK_GENERATOR ZIP)
