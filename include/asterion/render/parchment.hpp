#pragma once

#include "asterion/render/atlas.hpp"
#include "asterion/text/language.hpp"
#include "asterion/world/world.hpp"

#include <span>
#include <string_view>

namespace asterion::render {

/// What a parchment shows.
struct Chart {
    /// The whole labyrinth and where he really is, instead of only what the hero knows.
    bool whole = false;
    bool legend = true; ///< Left out anyway where there is no room for it.
    bool large_text = false;
    std::string_view title; ///< None if empty.
    /// Places passed, in order. The hero's is a solid line, and his a dotted one.
    std::span<const Tile> hero_trail;
    std::span<const Tile> minotaur_trail;
    text::Language tr{};
};

/// The map, inked once on a torn sheet. Make another when the size on offer changes.
class Parchment {
public:
    /// Draws nothing.
    Parchment() = default;
    /// The sheet fills `size`. A labyrinth too large for it is shown around the hero, or shrunk if
    /// the chart is `whole`.
    Parchment(const Atlas& atlas, const World& world, PixelSize size, const Chart& chart);

    /// Only the map and its lettering, with no paper, over the whole of `canvas`.
    static void ink(const Atlas& atlas, const World& world, const Chart& chart, Canvas& canvas);

    /// A good size for the map screen on this canvas. It leaves a line free below.
    static PixelSize size_for(PixelSize canvas);

    PixelSize size() const { return sheet_.size(); }
    void draw(Canvas& canvas, PixelPoint top_left) const;

private:
    platform::Texture sheet_;
};

} // namespace asterion::render
