#include "catalogue.hpp"

namespace asterion::text {
namespace {

struct PoEntry {
    Message message;
    std::vector<std::string> forms;
    bool fuzzy = false;
};

std::vector<PoEntry> entries_of(const PoFile& file) {
    std::vector<PoEntry> entries(1);
    for (const auto& [keyword, text] : file.lines) {
        using enum PoFile::Keyword;
        if (keyword != msgstr && !entries.back().forms.empty()) entries.emplace_back();
        PoEntry& entry = entries.back();
        switch (keyword) {
        case none: break;
        case fuzzy: entry.fuzzy = true; break;
        case msgctxt: entry.message.context = text; break;
        case msgid: entry.message.english = text; break;
        case msgid_plural: entry.message.plural = text; break;
        case msgstr: entry.forms.emplace_back(text); break;
        }
    }
    // The header is the translation of the empty string.
    std::erase_if(entries,
                  [](const PoEntry& entry) { return entry.fuzzy || entry.message.empty(); });
    return entries;
}

} // namespace

Catalogue::Catalogue(const PoFile& file) : plural_form_(file.plural_form) {
    for (PoEntry& entry : entries_of(file)) {
        forms_[{entry.message.context, entry.message.english}] = std::move(entry.forms);
    }
}

Catalogue::Catalogue(const PoFile& english, std::string (*distort)(std::string_view))
    : plural_form_(english.plural_form) {
    for (const PoEntry& entry : entries_of(english)) {
        const Message& message = entry.message;
        forms_[{message.context, message.english}] = {distort(message.english),
                                                      distort(message.plural)};
    }
}

std::string_view Catalogue::find(Message message, std::int64_t count) const {
    const auto found = forms_.find({message.context, message.english});
    if (found == forms_.end()) return {};
    const auto form = static_cast<std::size_t>(message.plural.empty() ? 0 : plural_form_(count));
    return form < found->second.size() ? std::string_view{found->second[form]} : std::string_view{};
}

} // namespace asterion::text
