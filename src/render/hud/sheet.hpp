#pragma once

#include "asterion/render/hud.hpp"
#include "asterion/render/plate.hpp"
#include "render/base/pixel_space.hpp"

namespace asterion::render {

/// The HUD keeps to the corners and the top line: a charge may come from anywhere else.
inline constexpr int hud_margin = 3;

/// What one frame's HUD is drawn with.
struct HudSheet {
    Canvas& canvas;
    const World& world;
    const WorldView& view;
    const HudLabels& labels;
    const Font& font; ///< The cut that the player chose.
    const Font& regular;
    bool flashes;
    int clock;
    text::Language tr;

    bool is_large() const { return &font != &regular; }
    /// The large cut gives way to the regular where it would not fit.
    const Font& fitting(std::string_view text, int room) const {
        return font.width(text) <= room ? font : regular;
    }
    /// A sideways shake for as long as `ticks_left` is above 0.
    int tremble(int ticks_left) const { return flashes && ticks_left > 0 ? clock / 2 % 3 - 1 : 0; }
};

constexpr TextStyle outlined(Color color, Align align = Align::left) {
    return {.color = color, .align = align, .relief = Relief::outline};
}

} // namespace asterion::render
