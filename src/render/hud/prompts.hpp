#pragma once

#include "price.hpp"

namespace asterion::render {

/// What Use and Craft would do now, under rules that give each key several jobs.
class Prompts {
public:
    explicit Prompts(const Atlas& atlas) : price_(atlas) {}

    /// Beside the belt as far left as `left`, or above it where they do not fit. Returns their top.
    int draw(const HudSheet& sheet, PixelRect belt, int left) const;

private:
    struct Line {
        std::string_view key;
        text::Text words;
        Materials cost{};
        bool possible = true;
        Color rim = palette::night;

        /// Of its plate, with the words wrapped if that would be wider than `room`.
        PixelSize size(const Font& font, int room) const;
        /// Of all on the plate but the words.
        int trimmings(const Font& font) const;
    };

    static Line use_line(const HudSheet& sheet);
    static Line craft_line(const HudSheet& sheet);
    void draw_line(const HudSheet& sheet, const Line& line, const Font& font,
                   PixelPoint bottom_right) const;

    Price price_;
};

} // namespace asterion::render
