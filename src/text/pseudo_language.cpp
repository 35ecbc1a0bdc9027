#include "asterion/text/utf8.hpp"
#include "catalogue.hpp"

#include <array>

namespace asterion::text {

std::string lengthened(std::string_view english) {
    constexpr std::string_view vowels = "aeiou";
    constexpr std::array accented{"á", "é", "í", "ö", "ü"};
    std::string longer;
    int owed = 0; // In fifths of a character: each earns two, and a letter spends five to repeat.
    while (!english.empty()) {
        if (const std::size_t end = english.find('}'); english[0] == '{' && end != english.npos) {
            longer += english.substr(0, end + 1);
            english.remove_prefix(end + 1);
            continue;
        }
        const Character character = take_character(english);
        const std::size_t vowel = vowels.find(character.bytes);
        const std::string_view shown = vowel == vowels.npos ? character.bytes : accented[vowel];
        longer += shown;
        owed += character.code == '*' ? 0 : 2;
        for (; character.code >= 'a' && character.code <= 'z' && owed >= 3; owed -= 5) {
            longer += shown;
        }
    }
    return longer;
}

} // namespace asterion::text
