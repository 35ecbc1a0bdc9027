#pragma once

#include <cstddef>
#include <string_view>

/// Characters of UTF-8. A byte that begins no valid character counts as one by itself.
namespace asterion::text {

inline constexpr char32_t replacement_character = 0xfffd;

struct Character {
    char32_t code = replacement_character;
    std::string_view bytes;

    [[nodiscard]] bool valid() const { return code != replacement_character || bytes.size() > 1; }
};

/// Takes one character off the front of `text`, which must not be empty.
Character take_character(std::string_view& text);

std::size_t character_count(std::string_view text);

/// The first `count` characters, or as many as there are.
std::string_view first_characters(std::string_view text, std::size_t count);

/// All but the last character.
std::string_view without_last_character(std::string_view text);

} // namespace asterion::text
