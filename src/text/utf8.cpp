#include "asterion/text/utf8.hpp"

#include <utf8.h>

#include <algorithm>

namespace asterion::text {

Character take_character(std::string_view& text) {
    const char* end = text.data();
    Character character;
    // Only the first character matters, and the longest has four bytes.
    if (static_cast<unsigned char>(*end) < 0x80 ||
        utf8::find_invalid(end, end + std::min<std::size_t>(text.size(), 4)) != end) {
        character.code = utf8::unchecked::next(end);
    } else {
        ++end;
    }
    character.bytes = {text.data(), end};
    text.remove_prefix(character.bytes.size());
    return character;
}

std::size_t character_count(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_character(text);
    }
    return count;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) {
        take_character(rest);
    }
    return text.substr(0, text.size() - rest.size());
}

std::string_view without_last_character(std::string_view text) {
    return text.empty() ? text : first_characters(text, character_count(text) - 1);
}

} // namespace asterion::text
