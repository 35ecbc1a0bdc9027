#include "thing_sprites.hpp"

#include "asterion/render/autotile.hpp"
#include "asterion/render/palette.hpp"
#include "asterion/world/queries.hpp"
#include "props.hpp"
#include "render/base/tile_patterns.hpp"
#include "render/effects/fire.hpp"

#include <cstdlib>

namespace asterion::render {
namespace {

/// How a weapon looks once it is armed. A device that arms one is drawn as a device, and
/// `Bronze` draws the Foundry's.
struct ArmedLook {
    std::string_view sprite;
    bool flat = false;
};

constexpr Table<Weapon, ArmedLook> armed_looks{{
    {Weapon::jaw_trap, {}},
    {Weapon::pit, {"pit-covered", true}},
    {Weapon::deadfall, {}},
    {Weapon::gate, {"stake"}},
    {Weapon::great_jar, {"great-jar-wedged"}},
    {Weapon::horns, {"horns-tipped"}},
    {Weapon::axe, {"axe-hauled"}},
    {Weapon::fire, {"oil-wick", true}},
    {Weapon::molten, {}},
    {Weapon::talos, {}},
}};

constexpr float armed_presence = 0.45F;
constexpr int jolt_lasts = 16;
constexpr int stroke_lasts = 40;
constexpr int stroke_fades = 8;

bool is_gate(Terrain terrain) {
    const Verb verb = terrain_traits[terrain].verb;
    return verb == Verb::drop || verb == Verb::raise;
}

/// Whether a gate lies north to south. One of a single tile hangs between its walls.
bool lies_along(const Level& level, Tile tile) {
    const auto joins = [&](Tile way) {
        const Terrain next = level.at(tile + way);
        return is_gate(next) ? 3 : is_clear(next) ? 0 : 1;
    };
    return joins({0, -1}) + joins({0, 1}) > joins({-1, 0}) + joins({1, 0});
}

/// A gate that lies north to south is drawn on a slant, so that its bars show. This is how far to
/// the right one of its tiles goes.
int slant_of(const Level& level, Tile tile) {
    const auto run = [&](int way) {
        int count = 0;
        for (; count < 3; ++count) {
            const Terrain next = level.at(tile + Tile{0, way * (count + 1)});
            if (!is_gate(next) && next != weapon_traits[Weapon::gate].broken) break;
        }
        return count;
    };
    return 5 * (run(-1) - run(1));
}

bool lies_on(const Rig& rig, Tile tile) {
    if (weapon_traits[rig.weapon].mechanism != Mechanism::drops) return rig.tile == tile;
    const Vec off = centre_of(tile) - rig.position;
    return std::abs(off.x) <= std::abs(rig.span.x) && std::abs(off.y) <= std::abs(rig.span.y);
}

/// What has taken the place of the thing that stood on this tile, if anything has.
const Rig* rig_on(const World& world, Tile tile) {
    const auto rig = std::ranges::find_if(world.rigs, [&](const Rig& each) {
        return weapon_traits[each.weapon].stands == world.level.at(tile) && lies_on(each, tile);
    });
    return rig == world.rigs.end() ? nullptr : &*rig;
}

/// One pixel to either side, by turns.
int shiver(const Frame& frame) {
    return frame.clock / 2 % 2 * 2 - 1;
}

} // namespace

ThingSprites::ThingSprites(const Atlas& atlas, const Light& light) : atlas_(atlas), light_(light) {
    for (const Weapon weapon : every<Weapon>) {
        const std::string_view name = armed_looks[weapon].sprite;
        if (!name.empty()) armed_[index_of(weapon)] = &atlas[name];
    }
}

void ThingSprites::reset(const World& world) {
    jolts_.clear();
    strokes_.clear();
    remember_rigs(world);
}

void ThingSprites::remember_rigs(const World& world) {
    whole_.clear();
    for (const Rig& rig : world.rigs) {
        const ArmedLook& look = armed_looks[rig.weapon];
        if (weapon_traits[rig.weapon].broken && !look.sprite.empty() && !look.flat) whole_.add(rig);
    }
}

bool ThingSprites::is_striking(Tile tile) const {
    return std::ranges::any_of(strokes_, [&](const Stroke& stroke) {
        return stroke.age < stroke_lasts - stroke_fades && lies_on(stroke.rig, tile);
    });
}

void ThingSprites::observe(const World& world, const Events& events) {
    for (Stroke& stroke : strokes_) {
        stroke.age = std::min(stroke.age + 1, stroke_lasts);
    }
    for (const Rig& rig : whole_) {
        if (world.level.at(rig.tile) == weapon_traits[rig.weapon].broken) strokes_.add({rig});
    }
    remember_rigs(world);
    for (Jolt& jolt : jolts_) {
        jolt.age = std::min(jolt.age + 1, jolt_lasts);
    }
    for (const Event& event : events) {
        if (event.kind == EventKind::gate_dropped || event.kind == EventKind::gate_raised ||
            event.kind == EventKind::gate_battered) {
            jolts_.add({event.kind, tile_of(event.at)});
        }
    }
}

Figure ThingSprites::at_rest(const Frame& frame, Tile tile) const {
    const Level& level = frame.world.level;
    const bool solid = !level.walkable(tile);
    return {.sprite = resting_.at(level, tile),
            .feet = feet_on(tile),
            .opacity = fraction(light_.brightness(tile) * 12),
            .shadow = solid ? &shadow_ : nullptr,
            .girth = solid ? 6.5F : 0};
}

Figure ThingSprites::plant_or_wall(const Frame& frame, Tile tile) const {
    const World& world = frame.world;
    Figure figure = at_rest(frame, tile);
    const Sprite& sprite = *figure.sprite;
    const float charring = charring_of(world, tile);
    figure.shadow = nullptr;
    figure.girth = 0;
    figure.tint = mixed(platform::white, palette::ink, fraction(1.8F * charring));
    if (terrain_looks[world.level.at(tile)].stance == Stance::wall) {
        figure.frame = lot_of(tile, 0, sprite.period());
        figure.crested = is_clear(world.level.at(tile - Tile{0, 1}));
        return figure;
    }
    const bool brushed = tile == tile_of(world.hero.position) && world.hero.gait != Gait::still;
    const bool eyed = world.minotaur && world.minotaur->tramples == tile;
    // The wind crosses a bed of them from the west.
    const int clock = frame.clock * (brushed || eyed ? 4 : 1) + 9 * (63 - tile.x % 64);
    figure.frame = sprite.frame_at(clock + lot_of(tile, 0, 12));
    figure.feet.x += lot_of(tile, 1, 3) - 1 + (eyed ? shiver(frame) : 0);
    figure.opacity *= fraction(2.5F * (0.8F - charring));
    figure.forward = 6;
    return figure;
}

Figure ThingSprites::gate(const Frame& frame, Tile tile, const Rig* rig) const {
    const Level& level = frame.world.level;
    const bool along = lies_along(level, tile);
    const std::size_t way = along ? 1 : 0;
    Figure figure{.sprite = (level.walkable(tile) ? open_ : shut_)[way],
                  .feet = feet_on(tile) + PixelPoint{along ? slant_of(level, tile) : 0, 0},
                  .opacity = light_.knowledge(tile),
                  .presence = 0.2F};
    // Let go, it shudders until it falls.
    if (rig != nullptr && rig->loosed > 0) figure.lift = shiver(frame);
    for (const Jolt& jolt : jolts_) {
        const Tile off = jolt.tile - tile;
        const bool reaches = (along ? off.x : off.y) == 0 && std::abs(off.x + off.y) <= 4;
        if (jolt.age >= jolt_lasts || !reaches) continue;
        if (jolt.kind == EventKind::gate_battered) {
            (along ? figure.feet.x : figure.lift) += shiver(frame);
        } else if (level.walkable(tile) == (jolt.kind == EventKind::gate_raised)) {
            figure.sprite = dropping_[way];
            figure.frame = level.walkable(tile) ? 2 - 3 * jolt.age / jolt_lasts
                                                : figure.sprite->frame_at(jolt.age);
        }
    }
    return figure;
}

Figure ThingSprites::armed(const Frame& frame, const Rig& rig) const {
    const Sprite& sprite = *armed_[index_of(rig.weapon)];
    Figure figure = at_rest(frame, rig.tile);
    if (armed_looks[rig.weapon].flat) figure = {.feet = nearest(spot_of(rig.tile)), .flat = true};
    figure.sprite = &sprite;
    figure.frame = sprite.frame_at(frame.clock);
    figure.opacity = light_.knowledge(rig.tile);
    figure.presence = armed_presence;
    figure.role = Role::thing;
    if (weapon_traits[rig.weapon].mechanism == Mechanism::drops) {
        const Spot half = spot_of(rig.span);
        figure.feet = nearest(spot_of(rig.position) - half + unit(half) * 3 +
                              (rig.span.x == 0 ? Spot{-7, 6} : Spot{0, 10}));
    }
    return figure;
}

Figure ThingSprites::rolling(const Frame& frame, const Rig& jar) const {
    const bool along = std::abs(jar.span.y) > std::abs(jar.span.x);
    const Sprite& sprite = *rolling_[along ? 1 : 0];
    const bool moves = jar.loosed > 1 && frame.world.outcome == Outcome::playing;
    const Spot pace = spot_of(scaled(jar.span, frame.world.rules->things.jar_speed, tile_length));
    const Spot place = spot_of(jar.position) - pace * (moves ? 1 - frame.blend : 0);
    const int turn = sprite.frame_at(jar.loosed);
    return {.sprite = &sprite,
            .feet = nearest(place) + PixelPoint{0, 6},
            .frame = (along ? jar.span.y : jar.span.x) > 0 ? turn : sprite.period() - 1 - turn,
            .opacity = light_.sight(tile_under(place)),
            .lift = jar.loosed / 5 % 2,
            .shadow = &shadow_,
            .girth = 7,
            .presence = armed_presence,
            .role = Role::thing};
}

Figure ThingSprites::sweeping(const Rig& axe) const {
    /// How far to each side the sprite itself swings.
    constexpr float drawn_swing = 22;
    const bool along = axe.span.x == 0;
    const Sprite& sprite = *sweeping_[along ? 1 : 0];
    const int last = sprite.period() - 1;
    const int step = axe.loosed / sprite.delay % (2 * last);
    const bool returns = step >= last;
    const float beyond = std::max(0.0F, length(spot_of(axe.span)) - drawn_swing - 8);
    const float swing = -std::cos(full_turn * real(axe.loosed) / real(2 * last * sprite.delay));
    const Spot place = spot_of(axe.position) + (along ? Spot{0, 1} : Spot{1, 0}) * (beyond * swing);
    return {.sprite = &sprite,
            .feet = nearest(place) + PixelPoint{0, 6},
            .frame = returns && along ? 2 * last - step : step % last,
            .opacity = light_.knowledge(axe.tile),
            .towers = true,
            .presence = 0.7F,
            .flipped = returns && !along};
}

void ThingSprites::line_up(const Frame& frame, const Rig& rig, DepthSort& figures) const {
    if (!frame.tiles.contains(tile_of(rig.position)) && !frame.tiles.contains(rig.tile)) return;
    const Mechanism mechanism = weapon_traits[rig.weapon].mechanism;
    if (rig.loosed == 0) {
        if (armed_[index_of(rig.weapon)] != nullptr) figures.add(armed(frame, rig));
    } else if (mechanism == Mechanism::rolls) {
        figures.add(rolling(frame, rig));
    } else if (mechanism == Mechanism::sweeps) {
        figures.add(sweeping(rig));
    }
}

void ThingSprites::line_up(const Frame& frame, const Stroke& stroke, DepthSort& figures) const {
    const auto add = [&](Figure figure) {
        figure.opacity =
            light_.knowledge(stroke.rig.tile) * fraction(stroke_lasts - stroke.age, stroke_fades);
        figure.presence = 0.7F;
        figure.role = Role::none;
        // In front of him, or his bulk would hide it.
        figure.forward = 2 * tile_pixels;
        figures.add(figure);
    };
    Rig rig = stroke.rig;
    const Mechanism mechanism = weapon_traits[rig.weapon].mechanism;
    const int shudder = stroke.age < jolt_lasts ? shiver(frame) : 0;
    if (mechanism == Mechanism::sweeps) {
        rig.loosed += stroke.age + 1;
        add(sweeping(rig));
    } else if (mechanism == Mechanism::drops) {
        const std::size_t way = rig.span.x == 0 ? 1 : 0;
        const Sprite& falling = *dropping_[way];
        // The picture stops on the blow, so it is part of the way down by then.
        const int age = stroke.age + falling.delay;
        const bool down = age >= falling.duration();
        each_tile_of(frame.tiles, [&](Tile tile) {
            if (!lies_on(rig, tile)) return;
            const int slant = way == 1 ? slant_of(frame.world.level, tile) : 0;
            add({.sprite = down ? shut_[way] : &falling,
                 .feet = feet_on(tile) + PixelPoint{slant + (down ? shudder : 0), 0},
                 .frame = down ? 0 : falling.frame_at(age)});
        });
    } else {
        Figure figure = armed(frame, rig);
        figure.feet.x += shudder;
        add(figure);
    }
}

/// A gate on a slant stands between two posts.
void ThingSprites::line_up_posts(const Frame& frame, Tile tile, DepthSort& figures) const {
    const Level& level = frame.world.level;
    if (!lies_along(level, tile)) return;
    for (const int way : {-1, 1}) {
        if (is_gate(level.at(tile + Tile{0, way}))) continue;
        figures.add(
            {.sprite = &post_,
             .feet = feet_on(tile) + PixelPoint{slant_of(level, tile) + 6 * way, way < 0 ? -13 : 1},
             .opacity = light_.knowledge(tile),
             .towers = true,
             .presence = 0.2F});
    }
}

/// Pits and oil are dark, so on a dark floor it is their edges that are seen.
void ThingSprites::line_up_rim(const Frame& frame, Tile tile, DepthSort& figures) const {
    const Level& level = frame.world.level;
    Figure rim{.sprite = &pit_rim_,
               .feet = corner_of(tile),
               .opacity = light_.knowledge(tile),
               .flat = true,
               .presence = 0.4F,
               .shines = true};
    if (terrain_traits[level.at(tile)].slick && !is_burning(frame.world, tile)) {
        rim.sprite = &oil_rim_;
        rim.frame = autotile_mask(tile, [&](Tile near) {
            return !is_rock(level, near) && !terrain_traits[level.at(near)].slick;
        });
        figures.add(rim);
    } else if (level.at(tile) == weapon_traits[Weapon::pit].stands &&
               rig_on(frame.world, tile) == nullptr) {
        figures.add(rim);
    }
}

void ThingSprites::line_up(const Frame& frame, DepthSort& figures) const {
    const World& world = frame.world;
    each_tile_of(part_on(world.level.terrain, frame.tiles), [&](Tile tile) {
        const Terrain terrain = world.level.at(tile);
        const Stance stance = terrain_looks[terrain].stance;
        if (stance == Stance::bush || stance == Stance::wall) {
            figures.add(plant_or_wall(frame, tile));
        } else if (is_gate(terrain)) {
            figures.add(gate(frame, tile, rig_on(world, tile)));
            line_up_posts(frame, tile, figures);
        } else if (stance == Stance::rigged && rig_on(world, tile) == nullptr) {
            Figure figure = at_rest(frame, tile);
            if (is_walkable(terrain)) {
                // What hangs overhead would be lost against the dark behind it.
                figure.opacity = light_.knowledge(tile);
                figure.presence = 0.25F;
            }
            figures.add(figure);
        } else {
            line_up_rim(frame, tile, figures);
        }
    });
    for (const Rig& rig : world.rigs) {
        line_up(frame, rig, figures);
    }
    for (const Stroke& stroke : strokes_) {
        if (stroke.age < stroke_lasts) line_up(frame, stroke, figures);
    }
}

} // namespace asterion::render
