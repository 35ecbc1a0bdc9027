#include "asterion/store/text.hpp"

#include "asterion/store/files.hpp"
#include "asterion/text/utf8.hpp"

#include <utf8.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace asterion::store {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view no_break_space = "\xc2\xa0";

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
    if (bytes.size() % 2 != 0) throw FileFault(file, msg("its UTF-16 is cut short"));
    std::u16string units;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        const auto high = static_cast<unsigned char>(bytes[big_endian ? at : at + 1]);
        const auto low = static_cast<unsigned char>(bytes[big_endian ? at + 1 : at]);
        units += static_cast<char16_t>(high << 8U | low);
    }
    // Half a surrogate pair costs one character, and not the file.
    const auto half = [&](std::size_t at) { return at < units.size() ? units[at] & 0xfc00 : 0; };
    for (std::size_t at = 0; at < units.size(); ++at) {
        const bool paired = half(at) == 0xd800 ? half(at + 1) == 0xdc00 : half(at - 1) == 0xd800;
        if ((units[at] & 0xf800) == 0xd800 && !paired) units[at] = text::replacement_character;
    }
    return utf8::utf16to8(units);
}

/// What Notepad calls ANSI. It differs from Latin-1 only in these.
std::string from_windows_1252(std::string_view bytes) {
    constexpr std::u32string_view high =
        U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
    static_assert(high.size() == 32);
    std::string out;
    for (const unsigned char code : bytes) {
        utf8::append(code >= 0x80 && code < 0xa0 ? high[code - 0x80] : code,
                     std::back_inserter(out));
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
    const text::Character character = text::take_character(text);
    return character.valid() ? character.bytes.size() : 0;
}

bool is_utf8(std::string_view bytes) {
    return utf8::is_valid(bytes.begin(), bytes.end());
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
        if (rest[0] == '\0') throw FileFault(file, line, msg("this is not a text file"));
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
        const text::Character character = text::take_character(text);
        const char32_t code = character.code;
        if (!character.valid() || code < ' ' || (code >= 0x7f && code < 0xa0)) {
            out += code == '\t' ? ' ' : '?';
        } else {
            out += character.bytes;
        }
    }
    return out;
}

std::string quote(std::string_view text) {
    return '"' + printable(text, 40) + '"';
}

std::string without_invisibles(std::string_view text) {
    constexpr std::u32string_view unseen = U"\u00ad\u200b\u200e\u200f\u2060\ufeff";
    std::string kept;
    for (char32_t last = 0; !text.empty();) {
        const text::Character character = text::take_character(text);
        const char32_t code = character.code;
        const bool direction =
            (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
        // A joiner is part of the spelling of an emoji or a Persian word, but means nothing here.
        const bool stray_joiner =
            (code == 0x200c || code == 0x200d) && (last < 0x80 || text.empty());
        if (direction || stray_joiner || unseen.find(code) != unseen.npos) continue;
        kept += character.bytes;
        last = code;
    }
    return kept;
}

} // namespace asterion::store
