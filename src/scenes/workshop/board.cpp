#include "board.hpp"

#include "asterion/workshop/mock_up.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

namespace ink = workshop::symbol;

struct MarkerLook {
    char ink;
    std::string_view sprite;
    Color colour;
};

constexpr MarkerLook marker_looks[] = {
    {ink::hero, "hero-idle-down", palette::frost},
    {ink::goal, "gate-sealed", palette::gold},
    {ink::second_goal, "gate-frame", palette::gold},
    {ink::minotaur, "minotaur-proud-idle-down", palette::scarlet},
    {ink::shade, "shade-drift-right", palette::sky},
    {ink::rope, "rope", palette::sand},
    {ink::scrap, "scrap", palette::silver},
    {ink::trap, "trap-set", palette::ash},
};

Color colour_of_ink(char symbol) {
    if (const auto terrain = store::terrain_of(symbol)) return render::plan_colour(*terrain);
    return std::ranges::find(marker_looks, symbol, &MarkerLook::ink)->colour;
}

int rounded_down(int value, int divisor) {
    return (value < 0 ? value - divisor + 1 : value) / divisor;
}

Rect overlap_of(Rect a, Rect b) {
    const PixelRect both = platform::intersect({a.x, a.y, a.w, a.h}, {b.x, b.y, b.w, b.h});
    return {both.x, both.y, both.w, both.h};
}

/// Light within dark, so that it shows on any ground.
void draw_marquee(Canvas& canvas, PixelRect area, Color colour) {
    canvas.outline(inset(area, -2), palette::night.with_alpha(170));
    canvas.outline(inset(area, -1), colour);
}

} // namespace

void draw_swatch(Canvas& canvas, const render::Atlas& atlas, char ink, Place place,
                 PixelRect area) {
    if (const std::optional<Terrain> terrain = store::terrain_of(ink))
        return render::draw_ground_icon(canvas, atlas, *terrain, place, area);
    canvas.fill(area, palette::iron);
    const std::string_view sprite = std::ranges::find(marker_looks, ink, &MarkerLook::ink)->sprite;
    render::draw_fitted(canvas, atlas, atlas[sprite], area);
}

void Board::lay_out(PixelRect area, const workshop::Workbench& bench) {
    const bool first = area_.empty();
    area_ = area;
    bounds_ = bench.document().bounds();
    if (first) {
        const bool fits =
            (bounds_.w - 2) * scale() <= area.w && (bounds_.h - 2) * scale() <= area.h;
        zoom_ = fits ? 0 : 1;
        origin_ = middle(area_of({bench.cursor().x, bench.cursor().y, 1, 1})) - middle(area);
        keep_in_sight(0);
    }
    keep_in_sight();
}

Tile Board::tile_at(PixelPoint point) const {
    return {rounded_down(point.x + origin_.x, scale()), rounded_down(point.y + origin_.y, scale())};
}

PixelRect Board::area_of(Rect tiles) const {
    return {tiles.x * scale() - origin_.x, tiles.y * scale() - origin_.y, tiles.w * scale(),
            tiles.h * scale()};
}

Rect Board::tiles_in_view() const {
    return overlap_of(bounds_, workshop::spanning(tile_at({area_.x, area_.y}),
                                                  tile_at({area_.right(), area_.bottom()})));
}

/// A labyrinth that fits lies in the middle; a larger one may show a little beyond each edge.
void Board::keep_in_sight(int slack) {
    const auto kept = [slack](int origin, int from, int room, int extent) {
        if (extent <= room) return -from - (room - extent) / 2;
        return std::clamp(origin, -from - slack, extent + slack - from - room);
    };
    origin_ = {kept(origin_.x, area_.x, area_.w, bounds_.w * scale()),
               kept(origin_.y, area_.y, area_.h, bounds_.h * scale())};
}

void Board::pan(PixelPoint by) {
    origin_ = origin_ + by;
    keep_in_sight();
}

bool Board::zoom(int step, PixelPoint fixed) {
    const int wanted = static_cast<int>(zoom_) - step;
    const bool all_in_view = bounds_.w * scale() <= area_.w && bounds_.h * scale() <= area_.h;
    if (wanted < 0 || wanted >= std::ssize(render::Survey::scales) ||
        (step < 0 && zoom_ > 0 && all_in_view))
        return false;
    const PixelPoint under = origin_ + fixed;
    const int before = scale();
    zoom_ = static_cast<std::size_t>(wanted);
    origin_ = PixelPoint{under.x * scale() / before, under.y * scale() / before} - fixed;
    keep_in_sight();
    return true;
}

void Board::reveal(Tile tile) {
    const PixelRect wanted = inset(area_of({tile.x, tile.y, 1, 1}), -32);
    pan({std::min(0, wanted.x - area_.x) + std::max(0, wanted.right() - area_.right()),
         std::min(0, wanted.y - area_.y) + std::max(0, wanted.bottom() - area_.bottom())});
}

void Board::catch_up(workshop::Document& document) {
    const workshop::Changes changes = document.take_changes();
    const bool recast = temper_ != document.options().temper;
    temper_ = document.options().temper;
    if (changes.everything) {
        world_ = workshop::bare_mock_up(document);
        survey_.reset(world_);
        workshop::update_mock_up(world_, document, document.bounds());
        survey_.recast(world_);
        return;
    }
    for (const Rect area : changes.areas) {
        workshop::update_mock_up(world_, document, area);
        survey_.retouch(world_, area);
    }
    for (const Tile him : recast ? document.find(ink::minotaur) : std::vector<Tile>{}) {
        workshop::update_mock_up(world_, document, workshop::spanning(him, him));
        survey_.retouch(world_, workshop::spanning(him, him));
    }
}

void Board::draw_labyrinth(Canvas& canvas, workshop::Document& document, int clock) {
    catch_up(document);
    survey_.draw(canvas, world_, origin_, scale(), clock);
    draw_grid(canvas);
    if (scale() > 4) return;
    for (const char unique : {ink::goal, ink::minotaur, ink::hero}) {
        for (const Tile tile : document.find(unique)) {
            draw_marquee(canvas, area_of({tile.x, tile.y, 1, 1}), colour_of_ink(unique));
        }
    }
}

/// Deep rock is drawn as darkness, so the grid and its edge show where there is room to dig.
void Board::draw_grid(Canvas& canvas) const {
    canvas.outline(inset(area_of(bounds_), -1), palette::blue);
    if (scale() < 8) return;
    const Rect tiles = tiles_in_view();
    const PixelRect area = area_of(tiles);
    const Color line = palette::frost.with_alpha(scale() > 8 ? 22 : 14);
    for (int x = area.x; x < area.right(); x += scale()) {
        canvas.fill({x, area.y, 1, area.h}, line);
    }
    for (int y = area.y; y < area.bottom(); y += scale()) {
        canvas.fill({area.x, y, area.w, 1}, line);
    }
}

void Board::draw_problems(const Ui& ui, const workshop::Inspector& inspector, int clock) const {
    const Rect view = tiles_in_view();
    for (int y = view.y; y < view.y + view.h; ++y) {
        for (const workshop::Inspector::Span span : inspector.cut_off(y)) {
            ui.canvas().fill(area_of({span.x, y, span.length, 1}), palette::blood.with_alpha(120));
        }
    }
    const bool bright = clock / 30 % 2 == 0;
    for (const workshop::Problem& problem : inspector.problems()) {
        if (!problem.tile || !view.contains(*problem.tile)) continue;
        const PixelRect tile = area_of({problem.tile->x, problem.tile->y, 1, 1});
        const Color colour = problem.stops_play() ? palette::scarlet : palette::amber;
        draw_marquee(ui.canvas(), tile, colour.with_alpha(bright ? 255 : 150));
        atlas_.draw(ui.canvas(), atlas_["tool-problem"], {tile.right(), tile.y}, 0,
                    {.tint = colour});
    }
}

void Board::draw_shape(Canvas& canvas, const workshop::Workbench& bench) const {
    const Tile anchor = bench.anchor().value_or(bench.cursor());
    const Color wet = colour_of_ink(bench.wet_ink()).with_alpha(190);
    if (bench.tool() == workshop::Tool::line) {
        for (const Tile tile : workshop::line_between(anchor, bench.cursor())) {
            canvas.fill(area_of({tile.x, tile.y, 1, 1}), wet);
        }
        return;
    }
    const PixelRect area = area_of(workshop::spanning(anchor, bench.cursor()));
    if (bench.tool() == workshop::Tool::rectangle) canvas.fill(area, wet);
    for (int depth = 0; bench.tool() == workshop::Tool::outline && depth < scale(); ++depth) {
        if (!inset(area, depth).empty()) canvas.outline(inset(area, depth), wet);
    }
    draw_marquee(canvas, area, palette::ivory);
}

void Board::draw_stamp(Canvas& canvas, const workshop::Workbench& bench) const {
    constexpr int most_tiles_shown = 4096;
    const Rect stamp = bench.paste_area();
    const Rect shown = overlap_of(stamp, tiles_in_view());
    if (shown.w * shown.h <= most_tiles_shown) {
        each_tile_of(shown, [&](Tile tile) {
            const char symbol = bench.clipboard()[tile - Tile{stamp.x, stamp.y}];
            const PixelRect area = area_of({tile.x, tile.y, 1, 1});
            if (scale() < 16) return canvas.fill(area, colour_of_ink(symbol).with_alpha(210));
            draw_swatch(canvas, atlas_, symbol, world_.level.place, area);
        });
    }
    draw_marquee(canvas, area_of(stamp), palette::sky);
}

void Board::draw_tool(Canvas& canvas, const workshop::Workbench& bench, bool with_cursor) const {
    if (const std::optional<Rect> selection = bench.selection()) {
        canvas.fill(area_of(*selection), palette::sky.with_alpha(45));
        draw_marquee(canvas, area_of(*selection), palette::sky);
    } else if (bench.is_shaping()) {
        draw_shape(canvas, bench);
    }
    if (!with_cursor) return;
    if (bench.tool() == workshop::Tool::paste) return draw_stamp(canvas, bench);
    draw_marquee(canvas, area_of({bench.cursor().x, bench.cursor().y, 1, 1}), palette::ivory);
}

} // namespace asterion::scenes
