#include "portents.hpp"

#include "asterion/render/palette.hpp"
#include "asterion/render/plate.hpp"
#include "floor_paint.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/looks/journey_views.hpp"

namespace asterion::render {
namespace {

/// A stone is in the picture for this long before it lands.
constexpr int stone_drops_for = 22;

void paint_his_path(const Frame& frame) {
    int steps = 0;
    each_step_foretold(frame.world, [&](Tile from, Tile to) {
        ++steps;
        if (!frame.tiles.contains(from)) return;
        const Spot along = spot_of(to) - spot_of(from);
        paint_chevron(frame, spot_of(from) + along * frame.cycle(30), unit(along),
                      faded(palette::gold, 0.8F + 0.2F * frame.wave(48, real(-steps) / 8)));
    });
}

/// How far Talos reaches, once his nail is loose.
void paint_giants_reach(const Frame& frame, const Rig& talos, float opacity) {
    constexpr int dashes = 24;
    const float radius = pixels_in(frame.world.rules->journey.talos_reach);
    for (int dash = 0; dash < dashes; ++dash) {
        const Spot out = toward(fraction(dash, dashes) * full_turn);
        const Spot middle = spot_of(talos.position) + out * radius;
        const Spot half = square_to(out) * 3;
        paint_band(frame, middle - half, middle + half, out * 0.7F, faded(palette::ivory, opacity));
    }
}

} // namespace

/// A plaque on the wall behind the stair.
void Portents::draw_way(const Frame& frame, Tile stair, const Way& way) const {
    const float known = light_.knowledge(stair);
    if (known == 0 || !frame.tiles.contains(stair)) return;
    const int width = way.omen ? 38 : 20;
    const PixelPoint at = nearest(spot_of(stair)) - PixelPoint{width / 2, 33};
    const PixelRect plate = frame.on_canvas({at.x, at.y, width, 20});
    draw_plate(frame.canvas, plate, known, frame.world.goal_open ? palette::gold : palette::clay);
    const DrawStyle style{.tint = faded(platform::white, known)};
    atlas_.draw_centred(frame.canvas, emblems_[way.place], {plate.x + 10, plate.y + 10}, 0, style);
    if (way.omen) {
        atlas_.draw_centred(frame.canvas, omens_[*way.omen], {plate.x + 28, plate.y + 10}, 0,
                            style);
    }
}

/// Red, as is all that must be left at once, with brackets that close in.
void Portents::mark_rockfall(const Frame& frame, const Rockfall& stone) const {
    const float left = fraction(stone.left, frame.world.rules->journey.rockfall_warning);
    const Spot middle = spot_of(stone.tile);
    paint_band(frame, middle - Spot{8, 0}, middle + Spot{8, 0}, {0, 8},
               faded(palette::scarlet, 0.6F - 0.25F * left));
    frame.draw(stone_shadow_, nearest(middle),
               nearest((1 - left) * real(stone_shadow_.period() - 1)));
    frame.draw(crack_, nearest(middle));
    draw_brackets(frame, nearest(middle), 8 + nearest(6 * left), palette::ivory);
}

void Portents::draw_on_floor(const Frame& frame) const {
    const World& world = frame.world;
    each_way(world, [&](Tile stair, const Way& way) { draw_way(frame, stair, way); });
    if (world.outcome != Outcome::playing) return;
    paint_his_path(frame);
    for (const Rig& rig : world.rigs) {
        if (rig.weapon == Weapon::talos && rig.paid && frame.tiles.contains(rig.tile)) {
            paint_giants_reach(frame, rig, 0.75F * light_.sight(tile_of(rig.position)));
        }
    }
    for (const Rockfall& stone : world.rockfalls) {
        mark_rockfall(frame, stone);
    }
}

void Portents::draw_in_air(const Frame& frame) const {
    if (frame.world.outcome != Outcome::playing) return;
    for (const Rockfall& stone : frame.world.rockfalls) {
        const float fallen = fraction(1 - (real(stone.left) - frame.blend) / stone_drops_for);
        frame.draw(stone_, nearest(spot_of(stone.tile) + Spot{0, 5 - 80 * (1 - fallen * fallen)}),
                   0, {.tint = faded(platform::white, fraction(4 * fallen))});
    }
}

} // namespace asterion::render
