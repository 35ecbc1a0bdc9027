# Icon, manifest and DLLs; the zip.

configure_file(windows/asterion.manifest.in asterion.manifest @ONLY)
configure_file(windows/asterion.rc.in asterion.rc @ONLY)
configure_file(windows/README.txt.in README.txt @ONLY NEWLINE_STYLE CRLF)

# A Windows program either has a console or has none. So asterion.exe is for double clicks, and
# asterion.com, which a prompt prefers, is for scripts. They share the game, which is in a DLL.
add_library(asterion_dll SHARED windows/library.cpp windows/library.def)
target_link_libraries(asterion_dll PRIVATE asterion::app)
set_target_properties(asterion_dll PROPERTIES PREFIX "" RUNTIME_OUTPUT_NAME asterion
    PDB_NAME asterion_dll)

add_executable(asterion WIN32 windows/program.cpp)
add_executable(asterion_console windows/program.cpp)
set_target_properties(asterion_console PROPERTIES OUTPUT_NAME asterion SUFFIX .com
    PDB_NAME asterion_console)

foreach(program asterion asterion_console)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/asterion.rc)
    target_link_libraries(${program} PRIVATE asterion_dll)
    if(MSVC)
        target_link_options(${program} PRIVATE /ENTRY:mainCRTStartup /MANIFEST:NO)
    endif()
endforeach()
foreach(target asterion_dll asterion asterion_console)
    asterion_set_warnings(${target})
    if(NOT MSVC)
        target_link_options(${target} PRIVATE -static LINKER:--gc-sections)
    endif()
endforeach()

install(TARGETS asterion_dll asterion_console RUNTIME DESTINATION ${program_dir})
install(FILES $<TARGET_RUNTIME_DLLS:asterion_dll> DESTINATION ${program_dir})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/README.txt DESTINATION ${documents_dir})

set(CPACK_GENERATOR ZIP)
