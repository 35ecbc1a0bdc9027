cmake_minimum_required(VERSION 3.21)
project(asterion VERSION 2.0.0 DESCRIPTION "Trap the Minotaur and follow the thread out" LANGUAGES CXX)
set(ASTERION_RELEASE_DATE 2026-12-31)

option(ASTERION_TESTS "Build the tests, if GoogleTest is installed" ON)
option(ASTERION_BENCHMARKS "Build the benchmarks" OFF)
option(ASTERION_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(ASTERION_WERROR "Treat warnings as errors" OFF)
option(ASTERION_HEADER_ONLY "Compile fmt and toml++ into the game, so that it needs only SDL and zlib" OFF)
set(ASTERION_TEST_OPTIONS "" CACHE STRING "Compiler options for the tests' own sources")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # There GCC trusts its own copy of an inline function to leave registers alone, though the linker
    # may keep another file's copy, which does not.
    add_compile_options(-fno-ipa-ra)
endif()

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Folders.cmake)

# The game looks for its assets beside itself, so the build folder gets a link to them.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC RESULT linked)
if(NOT linked EQUAL 0)
    file(COPY assets DESTINATION ${PROJECT_BINARY_DIR})
endif()

set(ASTERION_FOLDERS core text world generate game career bot store workshop platform render sound scenes app)
foreach(folder IN LISTS ASTERION_FOLDERS)
    add_subdirectory(src/${folder})
endforeach()

if(ASTERION_TESTS)
    find_package(GTest CONFIG QUIET)
    find_package(rapidcheck CONFIG QUIET)
    if(GTest_FOUND AND rapidcheck_FOUND)
        enable_testing()
        include(GoogleTest)
        add_subdirectory(tests)
    else()
        message(STATUS "GoogleTest or RapidCheck is missing: building the game without its tests")
    endif()
endif()

if(ASTERION_BENCHMARKS)
    add_subdirectory(bench)
endif()
if(ASTERION_FUZZERS)
    add_subdirectory(tests/fuzz)
endif()

add_subdirectory(packaging)
