#include "lineup.hpp"

#include "masonry.hpp"

#include <optional>
#include <tuple>

namespace asterion::render {
namespace {

PixelRect area_of(const Figure& figure) {
    PixelRect area = figure.sprite->area(figure.feet - PixelPoint{0, figure.lift});
    if (figure.flipped) area.x = figure.feet.x + figure.sprite->anchor.x - area.w;
    return area;
}

void draw_figure(const Frame& frame, const Figure& figure) {
    const PixelRect area = frame.on_canvas(area_of(figure));
    frame.canvas.draw(frame.atlas.texture(), figure.sprite->source(figure.frame), {area.x, area.y},
                      {.tint = faded(figure.tint, figure.opacity), .flip_x = figure.flipped});
}

/// Above which row of pixels the wall in this column hides a figure that stands in front of it.
/// Nothing if the figure does not reach the wall, or the wall is beside it rather than behind.
std::optional<int> hidden_above(const Level& level, const Figure& figure, int column) {
    const int top = area_of(figure).y;
    Tile tile{column, tile_under(figure.feet - PixelPoint{0, 5}).y};
    if (is_capped(level, tile)) return std::nullopt;
    for (; corner_of(tile).y + tile_pixels > top; --tile.y) {
        if (is_rock(level, tile)) return corner_of(tile).y + (has_face(level, tile) ? 0 : 3);
    }
    return std::nullopt;
}

} // namespace

void Lineup::clear(Rect tiles) {
    entries_.clear();
    entries_.reserve(static_cast<std::size_t>(tiles.w * tiles.h) + 256);
}

void Lineup::add(const Figure& figure) {
    if (figure.opacity > 0 && entries_.size() < entries_.capacity()) {
        entries_.push_back({figure, entries_.size()});
    }
}

void Lineup::draw(const Frame& frame) {
    std::ranges::sort(entries_, {}, [](const Entry& entry) {
        return std::tuple{!entry.figure.flat, entry.figure.feet.y, entry.order};
    });
    for (const auto& [figure, order] : entries_) {
        if (figure.shadow == nullptr) continue;
        frame.draw(*figure.shadow, figure.feet - PixelPoint{0, 1}, 0,
                   {.tint = faded(platform::white, figure.opacity)});
    }
    for (const Entry& entry : entries_) {
        draw_figure(frame, entry.figure);
    }
}

void Lineup::draw_over_ceiling(const Frame& frame) const {
    const Level& level = frame.world.level;
    for (const Entry& entry : entries_) {
        const Figure& figure = entry.figure;
        const PixelRect area = area_of(figure);
        const int last = tile_under(PixelPoint{area.right() - 1, 0}).x;
        for (int column = tile_under(PixelPoint{area.x, 0}).x; column <= last; ++column) {
            const int line = hidden_above(level, figure, column).value_or(area.y);
            if (line <= area.y) continue;
            const platform::ClipScope clip(
                frame.canvas,
                frame.on_canvas({column * tile_pixels, area.y, tile_pixels, line - area.y}));
            draw_figure(frame, figure);
        }
        if (figure.outline.a == 0) continue;
        draw_outline(frame, figure, faded(figure.outline, figure.opacity), [&](PixelPoint pixel) {
            return is_under_ceiling(level, pixel) &&
                   pixel.y >= hidden_above(level, figure, tile_under(pixel).x).value_or(area.y);
        });
    }
}

} // namespace asterion::render
