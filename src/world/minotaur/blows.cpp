#include "world/things/things.hpp"

#include <algorithm>

namespace asterion {
namespace {

/// So that a hero who has only one trick left is never past all hope.
constexpr int most_rages = 3;

bool wears(const Minotaur& him, Harm harm) {
    return std::ranges::find(him.armour, harm) != him.armour.end();
}

bool is_near_blood(const World& world, const Minotaur& him, Position at) {
    return std::ranges::any_of(him.scars, [&](const Scar& scar) {
        return within(scar.position, at, world.rules->minotaur.scar_reach);
    });
}

bool temper_allows(const World& world, const Minotaur& him, const Snare& snare) {
    const StateTraits& state = state_traits[him.state];
    const Springs springs = temper_traits[him.temper].springs;
    if (state.hurtling || state.held || him.blow_left > 0 || springs == Springs::any) return true;
    return springs == Springs::unseen && snare.in_view < world.rules->minotaur.wary_glance;
}

void put_on_armour(const World& world, Minotaur& him, Harm harm, Events& events) {
    him.armour.push_back(harm);
    if (std::ssize(him.armour) > world.rules->of(him.temper).armour) {
        him.armour.erase(him.armour.begin());
    }
    if (wears(him, harm)) events.add(EventKind::armoured, him.position, harm);
}

void drop_spoils(World& world, const Minotaur& him) {
    for (std::size_t i = 0; i < him.blow.size(); ++i) {
        world.pickups.push_back(
            {i % 2 == 0 ? Material::rope : Material::scrap, tile_of(him.position), true});
    }
}

/// Until now he had no time to learn from it, which is what lets a chain land.
void end_blow(World& world, Minotaur& him, Events& events) {
    him.on_guard = world.rules->minotaur.on_guard_for;
    if (!him.blow.empty()) {
        events.add(EventKind::blow_ended, him.position, him.blow.size());
        remember_wound(world, him);
        // He takes a moment to put it on, which is the hero's time to get clear.
        if (state_traits[him.state].held) him.pause = world.rules->things.armours_for;
    } else {
        him.revenge = him.at_bay ? 0 : world.rules->things.rage_for + 1;
    }
    if (him.blow.size() > 1) {
        drop_spoils(world, him);
        if (holds(world, Relic::ichor) && heal(world)) show(world, Relic::ichor, events);
    }
    for (const Weapon weapon : him.blow) {
        if (is_at_large(world)) put_on_armour(world, him, harm_of(weapon), events);
    }
    him.blow.clear();
    him.met = {};
    him.blow_left = 0;
}

} // namespace

bool is_after_hero(const World& world) {
    if (!world.minotaur || !is_at_large(world)) return false;
    const Minotaur& him = *world.minotaur;
    if (him.at_bay && !is_in_heart(world)) return false;
    const StateTraits& state = state_traits[him.state];
    const int reach = world.rules->things.after_steps;
    return him.blow_left > 0 ||
           ((state.chasing || state.held) && him.saw_hero > 0 &&
            steps_from_hero(world, tile_of(him.position)).value_or(reach + 1) <= reach);
}

bool is_coming(const World& world) {
    return is_after_hero(world) || (world.minotaur && state_traits[world.minotaur->state].chasing &&
                                    world.minotaur->warning > 0);
}

Spoiler spoiler_of(const World& world, const Snare& snare) {
    if (snare.watched) return Spoiler::watched;
    if (!world.minotaur) return Spoiler::none;
    if (is_near_blood(world, *world.minotaur, snare.position)) return Spoiler::blood;
    return wears(*world.minotaur, harm_of(snare.weapon)) ? Spoiler::armour : Spoiler::none;
}

bool has_met(const Minotaur& him, Weapon weapon) {
    return him.met.counts[index_of(harm_of(weapon))] > 0;
}

bool falls_for(const World& world, const Minotaur& him, const Snare& snare) {
    const bool exposed = !world.rules->switches.things || is_after_hero(world);
    return exposed && !is_due_in_heart(world, him) && him.on_guard == 0 && !snare.watched &&
           !has_met(him, snare.weapon) && !is_near_blood(world, him, snare.position) &&
           temper_allows(world, him, snare);
}

void strike(World& world, Minotaur& him, Weapon weapon, Events& events) {
    const Harm harm = harm_of(weapon);
    him.met.counts[index_of(harm)] = 1;
    him.blow_left = world.rules->things.blow_for;
    if (!state_traits[him.state].hurtling && !state_traits[him.state].held) {
        const bool bitten = weapon_traits[weapon].mechanism == Mechanism::trodden;
        enter(him, bitten ? MinotaurState::caught : MinotaurState::stunned);
    }
    if (std::erase(him.armour, harm) > 0) {
        if (holds(world, Relic::tongs)) {
            drop(world, world.rules->journey.tongs, tile_of(him.position));
        } else {
            him.torn = std::min(him.torn + 1, most_rages);
        }
        events.add(EventKind::armour_torn, him.position, harm);
        return;
    }
    him.blow.push_back(weapon);
    ++him.wounds;
    ++world.hero.satchel.dealt.counts[index_of(harm)];
    events.add(EventKind::harmed, him.position, weapon);
    events.add(EventKind::wounded, him.position, 1);
    if (is_at_large(world)) return;
    end_blow(world, him, events);
    succumb(world, him, events);
}

void run_blow(World& world, Minotaur& him, Events& events) {
    if (him.blow_left > 1) {
        --him.blow_left;
    } else if (him.blow_left == 1 && !state_traits[him.state].hurtling) {
        end_blow(world, him, events);
    }
}

} // namespace asterion
