#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace asterion::app {

/// Does what the arguments ask (the program's name is not among them), and returns the exit code:
/// 0 done, 1 a bad file or a failed check, 2 bad usage. Throws nothing.
int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& err);

} // namespace asterion::app
