#pragma once

#include "asterion/world/world.hpp"

#include <span>

/// What is about to happen, worked out by the code that will make it happen. Previews draw these,
/// and bots plan with them.
namespace asterion {

/// The ground and what lies on it: the world's own, or as much of it as a bot knows.
struct Arena {
    const Rules& rules;
    const Level& level;
    std::span<const Device> devices;
    std::span<const Rig> rigs;
    std::span<const Flame> flames;
};

inline Arena arena_of(const World& world) {
    return {*world.rules, world.level, world.devices, world.rigs, world.flames};
}

/// An armed thing, whether a device or a rig.
struct Snare {
    Weapon weapon = Weapon::jaw_trap;
    Position position;
    bool watched = false;
    Ticks in_view = 0;
};

inline Snare snare_of(const Rig& rig) {
    return {rig.weapon, rig.position, rig.watched, rig.in_view};
}

/// Nothing for a device that cannot wound, or is still in the air.
std::optional<Snare> snare_of(const Device& device);

/// Calls `visit(snare)` for all that is armed.
template <class Visit>
void each_snare(const Arena& arena, Visit visit) {
    for (const Device& device : arena.devices) {
        if (const std::optional<Snare> snare = snare_of(device)) visit(*snare);
    }
    for (const Rig& rig : arena.rigs) {
        if (rig.paid) visit(snare_of(rig));
    }
}

/// Why an armed thing would not wound him, whatever he did. Its glyph is then crossed out.
enum class Spoiler : std::uint8_t { none, watched, blood, armour };
Spoiler spoiler_of(const World& world, const Snare& snare);

/// The Minotaur, unable to steer.
struct Hurtle {
    MinotaurState state = MinotaurState::charge;
    Position position;
    Vec heading;
    Length left = 0;
};

Hurtle charge_at(const Rules& rules, Position from, Position toward);

/// A stumble or a slide that begins here: along the nearest axis, and bent toward an armed thing.
Hurtle tumble_from(const Arena& arena, MinotaurState state, Position from, Vec heading);

/// Where a hurtle goes, and what it meets.
struct Course {
    static constexpr std::size_t most_points = 6;

    std::array<Position, most_points> corners{}; ///< Its start, each turn, and its end.
    std::size_t corner_count = 0;
    std::array<Snare, count_of<Harm>> met{}; ///< The first of each harm. Tied ones if released.
    std::size_t met_count = 0;
    std::optional<Tile> obstacle;

    [[nodiscard]] std::span<const Position> points() const {
        return {corners.data(), corner_count};
    }
    [[nodiscard]] std::span<const Snare> hits() const { return {met.data(), met_count}; }
};

Course course_of(const Arena& arena, Hurtle hurtle);

/// Of the charge that he is aiming, or of the hurtle that he is in.
std::optional<Course> his_course(const World& world);

/// Where he would be thrown if he ran at the hero over the wire or the oil that Use would lay, or
/// where the jar that it would tie or release would roll. Nothing for any other plan.
std::optional<Course> planned_course(const World& world);

/// Where a jar would roll, as it is aimed.
Course roll_of(const Arena& arena, const Rig& jar);

/// Whether a body at this point is where a rig would strike.
bool is_in_reach(const Rules& rules, const Rig& rig, Position at);

/// The last steps of the way that he will come, ending at the hero, while the thread calls him.
struct Approach {
    std::array<Tile, 8> tiles{};
    std::size_t count = 0;

    [[nodiscard]] std::span<const Tile> steps() const { return {tiles.data(), count}; }
};
Approach his_approach(const World& world);

/// Whether, coming from this side at a run, a Wary Minotaur would have time to see a thing here.
bool is_seen_from(const World& world, Position at, Facing side);

} // namespace asterion
