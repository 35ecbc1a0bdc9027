asterion_library(app
    PUBLIC asterion::scenes asterion::store asterion::bot asterion::generate asterion::platform
    PRIVATE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)

# Windows needs two programs, which are in packaging/windows.
if(NOT WIN32)
    add_executable(asterion main.cpp)
    target_link_libraries(asterion PRIVATE asterion::app)
    asterion_set_warnings(asterion)
endif()
