#pragma once

#include "asterion/text/message.hpp"

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace asterion::text {

/// A .po file as cmake/CompileCatalogues.cmake turns it into C++: its keywords with their strings,
/// and the expression of its Plural-Forms.
struct PoFile {
    enum class Keyword : std::uint8_t { none, fuzzy, msgctxt, msgid, msgid_plural, msgstr };

    struct Line {
        Keyword keyword = Keyword::none;
        std::string_view text{};
    };

    std::string_view tag;
    std::span<const Line> lines;
    int (*plural_form)(std::int64_t n) = nullptr;
};

/// The template, and then each translation in po/.
std::span<const PoFile> compiled_po_files();

/// One language's forms of each message.
class Catalogue {
public:
    /// Fuzzy entries are left out, as gettext leaves them.
    explicit Catalogue(const PoFile& file);

    /// The template's English, with each form passed through `distort`.
    Catalogue(const PoFile& english, std::string (*distort)(std::string_view));

    /// Empty if it is not translated.
    [[nodiscard]] std::string_view find(Message message, std::int64_t count) const;

private:
    using Key = std::pair<std::string_view, std::string_view>; ///< The context and the English.

    std::map<Key, std::vector<std::string>> forms_;
    int (*plural_form_)(std::int64_t n);
};

/// One form in the pseudo-language. Names in braces, and marks, stay as they are.
std::string lengthened(std::string_view english);

} // namespace asterion::text
