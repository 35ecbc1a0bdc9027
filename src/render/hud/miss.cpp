#include "asterion/render/miss.hpp"

#include "asterion/world/foresight.hpp"
#include "asterion/world/queries.hpp"
#include "sentences.hpp"

namespace asterion::render {
namespace {

bool is_unheeding(const World& world) {
    // He stops chasing to stamp on a trap, but only on one that he met while he was.
    return world.rules->switches.things && !is_after_hero(world) &&
           world.minotaur->state != MinotaurState::wreck;
}

/// The rules' own conditions, in the order in which a player can mend them. Nothing if he is about
/// to fall for it.
std::optional<Miss> cause_of_miss(const World& world, const Minotaur& him, const Snare& snare) {
    if (is_awaited_in_heart(world)) return Miss::elsewhere;
    const Spoiler spoiler = spoiler_of(world, snare);
    if (spoiler == Spoiler::watched) return Miss::watched;
    if (spoiler == Spoiler::blood) return Miss::blood;
    if (is_unheeding(world)) return Miss::unheeding;
    if (him.on_guard > 0) return Miss::on_guard;
    const Springs springs = temper_traits[him.temper].springs;
    const StateTraits& state = state_traits[him.state];
    if (springs == Springs::any || state.hurtling || state.held) return std::nullopt;
    if (springs == Springs::none) return Miss::sure_footed;
    const bool noticed =
        snare.in_view >= world.rules->minotaur.wary_glance || him.state == MinotaurState::wreck;
    return noticed ? std::optional(Miss::noticed) : std::nullopt;
}

bool is_chasing_on_foot(const Minotaur& him) {
    return him.state == MinotaurState::hunt && him.pause == 0;
}

std::optional<Miss> miss_of_trap(const World& world, const Minotaur& him, const Device& trap) {
    const std::optional<Snare> snare = snare_of(trap);
    const bool passes = is_chasing_on_foot(him) && is_unheeding(world);
    if (!snare || !is_trodden(trap.kind) || !(passes || him.state == MinotaurState::wreck) ||
        !within(trap.position, him.position, world.rules->device.jaw_reach)) {
        return std::nullopt;
    }
    return cause_of_miss(world, him, *snare);
}

std::optional<Miss> miss_of_rig(const World& world, const Minotaur& him, const Rig& rig) {
    const Mechanism mechanism = weapon_traits[rig.weapon].mechanism;
    const bool live = mechanism == Mechanism::trodden ? is_chasing_on_foot(him) : rig.loosed > 0;
    if (!live || !is_in_reach(*world.rules, rig, him.position)) return std::nullopt;
    if (rig.paid) return cause_of_miss(world, him, snare_of(rig));
    // A portcullis that is merely dropped is meant to hold him, not to wound.
    return mechanism == Mechanism::drops ? std::nullopt : std::optional(Miss::unarmed);
}

std::optional<Miss> miss_of_flame(const World& world, const Minotaur& him, const Flame& flame) {
    if (flame.tile != tile_of(him.position)) return std::nullopt;
    return flame.fed ? cause_of_miss(world, him, {Weapon::fire, centre_of(flame.tile)})
                     : std::optional(Miss::unarmed);
}

std::optional<Miss> miss_of_event(const World& world, const Minotaur& him, const Event& event) {
    const bool broken = event.kind == EventKind::spoilt || (event.kind == EventKind::trap_wrecked &&
                                                            him.state != MinotaurState::wreck);
    if (!broken) return std::nullopt;
    // It has gone, and with it the mark that he watched it being armed.
    return cause_of_miss(world, him, {.position = event.at}).value_or(Miss::watched);
}

} // namespace

std::optional<Miss> miss_in(const World& world, const Events& events) {
    // While a blow falls he has been hit, and a second helping of one harm is no miss.
    if (!world.minotaur || !is_at_large(world) || world.minotaur->blow_left > 0 ||
        events.has(EventKind::wounded)) {
        return std::nullopt;
    }
    const Minotaur& him = *world.minotaur;
    std::optional<Miss> miss;
    const auto look_among = [&](const auto& things, auto miss_of) {
        for (const auto& thing : things) {
            if (!miss) miss = miss_of(world, him, thing);
        }
    };
    look_among(events, miss_of_event);
    look_among(world.devices, miss_of_trap);
    // What has just wounded him may go on sweeping or burning round him while he is down.
    if (state_traits[him.state].held && him.on_guard > 0) return miss;
    look_among(world.rigs, miss_of_rig);
    if (him.on_guard == 0) look_among(world.flames, miss_of_flame);
    return miss;
}

} // namespace asterion::render
