#include "death_tips.hpp"

#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

bool died_by_charge(const World& world) {
    return world.minotaur && world.minotaur->state == MinotaurState::charge;
}

bool died_on_own_trap(const World& world) {
    return std::ranges::any_of(world.devices,
                               [&](const Device& device) { return is_slack(world, device); });
}

Message tip_for_haunting(const World& world) {
    if (world.hero.exposed > 0) {
        return msg("The thread calls every shade to you. Draw it for a glance, then move on.");
    }
    if (world.shades_woken) {
        return msg(
            "Woken shades notice you from afar. Save your breath to sprint {sprint} past them.");
    }
    return msg("Shades are slow, and slow to turn. Let one come at you, then sidestep it.");
}

/// A death that is neither his doing nor the shades'.
struct Mishap {
    Outcome outcome;
    Message cause;
    Message tip;
};

constexpr std::array mishaps{
    Mishap{Outcome::burnt, msg("The fire took your last heart."),
           msg("Fire runs through all the oil and reeds that touch. Light it from bare stone, and "
               "step back.")},
    Mishap{Outcome::crushed, msg("A rolling jar took your last heart."),
           msg("A jar rolls along its marked lane. A crash or a tripwire nearby releases it too, "
               "so wait to one side.")},
    Mishap{Outcome::cut, msg("The axe took your last heart."),
           msg("The axe sweeps its marked floor. A crash or a tripwire nearby releases it too, so "
               "wait outside the marks.")},
};

const Mishap* mishap_of(const World& world) {
    const auto* found = std::ranges::find(mishaps, world.outcome, &Mishap::outcome);
    return found == mishaps.end() ? nullptr : found;
}

} // namespace

Message cause_of_end(const World& world) {
    if (const Mishap* mishap = mishap_of(world)) return mishap->cause;
    if (world.outcome == Outcome::haunted) return msg("The shades took your last heart.");
    if (world.outcome != Outcome::won) {
        return died_by_charge(world) ? msg("The Minotaur's charge ran you down.")
                                     : msg("The Minotaur caught you.");
    }
    if (!world.minotaur) return msg("You found the way out.");
    return world.terms.flight ? msg("You outran the Minotaur to the gate.")
                              : msg("The Minotaur is dead, and you walk free.");
}

Message tip_for_death(const World& world) {
    if (const Mishap* mishap = mishap_of(world)) return mishap->tip;
    if (world.outcome == Outcome::haunted || !world.minotaur) return tip_for_haunting(world);
    const Minotaur& him = *world.minotaur;
    if (died_by_charge(world)) {
        return msg(
            "He cannot turn in a charge. When his lane stops following you, step out sideways.");
    }
    if (state_traits[him.state].limping) {
        return msg("He kills at a touch even as he limps away. Keep out of his path.");
    }
    if (world.hero.hidden || world.hero.spotted) {
        return msg("Reeds hide you only if he did not see you go in. Leave when he marks them to "
                   "trample.");
    }
    if (him.on_guard > 0) {
        return msg("Just after a wound he springs no traps. Run while he is held, and lose him.");
    }
    if (died_on_own_trap(world)) {
        return msg("A trap is slack while you stand on it. Wait a few steps behind it.");
    }
    if (world.hero.task != Task::none) {
        return msg("Crafting is loud, and you must stand still. Work when his hooves have faded.");
    }
    if (world.hero.winded) {
        return msg("You ran out of breath. Sprint {sprint} in bursts, to reach a corner before he "
                   "does.");
    }
    if (world.hero.exposed > 0) {
        return world.terms.flight
                   ? msg("The thread shows him where you are. Draw it for a glance, then move on.")
                   : msg("The thread brings him to you. Set a trap in his way first.");
    }
    if (him.state != MinotaurState::hunt) {
        return msg("The ripple points to him. Keep out of his sight, and sneak with {sneak}.");
    }
    return msg("He outruns your walk. Sprint {sprint} round a corner, then sneak {sneak} until he "
               "loses you.");
}

} // namespace asterion::scenes
