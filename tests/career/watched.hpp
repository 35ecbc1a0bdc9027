#pragma once

#include "asterion/career/summary.hpp"
#include "world/workshop.hpp"

namespace asterion::test {

/// A run of one small depth, with a chronicle watching.
struct Watched {
    void begin(World world) {
        run.world = run.top = std::move(world);
        chronicle = career::Chronicle(run);
    }

    World& world() { return run.world; }

    void play(Ticks ticks, const Command& command = {}) {
        for (; ticks > 0; --ticks) {
            advance(run, command, events);
            chronicle.observe(run, events);
        }
    }

    void play_until(EventKind kind, const Command& command = {}) {
        for (Ticks tick = 0; tick < never; ++tick) {
            play(1, command);
            if (events.has(kind)) return;
        }
        ADD_FAILURE() << "no " << name_of(kind) << " in a minute";
    }

    /// A tick with one event, for what would take a whole run to bring about.
    template <class Value = int>
    void tell(EventKind kind, Value value = {}, Position at = {}) {
        ++run.ticks;
        events.clear();
        events.add(kind, at, value);
        chronicle.observe(run, events);
    }

    void tell_blow(std::span<const Weapon> weapons) {
        for (const Weapon weapon : weapons) {
            tell(EventKind::harmed, weapon);
        }
        tell(EventKind::blow_ended, weapons.size());
    }

    const career::Progress& credited() {
        career::credit(progress, chronicle.earnings(run, "this"));
        return progress;
    }

    asterion::Run run;
    career::Chronicle chronicle;
    career::Progress progress;
    Events events;
};

/// He is about to charge over a jaw trap, in a depth that one wound wins.
inline void set_last_trap(Watched& scene, const Terms& terms = {.wounds = 1}) {
    scene.begin(
        new_world_of({">.......^....M", "..............", ".@A..........."}, Temper::proud, terms));
}

inline void spring_trap(Watched& scene) {
    move_hero_to(scene.world(), {6, 2});
    set_him_charging(scene.world(), Facing::left);
    scene.play_until(EventKind::trap_sprung);
}

inline void walk_out(Watched& scene) {
    move_hero_to(scene.world(), scene.world().level.goal);
    scene.play_until(EventKind::escaped);
}

inline void win(Watched& scene) {
    spring_trap(scene);
    walk_out(scene);
}

} // namespace asterion::test
