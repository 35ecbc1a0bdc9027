#include "things.hpp"

#include <algorithm>

namespace asterion {
namespace {

constexpr int coals_fly = 2;

void throw_coals(World& world, Tile brazier, Tile way, Events& events) {
    events.add(EventKind::brazier_tipped, centre_of(brazier));
    Tile landing = brazier;
    for (int i = 0; i < coals_fly && is_clear(world.level.at(landing + way)); ++i) {
        landing = landing + way;
        ignite(world, landing);
    }
    // Against a wall they have nowhere to fly, and spill round it.
    if (landing == brazier) each_tile_about(brazier, [&](Tile tile) { ignite(world, tile); });
    ignite(world, landing + way);
    ignite(world, landing, false, true);
}

void set_going(World& world, Tile tile, Weapon weapon, Vec heading, Events& events) {
    const Rig* tied = find_rig(world, tile);
    if (tied == nullptr) {
        Rig& rig = world.rigs.emplace_back(rig_at(world, tile, weapon));
        rig.paid = false;
        if (weapon == Weapon::great_jar) rig.span = direction_of(step_of(facing_of(heading)));
        tied = &rig;
    }
    Rig& rig = world.rigs[static_cast<std::size_t>(tied - world.rigs.data())];
    if (rig.loosed == 0) release(world, rig, events);
}

void saw_up(World& world, Tile tile, Events& events) {
    const Material material =
        terrain_traits[world.level.at(tile)].salvage.value_or(Material::scrap);
    change_terrain(world, tile, Terrain::floor);
    world.pickups.push_back({material, tile, true});
    events.add(EventKind::sawed, centre_of(tile), material);
}

/// The nearest tile beside the hero that passes `test`. His own comes last.
template <class Test>
std::optional<Tile> nearest_beside(const World& world, Test test) {
    const Position hero = world.hero.position;
    const Tile here = tile_of(hero);
    std::optional<Tile> nearest;
    Length least = world.rules->things.beside + 1;
    each_tile_about(here, [&](Tile tile) {
        if (!test(tile)) return;
        const Length away =
            tile == here ? world.rules->things.beside : distance(centre_of(tile), hero);
        const bool open = is_clear(world.level.at({tile.x, here.y})) ||
                          is_clear(world.level.at({here.x, tile.y}));
        if (open && away < least) {
            nearest = tile;
            least = away;
        }
    });
    return nearest;
}

} // namespace

std::optional<FreeDeed> plan_free_deed(const World& world) {
    if (!world.rules->switches.things) return std::nullopt;
    const auto verb_at = [&](Tile tile) {
        const TerrainTraits& thing = terrain_traits[world.level.at(tile)];
        return thing.salvage && holds(world, Relic::saw) ? Verb::saw : thing.verb;
    };
    const std::optional<Tile> tile = nearest_beside(world, [&](Tile each) {
        if (verb_at(each) == Verb::none || is_burning(world, each)) return false;
        const Rig* rig = find_rig(world, each);
        return rig == nullptr || rig->loosed == 0;
    });
    return tile ? std::optional(FreeDeed{verb_at(*tile), *tile}) : std::nullopt;
}

bool is_at_anvil(const World& world) {
    if (holds(world, Relic::smiths_hammer)) return true;
    return world.rules->switches.things && nearest_beside(world, [&](Tile tile) {
               return terrain_traits[world.level.at(tile)].bench;
           });
}

void do_free_deed(World& world, FreeDeed deed, Events& events) {
    const Vec away = centre_of(deed.tile) - world.hero.position;
    switch (deed.verb) {
    case Verb::drop: set_going(world, deed.tile, Weapon::gate, away, events); break;
    case Verb::raise: change_gate(world, deed.tile, Terrain::gate, events); break;
    case Verb::push:
    case Verb::tip:
        topple(world, deed.tile, away, events);
        world.hero.noise = world.rules->noise.amphora;
        break;
    case Verb::light:
        ignite(world, deed.tile);
        events.add(EventKind::ignited, centre_of(deed.tile));
        break;
    case Verb::saw: saw_up(world, deed.tile, events); break;
    case Verb::none: break;
    }
}

void topple(World& world, Tile tile, Vec heading, Events& events) {
    const TerrainTraits& thing = terrain_traits[world.level.at(tile)];
    if (thing.verb == Verb::push) set_going(world, tile, Weapon::great_jar, heading, events);
    if (!thing.toppled || thing.hollow) return;
    if (thing.yields) {
        change_gate(world, tile, *thing.toppled, events);
        return;
    }
    change_terrain(world, tile, *thing.toppled);
    if (thing.lamp) throw_coals(world, tile, step_of(facing_of(heading)), events);
    if (!thing.hoard) return;
    events.add(EventKind::wall_burst, centre_of(tile));
    if (world.terms.flight || !world.random.chance(world.rules->things.hoard_per_cent)) return;
    for (const Material material : every<Material>) {
        world.pickups.push_back({material, tile});
    }
}

} // namespace asterion
