#include "asterion/text/catalogue.hpp"
#include "asterion/text/languages.hpp"
#include "asterion/text/utf8.hpp"

#include <array>
#include <map>

namespace asterion::text {

namespace {

/// Names in braces, and marks, stay as they are.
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

class PseudoCatalogue final : public Catalogue {
public:
    PseudoCatalogue() {
        read_po(built_in_po("en"), [this](const PoEntry& entry) {
            forms_[entry.english] = lengthened(entry.english);
            forms_[entry.plural] = lengthened(entry.plural);
        });
    }

    std::string_view find(Message message, std::int64_t count) const override {
        const auto found =
            forms_.find(count == 1 || message.plural.empty() ? message.english : message.plural);
        return found != forms_.end() ? std::string_view(found->second) : "";
    }

private:
    std::map<std::string, std::string, std::less<>> forms_;
};

} // namespace

Language Language::pseudo() {
    static const PseudoCatalogue catalogue;
    return Language(catalogue);
}

} // namespace asterion::text
