#pragma once

#include "asterion/render/font.hpp"

#include <algorithm>

namespace asterion::render {

/// Calls `visit` with each line of `words` and its number. Lines break at spaces, or inside a word
/// that is wider than `room`.
template <class Visit>
void each_wrapped_line(const Font& font, std::string_view words, int room, Visit visit) {
    for (int row = 0; !words.empty(); ++row) {
        std::string_view line = font.fit(words, room);
        if (line.empty()) return;
        if (line.size() < words.size()) line = line.substr(0, words.rfind(' ', line.size()));
        visit(line, row);
        words.remove_prefix(line.size());
        if (words.starts_with(' ')) words.remove_prefix(1);
    }
}

inline platform::PixelSize wrapped_size(const Font& font, std::string_view words, int room) {
    platform::PixelSize size;
    each_wrapped_line(font, words, room, [&](std::string_view line, int /*row*/) {
        size = {std::max(size.w, font.width(line)), size.h + font.line_height()};
    });
    return size;
}

} // namespace asterion::render
