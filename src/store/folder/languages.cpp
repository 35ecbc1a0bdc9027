#include "asterion/store/languages.hpp"

#include "asterion/store/files.hpp"
#include "asterion/store/text.hpp"
#include "asterion/text/catalogue.hpp"
#include "asterion/text/languages.hpp"

#include <algorithm>

namespace asterion::store {
namespace {

/// One spelling for a file's name, so that "PT-br.po" lies over "pt_BR".
std::string tag_of_stem(std::string stem) {
    std::ranges::replace(stem, '-', '_');
    for (const std::string_view tag : text::language_tags()) {
        if (lower_case(tag) == lower_case(stem)) return std::string(tag);
    }
    return stem;
}

} // namespace

std::shared_ptr<text::PoCatalogue> parse_catalogue(std::string_view bytes, const std::string& file,
                                                   const text::Catalogue* beneath) {
    check_size(bytes.size(), catalogue_size_limit, file);
    if (bytes.empty()) throw FileFault(file, msg("the file is empty"));
    // Elsewhere Windows-1252 is a fair guess, but here it would make nonsense of Greek or Russian.
    const bool utf16 = bytes.find('\0') != bytes.npos;
    for (Lines lines(bytes); !utf16 && lines.next();) {
        if (!is_utf8(lines.text()))
            throw FileFault(file, lines.number(), msg("save the file as UTF-8"));
    }
    return std::make_shared<text::PoCatalogue>(decode_text(bytes, file), beneath);
}

Languages::Languages(const std::string& data_folder, std::vector<std::string> preferred)
    : folder_(data_folder.empty() ? "" : data_folder + "/languages"),
      preferred_(std::move(preferred)) {}

std::map<std::string, std::string> Languages::files() const {
    std::map<std::string, std::string> paths;
    for (const std::string& path : list_files(folder_)) {
        const std::string name = file_name(path);
        if (!lower_case(name).ends_with(".po")) continue;
        const std::string stem = name.substr(0, name.size() - 3);
        if (text::is_language_tag(stem)) paths.emplace(tag_of_stem(stem), path);
    }
    return paths;
}

std::vector<std::string> Languages::tags() const {
    const std::vector<std::string_view> built_in = text::language_tags();
    std::vector<std::string> all(built_in.begin(), built_in.end());
    for (const auto& [tag, path] : files()) {
        if (std::ranges::count(built_in, tag) == 0) all.push_back(tag);
    }
    return all;
}

std::string Languages::name_of(const std::string& tag) const {
    std::string name(text::built_in_name(tag));
    if (!name.empty()) return name;
    try {
        const std::string path = files()[tag];
        name =
            parse_catalogue(read_file(path, catalogue_size_limit), path)->find(text::own_name, 1);
    } catch (const FileError&) {
        return tag; // Choosing it says why.
    }
    return name.empty() ? tag : printable(name, 24);
}

std::optional<std::string> Languages::resolve(std::string_view choice) const {
    const std::vector<std::string> all = tags();
    if (choice != "auto") return text::nearest_tag(choice, all);
    for (const std::string& wanted : preferred_) {
        if (auto tag = text::nearest_tag(wanted, all)) return tag;
    }
    return "en";
}

Languages::Loaded Languages::load(std::string_view choice) {
    const std::optional<std::string> tag = resolve(choice);
    if (!tag) return {{}, {{msg("There is no language {tag}."), {{"tag", quote(choice)}}}}};
    Loaded loaded{text::Language::find(*tag).value_or(text::Language{}), {}};
    const std::string path = files()[*tag];
    if (path.empty()) return loaded;
    try {
        const std::string bytes = read_file(path, catalogue_size_limit);
        auto& tried = tried_[std::hash<std::string>{}(path + bytes)];
        if (!tried) tried = parse_catalogue(bytes, path, text::built_in_catalogue(*tag));
        loaded.tr = text::Language(*tried);
        for (const text::PoFault& fault : tried->faults()) {
            loaded.warnings.push_back(located(file_name(path), fault.line, fault.cause));
        }
    } catch (const FileError& error) {
        loaded.warnings.push_back(brief_phrase(error, path));
    }
    return loaded;
}

std::string Languages::copy_out(const std::string& tag) const {
    std::string path = files()[tag];
    if (path.empty()) path = folder_ + (tag == "en" ? "/asterion.pot" : "/" + tag + ".po");
    make_folder(folder_);
    if (!file_exists(path)) write_file(path, text::built_in_po(tag));
    return path;
}

} // namespace asterion::store
