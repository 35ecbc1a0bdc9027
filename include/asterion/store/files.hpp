#pragma once

#include "asterion/core/error.hpp"

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

// Paths are UTF-8 on every system. Failures throw FileError, naming the file and the cause.

namespace asterion::store {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// The system would not hand over the file, which says nothing against what is in it.
class UnreadableError : public FileError {
public:
    using FileError::FileError;
};

/// Throws if `size` is over `limit`.
void check_size(std::size_t size, std::size_t limit, const std::string& file);

/// The file's bytes. One longer than `limit` is refused without being read to its end.
std::string read_file(const std::string& path, std::size_t limit);

/// Replaces the file so that a crash at any moment leaves either the old bytes or the new.
/// With a `backup`, the old bytes are kept there.
void write_file(const std::string& path, std::string_view bytes, const std::string& backup = {});

/// Does nothing if it cannot.
void remove_file(const std::string& path);

/// Makes the folder and its parents, if they are missing.
void make_folder(const std::string& path);

/// Whether a person is watching standard error, so that progress is worth showing.
bool standard_error_is_terminal();

bool file_exists(const std::string& path);

/// The paths of the files in `folder`, sorted; none if there is no such folder.
std::vector<std::string> list_files(const std::string& folder);

/// What follows the last separator.
std::string file_name(const std::string& path);

/// An error about `path` with only the file's name in it, short enough for the screen.
std::string brief(const std::exception& error, const std::string& path);

/// `text` cut down to a few lower-case letters, digits and hyphens, so that a seed or a title can
/// be part of a file's name without steering it.
std::string safe_name(std::string_view text);

} // namespace asterion::store
