if(UNIX)
    add_test(NAME packaging.install
        COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/work
            -P ${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake)
endif()
