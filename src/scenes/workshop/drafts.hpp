#pragma once

#include "asterion/store/data_folder.hpp"
#include "asterion/workshop/document.hpp"

// A draft is a labyrinth file in the data folder's drafts/, whose first line says where it is to
// be saved. Each document has its own, so starting another never costs one.

namespace asterion::scenes {

struct Draft {
    std::string name;
    std::string path; ///< Of the file that it is a draft of; empty for none.
    std::string text;
    std::string title;
    int width = 0;
    int height = 0;
};

std::string new_draft_name(const store::DataFolder& data);
std::string draft_text(const workshop::Document& document, const std::string& path);

/// The latest begun first. A damaged one gives way to its backup.
std::vector<Draft> list_drafts(store::DataFolder& data);

} // namespace asterion::scenes
