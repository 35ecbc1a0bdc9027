#include "asterion/game/fields.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/save.hpp"
#include "ceilings.hpp"

#include <fmt/format.h>

namespace asterion::store {
namespace {

/// Nineteen days of ticks, which leaves the rules room to add and to scale without overflow.
constexpr int largest_count = 100'000'000;

/// Well beyond any throw or wire, so that tuning them refuses no save.
constexpr Length longest_span = 32 * tile_length;

/// Looks through a run, and remembers the first thing that cannot be.
class Audit {
public:
    std::optional<std::string> cause;

    void run(const Run& run) {
        require(run.seed.text.size() <= longest_seed && run.title.size() <= longest_seed,
                "the seed or title is too long");
        range("depth", run.depth, 1, tuning::depth_count);
        range("ticks", run.ticks, 0, largest_count);
        range("retries", run.retries, 0, largest_count);
        range("earlier_wounds", run.earlier_wounds, 0, most_wounds * tuning::depth_count);
        world(run.world);
        world(run.top);
        require(run.top.outcome == Outcome::playing, "the depth was over before it began");
        require(run.depth < tuning::depth_count ||
                    (run.world.terms.last_depth && run.top.terms.last_depth),
                "there is a stair below the last depth");
    }

private:
    /// A deadfall may give two wounds where one was needed.
    static constexpr int most_wounds =
        tuning::minotaur::wounds_per_depth + tuning::device::deadfall_wounds - 1;

    void require(bool holds, std::string_view otherwise) {
        if (!holds && !cause) cause = otherwise;
    }

    void range(std::string_view name, std::int64_t value, std::int64_t least, std::int64_t most) {
        if ((value < least || value > most) && !cause) {
            cause = fmt::format("{} is {}, not from {} to {}", name, value, least, most);
        }
    }

    void direction(std::string_view name, Vec vec, Length longest) {
        range(name, vec.x, -longest, longest);
        range(name, vec.y, -longest, longest);
    }

    void on_ground(std::string_view who, Tile tile) {
        if (!level_->walkable(tile) && !cause) {
            cause = fmt::format("{} is inside {} at {},{}", who, name_of(level_->at(tile)), tile.x,
                                tile.y);
        }
    }

    /// What holds for any field of its type, so that a new field is never unchecked.
    template <class T>
    void field(std::string_view name, const T& value) {
        const Grid<Terrain>& terrain = level_->terrain;
        if constexpr (std::same_as<T, Tile>) {
            range(name, value.x, 0, terrain.width() - 1);
            range(name, value.y, 0, terrain.height() - 1);
        } else if constexpr (std::same_as<T, Vec>) {
            direction(name, value, longest_side * tile_length);
        } else if constexpr (std::same_as<T, Mask>) {
            require(value.width() == terrain.width() && value.height() == terrain.height(),
                    "its grids differ in size");
        } else if constexpr (std::same_as<T, std::int32_t>) {
            range(name, value, 0, largest_count);
        } else if constexpr (HasFields<T>) {
            each_field(value, [this](const char* inner, const auto& member) {
                this->field(inner, member);
            });
        } else if constexpr (requires { value.has_value(); }) {
            if (value) field(name, *value);
        } else if constexpr (requires { value.begin(); }) {
            for (const auto& item : value) {
                field(name, item);
            }
        }
    }

    void world(const World& world) {
        level_ = &world.level;
        field("world", world);
        if (cause) return; // From here on, sums of coordinates cannot overflow.
        require(world.outcome != Outcome::timeout, "the rules have no time limit");
        level(world.level);
        on_ground("the hero", tile_of(world.hero.position));
        each_ceiling(world, [this](std::string_view name, std::int32_t value, std::int32_t most) {
            range(name, value, 0, most);
        });
        require(world.hero.hearts > 0 || world.outcome != Outcome::playing,
                "the hero lives without a heart");
        if (world.minotaur) minotaur(*world.minotaur);
        require(world.minotaur || world.goal_open,
                "the goal is sealed, with no Minotaur to open it");
        crowd(world);
        if (cause) return;
        DistanceField steps(mask_of(world.level.terrain, is_walkable));
        steps.flood(world.level.goal);
        require(steps.at(tile_of(world.hero.position)) > 0, "the hero cannot reach the goal");
    }

    void level(const Level& level) {
        on_ground("the goal", level.goal);
        for (const Room& room : level.rooms) {
            range("a room's width", room.area.w, 1, level.terrain.width() - room.area.x);
            range("a room's height", room.area.h, 1, level.terrain.height() - room.area.y);
        }
        for (const Link& link : level.links) {
            range("a link's room", std::max(link.a, link.b), 0, std::ssize(level.rooms) - 1);
        }
    }

    void minotaur(const Minotaur& minotaur) {
        on_ground("the Minotaur", tile_of(minotaur.position));
        direction("his heading", minotaur.heading, 2 * tile_length);
        range("his wounds", minotaur.wounds, 0, most_wounds);
        range("the number of his scars", std::ssize(minotaur.scars), 0, most_wounds);
    }

    void crowd(const World& world) {
        for (const Shade& shade : world.shades) {
            on_ground("a shade", tile_of(shade.position));
            direction("a shade's heading", shade.heading, 2 * tile_length);
        }
        for (const Pickup& pickup : world.pickups) {
            on_ground("a pickup", pickup.tile);
        }
        for (const Device& device : world.devices) {
            field("a device's place", tile_of(device.position));
            direction("a device's span", device.span, longest_span);
        }
    }

    const Level* level_ = nullptr;
};

} // namespace

std::optional<std::string> find_impossible(const Run& run) {
    Audit audit;
    audit.run(run);
    return audit.cause;
}

} // namespace asterion::store
