#include "asterion/workshop/mock_up.hpp"

#include "asterion/workshop/palette.hpp"

namespace asterion::workshop {
namespace {

void place_uniques(World& world, const Document& document) {
    constexpr Tile nowhere{-500, -500};
    const std::vector<Tile> heroes = document.find(symbol::hero);
    world.hero.position = centre_of(heroes.empty() ? nowhere : heroes[0]);
    const std::vector<Tile> goals = document.find(symbol::goal);
    world.level.goal = goals.empty() ? nowhere : goals[0];
    world.level.second_goal = goals.size() > 1 ? std::optional(goals[1]) : std::nullopt;
    world.minotaur.reset();
    if (const std::vector<Tile> lairs = document.find(symbol::minotaur); !lairs.empty()) {
        world.minotaur = Minotaur{.position = centre_of(lairs[0]),
                                  .temper = document.options().temper.value_or(Temper::proud)};
    }
    world.goal_open = !world.minotaur;
}

void place_on_tile(World& world, Tile tile, char here) {
    const Position centre = centre_of(tile);
    const Terrain terrain = store::ground_under(here);
    world.level.terrain[tile] = terrain;
    world.derived.clear[tile] = is_clear(terrain) ? 1 : 0;
    if (here == symbol::shade) world.shades.push_back({.position = centre});
    if (here == symbol::trap) world.devices.push_back({.position = centre});
    if (here == symbol::rope) world.pickups.push_back({Material::rope, tile});
    if (here == symbol::scrap) world.pickups.push_back({Material::scrap, tile});
    if (terrain == Terrain::plinth) {
        world.rigs.push_back(
            {.weapon = Weapon::talos, .tile = tile, .position = centre, .paid = false});
    }
}

} // namespace

World bare_mock_up(const Document& document) {
    const Rect bounds = document.bounds();
    Labyrinth bare{
        .level = {.terrain = {bounds.w, bounds.h}, .place = document.options().level.place}};
    each_tile_of(bounds, [&](Tile tile) {
        bare.level.terrain[tile] = store::ground_under(document.at(tile));
    });
    World world = start_world(rules_of(newest_rules), bare);
    world.captives.clear();
    return world;
}

void update_mock_up(World& world, const Document& document, Rect area) {
    const auto stands_there = [&](const auto& it) { return area.contains(tile_of(it.position)); };
    std::erase_if(world.shades, stands_there);
    std::erase_if(world.devices, stands_there);
    std::erase_if(world.rigs, stands_there);
    std::erase_if(world.pickups, [&](const Pickup& it) { return area.contains(it.tile); });
    each_tile_of(area, [&](Tile tile) { place_on_tile(world, tile, document.at(tile)); });
    place_uniques(world, document);
}

} // namespace asterion::workshop
