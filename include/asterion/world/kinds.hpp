#pragma once

#include "asterion/core/geometry.hpp"
#include "asterion/core/names.hpp"

namespace asterion {

/// In the order of `four_ways`.
enum class Facing : std::uint8_t { up, down, left, right };
constexpr auto names_of(Facing /*tag*/) {
    return names("up", "down", "left", "right");
}

/// One step the way that `facing` points.
constexpr Tile step_of(Facing facing) {
    return four_ways[index_of(facing)];
}

/// The nearest of the four to a direction. Sideways wins an exact diagonal.
constexpr Facing facing_of(Vec direction) {
    const auto size = [](Length value) { return value < 0 ? -value : value; };
    if (size(direction.y) > size(direction.x)) return direction.y < 0 ? Facing::up : Facing::down;
    return direction.x < 0 ? Facing::left : Facing::right;
}

enum class Difficulty : std::uint8_t { story, normal, hard };
constexpr auto names_of(Difficulty /*tag*/) {
    return names("story", "normal", "hard");
}

enum class Temper : std::uint8_t { proud, wary, raging, cunning };
constexpr auto names_of(Temper /*tag*/) {
    return names("proud", "wary", "raging", "cunning");
}

/// Those after the flask come with a relic, and share the sixth place on the belt.
enum class DeviceKind : std::uint8_t {
    jaw_trap,
    bell,
    rattle,
    deadfall,
    flask,
    knot,
    cow,
    net,
    ember
};
constexpr auto names_of(DeviceKind /*tag*/) {
    return names("jaw_trap", "bell", "rattle", "deadfall", "flask", "knot", "cow", "net", "ember");
}

/// `timeout` is only ever a bot's verdict: the rules have no time limit.
enum class Outcome : std::uint8_t { playing, won, gored, haunted, timeout, burnt, crushed, cut };
constexpr auto names_of(Outcome /*tag*/) {
    return names("playing", "won", "gored", "haunted", "timeout", "burnt", "crushed", "cut");
}

constexpr bool is_death(Outcome outcome) {
    return outcome != Outcome::playing && outcome != Outcome::won && outcome != Outcome::timeout;
}

/// Every wound is one of these, and he has a piece of armour against each.
enum class Harm : std::uint8_t { bite, crush, blade, burn };
constexpr auto names_of(Harm /*tag*/) {
    return names("bite", "crush", "blade", "burn");
}

/// The source of a wound.
enum class Weapon : std::uint8_t {
    jaw_trap,
    pit,
    deadfall,
    gate,
    great_jar,
    horns,
    axe,
    fire,
    molten,
    talos
};
constexpr auto names_of(Weapon /*tag*/) {
    return names("jaw_trap", "pit", "deadfall", "gate", "great_jar", "horns", "axe", "fire",
                 "molten", "talos");
}

enum class Relic : std::uint8_t {
    spiral_shell,
    ariadnes_crown,
    beeswax,
    pulley,
    leapers_belt,
    wax_wings,
    crane_dance,
    red_cloak,
    wooden_cow,
    net,
    double_spring,
    saw,
    compass,
    fennel_stalk,
    leaking_lamp,
    salve,
    naphtha,
    obol,
    snake_goddess,
    libation,
    lethe_water,
    earth_shaker,
    glaucus_herb,
    black_sail,
    tongs,
    cap_of_hades,
    smiths_hammer,
    grey_mantle,
    gut_string,
    ichor,
};
constexpr auto names_of(Relic /*tag*/) {
    return names("spiral_shell", "ariadnes_crown", "beeswax", "pulley", "leapers_belt", "wax_wings",
                 "crane_dance", "red_cloak", "wooden_cow", "net", "double_spring", "saw", "compass",
                 "fennel_stalk", "leaking_lamp", "salve", "naphtha", "obol", "snake_goddess",
                 "libation", "lethe_water", "earth_shaker", "glaucus_herb", "black_sail", "tongs",
                 "cap_of_hades", "smiths_hammer", "grey_mantle", "gut_string", "ichor");
}

/// What hangs over a depth: a gift with a price.
enum class Omen : std::uint8_t {
    flood,
    eclipse,
    tremors,
    famine,
    festival,
    restless_dead,
    old_scars,
    echoes,
};
constexpr auto names_of(Omen /*tag*/) {
    return names("flood", "eclipse", "tremors", "famine", "festival", "restless_dead", "old_scars",
                 "echoes");
}

/// Whom the player plays as, if not the plain hero.
enum class Kit : std::uint8_t { smith, leaper, lamp_bearer, weaver, thief };
constexpr auto names_of(Kit /*tag*/) {
    return names("smith", "leaper", "lamp_bearer", "weaver", "thief");
}

struct Materials {
    std::int32_t rope = 0;
    std::int32_t scrap = 0;

    [[nodiscard]] constexpr bool cover(Materials cost) const {
        return rope >= cost.rope && scrap >= cost.scrap;
    }
    friend bool operator==(Materials, Materials) = default;
};

} // namespace asterion
