#include "asterion/store/text.hpp"
#include "json.hpp"
#include "store/io/checksum.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace asterion::store {
namespace {

constexpr std::size_t deepest_nesting = 32;
/// From the start of one text or number to the next. The parser keeps all of that for its message.
constexpr std::size_t longest_token = 32'768;
constexpr std::size_t most_values = 4'000'000;

/// Compact, with sorted keys. The checksum covers this form, so laying a file out anew is no
/// damage.
std::string canonical(const Json& document) {
    return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string checksum_of(std::string_view text) {
    return fmt::format("{:08x}", crc_of(text));
}

int line_at(std::string_view bytes, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(bytes.substr(0, offset), '\n'));
}

bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

/// Just past the string, the digits or the one other byte at `at`.
std::size_t past_token(std::string_view bytes, std::size_t at) {
    const char first = bytes[at++];
    if (first == '"') {
        while (at < bytes.size() && bytes[at] != '"') {
            at += bytes[at] == '\\' ? 2 : 1;
        }
        return at + 1;
    }
    while (is_digit(first) && at < bytes.size() && is_digit(bytes[at])) {
        ++at;
    }
    return at;
}

/// Runs before the parser, whose tree takes many times the memory of the text.
void check_shape(std::string_view bytes, const std::string& file) {
    std::vector<std::size_t> items{0}; // So far, in each list or object that is open.
    std::size_t values = 0;
    std::size_t token = 0;
    const auto limit = [&](std::size_t count, std::size_t most, std::string_view what) {
        if (count <= most) return;
        throw FileError(file, line_at(bytes, token),
                        fmt::format("more than the limit of {} {}", most, what));
    };
    for (std::size_t at = 0; at < bytes.size();) {
        const char c = bytes[at];
        if (c == '"' || is_digit(c)) token = at;
        at = past_token(bytes, at);
        limit(at - token, longest_token, "bytes in or after one value");
        if (c == '[' || c == '{') {
            limit(items.size(), deepest_nesting, "levels of nesting");
            items.push_back(1);
            ++values;
        } else if (c == ',') {
            limit(++items.back(), longest_list, "items in one list");
            ++values;
        } else if ((c == ']' || c == '}') && items.size() > 1) {
            items.pop_back();
        }
        limit(values, most_values, "values");
    }
}

Json parse_json(std::string_view bytes, const std::string& file) {
    check_size(bytes.size(), json_size_limit, file);
    if (bytes.empty()) throw FileFault(file, msg("the file is empty"));
    check_shape(bytes, file);
    try {
        return Json::parse(bytes);
    } catch (const Json::parse_error& error) {
        if (error.byte > bytes.size())
            throw FileFault(file, line_at(bytes, error.byte), msg("the file is cut short"));
        throw FileFault(file, line_at(bytes, error.byte),
                        {msg("not valid JSON at byte {number}"), {{"number", error.byte}}});
    } catch (const Json::out_of_range&) {
        throw FileFault(file, msg("a number is too large"));
    }
}

std::string text_member(const Json& document, const char* name) {
    const auto member = document.find(name);
    return member != document.end() && member->is_string() ? member->get<std::string>() : "";
}

/// The format comes first: a later release may have changed all the rest.
Identity claimed_identity(const Json& document, const std::string& file) {
    const auto member = document.find("format");
    const std::uint64_t format =
        member != document.end() && member->is_number_unsigned() ? member->get<std::uint64_t>() : 0;
    if (format > file_format) {
        throw NewerFileError(
            file, {msg("it is in format {format}, from a newer release; Asterion {release} reads "
                       "up to format {newest}"),
                   {{"format", format}, {"release", release()}, {"newest", file_format}}});
    }
    const std::optional<FileKind> kind = named<FileKind>(text_member(document, "kind"));
    if (!kind || kind == FileKind::labyrinth)
        throw FileFault(file, msg("this JSON is not a save, a replay or records"));
    if (format == 0) throw FileFault(file, msg("its format version is missing"));
    return {*kind, static_cast<int>(format)};
}

bool looks_like_json(std::string_view bytes) {
    const std::size_t start = bytes.find_first_not_of(" \t\r\n\xef\xbb\xbf");
    if (start == std::string_view::npos || (bytes[start] != '{' && bytes[start] != '['))
        return false;
    // A labyrinth's title may be in brackets too.
    const std::size_t next = bytes.find_first_not_of(" \t\r\n", start + 1);
    return next == std::string_view::npos ||
           std::string_view("\"{}[]").find(bytes[next]) != std::string_view::npos;
}

} // namespace

std::string digest_text(std::uint64_t digest) {
    return fmt::format("{:016x}", digest);
}

std::string seal(Json document, FileKind kind, int format) {
    document["kind"] = name_of(kind);
    document["format"] = format;
    document["release"] = release();
    const std::string body = canonical(document);
    return fmt::format("{{\"checksum\":\"{}\",{}\n", checksum_of(body),
                       std::string_view(body).substr(1));
}

Json unseal(std::string_view bytes, const std::string& file, FileKind kind, Checksum checksum) {
    Json document = parse_json(bytes, file);
    if (const FileKind claimed = claimed_identity(document, file).kind; claimed != kind) {
        // Translators: the kinds stay in English, as the files have them: save, replay, records.
        throw FileFault(file, {msg("this is a {kind} file, not a {wanted} file"),
                               {{"kind", name_of(claimed)}, {"wanted", name_of(kind)}}});
    }
    const std::string written = text_member(document, "checksum");
    document.erase("checksum");
    if (checksum == Checksum::checked && written != checksum_of(canonical(document))) {
        throw ChecksumError(file,
                            msg("the checksum does not match: the file is damaged or was edited"));
    }
    return document;
}

Identity identify(std::string_view bytes, const std::string& file) {
    return looks_like_json(bytes) ? claimed_identity(parse_json(bytes, file), file) : Identity{};
}

} // namespace asterion::store
