#pragma once

#include "asterion/core/distance_field.hpp"
#include "asterion/core/field_of_view.hpp"
#include "asterion/core/random.hpp"
#include "asterion/world/actors.hpp"
#include "asterion/world/command.hpp"
#include "asterion/world/events.hpp"
#include "asterion/world/level.hpp"
#include "asterion/world/rules.hpp"

namespace asterion {

/// The terms on which a depth is played.
struct Terms {
    Difficulty difficulty = Difficulty::normal;
    bool last_depth = true;    ///< The goal is the gate, and his last wound kills him.
    bool flight = false;       ///< The gate stands open, and there is no crafting.
    std::int32_t wounds = 0;   ///< That beat him here; with 0, as many as the rules say.
    std::int32_t athenian = 0; ///< Which of the fourteen is in the first cell.
    std::vector<Way> ways{};   ///< Where the goal leads, and the second goal.
};

/// The relics that an altar is showing.
struct Offer {
    Tile altar;
    std::vector<Relic> relics;
    std::int32_t taken = 0;
};

/// A distance field that floods again only when asked about another goal.
class CachedField {
public:
    CachedField() = default;
    explicit CachedField(const Mask& walkable) : field_(walkable) {}

    const DistanceField& toward(Tile goal, int limit = DistanceField::unlimited) {
        if (goal != goal_ || limit != limit_) field_.flood(goal, limit);
        goal_ = goal;
        limit_ = limit;
        return field_;
    }

    /// A field that is good for the way from `from`, and may reach no farther.
    const DistanceField& between(Tile from, Tile goal) {
        const bool serves =
            limit_ == DistanceField::unlimited || (limit_ > 0 && field_.at(from) > 0);
        if (goal != goal_ || !serves) limit_ = field_.flood_as_far_as(goal, from);
        goal_ = goal;
        return field_;
    }

    void open(Tile tile) {
        field_.open(tile);
        limit_ = 0;
    }

    /// Opens a tile, if it can without flooding again. From then on, ask `in_order` for `reached`.
    void mend(Tile tile) {
        mended_ = limit_ == DistanceField::unlimited && field_.open_and_mend(tile);
        if (!mended_) open(tile);
    }

    const DistanceField& in_order() {
        if (mended_) field_.flood(goal_, limit_);
        mended_ = false;
        return field_;
    }

    void close(Tile tile) {
        field_.close(tile);
        limit_ = 0;
    }

    /// The field of the last call to `toward`.
    const DistanceField& operator*() const { return field_; }
    const DistanceField* operator->() const { return &field_; }

private:
    DistanceField field_;
    Tile goal_;
    int limit_ = 0;
    bool mended_ = false;
};

/// What follows from the rest of the world, kept because it is slow to work out. It is in no save
/// or digest, and is up to date after `start_world`, `rebuild` and `step`.
struct Derived {
    /// `to_hero` reaches at least this many steps, and everywhere while he is exposed.
    static constexpr int hero_steps = 48;

    Mask clear;          ///< What light passes through.
    CachedField to_goal; ///< Mended as ground opens.
    CachedField to_hero;
    CachedField to_target; ///< The Minotaur's own; for the rules alone.
    CachedField scratch;   ///< For the rules alone.
    FieldOfView view;      ///< From the hero's tile, out to `sight_radius`.
    std::optional<Tile> viewed_from;
    std::vector<Tile> thread; ///< From the hero to where it leads; empty unless it is held.

    /// 1 where a tile has just caught, and 2 where it blazes, which `to_target` goes round.
    Mask burning;
};

/// The tiles that an actor has walked through, thinned when there come to be too many.
using Trail = std::vector<Tile>;

/// One depth in play. `fields.hpp` lists every member that is state.
struct World {
    Terms terms;
    Level level;
    Ticks tick = 0;
    Outcome outcome = Outcome::playing; ///< `won` once the hero reaches this depth's open goal.
    Random random;

    Hero hero;
    std::optional<Minotaur> minotaur;
    Director director;
    std::vector<Shade> shades;
    std::vector<Pickup> pickups;
    std::vector<Device> devices;
    bool goal_open = false;
    bool shades_woken = false;

    Mask visited; ///< Floor and the rock that bounds it. The goal is found once it is visited.
    Trail hero_trail;
    Trail minotaur_trail;

    Derived derived;

    SharedRules rules;
    std::vector<TileState> tile_states;
    std::vector<Rig> rigs;
    std::vector<Flame> flames;

    std::uint64_t lot = 0;      ///< Decides what the altars hold, whatever happens in play.
    std::optional<Offer> offer; ///< While there is one, a tick does nothing but choose.
    std::vector<Captive> captives;
    std::vector<Rockfall> rockfalls;
};

/// A world at its first tick. Everyone in the labyrinth must stand on a walkable tile.
World start_world(const Labyrinth& labyrinth, Terms terms = {}, Temper temper = Temper::proud,
                  Random random = {});

/// The same under any rules, where that is under rules 1.
World start_world(const SharedRules& rules, const Labyrinth& labyrinth, Terms terms = {},
                  Temper temper = Temper::proud, Random random = {});

/// Everyone in their places, with nothing worked out: it cannot be stepped until `rebuild`.
World unbuilt_world(const SharedRules& rules, const Labyrinth& labyrinth, Terms terms = {},
                    Temper temper = Temper::proud, Random random = {});

/// The one way that ground changes in play; it keeps all of `derived` true. With `lasts`, the new
/// ground turns into `then` after that long. False, and nothing changes, if the ground would
/// close on a body, a pickup, a device or the goal; ground that is due to do so waits.
bool change_terrain(World& world, Tile tile, Terrain terrain, Ticks lasts = 0,
                    Terrain then = Terrain::floor);

/// Gives the hero a relic, as an altar does. False if he has it, or it has no place on his belt.
bool grant(World& world, Relic relic);

/// Brings what the hero carried on the depth above into a world that has just been started.
void carry_down(World& world, const Satchel& satchel);

/// Works out `derived` from nothing: after loading, or after changing a world by hand.
void rebuild(World& world);

/// Advances the world by one tick, and adds what happened to `events`. The same world and command
/// always give the same result. A world whose outcome is decided stands still.
void step(World& world, const Command& command, Events& events);

} // namespace asterion
