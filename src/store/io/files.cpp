#include "asterion/store/files.hpp"

#include "asterion/store/text.hpp"
#include "system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>

namespace asterion::store {

namespace fs = std::filesystem;

namespace {

std::string temporary_for(const std::string& path) {
    return fmt::format("{}.{}.tmp", path, process_id());
}

/// Leaves `path` in place, so that there is no moment without it.
std::error_code keep_copy(const std::string& path, const std::string& backup) {
    const std::string temporary = temporary_for(backup);
    std::error_code error;
    fs::create_hard_link(native_path(path), native_path(temporary), error);
    if (error) { // FAT has no links.
        remove_file(temporary);
        fs::copy_file(native_path(path), native_path(temporary), error);
    }
    if (!error) error = rename_and_sync(temporary, backup);
    remove_file(temporary);
    return error;
}

} // namespace

void check_size(std::size_t size, std::size_t limit, const std::string& file) {
    if (size <= limit) return;
    const std::string words = limit >= mebibyte ? fmt::format("{} MiB", limit / mebibyte)
                                                : fmt::format("{} KiB", limit / 1024);
    throw FileFault(file, {msg("the file is larger than the limit of {size}"), {{"size", words}}});
}

std::string read_file(const std::string& path, std::size_t limit) {
    std::error_code error;
    const fs::file_status status = fs::status(native_path(path), error);
    if (status.type() == fs::file_type::not_found) throw UnreadableError(path, msg("no such file"));
    if (error)
        throw UnreadableError(path, {msg("cannot read: {cause}"), {{"cause", error.message()}}});
    if (fs::is_directory(status)) throw UnreadableError(path, msg("this is a folder, not a file"));

    std::string bytes;
    if (const std::uintmax_t size = fs::file_size(native_path(path), error); !error) {
        check_size(size, limit, path);
        bytes.reserve(size);
    }
    std::ifstream in(native_path(path), std::ios::binary);
    if (!in)
        throw UnreadableError(path, msg("cannot read: permission denied, or the file is in use"));
    // A pipe has no size to check beforehand, and may have no end.
    std::array<char, 16384> block{};
    while (in.read(block.data(), block.size()) || in.gcount() > 0) {
        const auto count = static_cast<std::size_t>(in.gcount());
        check_size(bytes.size() + count, limit, path);
        bytes.append(block.data(), count);
    }
    if (in.bad()) throw UnreadableError(path, msg("cannot read: input/output error"));
    return bytes;
}

std::string absolute_path(const std::string& path) {
    std::error_code error;
    const fs::path whole = fs::absolute(native_path(path), error);
    return error ? path : utf8_path(whole);
}

std::string link_target(const std::string& path) {
    constexpr int longest_chain = 40; // As Linux has it. A ring of links ends here.
    fs::path target = native_path(path);
    std::error_code error;
    for (int links = 0; links < longest_chain && fs::is_symlink(target, error); ++links) {
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return utf8_path(target);
}

void write_file(const std::string& path, std::string_view bytes, const std::string& backup) {
    // Settings are often a link into a folder of dotfiles, which a rename would break.
    const std::string target = link_target(path);
    const std::string temporary = temporary_for(target);

    std::error_code error = write_and_sync(temporary, bytes);
    if (!error && !backup.empty() && file_exists(target))
        error = keep_copy(target, link_target(backup));
    if (!error) error = rename_and_sync(temporary, target);
    if (error) {
        remove_file(temporary);
        throw FileFault(path, {msg("cannot write: {cause}"), {{"cause", error.message()}}});
    }
}

void remove_file(const std::string& path) {
    std::error_code ignored;
    fs::remove(native_path(path), ignored);
}

void make_folder(const std::string& path) {
    std::error_code error;
    fs::create_directories(native_path(path), error);
    if (error)
        throw FileFault(path,
                        {msg("cannot make the folder: {cause}"), {{"cause", error.message()}}});
}

bool file_exists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(native_path(path), ignored);
}

std::vector<std::string> list_files(const std::string& folder) {
    std::vector<std::string> paths;
    std::error_code error;
    for (fs::directory_iterator entry(native_path(folder), error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->is_regular_file(ignored)) paths.push_back(utf8_path(entry->path()));
    }
    std::ranges::sort(paths);
    return paths;
}

FileStamp file_stamp(const std::string& path) {
    std::error_code ignored;
    const auto written = fs::last_write_time(native_path(path), ignored).time_since_epoch();
    return {static_cast<std::int64_t>(written.count()), fs::file_size(native_path(path), ignored)};
}

std::string folder_stamp(const std::string& folder) {
    std::string stamp;
    for (const std::string& path : list_files(folder)) {
        const FileStamp file = file_stamp(path);
        stamp += fmt::format("{} {} {}\n", path, file.written, file.size);
    }
    return stamp;
}

std::string file_name(const std::string& path) {
    return utf8_path(native_path(path).filename());
}

text::Phrase located(const std::string& file, int line, text::Phrase cause) {
    const std::string place = line > 0 ? fmt::format("{}:{}", file, line) : file;
    return {msg("{file}: {cause}"), {{"file", place}, {"cause", std::move(cause)}}};
}

text::Phrase brief_phrase(const std::exception& error, const std::string& path) {
    if (const auto* fault = dynamic_cast<const FileFault*>(&error)) {
        return located(file_name(fault->file()), fault->line(), fault->cause());
    }
    const std::string message = error.what();
    return message.starts_with(path) ? file_name(path) + message.substr(path.size()) : message;
}

std::string brief(const std::exception& error, const std::string& path) {
    return brief_phrase(error, path).english();
}

std::string safe_name(std::string_view text) {
    constexpr std::size_t longest = 24;
    std::string name;
    for (const char c : lower_case(text)) {
        if (name.size() == longest) break;
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9')) {
            name += c;
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    return name.empty() ? "run" : name;
}

} // namespace asterion::store
