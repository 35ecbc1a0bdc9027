# Toolchain for 64-bit Windows with Debian's MinGW. The "posix" variant has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# Libraries come from MinGW and from scripts/windows-libraries, never from the host.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH asterion_source_dir)
set(ASTERION_WINDOWS_LIBRARIES ${asterion_source_dir}/build/windows-libraries/prefix)
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32 ${ASTERION_WINDOWS_LIBRARIES})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
