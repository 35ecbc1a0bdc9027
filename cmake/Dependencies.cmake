# The libraries that the game needs. All come from the system.

find_package(Threads REQUIRED)
find_package(SDL2 CONFIG REQUIRED)
# No versions here: SDL2_image 2.6 ships a broken version file.
find_package(SDL2_image CONFIG REQUIRED)
find_package(SDL2_mixer CONFIG REQUIRED)

# On Windows it is linked in, so that there is no other DLL to ship.
if(MINGW)
    find_library(ZLIB_LIBRARY libz.a REQUIRED)
endif()
find_package(ZLIB REQUIRED)

# Stands in for a library's own target, with its headers alone.
function(asterion_header_only target header)
    string(MAKE_C_IDENTIFIER ${target}_INCLUDE_DIR folder)
    find_path(${folder} ${header} PATH_SUFFIXES utf8cpp REQUIRED)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${${folder}})
    target_compile_definitions(${target} INTERFACE ${ARGN})
endfunction()

# Its CMake package has had several names, and Debian's has none.
asterion_header_only(utf8cpp::utf8cpp utf8.h)

if(ASTERION_HEADER_ONLY)
    asterion_header_only(CLI11::CLI11 CLI/CLI.hpp)
    asterion_header_only(nlohmann_json::nlohmann_json nlohmann/json.hpp)
    asterion_header_only(fmt::fmt fmt/format.h FMT_HEADER_ONLY=1)
    asterion_header_only(tomlplusplus::tomlplusplus toml++/toml.h TOML_HEADER_ONLY=1)
else()
    find_package(CLI11 CONFIG REQUIRED)
    find_package(nlohmann_json CONFIG REQUIRED)
    find_package(fmt CONFIG REQUIRED)
    find_package(tomlplusplus CONFIG REQUIRED)
endif()
