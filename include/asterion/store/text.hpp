#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Text as people really save it. Every hand-written file comes in through here.

namespace asterion::store {

/// Valid UTF-8 with "\n" line ends and no byte-order mark, from UTF-8, UTF-16 or Windows-1252 with
/// any line ends. Throws FileError if `bytes` is not text.
std::string decode_text(std::string_view bytes, const std::string& file);

/// The lines of decoded text, one at a time, without their ends.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    /// Moves to the next line; false at the end of the text.
    bool next();
    std::string_view text() const { return line_; }
    int number() const { return number_; } ///< From 1.

private:
    std::string_view rest_;
    std::string_view line_;
    int number_ = 0;
};

/// Removes spaces, tabs and no-break spaces.
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);

/// Takes the first word off `text`; empty if none is left.
std::string_view take_word(std::string_view& text);

/// Decimal digits and nothing else, that fit.
std::optional<std::uint64_t> parse_number(std::string_view text);

/// ASCII only, whatever the locale.
std::string lower_case(std::string_view text);

bool is_utf8(std::string_view bytes);

/// The bytes in the first character of `text`; 0 if it does not start with valid UTF-8.
std::size_t character_size(std::string_view text);

/// Valid UTF-8 with nothing in it that a terminal would obey, cut short after `most` characters.
std::string printable(std::string_view text, std::size_t most);

/// Without the zero-width spaces and marks of direction that come along when text is copied.
std::string without_invisibles(std::string_view text);

/// A short, printable excerpt in quotes, for a message.
std::string quote(std::string_view text);

} // namespace asterion::store
