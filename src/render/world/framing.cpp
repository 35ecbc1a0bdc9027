#include "framing.hpp"

#include "asterion/world/queries.hpp"
#include "render/base/timers.hpp"

namespace asterion::render {
namespace {

/// How far something is drawn from its centre, in pixels.
struct Extent {
    float aside;
    float above;
    float below;
};
constexpr Extent hero_extent{12, 22, 6};
constexpr Extent minotaur_extent{24, 36, 6};
constexpr Extent shade_extent{12, 24, 6};
constexpr Extent thing_extent{12, 16, 8};

// What the HUD takes of the canvas.
constexpr float top_row = 34;
constexpr float bottom_row = 39;

/// The camera starts to make room for what is this far off, so that it never has to hurry.
constexpr float framed_within = 12 * tile_pixels;
constexpr int heard_within_steps = 14;
constexpr int wound_lasts = ticks_per_second;
constexpr Spot most_lean{44, 30};

/// Narrows a shot, one subject at a time.
class Viewfinder {
public:
    Viewfinder(Spot hero, PixelSize canvas) : hero_(hero), canvas_(canvas) {
        shot_ = room_for({}, hero_extent);
    }

    /// A subject that does not fit is left out, unless the camera `strains` to get near it.
    void include(Position position, Extent extent, bool strains = false) {
        Spot offset = spot_of(position) - hero_;
        if (length(offset) > framed_within) return;
        // Beyond a threat's reach its claim weakens, or the hero could not see where he is going.
        const float beyond = std::max(std::abs(offset.y) - threat_reach, 0.0F);
        offset.y -= std::copysign(1.7F * beyond, offset.y);
        const Shot room = room_for(offset, extent);
        const bool fits = room.least.x <= shot_.most.x && room.most.x >= shot_.least.x &&
                          room.least.y <= shot_.most.y && room.most.y >= shot_.least.y;
        if (fits || strains) {
            shot_ = {shot_.nearest_to(room.least), shot_.nearest_to(room.most), shot_.lean};
        }
    }

    void lean_toward(Position position, float share) {
        const Spot lean = shot_.lean + (spot_of(position) - hero_) * share;
        shot_.lean = {std::clamp(lean.x, -most_lean.x, most_lean.x),
                      std::clamp(lean.y, -most_lean.y, most_lean.y)};
    }

    const Shot& shot() const { return shot_; }

private:
    Shot room_for(Spot offset, Extent extent) const {
        const Spot before = spot_of(middle_of(canvas_));
        const Spot after = Spot{real(canvas_.w), real(canvas_.h)} - before;
        return {{offset.x + extent.aside - after.x, offset.y + extent.below + bottom_row - after.y},
                {offset.x - extent.aside + before.x, offset.y - extent.above - top_row + before.y},
                {}};
    }

    Spot hero_;
    PixelSize canvas_;
    Shot shot_;
};

/// The nearest flame in sight; null if there is none.
const Flame* nearest_flame(const World& world, const Light& light) {
    const Flame* best = nullptr;
    const auto away = [&](const Flame& flame) {
        return distance(centre_of(flame.tile), world.hero.position);
    };
    for (const Flame& flame : world.flames) {
        if (light.in_sight(flame.tile) && (best == nullptr || away(flame) < away(*best))) {
            best = &flame;
        }
    }
    return best;
}

} // namespace

void Framing::observe(const Events& events) {
    count_down(wound_for_);
    for (const Event& event : events) {
        if (event.kind != EventKind::wounded && event.kind != EventKind::armour_torn) continue;
        wound_ = event.at;
        wound_for_ = wound_lasts;
    }
}

/// The camera must not give him away: he is seen, marked, or heard close by.
bool Framing::is_known(const World& world, const Minotaur& him) const {
    if (him.state == MinotaurState::gone) return false;
    const Tile tile = tile_of(him.position);
    const int steps = steps_from_hero(world, tile).value_or(heard_within_steps + 1);
    return light_.in_sight(tile) || him.marked > 0 ||
           (him.warning > 0 && steps <= heard_within_steps);
}

Shot Framing::shot(const World& world, PixelSize canvas) const {
    const Position hero = world.hero.position;
    Viewfinder finder(spot_of(hero), canvas);
    const auto away = [&](Position at) { return length(spot_of(at - hero)); };
    const Minotaur* him =
        world.minotaur && is_known(world, *world.minotaur) ? &*world.minotaur : nullptr;
    const auto include_shades = [&](float reach, bool strains) {
        for (const Shade& shade : world.shades) {
            if (shade.state != ShadeState::dissolved && away(shade.position) <= reach &&
                light_.in_sight(tile_of(shade.position))) {
                finder.include(shade.position, shade_extent, strains);
            }
        }
    };
    if (him != nullptr && away(him->position) <= threat_reach + 1.5F * tile_pixels) {
        finder.include(him->position, minotaur_extent, true);
    }
    if (wound_for_ > 0) finder.include(wound_, minotaur_extent, true);
    for (const Rig& rig : world.rigs) {
        if (rig.loosed > 0) finder.include(rig.position, thing_extent);
    }
    include_shades(threat_reach + tile_pixels / 2.0F, true);
    if (const Flame* flame = nearest_flame(world, light_)) {
        finder.include(centre_of(flame->tile), thing_extent);
    }
    if (him != nullptr) {
        finder.include(him->position, minotaur_extent, true);
        const StateTraits& state = state_traits[him->state];
        const float near = fraction((framed_within - away(him->position)) / 48);
        if (state.chasing || state.held) finder.lean_toward(him->position, 0.3F * near);
    }
    include_shades(framed_within, false);
    if (const std::optional<Lane> lane = charge_lane(world)) {
        finder.include(lane->to, thing_extent);
        finder.lean_toward(lane->to, 0.15F);
    }
    if (world.rigs.empty()) return finder.shot();
    if (const Plan plan = plan_use(world); plan.deed == Deed::release && plan.rig) {
        finder.include(plan.rig->position, thing_extent);
        finder.lean_toward(plan.rig->position, 0.2F);
    }
    return finder.shot();
}

} // namespace asterion::render
