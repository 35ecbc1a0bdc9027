#include "sentences.hpp"

#include "asterion/render/titles.hpp"
#include "render/base/device_looks.hpp"

#include <algorithm>

namespace asterion::render {
namespace {

Message by_goal(const World& world, Message stair, Message gate) {
    return world.terms.last_depth ? gate : stair;
}

Materials shortfall(const World& world, DeviceKind kind) {
    const Materials cost = world.rules->of(kind).cost;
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

Message thread_message(const World& world, Tile end) {
    const auto pickup = std::ranges::find(world.pickups, end, &Pickup::tile);
    if (end == world.level.goal || pickup == world.pickups.end()) {
        return by_goal(world, plural("{count} step to the stair", "{count} steps to the stair"),
                       plural("{count} step to the gate", "{count} steps to the gate"));
    }
    return pickup->material == Material::rope
               ? plural("{count} step to the rope", "{count} steps to the rope")
               : plural("{count} step to the scrap", "{count} steps to the scrap");
}

} // namespace

text::Text Sentence::in(const text::Language& tr) const {
    if (lacking.rope <= 0 && lacking.scrap <= 0) return tr(message, {{"count", count}});
    return tr(message, {{"materials", materials_text(tr, lacking)}});
}

Sentence objective_sentence(const World& world) {
    if (const std::vector<Tile>& path = world.derived.thread; !path.empty()) {
        return {thread_message(world, path.back()), static_cast<int>(path.size()) - 1};
    }
    switch (objective_of(world)) {
    case Objective::gather:
        return {.message = msg("Find {materials} for a trap"),
                .lacking = shortfall(world, DeviceKind::jaw_trap)};
    case Objective::set_trap: return {msg("Set a trap where he will run")};
    case Objective::lure: return {words_for(world.minotaur->temper).lure};
    case Objective::follow:
        return {by_goal(world, msg("He flees: follow his blood to the stair"),
                        msg("He flees: follow his blood to the gate"))};
    case Objective::escape: break;
    }
    return {by_goal(world, msg("Follow the thread to the stair"),
                    msg("Follow the thread to the gate"))};
}

Sentence deed_sentence(const Plan& plan) {
    const DeviceLook& device = device_looks[plan.device.kind];
    switch (plan.deed) {
    case Deed::smash: return {msg("Smash amphora (loud)")};
    case Deed::take_back: return {device.take_back};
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
    case Refusal::no_materials: return {.message = device.needs, .lacking = shortfall(world, kind)};
    case Refusal::satchel_full: return {msg("You can carry no more of these")};
    case Refusal::no_room: return {device.no_room};
    case Refusal::no_passage: return {msg("A bell needs a narrow passage")};
    case Refusal::no_column: return {msg("A deadfall needs a column")};
    }
    return {};
}

Sentence doubt_sentence(const World& world, const Plan& plan) {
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
    case EventKind::wounded: {
        const int left = world.rules->minotaur.wounds_per_depth - world.minotaur->wounds;
        if (left <= 0) return {by_goal(world, msg("He is beaten!"), msg("Asterion falls!"))};
        return {plural("Wounded! {count} more to go", "Wounded! {count} more to go"), left};
    }
    case EventKind::trap_wrecked: return {device_looks[event.as<DeviceKind>()].wrecked};
    case EventKind::bell_rang: return {msg("The bell rings: he is marked")};
    case EventKind::goal_opened:
        return {by_goal(world, msg("The stair is open, and the shades wake"),
                        msg("The gate is open, and the shades wake"))};
    case EventKind::hero_hit:
        return {event.value > 0 ? msg("One more touch will end you") : Message{}};
    default: return {};
    }
}

} // namespace asterion::render
