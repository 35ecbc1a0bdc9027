#include "sight.hpp"

#include "asterion/render/fog.hpp"
#include "asterion/world/queries.hpp"
#include "render/looks/journey_views.hpp"

namespace asterion::render {
namespace {

/// Lit braziers can be seen a little beyond the torch's reach.
constexpr int farthest_sight = torch_reach + 2;

} // namespace

void Sight::reset(const World& world) {
    views_ = {world.level.terrain.width(), world.level.terrain.height()};
    views_.each_tile(
        [&](Tile tile) { views_[tile].memory = world.visited.at(tile) != 0 ? 255 : 0; });
    look(world);
    ease(world, 255, 255);
}

void Sight::observe(const World& world) {
    // Where there are things, a wall may go while he stands still.
    if (tile_of(world.hero.position) != eye_ || world.rules->switches.things) look(world);
    ease(world, 26, 14);
}

void Sight::look(const World& world) {
    eye_ = tile_of(world.hero.position);
    look_from(world, eye_, shortened_sight(world).value_or(farthest_sight), line_of_sight_);
}

void Sight::ease(const World& world, int rise, int fall) {
    // The margin lets what falls behind fade out before it leaves the square.
    each_tile_of(part_on(views_, square_round(eye_, farthest_sight + 4)), [&](Tile tile) {
        View& view = views_[tile];
        const int sight = view.sight + (line_of_sight_.sees(tile) ? rise : -fall);
        view.sight = static_cast<std::uint8_t>(std::clamp(sight, 0, 255));
        if (view.memory != 255 && world.visited.at(tile) != 0) {
            view.memory = static_cast<std::uint8_t>(std::min(255, view.memory + rise));
        }
    });
}

} // namespace asterion::render
