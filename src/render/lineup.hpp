#pragma once

#include "frame.hpp"

#include <vector>

namespace asterion::render {

/// Something that stands or lies on the floor.
struct Figure {
    const Sprite* sprite = nullptr;
    PixelPoint feet;
    int frame = 0;
    float opacity = 1;
    Color tint = platform::white;
    bool flipped = false;
    int lift = 0;                          ///< Pixels above its feet.
    bool flat = false;                     ///< Lies under everything that stands.
    const Sprite* shadow = nullptr;        ///< Under its feet.
    Color outline = platform::transparent; ///< Shows where the ceiling hides it.
};

/// Draws the edge of a sprite's frame, wherever `wanted(pixel)`.
template <class Wanted>
void draw_outline(const Frame& frame, const Figure& figure, Color color, Wanted wanted) {
    const platform::Image& image = frame.atlas.texture().image();
    const PixelRect source = figure.sprite->source(figure.frame);
    const PixelRect area = figure.sprite->area(figure.feet - PixelPoint{0, figure.lift});
    const auto solid = [&](int x, int y) {
        return source.contains({x, y}) && image.at(x, y).a > 127;
    };
    for (int y = source.y; y < source.bottom(); ++y) {
        for (int x = source.x; x < source.right(); ++x) {
            const bool edge = solid(x, y) && !(solid(x - 1, y) && solid(x + 1, y) &&
                                               solid(x, y - 1) && solid(x, y + 1));
            const PixelPoint pixel{area.x + x - source.x, area.y + y - source.y};
            if (edge && wanted(pixel)) frame.plot(pixel, color);
        }
    }
}

/// The figures of one frame, sorted by their feet.
class Lineup {
public:
    /// Empties it, and makes room for a frame of this many tiles.
    void clear(Rect tiles);
    /// Of figures whose feet are level, the later is in front.
    void add(const Figure& figure);

    void draw(const Frame& frame);
    /// The upper walls and the ceiling go over everyone. This puts back the heads of those who
    /// stand in front of a wall, and outlines those who are behind one.
    void draw_over_ceiling(const Frame& frame) const;

private:
    struct Entry {
        Figure figure;
        std::size_t order;
    };
    std::vector<Entry> entries_;
};

} // namespace asterion::render
