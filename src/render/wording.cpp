#include "wording.hpp"

#include "asterion/render/device_words.hpp"
#include "asterion/render/titles.hpp"

namespace asterion::render {
namespace {

std::string_view goal_noun(const World& world) {
    return world.terms.last_depth ? "gate" : "stair";
}

/// Such as "1 rope and 2 scrap".
Text shortfall(const World& world, DeviceKind kind) {
    const Materials cost = tuning::device::costs[index_of(kind)];
    const int rope = cost.rope - world.hero.satchel.materials.rope;
    const int scrap = cost.scrap - world.hero.satchel.materials.scrap;
    if (rope > 0 && scrap > 0) return Text{"{} rope and {} scrap", rope, scrap};
    return rope > 0 ? Text{"{} rope", rope} : Text{"{} scrap", scrap};
}

Text thread_text(const World& world) {
    const std::vector<Tile>& path = world.derived.thread;
    std::string_view end = goal_noun(world);
    if (path.back() != world.level.goal) {
        const auto pickup = std::ranges::find(world.pickups, path.back(), &Pickup::tile);
        end = pickup == world.pickups.end() ? "amphora" : name_of(pickup->material);
    }
    const std::size_t steps = path.size() - 1;
    return Text{"{} {} to the {}", steps, steps == 1 ? "step" : "steps", end};
}

std::string_view lure_text(Temper temper) {
    constexpr auto lures =
        names("Make him chase you across the trap", "Lead him round a corner into the trap",
              "Bait a charge across the trap, and dodge");
    return lures[index_of(temper)];
}

} // namespace

std::string_view place_title(Place place) {
    constexpr auto titles = names("The Palace", "The Cisterns", "The Lair");
    return titles[index_of(place)];
}

std::string_view depth_title(int depth) {
    constexpr auto titles = names("Depth I", "Depth II", "Depth III");
    return titles[std::clamp(depth, 1, tuning::depth_count) - 1];
}

std::string_view temper_title(Temper temper) {
    constexpr auto titles = names("Proud", "Wary", "Raging");
    return titles[index_of(temper)];
}

std::string_view temper_lesson(Temper temper) {
    constexpr auto lessons =
        names("He is proud: he runs into any trap", "He is wary now: hide your traps",
              "He rages: only a charge springs a trap");
    return lessons[index_of(temper)];
}

Text objective_text(const World& world) {
    if (!world.derived.thread.empty()) return thread_text(world);
    switch (objective_of(world)) {
    case Objective::gather:
        return Text{"Find {} for a trap", std::string_view{shortfall(world, DeviceKind::jaw_trap)}};
    case Objective::set_trap: return Text{"Set a trap where he will run"};
    case Objective::lure: return Text{"{}", lure_text(world.minotaur->temper)};
    case Objective::follow: return Text{"He flees: follow his blood to the {}", goal_noun(world)};
    case Objective::escape: break;
    }
    return Text{"Follow the thread to the {}", goal_noun(world)};
}

Text deed_text(const Plan& plan) {
    const std::string_view noun = words_for(plan.device.kind).noun;
    switch (plan.deed) {
    case Deed::smash: return Text{"Smash amphora (loud)"};
    case Deed::take_back: return Text{"Take back {}", noun};
    case Deed::throw_it:
        return Text{"{} {}", plan.crafts_first ? "Craft and throw" : "Throw", noun};
    case Deed::set: break;
    }
    return Text{"{} {}", plan.crafts_first ? "Craft and set" : "Set", noun};
}

Text refusal_text(const World& world, Refusal refusal, DeviceKind kind) {
    switch (refusal) {
    case Refusal::none: break;
    case Refusal::no_crafting: return Text{"No crafting: run for the gate"};
    case Refusal::no_materials:
        return Text{"{} needs {}", words_for(kind).title, std::string_view{shortfall(world, kind)}};
    case Refusal::satchel_full: return Text{"You can carry no more of these"};
    case Refusal::no_room: return Text{"No room for a {} there", words_for(kind).noun};
    case Refusal::no_passage: return Text{"A bell needs a narrow passage"};
    case Refusal::no_column: return Text{"A deadfall needs a column"};
    }
    return {};
}

std::string_view doubt_text(const World& world, const Plan& plan) {
    if (plan.deed != Deed::set && plan.deed != Deed::take_back) return {};
    if (plan.device.kind != DeviceKind::jaw_trap || !is_at_large(world)) return {};
    const Suspicion suspicion = suspicion_of(world, plan.device);
    if (suspicion == Suspicion::blood) return "He smells his blood here";
    if (suspicion == Suspicion::watched) return "He saw you set it";
    return plan.deed == Deed::set && world.minotaur->sees_hero ? "He is watching you" : "";
}

Text news_text(const World& world, const Event& event) {
    switch (event.kind) {
    case EventKind::wounded: {
        const int left = tuning::minotaur::wounds_per_depth - world.minotaur->wounds;
        if (left <= 0)
            return Text{"{}", world.terms.last_depth ? "Asterion falls!" : "He is beaten!"};
        return Text{"Wounded! {} more to go", left};
    }
    case EventKind::trap_wrecked:
        return Text{"He wrecked your {}", words_for(event.as<DeviceKind>()).noun};
    case EventKind::bell_rang: return Text{"The bell rings: he is marked"};
    case EventKind::goal_opened:
        return Text{"The {} is open, and the shades wake", goal_noun(world)};
    case EventKind::hero_hit: return event.value > 0 ? Text{"One more touch will end you"} : Text{};
    default: return {};
    }
}

} // namespace asterion::render
