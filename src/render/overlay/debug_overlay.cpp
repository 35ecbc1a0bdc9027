#include "debug_overlay.hpp"

#include "asterion/render/plate.hpp"
#include "asterion/world/collision.hpp"
#include "asterion/world/queries.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/looks/state_looks.hpp"

namespace asterion::render {
namespace {

/// Tints the tiles that pass `inside`, and draws a line round them.
template <class Inside>
void draw_region(const Frame& frame, Rect tiles, Color color, Inside inside) {
    each_tile_of(tiles, [&](Tile tile) {
        if (!frame.tiles.contains(tile) || !inside(tile)) return;
        const auto [x, y] = corner_of(tile);
        constexpr int side = tile_pixels;
        frame.fill({x, y, side, side}, faded(color, 0.14F));
        const std::array<PixelRect, 4> edges{{{x, y, side, 1},
                                              {x, y + side - 1, side, 1},
                                              {x, y, 1, side},
                                              {x + side - 1, y, 1, side}}};
        for (std::size_t way = 0; way < edges.size(); ++way) {
            if (!inside(tile + four_ways[way])) frame.fill(edges[way], faded(color, 0.6F));
        }
    });
}

void draw_dashes(const Frame& frame, Spot from, Spot to, Color color) {
    const Spot along = unit(to - from);
    const int extent = std::min(nearest(length(to - from)), 2000);
    for (int start = nearest(frame.cycle(20) * 8); start + 3 < extent; start += 8) {
        frame.line(nearest(from + along * real(start)), nearest(from + along * real(start + 3)),
                   color);
    }
}

} // namespace

void draw_his_senses(const Frame& frame) {
    const World& world = frame.world;
    if (!is_at_large(world)) return;
    const Minotaur& minotaur = *world.minotaur;
    const Length range =
        is_lit(world) ? world.rules->minotaur.brazier_sight : world.rules->minotaur.sight;
    draw_region(frame, square_round(tile_of(minotaur.position), 11), palette::gold, [&](Tile tile) {
        const Position at = centre_of(tile);
        return is_clear(world.level.at(tile)) && is_before_him(*world.rules, minotaur, at, range) &&
               has_line_of_sight(world, minotaur.position, at);
    });
    draw_region(frame, frame.tiles, palette::sky, [&](Tile tile) {
        return world.hero.noise > 0 &&
               steps_from_hero(world, tile).value_or(99) <= world.hero.noise;
    });
}

void draw_his_mind(const Frame& frame, const Font& font, Spot him) {
    if (!is_at_large(frame.world)) return;
    const Minotaur& minotaur = *frame.world.minotaur;
    const Spot target = spot_of(minotaur.target);
    draw_dashes(frame, him, target, palette::ivory);
    const PixelPoint mark = nearest(target);
    frame.line(mark - PixelPoint{4, 4}, mark + PixelPoint{4, 4}, palette::ivory);
    frame.line(mark - PixelPoint{4, -4}, mark + PixelPoint{4, -4}, palette::ivory);

    const PixelPoint label = nearest(him) - frame.origin + PixelPoint{0, 6};
    const text::Language& tr = frame.options.tr;
    text::Text thought = tr(state_looks[minotaur.state].thought, {});
    if (minotaur.sees_hero) thought = tr("{doing}, sees you", {{"doing", thought}});
    const int width = font.width(thought) + 7;
    draw_plate(frame.canvas, {label.x - width / 2, label.y, width, font.line_height() + 2});
    font.draw(frame.canvas, thought, label, {.color = palette::gold, .align = Align::centre});
}

void draw_distance_field(const Frame& frame, const Sprite& digits) {
    each_tile_of(frame.tiles, [&](Tile tile) {
        const int value = frame.world.derived.to_goal->at(tile);
        if (value == 0) return;
        const PixelPoint at = corner_of(tile) + PixelPoint{4, 5};
        const DrawStyle style{.tint = value % 10 == 0 ? palette::gold : palette::frost};
        if (value >= 10) frame.draw(digits, at, value / 10 % 10, style);
        frame.draw(digits, at + PixelPoint{4, 0}, value % 10, style);
    });
}

} // namespace asterion::render
