#include "asterion/store/text.hpp"

#include "asterion/core/error.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace asterion::store {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view no_break_space = "\xc2\xa0";

char32_t byte_at(std::string_view bytes, std::size_t at) {
    return static_cast<unsigned char>(bytes[at]);
}

void append_utf8(std::string& out, char32_t code) {
    const int tail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    constexpr std::array<char32_t, 4> leads{0, 0xc0, 0xe0, 0xf0};
    out += static_cast<char>(leads[static_cast<std::size_t>(tail)] | code >> (6 * tail));
    for (int i = tail - 1; i >= 0; --i) {
        out += static_cast<char>(0x80 | (code >> (6 * i) & 0x3f));
    }
}

bool is_surrogate(char32_t code) {
    return code >= 0xd800 && code < 0xe000;
}

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) throw FileError(file, "its UTF-16 is cut short");
        return byte_at(bytes, at + !big_endian) << 8 | byte_at(bytes, at + big_endian);
    };
    std::string out;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10 == 0xd800 >> 10 && unit(at + 2) >> 10 == 0xdc00 >> 10) {
            at += 2;
            code = 0x10000 + ((code & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        append_utf8(out, is_surrogate(code) ? U'\ufffd' : code);
    }
    return out;
}

/// What Notepad calls ANSI. It differs from Latin-1 only in these.
std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view high =
        U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    static_assert(high.size() == 32);
    std::string out;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        const char32_t code = byte_at(bytes, at);
        append_utf8(out, code >= 0x80 && code < 0xa0 ? high[code - 0x80] : code);
    }
    return out;
}

std::string to_utf8(std::string_view bytes, const std::string& file) {
    // With no mark, UTF-16 still shows in the zero half of its first character.
    const bool wide = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    if (bytes.starts_with("\xff\xfe")) return from_utf16(bytes, false, file);
    if (bytes.starts_with("\xfe\xff")) return from_utf16(bytes, true, file);
    if (wide) return from_utf16(bytes, bytes[0] == '\0', file);
    if (bytes.starts_with(byte_order_mark)) bytes.remove_prefix(byte_order_mark.size());
    return is_utf8(bytes) ? std::string(bytes) : from_windows_1252(bytes);
}

std::size_t leading_space(std::string_view text) {
    if (text.starts_with(' ') || text.starts_with('\t')) return 1;
    return text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

std::string_view trim_start(std::string_view text) {
    while (const std::size_t size = leading_space(text)) {
        text.remove_prefix(size);
    }
    return text;
}

} // namespace

std::size_t character_size(std::string_view text) {
    if (text.empty()) return 0;
    const char32_t lead = byte_at(text, 0);
    if (lead < 0x80) return 1;
    const std::size_t size = 2U + (lead >= 0xe0) + (lead >= 0xf0);
    if (lead < 0xc2 || lead > 0xf4 || text.size() < size) return 0;
    char32_t code = lead & (0x7fU >> size);
    for (std::size_t i = 1; i < size; ++i) {
        if ((byte_at(text, i) & 0xc0) != 0x80) return 0;
        code = code << 6 | (byte_at(text, i) & 0x3f);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    return code < least[size] || code > 0x10ffff || is_surrogate(code) ? 0 : size;
}

bool is_utf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t size = character_size(bytes);
        if (size == 0) return false;
        bytes.remove_prefix(size);
    }
    return true;
}

std::string decode_text(std::string_view bytes, const std::string& file) {
    std::string text = to_utf8(bytes, file);
    std::string_view rest = text;
    while (rest.starts_with(byte_order_mark)) {
        rest.remove_prefix(byte_order_mark.size());
    }
    if (rest.ends_with('\x1a')) rest.remove_suffix(1); // DOS ended files so.
    std::size_t size = 0;
    int line = 1;
    while (!rest.empty()) {
        if (rest[0] == '\0') throw FileError(file, line, "this is not a text file");
        // CR CR LF is what comes of converting a file to CRLF twice.
        const std::size_t step = rest.starts_with("\r\r\n") ? 3 : rest.starts_with("\r\n") ? 2 : 1;
        text[size] = rest[0] == '\r' ? '\n' : rest[0];
        line += text[size++] == '\n';
        rest.remove_prefix(step);
    }
    text.resize(size);
    return text;
}

bool Lines::next() {
    if (rest_.empty()) return false;
    line_ = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
    ++number_;
    return true;
}

std::string_view trim_end(std::string_view text) {
    while (true) {
        if (text.ends_with(' ') || text.ends_with('\t')) {
            text.remove_suffix(1);
        } else if (text.ends_with(no_break_space)) {
            text.remove_suffix(no_break_space.size());
        } else {
            return text;
        }
    }
}

std::string_view trim(std::string_view text) {
    return trim_end(trim_start(text));
}

std::string_view take_word(std::string_view& text) {
    text = trim_start(text);
    std::size_t size = 0;
    while (size < text.size() && leading_space(text.substr(size)) == 0) {
        ++size;
    }
    const std::string_view word = text.substr(0, size);
    text.remove_prefix(size);
    return word;
}

std::optional<std::uint64_t> parse_number(std::string_view text) {
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) return {};
    return number;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
    }
    return lower;
}

std::string printable(std::string_view text, std::size_t most) {
    std::string out;
    for (std::size_t count = 0; !text.empty(); ++count) {
        if (count == most) return out + "...";
        const std::size_t size = character_size(text);
        const char32_t lead = byte_at(text, 0);
        const bool control =
            lead < ' ' || lead == 0x7f || (size == 2 && lead == 0xc2 && byte_at(text, 1) < 0xa0);
        if (size == 0 || control) {
            out += lead == '\t' ? ' ' : '?';
        } else {
            out += text.substr(0, size);
        }
        text.remove_prefix(std::max<std::size_t>(size, 1));
    }
    return out;
}

std::string quote(std::string_view text) {
    return '"' + printable(text, 40) + '"';
}

} // namespace asterion::store
