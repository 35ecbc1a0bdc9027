#include "death_tips.hpp"

#include "asterion/world/foresight.hpp"
#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

using render::Miss;

bool died_by_charge(const World& world) {
    return world.minotaur && world.minotaur->state == MinotaurState::charge;
}

template <EventKind Kind>
bool died_after(const Death& death) {
    return death.lately.had(Kind);
}

template <Miss Cause>
bool died_after_miss(const Death& death) {
    return death.lately.miss() == Cause;
}

bool died_in_his_lane(const Death& death) {
    return died_by_charge(death.world);
}

bool died_fleeing_a_charge(const Death& death) {
    const World& world = death.world;
    return world.minotaur && died_by_charge(world) && world.hero.gait != Gait::still &&
           world.hero.facing == facing_of(world.minotaur->heading);
}

bool died_on_own_trap(const Death& death) {
    return std::ranges::any_of(death.world.devices,
                               [&](const Device& device) { return is_slack(death.world, device); });
}

bool died_holding_a_cord(const Death& death) {
    return death.world.rules->switches.things && plan_use(death.world).deed == Deed::release;
}

bool died_before_horns(const Death& death) {
    bool found = false;
    each_snare(arena_of(death.world), [&](const Snare& snare) {
        found |= weapon_traits[snare.weapon].mechanism == Mechanism::struck &&
                 within(snare.position, death.world.hero.position, tiles(4));
    });
    return found && death.world.rules->switches.things;
}

bool died_with_a_trap_set(const Death& death) {
    return objective_of(death.world) == Objective::lure && death.lately.had_the_thread();
}

bool died_by_the_thread(const Death& death) {
    return death.lately.had_the_thread() || death.world.hero.exposed > 0;
}

bool died_at_work(const Death& death) {
    return death.world.hero.task != Task::none;
}

bool died_as_he_limped(const Death& death) {
    return death.world.minotaur && state_traits[death.world.minotaur->state].limping;
}

bool died_under_talos(const World& world) {
    return std::ranges::any_of(world.rigs, [&](const Rig& rig) {
        return rig.weapon == Weapon::talos && within(rig.position, world.hero.position, tiles(1));
    });
}

/// A stone leaves nothing behind to tell by, so it is whatever else there was none of.
bool died_under_a_stone(const World& world) {
    const auto rolls_by = [&](const Rig& rig) {
        return rig.loosed > 0 && within(rig.position, world.hero.position, tiles(2));
    };
    return omen_of(world).between_rockfalls > 0 && std::ranges::none_of(world.rigs, rolls_by);
}

constexpr Outcome by_him = Outcome::gored;

constexpr std::array death_tips{
    DeathTip{Outcome::burnt, nullptr,
             msg("Fire runs through all the oil and reeds that touch. Light it from bare stone.")},
    DeathTip{Outcome::crushed, [](const Death& death) { return died_under_talos(death.world); },
             msg("Talos never leaves his track. Wait beside it, or come at him from behind.")},
    DeathTip{Outcome::crushed, [](const Death& death) { return died_under_a_stone(death.world); },
             msg("A stone marks the floor before it falls. One step takes you clear.")},
    DeathTip{
        Outcome::crushed, nullptr,
        msg("A jar rolls along its marked lane, and a crash looses it too. Wait to one side.")},
    DeathTip{
        Outcome::cut, nullptr,
        msg("The axe sweeps its marked floor, and a crash looses it too. Wait outside the marks.")},

    DeathTip{Outcome::haunted, [](const Death& death) { return death.world.shades_woken; },
             msg("Woken shades come from afar. Save your breath to sprint {sprint} past them.")},
    DeathTip{Outcome::haunted, died_by_the_thread,
             msg("The thread calls every shade to you. Let go of it while they are near.")},
    DeathTip{Outcome::haunted, died_at_work,
             msg("You must stand still to work. Lead the shades away first.")},
    DeathTip{Outcome::haunted, nullptr,
             msg("Shades are slow, and slow to turn. Let one come at you, then sidestep it.")},

    DeathTip{by_him, died_after_miss<Miss::watched>,
             msg("He saw you at work, so it did not fool him. Arm things out of his sight.")},
    DeathTip{by_him, died_after_miss<Miss::blood>,
             msg("He smelt his blood, so it did not fool him. Wound him somewhere new each time.")},
    DeathTip{by_him, died_after_miss<Miss::on_guard>,
             msg("He was on guard after the last blow. Lose him before you spring the next.")},
    DeathTip{by_him, died_after_miss<Miss::noticed>,
             msg("He had time to see your trap. Hide it just round a corner.")},
    DeathTip{by_him, died_after_miss<Miss::sure_footed>,
             msg("Raging, he is not caught at a run. Make him charge into your trap.")},
    DeathTip{by_him, died_after_miss<Miss::unheeding>,
             msg("He met it before he was after you. Wait near it, where he can see you.")},
    DeathTip{by_him, died_after_miss<Miss::unarmed>,
             msg("Only what you have armed wounds him. Tie a jar, or throw a flask, with {use}.")},
    DeathTip{by_him, died_after<EventKind::feinted>,
             msg("Cunning, he feints first. Keep still until his lane turns red, then step out.")},
    DeathTip{by_him, died_fleeing_a_charge,
             msg("Nobody outruns a charge. He cannot turn in it, so step out sideways.")},
    DeathTip{
        by_him,
        [](const Death& death) {
            return died_in_his_lane(death) && death.world.rules->switches.things;
        },
        msg("His lane follows you until it turns red. Stand till then, and step out sideways.")},
    DeathTip{
        by_him, died_in_his_lane,
        msg("He cannot turn in a charge. When his lane stops following you, step out sideways.")},
    DeathTip{by_him, died_after<EventKind::flanked>,
             msg("Cunning, he came round the other way. When he breaks off, watch the ripple.")},
    DeathTip{by_him, [](const Death& death) { return freed_captive(death.world) != nullptr; },
             msg("A rescue calls him. Set a trap first, and draw the thread a little at a time.")},
    DeathTip{by_him, died_after<EventKind::rose>,
             msg("He kneels until you cross the ring or draw the thread. Arm the hall first.")},
    DeathTip{by_him, died_after<EventKind::relic_taken>,
             msg("Taking a relic is loud. Leave the altar at once, or come back when he is far.")},
    DeathTip{by_him, died_after<EventKind::armour_torn>,
             msg("His armour took that harm, and he raged. Use a kind that he does not wear.")},
    DeathTip{by_him, died_as_he_limped,
             msg("He kills at a touch even as he limps away. Keep out of his path.")},
    DeathTip{by_him, died_after<EventKind::wounded>,
             msg("A wound holds him only for a moment. Run while he is down, and lose him.")},
    DeathTip{by_him, died_on_own_trap,
             msg("A trap is slack while you stand on it. Wait a few steps behind it.")},
    DeathTip{by_him, died_holding_a_cord,
             msg("Your trap was still tied. Release it with {use} as he comes into its reach.")},
    DeathTip{by_him, died_after<EventKind::released>,
             msg("It was released with him out of reach. Wait until its outline fills with gold.")},
    DeathTip{by_him, died_after<EventKind::crashed>,
             msg("A crash stuns him only for a moment. Use it to get out of his sight.")},
    DeathTip{by_him, died_before_horns,
             msg("He only ran at you. Taunt him into a charge with a fresh pull of {thread}.")},
    DeathTip{by_him, died_after<EventKind::gate_broke>,
             msg("A portcullis holds him only for a moment. Drop it, and keep running.")},
    DeathTip{by_him,
             [](const Death& death) {
                 const Hero& hero = death.world.hero;
                 return hero.hidden || hero.spotted;
             },
             msg("Reeds hide you only if you go in unseen. Leave when he marks them to trample.")},
    DeathTip{by_him, died_at_work,
             msg("Crafting is loud, and you must stand still. Work when his hooves have faded.")},
    DeathTip{by_him,
             [](const Death& death) {
                 return death.world.hero.winded || death.lately.had(EventKind::winded);
             },
             msg("You ran out of breath. Sprint {sprint} in bursts, from corner to corner.")},
    DeathTip{
        by_him,
        [](const Death& death) { return death.world.terms.flight && died_by_the_thread(death); },
        msg("The thread shows him where you are. Draw it for a glance, then move on.")},
    DeathTip{by_him, died_with_a_trap_set,
             msg("He did not pass your trap. Wait where it lies between you and him.")},
    DeathTip{by_him, died_by_the_thread,
             msg("The thread brings him to you. Set a trap in his way before you call him.")},
    DeathTip{by_him, died_after<EventKind::amphora_broke>,
             msg("A smashed amphora is heard far off. Leave them whole while he is near.")},
    DeathTip{by_him, died_after<EventKind::snorted>,
             msg("He heard you. While the ripple points to him, sneak with {sneak}.")},
    DeathTip{by_him,
             [](const Death& death) {
                 return death.world.minotaur && death.world.minotaur->state == MinotaurState::hunt;
             },
             msg("He outruns your walk. Sprint {sprint} round a corner, then sneak {sneak} away.")},
    DeathTip{by_him, nullptr,
             msg("The ripple points to him. Keep out of his sight, and sneak with {sneak}.")},
};

} // namespace

Message cause_of_end(const World& world) {
    switch (world.outcome) {
    case Outcome::burnt: return msg("The fire took your last heart.");
    case Outcome::crushed:
        if (died_under_talos(world)) return msg("Talos trod on you, and walked on.");
        return died_under_a_stone(world) ? msg("A falling stone took your last heart.")
                                         : msg("A rolling jar took your last heart.");
    case Outcome::cut: return msg("The axe took your last heart.");
    case Outcome::haunted: return msg("The shades took your last heart.");
    case Outcome::won: break;
    default:
        return died_by_charge(world) ? msg("The Minotaur's charge ran you down.")
                                     : msg("The Minotaur caught you.");
    }
    if (!world.minotaur) return msg("You found the way out.");
    return world.terms.flight ? msg("You outran the Minotaur to the gate.")
                              : msg("The Minotaur is dead, and you walk free.");
}

std::string_view picture_of_crusher(const World& world) {
    if (died_under_talos(world)) return "talos-idle-down";
    return died_under_a_stone(world) ? "falling-stone" : "great-jar";
}

std::span<const DeathTip> all_death_tips() {
    return death_tips;
}

Message tip_for_death(const World& world, const LastMoments& lately) {
    const auto* tip = std::ranges::find_if(death_tips, [&](const DeathTip& each) {
        return each.outcome == world.outcome &&
               (each.fits == nullptr || each.fits({world, lately}));
    });
    return tip == death_tips.end() ? death_tips.back().text : tip->text;
}

} // namespace asterion::scenes
