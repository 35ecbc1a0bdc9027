#pragma once

#include "asterion/text/phrase.hpp"

#include <map>
#include <memory>

namespace asterion::text {
class PoCatalogue;
}

namespace asterion::store {

inline constexpr std::size_t catalogue_size_limit = std::size_t{2} << 20;

/// A .po file as people save one. Throws FileError if it is too large, or not in Unicode.
std::shared_ptr<text::PoCatalogue> parse_catalogue(std::string_view bytes, const std::string& file,
                                                   const text::Catalogue* beneath = nullptr);

/// The languages on offer: those built in, and each `languages/TAG.po` of the data folder, which
/// adds a language or lies over the one of that tag. Words from it last as long as it does.
class Languages {
public:
    /// `preferred` is what "auto" stands for, the best first. `data_folder` may be empty.
    Languages(const std::string& data_folder, std::vector<std::string> preferred);

    /// "en" first.
    [[nodiscard]] std::vector<std::string> tags() const;
    /// What the language calls itself, or else its tag.
    [[nodiscard]] std::string name_of(const std::string& tag) const;
    /// The tag that "auto" or a tag comes to; nothing if no language is near it.
    [[nodiscard]] std::optional<std::string> resolve(std::string_view choice) const;

    struct Loaded {
        text::Language tr;
        std::vector<text::Phrase> warnings;
    };
    /// Reads the language's file afresh, if it has one. Never throws for a bad one.
    Loaded load(std::string_view choice);

    /// Puts the built-in catalogue in the folder, or for English the template, unless it is there
    /// already. Returns its path. Throws FileError.
    [[nodiscard]] std::string copy_out(const std::string& tag) const;

private:
    /// Paths, by tag.
    [[nodiscard]] std::map<std::string, std::string> files() const;

    std::string folder_;
    std::vector<std::string> preferred_;
    /// By a hash of the path and the bytes. None is dropped, since a screen may still show it.
    std::map<std::size_t, std::shared_ptr<text::PoCatalogue>> tried_;
};

} // namespace asterion::store
