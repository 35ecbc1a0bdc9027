#include "asterion/text/languages.hpp"

#include "catalogue.hpp"

namespace asterion::text {

std::vector<std::string_view> language_tags() {
    std::vector<std::string_view> tags{"en"};
    for (const PoFile& file : compiled_po_files().subspan(1)) {
        tags.push_back(file.tag);
    }
    return tags;
}

} // namespace asterion::text
