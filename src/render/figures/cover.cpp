#include "cover.hpp"

#include "render/base/colour_mixing.hpp"
#include "render/ground/masonry.hpp"

#include <bit>
#include <span>
#include <utility>

namespace asterion::render {

int behind_above(const Level& level, const Figure& figure, int column) {
    const int top = figure.area().y;
    Tile tile{column, tile_under(figure.feet - PixelPoint{0, 5}).y};
    if (is_capped(level, tile)) return top;
    for (; corner_of(tile).y + tile_pixels > top; --tile.y) {
        if (is_rock(level, tile))
            return corner_of(tile).y + (has_face(level, tile) ? 0 : cap_bottom);
    }
    return top;
}

void draw_part(const Frame& frame, const Figure& figure, PixelRect part, Color color) {
    const platform::ClipScope clip(frame.canvas, frame.on_canvas(part));
    figure.draw(frame, color);
}

Cover::Cover(const Level& level, const Figure& figure)
    : level_(level), figure_(figure), area_(figure.area()) {
    if (figure.towers) return;
    Rect tiles = tiles_under(area_);
    ++tiles.h;
    each_tile_of(tiles, [&](Tile tile) { walled_ = walled_ || is_rock(level, tile); });
}

void Cover::add(const Atlas& atlas, const Figure& scenery) {
    add_sprite(atlas, scenery);
    for (const Sprite* layer : scenery.layers) {
        if (layer == nullptr) continue;
        Figure worn = scenery;
        worn.sprite = layer;
        add_sprite(atlas, worn);
    }
}

void Cover::add_sprite(const Atlas& atlas, const Figure& scenery) {
    if (count_ < scenery_.size() && !intersect(scenery.area(), area_).empty()) {
        scenery_[count_++] = {atlas, scenery};
    }
}

RowBits Cover::hidden_of(RowBits pixels, PixelPoint from) const {
    if (pixels == 0) return 0;
    const int length = row_bits - std::countl_zero(pixels);
    RowBits covered = 0;
    for (const Silhouette& scenery : std::span{scenery_}.first(count_)) {
        covered |= scenery.row(from, length);
    }
    // Within a tile, the ceiling hides all of a row or none of it.
    for (int column = tile_under(from).x; walled_ && column * tile_pixels < from.x + length;
         ++column) {
        const int left = column * tile_pixels;
        if (is_under_ceiling(level_, {left, from.y}) &&
            from.y >= behind_above(level_, figure_, column))
            covered |= bits_between(left - from.x, left + tile_pixels - from.x);
    }
    return pixels & covered;
}

bool Cover::hides_over(float share, const Silhouette& silhouette) const {
    const PixelRect area = silhouette.area();
    int whole = 0;
    int hidden = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); x += row_bits) {
            const RowBits own = silhouette.row({x, y});
            whole += std::popcount(own);
            hidden += std::popcount(hidden_of(own, {x, y}));
        }
    }
    return real(hidden) > share * real(whole);
}

void Cover::draw_figure(const Frame& frame, Color color) const {
    if (empty()) return figure_.draw(frame, color);
    if (figure_.outline.a == 0) return draw_unhidden(frame, color);
    const Silhouette silhouette(frame.atlas, figure_);
    const PixelRect bounds = figure_.bounds();
    for (int x = bounds.x; x < bounds.right(); x += row_bits) {
        const int width = std::min(row_bits, bounds.right() - x);
        int drawn = bounds.y; // Rows that show whole wait, to be drawn together.
        const auto catch_up = [&](int y) {
            if (y > drawn) draw_part(frame, figure_, {x, drawn, width, y - drawn}, color);
        };
        for (int y = bounds.y; y < bounds.bottom(); ++y) {
            const RowBits hidden = hidden_of(silhouette.row({x, y}), {x, y});
            if (hidden == 0) continue;
            catch_up(y);
            drawn = y + 1;
            draw_rows(frame, {x, y, width, 1}, hidden, color);
            each_pixel_in_rows(
                {x, y, width, 1}, [&](PixelPoint from) { return hidden & silhouette.edge(from); },
                [&](PixelPoint at) { frame.plot(at, faded(figure_.outline, figure_.opacity)); });
        }
        catch_up(bounds.bottom());
    }
}

/// With no ghost to draw, the figure's own shape need not be known, and like rows go together.
void Cover::draw_unhidden(const Frame& frame, Color color) const {
    const PixelRect bounds = figure_.bounds();
    for (int x = bounds.x; x < bounds.right(); x += row_bits) {
        const int width = std::min(row_bits, bounds.right() - x);
        const auto hidden_at = [&](int y) { return hidden_of(bits_between(0, width), {x, y}); };
        RowBits hidden = hidden_at(bounds.y);
        for (int top = bounds.y, y = top + 1; y <= bounds.bottom(); ++y) {
            const RowBits next = y < bounds.bottom() ? hidden_at(y) : ~hidden;
            if (next == hidden) continue;
            draw_rows(frame, {x, top, width, y - top}, std::exchange(hidden, next), color);
            top = y;
        }
    }
}

void Cover::draw_rows(const Frame& frame, PixelRect row, RowBits hidden, Color color) const {
    for (int start = 0; start < row.w;) {
        const RowBits rest = hidden >> start;
        const bool behind = (rest & 1) != 0;
        const int run =
            std::min(behind ? std::countr_one(rest) : std::countr_zero(rest), row.w - start);
        if (!behind || figure_.outline.a > 0)
            draw_part(frame, figure_, {row.x + start, row.y, run, row.h},
                      faded(color, behind ? 0.4F : 1));
        start += run;
    }
}

} // namespace asterion::render
