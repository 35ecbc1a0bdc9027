#include "asterion/store/text.hpp"
#include "json.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace asterion::store {
namespace {

constexpr int deepest_nesting = 32;
constexpr std::size_t most_values = 4'000'000;

/// The CRC-32 of zlib and PNG, so that any language can check a file.
std::uint32_t crc32(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> entries{};
        for (std::uint32_t i = 0; i < entries.size(); ++i) {
            entries[i] = i;
            for (int bit = 0; bit < 8; ++bit) {
                entries[i] = (entries[i] >> 1U) ^ ((entries[i] & 1U) * 0xedb88320U);
            }
        }
        return entries;
    }();
    std::uint32_t crc = ~0U;
    for (const char byte : bytes) {
        crc = table[(crc ^ static_cast<unsigned char>(byte)) & 0xffU] ^ (crc >> 8U);
    }
    return ~crc;
}

/// Compact, with sorted keys. The checksum covers this form, so laying a file out anew is no
/// damage.
std::string canonical(const Json& document) {
    return document.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string checksum_of(std::string_view text) {
    return fmt::format("{:08x}", crc32(text));
}

int line_at(std::string_view bytes, std::size_t offset) {
    return 1 + static_cast<int>(std::ranges::count(bytes.substr(0, offset), '\n'));
}

/// Runs before the parser, whose tree takes many times the memory of the text.
void check_shape(std::string_view bytes, const std::string& file) {
    int depth = 0;
    std::size_t values = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char c = bytes[i];
        if (in_string) {
            i += c == '\\';
            in_string = c != '"';
            continue;
        }
        in_string = c == '"';
        const bool opens = c == '[' || c == '{';
        depth += opens - (c == ']' || c == '}');
        values += opens || c == ',';
        if (depth > deepest_nesting) {
            throw FileError(file, line_at(bytes, i),
                            fmt::format("nested deeper than the limit of {}", deepest_nesting));
        }
    }
    if (values > most_values)
        throw FileError(file, fmt::format("more than the limit of {} values", most_values));
}

Json parse_json(std::string_view bytes, const std::string& file) {
    check_size(bytes.size(), json_size_limit, file);
    check_shape(bytes, file);
    try {
        return Json::parse(bytes);
    } catch (const Json::parse_error& error) {
        if (error.byte > bytes.size())
            throw FileError(file, line_at(bytes, error.byte), "the file is cut short");
        throw FileError(file, line_at(bytes, error.byte),
                        fmt::format("not valid JSON at byte {}", error.byte));
    } catch (const Json::out_of_range&) {
        throw FileError(file, "a number is too large");
    }
}

std::string text_member(const Json& document, const char* name) {
    const auto member = document.find(name);
    return member != document.end() && member->is_string() ? member->get<std::string>() : "";
}

FileKind claimed_kind(const Json& document, const std::string& file) {
    const std::optional<FileKind> kind = named<FileKind>(text_member(document, "kind"));
    if (!kind || kind == FileKind::labyrinth)
        throw FileError(file, "this JSON is not a save, a replay or records");
    return *kind;
}

void check_format(const Json& document, const std::string& file) {
    const auto format = document.find("format");
    if (format == document.end() || !format->is_number_unsigned() || *format == 0) {
        throw FileError(file, "its format version is missing");
    }
    if (format->get<std::uint64_t>() > file_format) {
        throw NewerFileError(
            file, fmt::format(
                      "it is in format {}, from a newer release; Asterion {} reads up to format {}",
                      format->get<std::uint64_t>(), release(), file_format));
    }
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

std::string seal(Json document, FileKind kind) {
    document["kind"] = name_of(kind);
    document["format"] = file_format;
    document["release"] = release();
    const std::string body = canonical(document);
    return fmt::format("{{\"checksum\":\"{}\",{}\n", checksum_of(body),
                       std::string_view(body).substr(1));
}

Json unseal(std::string_view bytes, const std::string& file, FileKind kind, Checksum checksum) {
    Json document = parse_json(bytes, file);
    // The format comes first: a later release may have changed all the rest.
    if (document.contains("format")) check_format(document, file);
    if (const FileKind claimed = claimed_kind(document, file); claimed != kind) {
        throw FileError(
            file, fmt::format("this is a {} file, not a {} file", name_of(claimed), name_of(kind)));
    }
    check_format(document, file);
    const std::string written = text_member(document, "checksum");
    document.erase("checksum");
    if (checksum == Checksum::checked && written != checksum_of(canonical(document))) {
        throw ChecksumError(file, "the checksum does not match: the file is damaged or was edited");
    }
    return document;
}

FileKind kind_of(std::string_view bytes, const std::string& file) {
    return looks_like_json(bytes) ? claimed_kind(parse_json(bytes, file), file)
                                  : FileKind::labyrinth;
}

} // namespace asterion::store
