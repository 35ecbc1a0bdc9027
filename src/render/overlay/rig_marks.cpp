#include "rig_marks.hpp"

#include "asterion/render/palette.hpp"
#include "asterion/world/foresight.hpp"
#include "asterion/world/relics.hpp"
#include "floor_paint.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/ground/masonry.hpp"

namespace asterion::render {
namespace {

/// A band of floor.
struct Swathe {
    Spot from;
    Spot to;
    Spot across; ///< From its middle line to one side.
};

Swathe swathe_of(const World& world, const Rig& rig) {
    const Length deep = world.rules->things.hit_reach;
    const Spot middle = spot_of(rig.position);
    const Mechanism mechanism = weapon_traits[rig.weapon].mechanism;
    if (mechanism == Mechanism::rolls) {
        const Spot along = unit(spot_of(rig.span));
        return {middle, spot_of(roll_of(arena_of(world), rig).corners[1]) + along * 5,
                square_to(along) * (pixels_in(deep) - 2)};
    }
    const Length rim = mechanism == Mechanism::burns ? tile_length / 2 : 0;
    const auto reach = [&](Length span) {
        return span == 0 && rim == 0 ? deep : std::abs(span) + rim;
    };
    // A pixel short, so that its edges lie on the floor of a passage and not in the walls.
    const Spot half = spot_of(Vec{reach(rig.span.x), reach(rig.span.y)}) - Spot{1, 1};
    return {middle - Spot{half.x, 0}, middle + Spot{half.x, 0}, {0, half.y}};
}

void outline(const Frame& frame, const Swathe& swathe, Color color) {
    const auto& [from, to, across] = swathe;
    paint_dashes(frame, from - across, to - across, color);
    paint_dashes(frame, from + across, to + across, color);
    paint_dashes(frame, to - across, to + across, color);
    paint_dashes(frame, from - across, from + across, color);
}

/// Unbroken and edged with dark, so that it stands out from hoofprints and from his red light.
void outline_boldly(const Frame& frame, const Swathe& swathe) {
    const auto& [from, to, across] = swathe;
    // The lower wall overhangs the floor, and would hide an edge that ran along its foot.
    const auto shown = [&](Spot corner) {
        const PixelPoint at = nearest(corner) + PixelPoint{0, 1};
        return is_under_ceiling(frame.world.level, at) ? corner - Spot{0, 2} : corner;
    };
    const std::array corners{shown(from - across), shown(to - across), shown(to + across),
                             shown(from + across)};
    for (const auto& [girth, ink] :
         {std::pair{1.7F, faded(palette::night, 0.6F)}, std::pair{0.6F, palette::ivory}}) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Spot next = corners[(i + 1) % corners.size()];
            const Spot along = unit(next - corners[i]);
            paint_band(frame, corners[i], next, square_to(along) * girth, ink);
        }
    }
}

/// A jar in hand turns toward him.
Rig as_aimed(const World& world, Rig jar) {
    const std::optional<Course> roll = planned_course(world);
    if (roll && roll->corners[1] != roll->corners[0])
        jar.span = with_length(roll->corners[1] - roll->corners[0], tile_length);
    return jar;
}

/// Only oil burns, so the reach of a wick on a trail, or against a wall, is less than a whole pool.
Rig shrunk_to_its_fuel(const World& world, Rig wick) {
    const Tile corner = tile_of(wick.position - wick.span);
    const Tile across = tile_of(wick.position + wick.span) - corner;
    Tile least = wick.tile;
    Tile most = wick.tile;
    each_tile_of({corner.x, corner.y, across.x + 1, across.y + 1}, [&](Tile tile) {
        if (fuel_of(world.level.at(tile), world.hero.satchel) == Fuel::none) return;
        least = {std::min(least.x, tile.x), std::min(least.y, tile.y)};
        most = {std::max(most.x, tile.x), std::max(most.y, tile.y)};
    });
    wick.span = scaled(centre_of(most) - centre_of(least), 1, 2);
    wick.position = centre_of(least) + wick.span;
    return wick;
}

/// Like the lane of a charge, since it too must be left at once.
void warn_of(const Frame& frame, const Rig& rig) {
    const Swathe swathe = swathe_of(frame.world, rig);
    const Mechanism mechanism = weapon_traits[rig.weapon].mechanism;
    const bool hurts = mechanism != Mechanism::drops;
    paint_band(frame, swathe.from, swathe.to, swathe.across,
               hurts ? faded(palette::scarlet, 0.45F) : faded(palette::gold, 0.3F));
    outline(frame, swathe, palette::ivory);
    if (mechanism == Mechanism::rolls)
        paint_arrows(frame, swathe.from, swathe.to, swathe.across * 0.5F);
    if (mechanism != Mechanism::sweeps) return;
    const Spot middle = spot_of(rig.position);
    const Spot span = spot_of(rig.span);
    const Spot across = unit({span.y, span.x}) * 7;
    paint_arrows(frame, middle - unit(span) * 10, middle + span, across);
    paint_arrows(frame, middle + unit(span) * 10, middle - span, across);
}

/// Twisted, so that nobody takes it for the thread.
void draw_cord(const Frame& frame, Spot from, Spot to, float sag, Color color) {
    const int steps = std::max(1, nearest(length(to - from)));
    for (const bool shadow : {true, false}) {
        for (int i = 0; i <= steps; ++i) {
            const float share = fraction(i, steps);
            const PixelPoint at =
                nearest(between(from, to, share) + Spot{0, 4 * sag * share * (1 - share)});
            if (shadow) {
                frame.plot(at + PixelPoint{0, 1}, faded(palette::night, 0.5F));
            } else {
                frame.plot(at, i % 4 == 3 ? palette::clay : color);
            }
        }
    }
}

/// A cord runs to each wire that would release it. With none, and no hand on it, it lies slack.
void draw_cords(const Frame& frame, const Rig& rig, bool in_hand, bool ripe) {
    const Spot knot = spot_of(rig.position);
    bool led = in_hand;
    for (const Device& wire : frame.world.devices) {
        if (!is_wire(wire.kind) ||
            !within(wire.position, rig.position, frame.world.rules->things.jolt_reach))
            continue;
        draw_cord(frame, knot, spot_of(wire.position), 3, palette::ochre);
        led = true;
    }
    if (in_hand)
        draw_cord(frame, knot, frame.hero - Spot{0, 4}, ripe ? 0.0F : 3.0F,
                  ripe ? palette::gold : palette::ivory);
    if (!led) draw_cord(frame, knot, knot + Spot{14, 5}, 3, palette::sand);
}

} // namespace

void outline_reach(const Frame& frame, const Rig& rig, Color color) {
    outline(frame, swathe_of(frame.world, rig), color);
}

void mark_rigs(const Frame& frame, const Light& light, const Plan& plan) {
    const World& world = frame.world;
    for (const Rig& rig : world.rigs) {
        if (!is_tied(rig.weapon)) continue;
        if (rig.loosed > 0) {
            if (rig.weapon != Weapon::fire) warn_of(frame, rig);
            continue;
        }
        if (!frame.tiles.contains(rig.tile) || light.knowledge(rig.tile) == 0) continue;
        const bool planned = plan.rig && plan.rig->tile == rig.tile;
        const bool in_hand = planned && plan.deed == Deed::release;
        const bool rolls = weapon_traits[rig.weapon].mechanism == Mechanism::rolls;
        const Rig shown = rig.weapon == Weapon::fire ? shrunk_to_its_fuel(world, rig) : rig;
        const bool ripe =
            in_hand && world.minotaur && is_in_reach(*world.rules, shown, world.minotaur->position);
        const Swathe swathe = swathe_of(world, rolls && in_hand ? as_aimed(world, rig) : shown);
        if (ripe && !rolls)
            paint_band(frame, swathe.from, swathe.to, swathe.across, faded(palette::gold, 0.3F));
        if (in_hand) {
            outline_boldly(frame, swathe);
        } else {
            outline(frame, swathe, faded(palette::ivory, 0.7F));
        }
        draw_cords(frame, rig, in_hand, ripe);
    }
}

} // namespace asterion::render
