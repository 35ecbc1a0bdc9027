#include "knowledge.hpp"

#include <algorithm>
#include <cstdlib>

namespace asterion::bot {
namespace {

/// Within the smallest window.
bool is_in_frame(const World& world, Position at) {
    const Vec offset = at - world.hero.position;
    return std::abs(offset.x) <= tiles(12.5) && std::abs(offset.y) <= tiles(7.5);
}

bool is_visible(const World& world, Position at) {
    return is_in_frame(world, at) && in_view(world, tile_of(at));
}

void glimpse_minotaur(const World& world, const Minotaur& him, Glimpse& glimpse) {
    using enum MinotaurState;
    if (him.marked > 0 || is_visible(world, him.position)) {
        const bool afoot = him.state <= search || him.state == withdraw;
        glimpse.seen = {him.position,       him.heading,      him.state, afoot && him.pause == 0,
                        charge_lane(world), his_course(world)};
    }
    // Kneeling, or on his way to, he is no threat, and is heard to be none.
    if (him.state == kneel || him.state == retire) {
        glimpse.seen.reset();
    } else if (him.warning > 0) {
        const int steps = steps_from_hero(world, tile_of(him.position)).value_or(0);
        glimpse.heard = {glimpse.seen ? Vec{} : bearing_of(world, him.position),
                         (steps + 1) / 3 * 3};
        glimpse.hunted = him.state == hunt || him.state == wind_up || him.state == charge ||
                         him.state == wreck || him.state == rear || him.state == rise ||
                         state_traits[him.state].hurtling;
        glimpse.tramples = him.tramples;
    }
}

void glimpse_shades(const World& world, Glimpse& glimpse) {
    const Position hero = world.hero.position;
    for (const Shade& shade : world.shades) {
        if (shade.state == ShadeState::dissolved || !is_visible(world, shade.position)) continue;
        const Wisp wisp{shade.position, shade.heading};
        if (glimpse.shade_count < Glimpse::most_shades) {
            glimpse.wisps[glimpse.shade_count++] = wisp;
            continue;
        }
        const auto nearer = [&](const Wisp& a, const Wisp& b) {
            return distance(a.position, hero) < distance(b.position, hero);
        };
        Wisp& farthest = *std::max_element(glimpse.wisps.begin(), glimpse.wisps.end(), nearer);
        farthest = std::min(farthest, wisp, nearer);
    }
}

} // namespace

Knowledge::Knowledge(const World& world)
    : rules(world.rules), pace(rules->of(world.terms.difficulty)),
      charted_(world.visited.width(), world.visited.height()), from_me_(charted_),
      from_him_(charted_), to_destination_(charted_) {
    constexpr std::size_t spare = 32;
    ground.terrain = {charted_.width(), charted_.height()};
    wounds = world.minotaur ? world.minotaur->wounds : 0;
    pickups.reserve(world.pickups.size() + spare);
    devices.reserve(world.devices.size() + spare);
    thread.reserve(spare);
    wounds_needed = wounds_to_beat(world);
    ways = world.terms.ways;
    blood_.reserve(wounds_needed);
}

void Knowledge::observe(const World& world) {
    hero = world.hero;
    tick = world.tick;
    plan = plan_use(world);
    free_deed = plan_free_deed(world);
    offer = world.offer;
    leads_a_captive = freed_captive(world) != nullptr;
    rockfalls = world.rockfalls;
    flames.clear();
    std::copy_if(world.flames.begin(), world.flames.end(), std::back_inserter(flames),
                 [&](const Flame& flame) { return is_visible(world, centre_of(flame.tile)); });
    if (hero.exposed > 0 && tick % reaction == 0) {
        const Approach shown = his_approach(world);
        if (shown.count > 0) approach = shown.tiles[0];
    }
    pickups.clear();
    std::copy_if(world.pickups.begin(), world.pickups.end(), std::back_inserter(pickups),
                 [](const Pickup& pickup) { return pickup.seen; });
    chart(world);
    take_stock(world);

    if (hero.holds_thread) thread.clear();
    for (const Tile tile : world.derived.thread) {
        if (!is_in_frame(world, centre_of(tile)) || thread.size() == thread.capacity()) break;
        thread.push_back(tile);
    }

    Glimpse& glimpse = glimpses_[next_glimpse_];
    glimpse.hero = hero.position;
    glimpse.seen.reset();
    glimpse.heard.reset();
    glimpse.hunted = false;
    glimpse.tramples.reset();
    glimpse.shade_count = 0;
    if (world.minotaur && is_at_large(world)) glimpse_minotaur(world, *world.minotaur, glimpse);
    glimpse_shades(world, glimpse);
    next_glimpse_ = (next_glimpse_ + 1) % glimpses_.size();
    const std::optional<Sighting>& him = monsters().seen;
    down_for = him && state_traits[him->state].held ? down_for + 1 : 0;
}

void Knowledge::chart(const World& world) {
    const int radius = rules->hero.visit_radius;
    const Tile here = tile_of(hero.position);
    // Standing still, look again now and then: columns fall and amphorae break.
    if (charted_from_ == here && tick % (rules->switches.things ? reaction : ticks_per_second) != 0)
        return;
    charted_from_ = here;
    for (int y = here.y - radius; y <= here.y + radius; ++y) {
        for (int x = here.x - radius; x <= here.x + radius; ++x) {
            const Tile tile{x, y};
            if (world.visited.at(tile) == 0) continue;
            charted_[tile] = 1;
            const Terrain terrain = world.level.terrain[tile];
            const Terrain before = std::exchange(ground.terrain[tile], terrain);
            if (before != terrain) note_sanctuary(tile, terrain);
            if (before == terrain || (!is_walkable(terrain) && !is_walkable(before))) continue;
            for (CachedField* field : {&from_me_, &from_him_, &to_destination_}) {
                is_walkable(terrain) ? field->open(tile) : field->close(tile);
            }
        }
    }
    if (charted_.at(world.level.goal) == 1) goal = world.level.goal;
    if (world.level.second_goal && charted_.at(*world.level.second_goal) == 1)
        second_goal = world.level.second_goal;
    if (world.level.heart && is_in_heart(world)) {
        heart = world.level.heart;
        if (!within(hero.position, centre_of(heart->middle()), tiles(5))) door_of_heart = here;
    }
    if (holds(Relic::compass) && !std::exchange(has_read_compass_, true)) read_compass(world);
    chart_ring(world);
    from_me_.toward(here);
}

void Knowledge::read_compass(const World& world) {
    world.level.terrain.each_tile([&](Tile tile) {
        if (world.visited[tile] != 0 && world.level.at(tile) == Terrain::altar &&
            charted_[tile] == 0)
            distant_altars.push_back(tile);
    });
}

/// While he kneels, its ways go round the ring as if it were a wall.
void Knowledge::chart_ring(const World& world) {
    if (!heart || !world.minotaur) return;
    const bool kneels = world.minotaur->state == MinotaurState::kneel;
    if (!std::exchange(shuns_ring_, kneels) && !kneels) return;
    const int reach = rules->journey.ring_reach / tile_length + 1;
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Tile tile = heart->middle() + Tile{x, y};
            if (x * x + y * y > reach * reach || !ground.walkable(tile)) continue;
            const bool shunned = kneels && tile != tile_of(hero.position);
            for (CachedField* field : {&from_me_, &to_destination_}) {
                shunned ? field->close(tile) : field->open(tile);
            }
        }
    }
}

void Knowledge::note_sanctuary(Tile tile, Terrain terrain) {
    std::erase(sanctuaries, tile);
    std::erase(distant_altars, tile);
    if (rules->switches.journey && terrain_traits[terrain].sealed) sanctuaries.push_back(tile);
    if (terrain == Terrain::altar) ++altars_found;
    found_a_cell |= terrain == Terrain::cell;
}

void Knowledge::take_stock(const World& world) {
    ++since_wound;
    // That he has sprung or wrecked a trap takes as long to dawn as anything else he does.
    const bool trap_gone =
        (world.devices.size() < devices.size() || world.rigs.size() < rigs.size()) &&
        world.minotaur && world.minotaur->warning > 0;
    if (trap_gone && dawning_++ < reaction) return;
    dawning_ = 0;
    devices = world.devices;
    rigs = world.rigs;
    objective = objective_of(world);
    if (!world.minotaur) return;
    temper = world.minotaur->temper;

    he_is_at_bay = has_left_for_heart(*world.minotaur);
    // The blood on the floor, and the preview of a trap, both tell of these.
    blood_ = world.minotaur->scars;
    if (world.minotaur->armour.size() < armour_.size()) since_wound = 0;
    armour_ = world.minotaur->armour;
    if (std::exchange(wounds, world.minotaur->wounds) != world.minotaur->wounds) since_wound = 0;
}

std::optional<int> Knowledge::steps_to(Tile tile) const {
    const int value = from_me_->at(tile);
    return value == 0 ? std::nullopt : std::optional(value - 1);
}

std::optional<Position> Knowledge::threat() const {
    const Glimpse& glimpse = monsters();
    if (glimpse.seen && ground.walkable(tile_of(glimpse.seen->position)))
        return glimpse.seen->position;
    if (!glimpse.heard) return std::nullopt;
    // As far along the bearing as known ground goes.
    const Vec bearing = glimpse.seen
                            ? with_length(glimpse.seen->position - hero.position, tile_length)
                            : glimpse.heard->bearing;
    Position guess = hero.position;
    for (int half_tiles = 1; half_tiles <= 2 * std::max(glimpse.heard->steps, 2); ++half_tiles) {
        const Position at = hero.position + scaled(bearing, half_tiles, 2);
        if (!is_clear(ground.at(tile_of(at))) && half_tiles > 4) break;
        if (ground.walkable(tile_of(at))) guess = at;
    }
    return guess;
}

const DistanceField& Knowledge::field_from(Position threat) {
    return from_him_.toward(tile_of(threat));
}

const DistanceField& Knowledge::field_to(Tile tile) {
    // A limit in round numbers lets one flood serve for many steps.
    constexpr int margin = 16;
    return to_destination_.toward(tile, (from_me_->at(tile) / margin + 2) * margin);
}

Position Knowledge::position_before(Ticks ago) const {
    const std::size_t size = glimpses_.size();
    return glimpses_[(next_glimpse_ + size - 1 - static_cast<std::size_t>(ago)) % size].hero;
}

bool Knowledge::is_frontier(Tile tile) const {
    return std::any_of(four_ways.begin(), four_ways.end(),
                       [&](Tile way) { return charted_.at(tile + way, 1) == 0; });
}

int Knowledge::shades_about(Position at, Length reach) const {
    const std::span<const Wisp> shades = monsters().shades();
    return static_cast<int>(std::count_if(shades.begin(), shades.end(), [&](const Wisp& shade) {
        return within(shade.position, at, reach);
    }));
}

bool Knowledge::wears(Harm harm) const {
    return std::ranges::find(armour_, harm) != armour_.end();
}

bool Knowledge::would_burn(Tile tile) const {
    return fuel_of(ground.at(tile), hero.satchel) != Fuel::none;
}

bool Knowledge::knows_of_peril() const {
    return !flames.empty() || !rockfalls.empty() || std::ranges::any_of(rigs, [&](const Rig& rig) {
        return rig.loosed > 0 ||
               (rig.weapon == Weapon::talos && within(rig.position, hero.position, tiles(4)));
    });
}

bool Knowledge::is_perilous(Position at) const {

    const bool fuel = would_burn(tile_of(at));
    const auto threatens = [&](const Flame& flame) {
        return within(centre_of(flame.tile), at, fuel ? tiles(3) : tiles(0.8));
    };
    const auto strikes = [&](const Rig& rig) {
        if (rig.weapon == Weapon::talos)
            return within(rig.position + scaled(rig.span, 1, 2), at, tiles(1.1));
        return rig.loosed > 0 && weapon_traits[rig.weapon].mechanism != Mechanism::drops &&
               is_in_reach(*rules, rig, at);
    };
    return std::ranges::count(rockfalls, tile_of(at), &Rockfall::tile) > 0 ||
           (!holds(Relic::salve) && std::ranges::any_of(flames, threatens)) ||
           std::ranges::any_of(rigs, strikes);
}

bool Knowledge::is_bad_ground(Position at) const {
    if (he_is_at_bay)
        return !heart || !heart->contains(tile_of(at)) ||
               within(at, centre_of(heart->middle()), rules->journey.ring_reach + tiles(0.5)) ||
               std::ranges::any_of(hopeless,
                                   [&](Position trap) { return within(trap, at, tiles(2)); });
    if (std::ranges::any_of(hopeless, [&](Position trap) { return within(trap, at, tiles(5)); }))
        return true;
    return std::any_of(blood_.begin(), blood_.end(), [&](const Scar& scar) {
        return within(scar.position, at, rules->minotaur.scar_reach + tiles(1));
    });
}

} // namespace asterion::bot
