#pragma once

#include "asterion/core/geometry.hpp"
#include "asterion/core/names.hpp"

namespace asterion {

/// A comment names what `Event::value` holds.
enum class EventKind : std::uint8_t {
    footstep, ///< The `Terrain` underfoot.
    winded,
    picked_up, ///< The `Material`.
    chose,     ///< The `DeviceKind`, as for the next six.
    began_craft,
    crafted,
    began_set,
    set,
    took_back,
    threw,
    refused, ///< The `Refusal`.
    thread_drawn,
    thread_dropped,
    rattled,
    bell_rang,
    trap_sprung, ///< The `DeviceKind`: a jaw trap or a deadfall.
    trap_wrecked,
    amphora_broke,
    column_fell,
    hoofbeat, ///< The `Terrain` underfoot.
    snorted,
    sniffed,
    roared,
    wound_up,
    charged,
    crashed,
    wounded, ///< How many wounds this blow gave.
    minotaur_died,
    goal_opened,
    shades_woke,
    shade_noticed,
    shade_dissolved,
    shade_formed,
    hero_hit,  ///< The hearts left.
    hero_died, ///< The `Outcome`.
    escaped,   ///< The hero reached the open goal.
    descended, ///< The new depth. The world has been replaced.

    armed, ///< The `Weapon`, as for the next four.
    disarmed,
    released,
    spoilt,      ///< It met him and did not fool him.
    harmed,      ///< Comes just before `wounded`.
    armour_torn, ///< The `Harm`, as for the next.
    armoured,
    blow_ended, ///< How many wounds it gave. Two or more are a chain.
    gate_dropped,
    gate_raised,
    gate_battered,
    gate_broke,
    jar_rolled,
    jar_burst,
    axe_swept,
    fell_in_pit,
    flask_broke,
    ignited,
    brazier_tipped,
    wall_burst,
    tripped,
    slid,
    taunted,
    hid,
    eyed_reeds, ///< He is about to trample them.
    trampled,
    anvil_rang,
    hero_hurt, ///< The `Outcome` that it would be with no heart left.
    knocked,
    woke,

    offered,     ///< An altar shows its relics, and the world stands still.
    relic_taken, ///< The `Relic`, as for the next.
    relic_acted,
    sealed,         ///< A cell or an altar: the `Terrain` that it was.
    captive_called, ///< Which of the fourteen, as for the next three.
    cell_opened,
    rescued,
    captive_lost,
    gift, ///< The hearts given; with none, it was materials.
    feinted,
    flanked,
    retired, ///< He makes for the heart.
    knelt,
    rose,
    talos_stepped,
    talos_fell,
    stone_loosened,
    stone_fell,
    leapt,
    sawed, ///< The `Material`.
    netted,
    cow_broke,
};
constexpr auto names_of(EventKind /*tag*/) {
    return names(
        "footstep", "winded", "picked_up", "chose", "began_craft", "crafted", "began_set", "set",
        "took_back", "threw", "refused", "thread_drawn", "thread_dropped", "rattled", "bell_rang",
        "trap_sprung", "trap_wrecked", "amphora_broke", "column_fell", "hoofbeat", "snorted",
        "sniffed", "roared", "wound_up", "charged", "crashed", "wounded", "minotaur_died",
        "goal_opened", "shades_woke", "shade_noticed", "shade_dissolved", "shade_formed",
        "hero_hit", "hero_died", "escaped", "descended", "armed", "disarmed", "released", "spoilt",
        "harmed", "armour_torn", "armoured", "blow_ended", "gate_dropped", "gate_raised",
        "gate_battered", "gate_broke", "jar_rolled", "jar_burst", "axe_swept", "fell_in_pit",
        "flask_broke", "ignited", "brazier_tipped", "wall_burst", "tripped", "slid", "taunted",
        "hid", "eyed_reeds", "trampled", "anvil_rang", "hero_hurt", "knocked", "woke", "offered",
        "relic_taken", "relic_acted", "sealed", "captive_called", "cell_opened", "rescued",
        "captive_lost", "gift", "feinted", "flanked", "retired", "knelt", "rose", "talos_stepped",
        "talos_fell", "stone_loosened", "stone_fell", "leapt", "sawed", "netted", "cow_broke");
}

struct Event {
    EventKind kind = EventKind::footstep;
    Position at;
    std::int32_t value = 0;

    template <class Enum>
    [[nodiscard]] Enum as() const {
        return static_cast<Enum>(value);
    }
};

/// What happened in one tick, for sound and effects. The rules never read it.
class Events {
public:
    template <class Value = int>
    void add(EventKind kind, Position at, Value value = {}) {
        // A crowd of shades may fill only half, so that nothing that matters is lost.
        const bool crowd = kind >= EventKind::shade_noticed && kind <= EventKind::shade_formed;
        if (size_ < (crowd ? items_.size() / 2 : items_.size())) {
            items_[size_++] = {kind, at, static_cast<std::int32_t>(value)};
        }
    }

    void clear() { size_ = 0; }

    [[nodiscard]] bool has(EventKind kind) const {
        for (const Event& event : *this) {
            if (event.kind == kind) return true;
        }
        return false;
    }

    [[nodiscard]] const Event* begin() const { return items_.data(); }
    [[nodiscard]] const Event* end() const { return items_.data() + size_; }

private:
    std::array<Event, 64> items_{};
    std::size_t size_ = 0;
};

} // namespace asterion
