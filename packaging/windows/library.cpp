#include "asterion/app/command_line.hpp"
#include "entry.hpp"

#include <iostream>

int asterion_main(int argc, char** argv) {
    return asterion::app::run_command_line({argv + (argc > 0 ? 1 : 0), argv + argc}, std::cout,
                                           std::cerr);
}
