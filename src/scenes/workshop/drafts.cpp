#include "drafts.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr std::string_view draft_heading = "; draft of: ";

std::optional<Draft> read_draft(const std::string& file) {
    try {
        Draft draft{.text = store::read_file(file, store::labyrinth_size_limit)};
        const std::size_t end = draft.text.find('\n');
        if (!draft.text.starts_with(draft_heading) || end == std::string::npos) return {};
        draft.path = draft.text.substr(draft_heading.size(), end - draft_heading.size());
        draft.text.erase(0, end + 1);
        const store::Sheet sheet = store::read_sheet(draft.text, file);
        draft.title = sheet.options.title;
        draft.width = sheet.symbols.width();
        draft.height = sheet.symbols.height();
        return draft;
    } catch (const FileError&) {
        return {};
    }
}

} // namespace

std::string new_draft_name(const store::DataFolder& data) {
    for (std::int64_t number = store::now_in_milliseconds();; ++number) {
        std::string name = std::to_string(number) + ".txt";
        if (!store::file_exists(data.draft_folder() + "/" + name)) return name;
    }
}

std::string draft_text(const workshop::Document& document, const std::string& path) {
    const bool one_line = path.find('\n') == std::string::npos;
    return std::string(draft_heading) + (one_line ? path : "") + "\n" +
           store::format_sheet(document.sheet());
}

std::vector<Draft> list_drafts(store::DataFolder& data) {
    data.flush();
    std::vector<Draft> drafts;
    for (const std::string& file : store::list_files(data.draft_folder())) {
        if (!file.ends_with(".txt")) continue;
        std::optional<Draft> draft = read_draft(file);
        if (!draft) draft = read_draft(file + ".bak");
        if (!draft) continue;
        draft->name = store::file_name(file);
        drafts.push_back(std::move(*draft));
    }
    std::ranges::reverse(drafts);
    return drafts;
}

} // namespace asterion::scenes
