#include "asterion/store/code.hpp"

#include "asterion/store/text.hpp"
#include "code_text.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <new>

namespace asterion::store {
namespace {

/// Negative, for deflate with no header or checksum of its own.
constexpr int raw_deflate_window = -MAX_WBITS;
constexpr std::string_view time_comment = "time to beat: ";

std::string deflated(std::string text, int strategy) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, raw_deflate_window, MAX_MEM_LEVEL,
                     strategy) != Z_OK)
        throw std::bad_alloc();
    std::string packed(deflateBound(&stream, static_cast<uLong>(text.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(text.data());
    stream.avail_in = static_cast<uInt>(text.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    packed.resize(stream.total_out);
    deflateEnd(&stream);
    return packed;
}

/// The shortest that a reader will unpack. Huffman codes alone spend a bit on every byte, which
/// is always within the limit.
std::string tightly_packed(const std::string& text) {
    std::string best = deflated(text, Z_HUFFMAN_ONLY);
    for (const int strategy : {Z_DEFAULT_STRATEGY, Z_FILTERED, Z_RLE}) {
        std::string packed = deflated(text, strategy);
        if (packed.size() < best.size() && text.size() <= unpacked_limit(packed.size()))
            best = std::move(packed);
    }
    return best;
}

FileFault too_much_unpacked(const std::string& file) {
    return {file, msg("the code unpacks to more than the limit for one of its length")};
}

/// It is given room for the limit and no more, so nothing that the code claims is believed.
std::string inflated(std::string packed, const std::string& file) {
    std::string text(std::min(unpacked_limit(packed.size()), labyrinth_size_limit), '\0');
    z_stream stream{};
    if (inflateInit2(&stream, raw_deflate_window) != Z_OK) throw std::bad_alloc();
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(text.data());
    stream.avail_out = static_cast<uInt>(text.size());
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out == 0) throw too_much_unpacked(file);
    if (status != Z_STREAM_END || stream.avail_in != 0)
        throw FileFault(file, msg("the code cannot be unpacked"));
    text.resize(stream.total_out);
    return text;
}

bool is_labyrinth_file(std::string_view bytes) {
    try {
        parse_labyrinth(bytes, "");
        return true;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace

std::string format_shared(const SharedLabyrinth& shared) {
    std::string text = format_labyrinth(shared.labyrinth);
    const std::optional<TimeToBeat>& time = shared.time;
    if (!time || time->ticks < 1 || time->ticks > longest_medal) return text;
    return fmt::format("; {}{} {}\n{}", time_comment, format_medal_time(time->ticks),
                       name_of(time->difficulty), text);
}

std::optional<TimeToBeat> time_in_comment(std::string_view comment) {
    if (!comment.starts_with(time_comment)) return std::nullopt;
    comment.remove_prefix(time_comment.size());
    const std::optional<Ticks> ticks = parse_medal_time(take_word(comment));
    const std::optional<Difficulty> difficulty = named<Difficulty>(take_word(comment));
    if (!ticks || *ticks < 1 || !difficulty) return std::nullopt;
    return TimeToBeat{*ticks, *difficulty};
}

std::optional<TimeToBeat> time_in_file(std::string_view text) {
    if (!text.starts_with("; ")) return std::nullopt;
    return time_in_comment(text.substr(0, text.find_first_of("\r\n")).substr(2));
}

std::string encode_code(const Labyrinth& labyrinth, std::optional<TimeToBeat> time) {
    return spell_code(tightly_packed(format_shared({labyrinth, time})));
}

SharedLabyrinth decode_code(std::string_view bytes, const std::string& file) {
    check_size(bytes.size(), labyrinth_size_limit, file);
    const std::string text = inflated(find_code(decode_text(bytes, file), file), file);
    SharedLabyrinth shared{.time = time_in_file(text)};
    try {
        shared.labyrinth = parse_labyrinth(text, "");
    } catch (const FileFault& error) {
        throw FileFault(file, {msg("the labyrinth in the code cannot be played: {cause}"),
                               {{"cause", error.cause()}}});
    }
    // Short rows are filled with rock, which would be a second way to swell.
    if (shared.labyrinth.level.terrain.cells().size() > text.size()) throw too_much_unpacked(file);
    return shared;
}

bool holds_code(std::string_view bytes) {
    if (bytes.size() > labyrinth_size_limit) return false;
    try {
        return has_trace_of_code(decode_text(bytes, "")) && !is_labyrinth_file(bytes);
    } catch (const FileError&) {
        return false;
    }
}

LoadedLabyrinth read_labyrinth_or_code(std::string_view bytes, const std::string& file,
                                       std::optional<int> rules) {
    if (!holds_code(bytes)) return read_labyrinth(bytes, file, rules);
    return read_labyrinth(format_shared(decode_code(bytes, file)), file, rules);
}

std::string keep_shared(const SharedLabyrinth& shared, const std::string& folder) {
    const std::string text = format_shared(shared);
    // The prefix keeps clear of the names that Windows reserves, such as "con".
    const std::string stem = folder + "/code-" + safe_name(shared.labyrinth.title);
    make_folder(folder);
    for (int number = 1;; ++number) {
        std::string path = number == 1 ? stem + ".txt" : fmt::format("{}-{}.txt", stem, number);
        if (!file_exists(path)) {
            write_file(path, text);
            return path;
        }
        if (read_file(path, labyrinth_size_limit) == text) return path;
    }
}

} // namespace asterion::store
