# One folder is one library and one test program. These functions keep each CMakeLists.txt to a line.

function(asterion_set_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8 $<$<BOOL:${ASTERION_WERROR}>:/WX>)
    else()
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
            -Wno-missing-field-initializers $<$<BOOL:${ASTERION_WERROR}>:-Werror>)
    endif()
    if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # GCC takes a source inside a unity file for a header, and distrusts its local types.
        target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    endif()
endfunction()

set(ASTERION_UNOPTIMISED "" CACHE STRING "Folders that take longer to optimise than to test")
set(ASTERION_COMPACT "" CACHE STRING "Folders whose size matters more than their speed")

# asterion_library(world PUBLIC asterion::core) makes asterion::world from the folder's sources.
function(asterion_library folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(asterion_${folder} STATIC ${sources})
    add_library(asterion::${folder} ALIAS asterion_${folder})
    target_include_directories(asterion_${folder} PUBLIC ${PROJECT_SOURCE_DIR}/include
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(asterion_${folder} ${ARGN})
    if(folder IN_LIST ASTERION_UNOPTIMISED)
        target_compile_options(asterion_${folder} PRIVATE -O0)
    elseif(folder IN_LIST ASTERION_COMPACT)
        target_compile_options(asterion_${folder} PRIVATE -Os)
    endif()
    asterion_set_warnings(asterion_${folder})
endfunction()

# asterion_tests(world asterion::world) makes world_tests from the folder's sources.
function(asterion_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${folder}_tests ${sources})
    target_include_directories(${folder}_tests PRIVATE
        ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${folder}_tests PRIVATE ASTERION_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${folder}_tests PRIVATE ${ARGN} GTest::gmock GTest::gtest_main rapidcheck)
    target_compile_options(${folder}_tests PRIVATE ${ASTERION_TEST_OPTIONS})
    asterion_set_warnings(${folder}_tests)
    # RapidCheck's seed is fixed so that a failure can be run again.
    gtest_discover_tests(${folder}_tests TEST_PREFIX ${folder}. DISCOVERY_MODE PRE_TEST
        DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()
