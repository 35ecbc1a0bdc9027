#include "asterion/game/fields.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/save.hpp"
#include "asterion/world/queries.hpp"
#include "audit.hpp"

#include <algorithm>
#include <fmt/format.h>

namespace asterion::store {
namespace {

/// Nineteen days of ticks, which leaves the rules room to add and to scale without overflow.
constexpr int largest_count = 100'000'000;

/// Well beyond any throw or wire, so that tuning them refuses no save.
constexpr Length longest_span = 32 * tile_length;

class RunAudit : public Audit {
public:
    void run(const Run& run) {
        for (const World* world : {&run.world, &run.top}) {
            if (!is_blank(world->rules)) audit_rules(*world->rules, *this);
        }
        require(run.world.rules->version == run.top.rules->version &&
                    is_blank(run.world.rules) == is_blank(run.top.rules) &&
                    run.world.rules->switches.journey == run.top.rules->switches.journey,
                "its rules have changed version");
        if (cause) return;
        const int depths = run.rules().depth_count();
        require(run.seed.text.size() <= longest_seed && run.title.size() <= longest_seed,
                "the seed or title is too long");
        range("depth", run.depth, 1, depths);
        range("ticks", run.ticks, 0, largest_count);
        range("retries", run.retries, 0, largest_count);
        range("earlier_wounds", run.earlier_wounds, 0, most_wounds(run.rules()));
        world(run.world);
        world(run.top);
        require(run.top.outcome == Outcome::playing, "the depth was over before it began");
        require(run.depth < depths || (run.world.terms.last_depth && run.top.terms.last_depth),
                "there is a stair below the last depth");
        depths_below(run);
        stairs(run);
    }

private:
    /// A blow may give several wounds where one was needed.
    static int overshoot(const Rules& rules) {
        return std::max(std::ranges::max(rules.belt, {}, &BeltSlot::wounds).wounds - 1, 0);
    }

    static int most_wounds(const World& world) {
        return wounds_to_beat(world) + overshoot(*world.rules);
    }

    static int most_wounds(const Rules& rules) {
        int sum = 0;
        for (const tuning::Depth& depth : rules.depths) {
            sum += std::max(depth.wounds, rules.minotaur.wounds_per_depth) + overshoot(rules);
        }
        return sum;
    }

    static int stairs_down(const Rules& rules) { return rules.switches.journey ? 2 : 1; }

    void stairs(const Run& run) {
        const bool journey = run.rules().switches.journey;
        range("the depths on its path", std::ssize(run.path),
              journey && run.mode != Mode::custom ? 1 : 0, journey ? run.depth : 0);
        for (const World* world : {&run.world, &run.top}) {
            const int ways = journey && !world->terms.last_depth ? stairs_down(run.rules()) : 0;
            range("the number of ways down", std::ssize(world->terms.ways), ways, ways);
        }
    }

    void depths_below(const Run& run) {
        const Rules& rules = run.rules();
        const bool goes_on = rules.switches.holds_its_depths &&
                             !(run.world.terms.last_depth && run.top.terms.last_depth);
        const int to_come = goes_on ? (rules.depth_count() - run.depth) * stairs_down(rules) : 0;
        require(std::ssize(run.below) == to_come &&
                    run.top.rules->depth_count() == rules.depth_count(),
                "it does not hold the depths that are to come");
        for (const Labyrinth& labyrinth : run.below) {
            level_ = &labyrinth.level;
            field("a depth below", labyrinth);
            if (cause) return;
            world(start_world(run.world.rules, labyrinth));
        }
    }

    void ceilings(const World& world) {
        const Hero& hero = world.hero;
        const HeroRules& rules = world.rules->hero;
        const int gift = world.rules->switches.journey ? 1 : 0;
        range("hearts", hero.hearts, 0, rules.hearts + gift);
        range("invincible", hero.invincible, 0, rules.invincibility + 1);
        range("stamina", hero.stamina, 0, rules.full_stamina);
        range("stride", hero.stride, 0, 2 * rules.step_length);
        range("task_ticks", hero.task_ticks, 0, seconds(10));
        range("noise", hero.noise, 0, Derived::hero_steps);
        range("rope", hero.satchel.materials.rope, 0, rules.most_materials);
        range("scrap", hero.satchel.materials.scrap, 0, rules.most_materials);
        for (const DeviceKind kind : every<DeviceKind>) {
            range("a count of devices", hero.satchel.devices[index_of(kind)], 0,
                  world.rules->has(kind) ? rules.most_devices : 0);
        }
        require(world.rules->has(hero.satchel.chosen), "its rules lack the chosen device");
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
            each_state(value, [this](const char* inner, const auto& member) {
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
        range("the wounds that beat him", world.terms.wounds, 0, most_wounds_to_beat);
        level(world.level);
        on_ground("the hero", tile_of(world.hero.position));
        ceilings(world);
        require(world.hero.hearts > 0 || world.outcome != Outcome::playing,
                "the hero lives without a heart");
        if (world.minotaur) minotaur(world, *world.minotaur);
        require(world.minotaur || world.goal_open,
                "the goal is sealed, with no Minotaur to open it");
        crowd(world);
        audit_things(world, *this);
        audit_journey(world, *this);
        if (cause) return;
        DistanceField steps(mask_of(world.level.terrain, is_passable));
        steps.flood(world.level.goal);
        require(steps.at(tile_of(world.hero.position)) > 0, "the hero cannot reach the goal");
        require(!world.level.second_goal || steps.at(*world.level.second_goal) > 0,
                "the hero cannot reach the second goal");
    }

    void level(const Level& level) {
        on_ground("the goal", level.goal);
        for (const Room& room : level.rooms) {
            require(room.name.size() <= longest_seed, "a room's name is too long");
            range("a room's width", room.area.w, 1, level.terrain.width() - room.area.x);
            range("a room's height", room.area.h, 1, level.terrain.height() - room.area.y);
        }
        for (const Link& link : level.links) {
            range("a link's room", std::max(link.a, link.b), 0, std::ssize(level.rooms) - 1);
        }
    }

    void minotaur(const World& world, const Minotaur& minotaur) {
        require(index_of(minotaur.temper) < world.rules->tempers.size(),
                "its rules lack his temper");
        range("his stride", minotaur.stride, 0, 2 * world.rules->minotaur.step_length);
        on_ground("the Minotaur", tile_of(minotaur.position));
        direction("his heading", minotaur.heading, 2 * tile_length);
        range("his wounds", minotaur.wounds, 0, most_wounds(world));
        range("the number of his scars", std::ssize(minotaur.scars), 0, most_wounds(world));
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
            require(world.rules->has(device.kind), "its rules lack a device that is set");
            field("a device's place", tile_of(device.position));
            direction("a device's span", device.span, longest_span);
        }
    }

    const Level* level_ = nullptr;
};

} // namespace

std::optional<std::string> find_impossible(const Run& run) {
    RunAudit audit;
    audit.run(run);
    return audit.cause;
}

} // namespace asterion::store
