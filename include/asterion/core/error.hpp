#pragma once

#include <stdexcept>
#include <string>

namespace asterion {

/// A file that cannot be used. Reads "file: cause" or "file:line: cause", ready to show.
class FileError : public std::runtime_error {
public:
    FileError(const std::string& file, const std::string& cause)
        : std::runtime_error(file + ": " + cause) {}
    FileError(const std::string& file, int line, const std::string& cause)
        : FileError(file + ":" + std::to_string(line), cause) {}
};

} // namespace asterion
