#include "asterion/world/world.hpp"

#include "world/things/things.hpp"

namespace asterion {
namespace {

constexpr std::size_t longest_trail = 4096;

void extend(Trail& trail, Position position) {
    const Tile tile = tile_of(position);
    if (!trail.empty() && trail.back() == tile) return;
    if (trail.size() >= longest_trail) {
        for (std::size_t i = 0; i < longest_trail / 2; ++i) {
            trail[i] = trail[2 * i];
        }
        trail.resize(longest_trail / 2);
    }
    trail.push_back(tile);
}

void leave_trails(World& world) {
    extend(world.hero_trail, world.hero.position);
    if (world.minotaur) extend(world.minotaur_trail, world.minotaur->position);
}

/// Makes room for all that play can add, so that a tick need not allocate.
void reserve_for_play(World& world) {
    constexpr std::size_t spare = 32;
    world.hero_trail.reserve(longest_trail);
    world.minotaur_trail.reserve(longest_trail);
    world.shades.reserve(world.shades.size() * 2);
    world.pickups.reserve(world.pickups.size() + spare);
    world.devices.reserve(world.devices.size() + spare);
    world.tile_states.reserve(world.tile_states.size() + spare);
    world.derived.thread.reserve(longest_trail);
    if (world.rules->switches.things) {
        world.rigs.reserve(world.rigs.size() + spare);
        world.flames.reserve(world.flames.size() + 8 * spare);
        world.rockfalls.reserve(spare);
        world.hero.satchel.rescued.reserve(athenian_count);
    }
    if (!world.minotaur) return;
    world.minotaur->scars.reserve(wounds_to_beat(world));
    world.minotaur->armour.reserve(count_of<Harm> + 1);
    world.minotaur->blow.reserve(count_of<Harm>);
}

} // namespace

World start_world(const Labyrinth& labyrinth, Terms terms, Temper temper, Random random) {
    return start_world(rules_of(1), labyrinth, std::move(terms), temper, random);
}

World unbuilt_world(const SharedRules& rules, const Labyrinth& labyrinth, Terms terms,
                    Temper temper, Random random) {
    World world{
        .terms = std::move(terms), .level = labyrinth.level, .random = random, .rules = rules};
    world.hero.hearts = rules->hero.hearts;
    world.hero.stamina = rules->hero.full_stamina;
    world.hero.position = centre_of(labyrinth.hero);
    if (const std::optional<Tile> lair = labyrinth.minotaur) {
        world.minotaur = Minotaur{.position = centre_of(*lair),
                                  .temper = temper,
                                  .target = *lair,
                                  .waypoint = centre_of(*lair),
                                  .last_sensed = *lair};
        if (rules->things.wakes_for > 0) world.minotaur->state = MinotaurState::waking;
    }
    for (const Tile tile : labyrinth.shades) {
        world.shades.push_back({.position = centre_of(tile)});
    }
    for (const Tile tile : labyrinth.traps) {
        world.devices.push_back({.position = jaw_position(world, tile)});
    }
    world.pickups = labyrinth.pickups;
    world.goal_open = world.terms.flight || !world.minotaur;
    world.visited = Mask(world.level.terrain.width(), world.level.terrain.height());
    if (rules->switches.journey) {
        world.lot = world.random.state;
        raise_talos(world);
        lock_up_captives(world);
        heed_omen(world);
    }
    return world;
}

World start_world(const SharedRules& rules, const Labyrinth& labyrinth, Terms terms, Temper temper,
                  Random random) {
    World world = unbuilt_world(rules, labyrinth, std::move(terms), temper, random);
    rebuild(world);
    leave_trails(world);
    return world;
}

void rebuild(World& world) {
    const CachedField field(mask_of(world.level.terrain, is_passable));
    world.derived = {.clear = mask_of(world.level.terrain, is_clear),
                     .to_goal = field,
                     .to_hero = field,
                     .to_target = field,
                     .scratch = field};
    chart_fire(world);
    reserve_for_play(world);
    follow_hero(world);
    lay_thread(world);
}

void step(World& world, const Command& command, Events& events) {
    if (world.outcome != Outcome::playing) return;
    if (world.offer) {
        choose_relic(world, command, events);
        Minotaur* him = quarry_of(world);
        if (!world.offer && him != nullptr) sense(world, *him, events);
        return;
    }
    const auto first_event = static_cast<std::size_t>(events.end() - events.begin());
    age_tiles(world);
    move_hero(world, command, events);
    follow_hero(world);
    collect_pickups(world, events);
    work_devices(world, command, events);
    update_hiding(world, command.use, events);
    if (world.minotaur) {
        direct_minotaur(world, *world.minotaur);
        move_minotaur(world, *world.minotaur, events);
    }
    move_shades(world, events);
    // Traps come before contact, so a trap between the two still saves the hero.
    run_devices(world, events);
    run_rigs(world, events);
    run_fire(world, events);
    run_rockfalls(world, events);
    lead_captives(world, events);
    update_warning(world);
    resolve_contact(world, events);
    restock(world);
    lay_thread(world);
    leave_trails(world);
    show_relics(world, first_event, events);
    count_up(world.tick);
}

} // namespace asterion
