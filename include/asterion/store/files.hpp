#pragma once

#include "asterion/core/error.hpp"
#include "asterion/text/phrase.hpp"

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string>
#include <string_view>
#include <vector>

// Paths are UTF-8 on every system. Failures throw FileError, naming the file and the cause.

namespace asterion::store {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

/// A FileError whose cause the window can give in the player's language.
class FileFault : public FileError {
public:
    FileFault(const std::string& file, text::Phrase cause)
        : FileError(file, cause.english()), file_(file), cause_(std::move(cause)) {}
    FileFault(const std::string& file, int line, text::Phrase cause)
        : FileError(file, line, cause.english()), file_(file), line_(line),
          cause_(std::move(cause)) {}

    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] int line() const { return line_; } ///< 0 for none.
    [[nodiscard]] const text::Phrase& cause() const { return cause_; }

private:
    std::string file_;
    int line_ = 0;
    text::Phrase cause_;
};

/// The system would not hand over the file, which says nothing against what is in it.
class UnreadableError : public FileFault {
public:
    using FileFault::FileFault;
};

/// "file: cause", or with a line "file:line: cause".
text::Phrase located(const std::string& file, int line, text::Phrase cause);

/// Throws if `size` is over `limit`.
void check_size(std::size_t size, std::size_t limit, const std::string& file);

/// The file's bytes. One longer than `limit` is refused without being read to its end.
std::string read_file(const std::string& path, std::size_t limit);

/// Replaces the file so that a crash at any moment leaves either the old bytes or the new.
/// With a `backup`, the old bytes are kept there.
void write_file(const std::string& path, std::string_view bytes, const std::string& backup = {});

/// Where a chain of symbolic links ends, whether or not anything is there yet; else `path` itself.
std::string link_target(const std::string& path);

/// Does nothing if it cannot.
void remove_file(const std::string& path);

/// Makes the folder and its parents, if they are missing.
void make_folder(const std::string& path);

/// Whether a person is watching standard error, so that progress is worth showing.
bool standard_error_is_terminal();

bool file_exists(const std::string& path);

/// The paths of the files in `folder`, sorted; none if there is no such folder.
std::vector<std::string> list_files(const std::string& folder);

/// It changes whenever the file is written.
struct FileStamp {
    std::int64_t written = 0;
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};
FileStamp file_stamp(const std::string& path);

/// Text that changes whenever a file in `folder` comes, goes or is written.
std::string folder_stamp(const std::string& folder);

/// From the root, so that it means the same to another program; `path` itself if that fails.
std::string absolute_path(const std::string& path);

/// What follows the last separator.
std::string file_name(const std::string& path);

/// An error about `path` with only the file's name in it, short enough for the screen.
std::string brief(const std::exception& error, const std::string& path);
text::Phrase brief_phrase(const std::exception& error, const std::string& path);

/// `text` cut down to a few lower-case letters, digits and hyphens, so that a seed or a title can
/// be part of a file's name without steering it.
std::string safe_name(std::string_view text);

} // namespace asterion::store
