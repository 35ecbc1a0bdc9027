#include "sentences.hpp"

#include "asterion/render/journey_words.hpp"
#include "asterion/render/titles.hpp"
#include "asterion/world/foresight.hpp"
#include "asterion/world/relics.hpp"
#include "asterion/world/tribute.hpp"
#include "render/base/released.hpp"
#include "render/base/timers.hpp"
#include "render/looks/device_looks.hpp"
#include "signpost.hpp"
#include "thing_words.hpp"

#include <algorithm>

namespace asterion::render {
namespace {

Message by_goal(const World& world, Message stair, Message gate) {
    return world.terms.last_depth ? gate : stair;
}

Materials shortfall(const World& world, Materials cost) {
    const Materials held = world.hero.satchel.materials;
    return {cost.rope - held.rope, cost.scrap - held.scrap};
}

/// Such as "1 rope and 2 scrap".
text::Text materials_text(const text::Language& tr, Materials materials) {
    text::Text rope = tr(plural("{count} rope", "{count} rope"), {{"count", materials.rope}});
    text::Text scrap = tr(plural("{count} scrap", "{count} scrap"), {{"count", materials.scrap}});
    if (materials.rope <= 0) return scrap;
    if (materials.scrap <= 0) return rope;
    return tr("{rope} and {scrap}", {{"rope", rope}, {"scrap", scrap}});
}

/// The nearest armed thing that can wound him, or else the nearest.
std::optional<Snare> best_snare(const World& world) {
    std::optional<Snare> best;
    const auto rank = [&](const Snare& snare) {
        return std::pair(spoiler_of(world, snare) != Spoiler::none,
                         distance(snare.position, world.hero.position));
    };
    each_snare(arena_of(world), [&](const Snare& snare) {
        if (!best || rank(snare) < rank(*best)) best = snare;
    });
    return best;
}

/// A jar that misses leaves oil, which the player never thought of as a trap.
Message wait_nearer(const Snare& snare) {
    return snare.weapon == Weapon::fire ? msg("Wait by the spilt oil, or arm something else")
                                        : msg("Too far from your trap: wait nearer");
}

/// Whether he would meet it before he was after the hero, and so would not fall for it.
bool is_too_far(const World& world, const Snare& snare) {
    const int reach = world.rules->things.after_steps;
    const std::optional<int> steps = steps_from_hero(world, tile_of(snare.position));
    return steps ? *steps >= reach
                 : !within(snare.position, world.hero.position, reach * tile_length);
}

/// How to use the nearest armed thing that can wound him, or why none can.
Message lure_message(const World& world) {
    const std::optional<Snare> best = best_snare(world);
    const Temper temper = world.minotaur->temper;
    const Message across = words_for(temper, *world.rules).lure;
    if (!best) return across;
    const bool struck = weapon_traits[best->weapon].mechanism == Mechanism::struck;
    if (!world.rules->switches.things)
        return struck ? msg("Make him charge the rigged column") : across;
    switch (spoiler_of(world, *best)) {
    case Spoiler::watched: return msg("He saw that: arm it again unseen");
    case Spoiler::blood: return msg("He smells blood: arm something farther off");
    case Spoiler::armour: return msg("His armour stops that: try another harm");
    case Spoiler::none: break;
    }
    if (is_released(world, *best)) return msg("It is loose: keep clear of it");
    if (is_too_far(world, *best)) return wait_nearer(*best);
    if (struck) return msg("Taunt him into charging it, and dodge");
    if (best->weapon == Weapon::talos) return msg("Lead him close past Talos");
    if (best->weapon == Weapon::fire) return msg("Light the wick once he is on the oil");
    if (!is_tied(best->weapon)) return across;
    return temper_traits[temper].springs == Springs::none
               ? msg("Release it as he charges past")
               : msg("Draw him into its reach, and release it");
}

/// What is spoilt and far behind is no longer worth a word, so the hunt starts afresh.
Objective objective_at_hand(const World& world) {
    const Objective objective = objective_of(world);
    if (objective != Objective::lure || !world.rules->switches.things) return objective;
    const std::optional<Snare> best = best_snare(world);
    if (!best || spoiler_of(world, *best) == Spoiler::none || !is_too_far(world, *best))
        return objective;
    const Materials cost = world.rules->of(DeviceKind::jaw_trap).cost;
    const Satchel& satchel = world.hero.satchel;
    const bool equipped =
        satchel.devices[index_of(DeviceKind::jaw_trap)] > 0 || satchel.materials.cover(cost);
    return equipped ? Objective::set_trap : Objective::gather;
}

Message thread_message(const World& world, Tile end, int steps) {
    if (objective_of(world) == Objective::seek_heart)
        return plural("{count} step to the heart", "{count} steps to the heart");
    const auto pickup = std::ranges::find(world.pickups, end, &Pickup::tile);
    if (world.rules->switches.things && !world.level.is_goal(end)) {
        // Whoever waits by his own ambush is not asking the way.
        const std::optional<Snare> snare = best_snare(world);
        if (snare && is_at_large(world) && spoiler_of(world, *snare) == Spoiler::none) {
            if (is_released(world, *snare) || !is_too_far(world, *snare))
                return lure_message(world);
            if (within(snare->position, centre_of(end), tiles(2))) return wait_nearer(*snare);
        }
        if (pickup == world.pickups.end()) {
            return steps == 0 ? msg("There is a weapon beside you")
                              : plural("{count} step to a weapon", "{count} steps to a weapon");
        }
    }
    if (world.level.is_goal(end) || pickup == world.pickups.end()) {
        return by_goal(world, plural("{count} step to the stair", "{count} steps to the stair"),
                       plural("{count} step to the gate", "{count} steps to the gate"));
    }
    return pickup->material == Material::rope
               ? plural("{count} step to the rope", "{count} steps to the rope")
               : plural("{count} step to the scrap", "{count} steps to the scrap");
}

/// Nobody should then be sent looking for rope.
bool is_hunted_in_sight(const World& world) {
    return world.minotaur && world.minotaur->state == MinotaurState::hunt &&
           (world.minotaur->sees_hero || world.minotaur->saw_hero > 0);
}

/// What comes before the hunt's own objective: a rescue, the stairs, or his vigil in the heart.
Sentence pressing_sentence(const World& world) {
    if (const Captive* captive = freed_captive(world)) {
        return {.message = world.hero.holds_thread ? msg("{name} flees: keep the thread drawn")
                                                   : msg("Draw the thread to lead {name} out"),
                .remedy = reward_words(world.hero.hearts < full_hearts(world)),
                .name = athenian_name(captive->who)};
    }
    if (world.goal_open && world.level.second_goal && way_at_hand(world))
        return {msg("Choose your stair")};
    if (world.minotaur && world.minotaur->state == MinotaurState::kneel && is_in_heart(world)) {
        return {.message = plural("He rises in {count} second", "He rises in {count} seconds"),
                .count = seconds_in(world.minotaur->patience),
                .remedy = msg("Arm the hall, outside his ring")};
    }
    return {};
}

Sentence wound_sentence(const World& world) {
    const int left = wounds_to_beat(world) - world.minotaur->wounds;
    if (left <= 0) return {by_goal(world, msg("He is beaten!"), msg("Asterion falls!"))};
    // It would mean nothing to someone who has not seen the cell.
    const bool at_stake =
        left == 1 && std::ranges::any_of(world.captives, [&](const Captive& it) {
            return it.plight == Plight::shut && world.visited.at(tile_of(it.position)) != 0;
        });
    return {.message = plural("Wounded! {count} more to go", "Wounded! {count} more to go"),
            .count = left,
            .remedy = at_stake ? msg("Free the captive first, or they are lost") : Message{}};
}

Sentence of_athenian(Message message, const Event& event) {
    return {.message = message, .name = athenian_name(event.value)};
}

Sentence relic_news(const World& world, Relic relic) {
    if (relic == Relic::glaucus_herb) return {msg("The herb saves you, this once")};
    if (relic != Relic::leaking_lamp || is_spent(world, relic)) return {};
    return {plural("Sneak {count} more step for a wick", "Sneak {count} more steps for a wick"),
            world.rules->journey.lamp_tiles - world.hero.oil_leaked};
}

Sentence doubt_of_weapon(const World& world, const Plan& plan) {
    // While a blow is on its way or falling, nobody is thinking of the next trap.
    const StateTraits& state = state_traits[world.minotaur->state];
    if (state.held || state.hurtling || world.minotaur->blow_left > 0 ||
        std::ranges::any_of(world.rigs, [](const Rig& rig) { return rig.loosed > 0; }))
        return {};
    const bool arms =
        plan.deed == Deed::set || plan.deed == Deed::throw_it || plan.deed == Deed::arm;
    if (!arms && plan.deed != Deed::take_back && plan.deed != Deed::disarm) return {};
    const std::optional<Weapon> weapon = plan.rig ? plan.rig->weapon : weapon_of(plan.device.kind);
    if (!weapon) return {};
    if (is_awaited_in_heart(world)) return {msg("He can fall only in the heart")};
    if (arms && world.minotaur->sees_hero && !holds(world, Relic::cap_of_hades))
        return {msg("He is watching you")};
    switch (spoiler_of(world, plan.rig
                                  ? snare_of(*plan.rig)
                                  : Snare{*weapon, plan.device.position, plan.device.watched})) {
    case Spoiler::watched: return {plan.rig ? msg("He saw you arm it") : msg("He saw you set it")};
    case Spoiler::blood: return {msg("He smells his blood here")};
    case Spoiler::armour: return {armour_words[harm_of(*weapon)].stops};
    case Spoiler::none: break;
    }
    return {};
}

} // namespace

text::Text Sentence::in(const text::Language& tr) const {
    if (!name.empty()) return tr(message, {{"name", tr(name, {})}});
    if (lacking.rope <= 0 && lacking.scrap <= 0) return tr(message, {{"count", count}});
    return tr(message, {{"materials", materials_text(tr, lacking)}});
}

Message reward_words(bool heart) {
    return heart ? msg("Your reward: a heart") : msg("Your reward: rope and scrap");
}

Sentence objective_sentence(const World& world) {
    if (const std::optional<Lane> lane = charge_lane(world)) {
        const bool too_soon = world.rules->switches.things && !lane->locked;
        return {too_soon ? msg("Step aside when his lane is red") : msg("Step out of his lane!")};
    }
    if (const Sentence pressing = pressing_sentence(world); !pressing.empty()) return pressing;
    if (const std::vector<Tile>& path = world.derived.thread; !path.empty()) {
        const int steps = static_cast<int>(path.size()) - 1;
        return {thread_message(world, path.back(), steps), steps};
    }
    switch (objective_at_hand(world)) {
    case Objective::gather:
        if (is_hunted_in_sight(world)) return {msg("He hunts you: get out of his sight")};
        return {.message = msg("Find {materials} for a trap"),
                .lacking = shortfall(world, world.rules->of(DeviceKind::jaw_trap).cost)};
    case Objective::set_trap:
        if (is_hunted_in_sight(world)) return {msg("He hunts you: get out of his sight")};
        return {world.rules->switches.things ? msg("Arm something where he will run")
                                             : msg("Set a trap where he will run")};
    case Objective::lure: return {lure_message(world)};
    case Objective::follow:
        return {by_goal(world, msg("He flees: follow his blood to the stair"),
                        msg("He flees: follow his blood to the gate"))};
    case Objective::seek_heart: return {msg("He waits in the heart: follow the thread")};
    case Objective::escape: break;
    }
    return {by_goal(world, msg("Follow the thread to the stair"),
                    msg("Follow the thread to the gate"))};
}

Sentence deed_sentence(const World& world, const Plan& plan) {
    const DeviceLook& device = device_looks[plan.device.kind];
    const WeaponWords& weapon = weapon_words[plan.rig.value_or(Rig{}).weapon];
    switch (plan.deed) {
    case Deed::smash: return {msg("Smash amphora (loud)")};
    case Deed::take_back: return {device.take_back};
    case Deed::arm: return {plan.rig && plan.rig->watched ? msg("Arm it again") : weapon.arm};
    case Deed::disarm: return {weapon.disarm};
    case Deed::release: return {weapon.release};
    case Deed::pray: return {msg("Choose a relic")};
    case Deed::unbar:
        return {is_last_rescue(*world.rules, world.hero.satchel)
                    ? msg("Open the last cell (angers him)")
                    : msg("Open the cell (loud)")};
    case Deed::throw_it:
    case Deed::set: break;
    }
    return {plan.crafts_first ? device.craft_and_use : device.use};
}

Sentence refusal_sentence(const World& world, Refusal refusal, DeviceKind kind) {
    const DeviceLook& device = device_looks[kind];
    switch (refusal) {
    case Refusal::none: break;
    case Refusal::no_crafting: return {msg("No crafting: run for the gate")};
    case Refusal::no_materials:
        return {.message = device.needs, .lacking = shortfall(world, craft_cost(world, kind))};
    case Refusal::satchel_full: return {msg("You can carry no more of these")};
    case Refusal::no_room: return {device.no_room};
    case Refusal::no_passage: return {msg("A bell needs a narrow passage")};
    case Refusal::no_column: return {msg("A deadfall needs a column")};
    }
    return {};
}

Sentence refusal_sentence(const World& world, const Plan& plan) {
    if (!plan.rig) return refusal_sentence(world, plan.refusal, plan.device.kind);
    return {.message = weapon_words[plan.rig->weapon].needs,
            .lacking = shortfall(world, plan.cost)};
}

Sentence doubt_sentence(const World& world, const Plan& plan) {
    if (world.rules->switches.things) {
        return is_at_large(world) && !world.terms.flight ? doubt_of_weapon(world, plan)
                                                         : Sentence{};
    }
    if (plan.deed != Deed::set && plan.deed != Deed::take_back) return {};
    if (!is_trodden(plan.device.kind) || !is_at_large(world)) return {};
    const Suspicion suspicion = suspicion_of(world, plan.device);
    if (suspicion == Suspicion::blood) return {msg("He smells his blood here")};
    if (suspicion == Suspicion::watched) return {msg("He saw you set it")};
    if (plan.deed == Deed::set && world.minotaur->sees_hero) return {msg("He is watching you")};
    return {};
}

Sentence news_sentence(const World& world, const Event& event) {
    switch (event.kind) {
    case EventKind::chose:
        if (!world.rules->switches.things || world.terms.flight) return {};
        return {device_purposes[world.hero.satchel.chosen]};
    case EventKind::wounded: return wound_sentence(world);
    case EventKind::trap_wrecked: return {device_looks[event.as<DeviceKind>()].wrecked};
    case EventKind::bell_rang: return {msg("The bell rings: he is marked")};
    case EventKind::goal_opened:
        // It opens as he falls, and must not talk over that.
        if (world.terms.last_depth && world.minotaur &&
            world.minotaur->state == MinotaurState::dead) {
            return {.message = msg("Asterion falls!"),
                    .remedy = msg("The gate is open, and the shades wake")};
        }
        return {by_goal(world, msg("The stair is open, and the shades wake"),
                        msg("The gate is open, and the shades wake"))};
    case EventKind::hero_hit:
        return {event.value == 1 ? msg("One more touch will end you") : Message{}};
    case EventKind::armoured: return {armour_words[event.as<Harm>()].put_on};
    case EventKind::armour_torn: return {armour_words[event.as<Harm>()].torn_off};
    case EventKind::tripped: return {msg("He trips, and the bell marks him")};
    case EventKind::eyed_reeds: return {msg("He is about to trample the reeds")};
    case EventKind::captive_called: return {msg("Someone is calling from a cell")};
    case EventKind::rescued:
        return of_athenian(is_robbed(world) ? msg("{name} escapes. Enraged, Asterion is faster!")
                                            : msg("{name} is safe, and will sail home"),
                           event);
    case EventKind::captive_lost:
        return of_athenian(msg("He is beaten, but {name} is lost"), event);
    case EventKind::feinted: return {msg("A feint! He means the next")};
    case EventKind::flanked: return {msg("He is coming round the other way")};
    case EventKind::retired: return {msg("He withdraws to the heart")};
    case EventKind::rose: return {msg("He rises!")};
    case EventKind::netted: return {msg("The net holds him: be quick")};
    case EventKind::relic_acted: return relic_news(world, event.as<Relic>());
    default: return {};
    }
}

bool is_still_news(const World& world, const Event& event) {
    if (!world.minotaur) return true;
    const Minotaur& him = *world.minotaur;
    const auto wears = [&] { return std::ranges::count(him.armour, event.as<Harm>()) > 0; };
    switch (event.kind) {
    case EventKind::chose: return world.hero.task == Task::none && !charge_lane(world);
    case EventKind::bell_rang:
    case EventKind::tripped: return him.marked > 0;
    case EventKind::armoured: return wears();
    case EventKind::armour_torn: return !wears();
    case EventKind::captive_called: return freed_captive(world) == nullptr && !charge_lane(world);
    case EventKind::netted: return state_traits[him.state].held;
    case EventKind::rose: return him.state == MinotaurState::rise;
    case EventKind::feinted: return him.feinted && !charge_lane(world);
    case EventKind::eyed_reeds: return him.tramples.has_value();
    case EventKind::relic_acted: return !relic_news(world, event.as<Relic>()).empty();
    default: return true;
    }
}

Sentence miss_sentence(Miss miss) {
    static constexpr Table<Miss, std::array<Message, 2>> words{{
        {Miss::unarmed, {msg("No wound: it was not armed"), msg("Tie a jar, or throw a flask")}},
        {Miss::unheeding,
         {msg("No wound: he was not after you"), msg("Wait near it, where he can see you")}},
        {Miss::watched,
         {msg("No wound: he saw you at work"), msg("Arm the next out of his sight")}},
        {Miss::blood, {msg("No wound: he smelt his blood"), msg("Arm the next somewhere new")}},
        {Miss::on_guard,
         {msg("No wound: he is still on guard"), msg("After a blow, lose him first")}},
        {Miss::noticed,
         {msg("No wound: he had time to see it"), msg("Hide the next round a corner")}},
        {Miss::sure_footed,
         {msg("No wound: he was only running"), msg("Now it takes a charge to fool him")}},
        {Miss::elsewhere, {msg("No wound: not here"), msg("The last must fall in the heart")}},
    }};
    return {.message = words[miss][0], .remedy = words[miss][1]};
}

} // namespace asterion::render
