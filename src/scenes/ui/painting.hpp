#pragma once

#include "asterion/render/atlas.hpp"
#include "asterion/scenes/ui.hpp"
#include "asterion/world/kinds.hpp"

#include <optional>
#include <string_view>

namespace asterion::scenes {

/// A picture with the hero in it. It is painted with Theseus, and a patch dresses him in a kit.
class Painting {
public:
    Painting(const render::Atlas& atlas, std::string_view name, std::optional<Kit> kit);

    PixelSize size() const { return picture_->size; }
    /// With its anchor at `at`.
    void draw(platform::Canvas& canvas, PixelPoint at, std::int64_t ticks) const;
    /// In the middle of a frame.
    void hang(const Ui& ui, PixelRect frame, int ticks) const;

private:
    const render::Atlas* atlas_;
    const render::Sprite* picture_;
    const render::Sprite* patch_; ///< Null for Theseus.
};

} // namespace asterion::scenes
