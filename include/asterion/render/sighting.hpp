#pragma once

#include "asterion/render/sprite.hpp"

#include <cstdint>

namespace asterion::render {

/// What a figure is to the fight. Anything with a role is never covered without an outline.
enum class Role : std::uint8_t { none, hero, minotaur, shade, thing };

/// The hero, a monster in sight or an armed thing, as one frame placed it on the canvas.
struct Sighting {
    Role role = Role::none;
    const Sprite* sprite = nullptr;
    int frame = 0;
    PixelRect area; ///< Of the whole sprite.
    PixelPoint feet;
    float opacity = 1;
    Color outline; ///< Of any part that is hidden.

    /// Without the sides of its area, which hold only a flung arm or a torch.
    constexpr PixelRect body() const {
        return {area.x + area.w / 8, area.y, area.w - area.w / 4, area.h};
    }
};

} // namespace asterion::render
