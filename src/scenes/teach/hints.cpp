#include "hints.hpp"

#include "asterion/scenes/ui.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/world/foresight.hpp"
#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr Ticks rest_between_hints = seconds(1.5);
constexpr Ticks read_after = seconds(2);

bool is_hunted(const World& world) {
    return world.minotaur && world.minotaur->state == MinotaurState::hunt;
}

bool is_luring(const World& world) {
    return objective_of(world) == Objective::lure;
}

bool is_waking(const World& world) {
    return world.minotaur && world.minotaur->state == MinotaurState::waking;
}

bool is_calm(const World& world) {
    return !is_at_large(world) || is_waking(world) || world.minotaur->warning == 0;
}

/// A charge or a blow is under way, and the player has eyes for nothing else.
bool is_climax(const World& world) {
    if (!world.rules->switches.things || !world.minotaur) return false;
    const StateTraits& state = state_traits[world.minotaur->state];
    return state.aiming || state.hurtling || state.held || world.minotaur->blow_left > 0;
}

bool can_craft(const World& world, DeviceKind kind) {
    return craft_refusal(world, kind) == Refusal::none;
}

bool is_beside(const World& world, Terrain terrain) {
    const Tile here = tile_of(world.hero.position);
    return std::ranges::any_of(four_ways,
                               [&](Tile way) { return world.level.at(here + way) == terrain; });
}

template <EventKind Kind>
bool on_event(const World& /*world*/, const Events& events) {
    return events.has(Kind);
}

template <Objective Wanted>
bool on_objective(const World& world, const Events& /*events*/) {
    return objective_of(world) == Wanted;
}

template <DeviceKind Kind>
bool on_choosing(const World& world, const Events& /*events*/) {
    return !world.terms.flight && world.hero.satchel.chosen == Kind;
}

/// He is stamping on a trap, which he has this cause to suspect.
template <Suspicion Cause>
bool on_wrecking(const World& world, const Events& /*events*/) {
    return world.minotaur && world.minotaur->state == MinotaurState::wreck &&
           std::ranges::any_of(world.devices, [&](const Device& trap) {
               return is_trodden(trap.kind) && suspicion_of(world, trap) == Cause &&
                      within(trap.position, world.minotaur->position,
                             world.rules->device.jaw_reach);
           });
}

/// He is stamping on a trap for no cause but his temper.
template <Temper Mood>
bool on_outwitting(const World& world, const Events& events) {
    return on_wrecking<Suspicion::none>(world, events) && world.minotaur->on_guard == 0 &&
           world.minotaur->temper == Mood;
}

/// For a hint that is true only where there are things, or only where there are none.
template <bool Things, auto Matters>
bool where_things(const World& world, const Events& events) {
    return world.rules->switches.things == Things && Matters(world, events);
}

template <Verb Wanted>
bool on_free_deed(const World& world, const Events& /*events*/) {
    const std::optional<FreeDeed> deed = plan_free_deed(world);
    return deed && deed->verb == Wanted;
}

/// Something has been armed that meets him in this way.
template <Mechanism First, Mechanism Last = First>
bool on_arming(const World& world, const Events& /*events*/) {
    bool found = false;
    each_snare(arena_of(world), [&](const Snare& snare) {
        const Mechanism mechanism = weapon_traits[snare.weapon].mechanism;
        found |= mechanism >= First && mechanism <= Last;
    });
    return found && is_at_large(world);
}

bool on_crossed_glyph(const World& world, const Events& /*events*/) {
    bool found = false;
    each_snare(arena_of(world), [&](const Snare& snare) {
        found |=
            in_view(world, tile_of(snare.position)) && spoiler_of(world, snare) != Spoiler::none;
    });
    return found && is_at_large(world);
}

bool on_nearing_a_thing(const World& world, const Events& /*events*/) {
    bool found = false;
    const Tile here = tile_of(world.hero.position);
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            const std::optional<Weapon> weapon = weapon_of(world.level.at(here + Tile{x, y}));
            found |= weapon && !weapon_traits[*weapon].device && in_view(world, here + Tile{x, y});
        }
    }
    return found && !world.terms.flight && is_at_large(world);
}

constexpr std::array hint_table{
    Hint{"charge", msg("He is about to charge. Step out of his lane!"),
         where_things<false, on_event<EventKind::wound_up>>, true, std::nullopt,
         EventKind::wounded},
    Hint{"lane", msg("He will charge. *Stand* until his lane turns red, then step aside!"),
         where_things<true, on_event<EventKind::wound_up>>, true, std::nullopt, EventKind::wounded},
    Hint{"trample", msg("He is about to trample the marked reeds. Get out!"),
         on_event<EventKind::eyed_reeds>, true, std::nullopt, EventKind::trampled},
    Hint{"release", msg("Release it with {use} as he comes into its reach."),
         [](const World& world, const Events&) {
             return world.rules->switches.things && plan_use(world).deed == Deed::release;
         },
         true, EventKind::released},
    Hint{"armour", msg("He now has *armour* against that harm. Use another kind next."),
         on_event<EventKind::armoured>, true},
    Hint{"torn", msg("His armour took that, and is gone. The next will wound him."),
         on_event<EventKind::armour_torn>, true},
    Hint{"watched", msg("He saw you set that trap. Set the next one out of his sight."),
         on_wrecking<Suspicion::watched>, true},
    Hint{"blood", msg("He smelt his own blood there. Set the next trap somewhere new."),
         on_wrecking<Suspicion::blood>, true},
    Hint{"guard", msg("Just after a wound he springs no traps. Lose him first."),
         [](const World& world, const Events& events) {
             return on_wrecking<Suspicion::none>(world, events) && world.minotaur->on_guard > 0;
         },
         true},
    Hint{"far", msg("He was not *after you* yet. Wait nearer the trap, where he can see you."),
         [](const World& world, const Events& /*events*/) {
             if (!world.rules->switches.things || !world.minotaur || is_after_hero(world))
                 return false;
             const Minotaur& him = *world.minotaur;
             return him.state == MinotaurState::hunt &&
                    std::ranges::any_of(world.devices, [&](const Device& device) {
                        return is_trodden(device.kind) &&
                               within(device.position, him.position, world.rules->device.jaw_reach);
                    });
         },
         true},
    Hint{"wary", msg("He had time to see that trap. Hide the next just round a corner."),
         on_outwitting<Temper::wary>, true},
    Hint{"raging", msg("Only a *charge* springs a trap now. Bait him into charging across it."),
         where_things<false, on_outwitting<Temper::raging>>, true},
    Hint{"hurtling", msg("He must *charge, trip or slide* into a trap now. Taunt him across it."),
         where_things<true, on_outwitting<Temper::raging>>, true},
    Hint{"wounded", msg("He is hurt! Get away, and set the next trap *far from here*."),
         [](const World& world, const Events& events) {
             // Where blows chain, it would hide the rest of this one.
             const bool chains = world.rules->switches.things;
             return events.has(chains ? EventKind::blow_ended : EventKind::wounded) &&
                    is_at_large(world);
         },
         true},
    Hint{"hit", msg("A shade took a heart. One more hit ends the run."),
         [](const World&, const Events& events) {
             return events.has(EventKind::hero_hit) && !events.has(EventKind::hero_hurt);
         },
         true},
    Hint{"mishap", msg("Fire, jars and axes take your hearts too. One more ends the run."),
         on_event<EventKind::hero_hurt>, true},
    Hint{"thread", msg("The thread has told *him* where you are. Move on!"),
         [](const World& world, const Events&) {
             return world.hero.holds_thread && is_at_large(world) && !is_luring(world) &&
                    !is_climax(world);
         },
         true},
    Hint{"taunt", msg("The sign over you: a fresh pull of {thread} makes him *charge*."),
         [](const World& world, const Events& events) {
             return would_answer_taunt(world) && on_arming<Mechanism::struck>(world, events);
         },
         true, EventKind::taunted},
    Hint{"baiting", msg("He is coming. Keep the trap between you and him."),
         [](const World& world, const Events&) {
             return is_hunted(world) && is_luring(world) && world.rigs.empty();
         },
         true, std::nullopt, EventKind::wounded},
    Hint{"hunted", msg("He is hunting you! Sprint with {sprint}, and get out of his sight."),
         [](const World& world, const Events&) { return is_hunted(world) && !is_luring(world); },
         true},
    Hint{"move", msg("Walk with {move}."),
         [](const World& world, const Events&) { return world.hero_trail.size() <= 1; }, false,
         EventKind::footstep},
    Hint{"waking", msg("He is still *waking*, and cannot come until the count runs out."),
         [](const World& world, const Events&) { return is_waking(world); }},
    Hint{"escape",
         {msg("The way out is open. Hold {thread} to see it, and run."),
          msg("The way out is open. Press {thread} to see it, and run.")},
         on_objective<Objective::escape>},
    Hint{"near", msg("He is near, where the ripple points. Sneak with {sneak}."),
         [](const World& world, const Events&) { return !is_calm(world) && !is_hunted(world); },
         false, std::nullopt, std::nullopt, true},
    Hint{"shade", msg("A shade: its touch takes a heart. It is slow to turn, so sidestep it."),
         [](const World& world, const Events&) {
             return std::ranges::any_of(world.shades, [&](const Shade& shade) {
                 return shade.state == ShadeState::chase && in_view(world, tile_of(shade.position));
             });
         }},
    Hint{"winded", msg("Out of breath. Walk until it comes back."),
         [](const World& world, const Events&) { return world.hero.winded; }},
    Hint{"crossed", msg("A *crossed glyph* will not wound him. Stand by it to learn why."),
         where_things<true, on_crossed_glyph>},
    Hint{"tied", msg("It is tied. Wait clear of its marks, and call him with {thread}."),
         on_arming<Mechanism::drops, Mechanism::burns>, false, EventKind::released},
    Hint{"struck", msg("He must *charge* into that. Stand before it, and dodge the red lane."),
         where_things<true, on_arming<Mechanism::struck>>},
    Hint{"arm", msg("Things in a room are weapons. Face one, and *arm* it with {use}."),
         where_things<true, on_nearing_a_thing>, false, EventKind::armed},
    Hint{"behind",
         {msg("Stand a few steps behind it. Hold {thread} to call him across."),
          msg("Stand a few steps behind it. Press {thread} to call him across.")},
         [](const World& world, const Events& events) {
             return !is_hunted(world) &&
                    where_things<true, on_arming<Mechanism::trodden>>(world, events);
         },
         false,
         EventKind::wounded},
    Hint{"lure",
         {msg("Stand well behind the trap. Hold {thread} to call him across it."),
          msg("Stand well behind the trap. Press {thread} to call him across it.")},
         [](const World& world, const Events&) {
             return is_luring(world) && !is_hunted(world) && !world.rules->switches.things;
         },
         false,
         EventKind::wounded},
    Hint{"set", msg("Stand still in a narrow passage, and set a *jaw trap* with {use}."),
         [](const World& world, const Events&) {
             return objective_of(world) == Objective::set_trap && !world.minotaur->sees_hero;
         },
         false, std::nullopt, EventKind::set},
    // Not a word of the thread yet: with no trap, it is a newcomer's quickest way to die.
    Hint{"gather", msg("Search the rooms for *rope* and *scrap*, and walk over them."),
         on_objective<Objective::gather>, false, EventKind::set},
    Hint{"bell", msg("String a *bell* across a passage: it marks him when he crosses."),
         where_things<false, on_choosing<DeviceKind::bell>>},
    Hint{"tripwire", msg("String a *bell* across a passage: at a run he trips, along the arrows."),
         where_things<true, on_choosing<DeviceKind::bell>>},
    Hint{"flask", msg("Throw a *flask* with {use}, and light its wick when he is on the oil."),
         on_choosing<DeviceKind::flask>},
    Hint{"rattle", msg("Throw a *rattle* with {use}: he goes to the noise, unless he sees you."),
         on_choosing<DeviceKind::rattle>},
    Hint{"deadfall", msg("Rig a *deadfall* on a column, and make him charge it: two wounds."),
         where_things<false, on_choosing<DeviceKind::deadfall>>},
    Hint{"column", msg("Rig a *deadfall* on a column, and make him charge it."),
         where_things<true, on_choosing<DeviceKind::deadfall>>},
    Hint{"reeds", msg("Slip into *reeds* unseen and stand still, and he will not find you."),
         [](const World& world, const Events&) {
             return is_at_large(world) && is_beside(world, Terrain::reeds);
         }},
    Hint{"fire", msg("Light it with {craft}. He will not cross *fire*, but it burns you too."),
         on_free_deed<Verb::light>},
    Hint{"portcullis", msg("Drop a *portcullis* behind you with {craft}: it holds him a moment."),
         on_free_deed<Verb::drop>, false, EventKind::gate_dropped},
    Hint{
        "anvil", msg("By an *anvil* crafting is instant and saves scrap, but it is loud."),
        [](const World& world, const Events&) { return !world.terms.flight && is_at_anvil(world); },
        false, EventKind::anvil_rang},
    Hint{"chain", msg("Set two *different* harms in his line, and one blow wounds twice."),
         [](const World& world, const Events&) {
             return is_at_large(world) && is_calm(world) && !world.minotaur->armour.empty() &&
                    world.minotaur->wounds > 0;
         }},
    Hint{"loud", msg("Water and bones are loud underfoot. The ring shows your noise."),
         [](const World& world, const Events&) {
             return is_loud(world.level.at(tile_of(world.hero.position)));
         }},
    Hint{"amphora", msg("Smash an amphora with {use}. It may hold materials, but it is loud."),
         [](const World& world, const Events&) {
             return is_beside(world, Terrain::amphora) && plan_use(world).deed == Deed::smash;
         },
         false, std::nullopt, EventKind::amphora_broke},
    Hint{"brazier", msg("The *eye* by your hearts is open: by a brazier he sees you from afar."),
         [](const World& world, const Events&) { return is_at_large(world) && is_lit(world); }},
    Hint{"map", msg("Open the map with {map}. Time stands still while you read it."),
         [](const World& world, const Events&) {
             return world.tick > seconds(45) && is_calm(world);
         }},
    Hint{"lost", msg("Lost? The thread {thread} leads to what you lack. But it *calls him*."),
         [](const World& world, const Events&) {
             return world.tick > seconds(70) && is_calm(world) &&
                    objective_of(world) == Objective::gather;
         }},
    Hint{"devices", msg("Choose other devices with {previous_device} and {next_device}."),
         [](const World& world, const Events&) {
             return world.tick > seconds(75) && is_calm(world) &&
                    can_craft(world, DeviceKind::bell);
         },
         false, EventKind::chose},
    Hint{"craft", msg("Craft ahead with {craft} while he is far off: setting is then quicker."),
         [](const World& world, const Events&) {
             return world.tick > seconds(100) && is_calm(world) &&
                    can_craft(world, DeviceKind::jaw_trap);
         }},
};

std::size_t number_of(const Hint& hint) {
    return static_cast<std::size_t>(&hint - hint_table.data());
}

Ticks life_of(const Hint& hint) {
    return reading_ticks(hint.text.message.english) + seconds(1);
}

} // namespace

std::span<const Hint> all_hints() {
    return hint_table;
}

void Hints::recall() {
    static_assert(hint_table.size() <= decltype(seen_){}.size());
    for (const Hint& hint : hint_table) {
        seen_[number_of(hint)] = store::has_seen(data_.records(), hint.name);
    }
}

void Hints::retire(const Hint& hint) {
    if (seen_[number_of(hint)]) return;
    seen_.set(number_of(hint));
    data_.mark_seen(hint.name);
}

void Hints::show(const Hint* hint) {
    shown_ = hint;
    age_ = 0;
}

void Hints::age() {
    ++age_;
    if (shown_ == nullptr) return;
    if (age_ == read_after) retire(*shown_);
    if (age_ >= life_of(*shown_)) show(nullptr);
}

void Hints::retire_the_moot(const Events& events) {
    const auto happened = [&](std::optional<EventKind> kind) { return kind && events.has(*kind); };
    for (const Hint& hint : hint_table) {
        const bool showing = &hint == shown_;
        if (!happened(hint.outgrown_by) && !(showing && happened(hint.ended_by))) continue;
        retire(hint);
        if (showing) show(nullptr);
    }
}

bool Hints::is_out_of_place(const World& world, const Events& events) const {
    if (shown_ == nullptr || shown_->urgent || !world.rules->switches.things) return false;
    return is_climax(world) || events.has(EventKind::wounded) ||
           (shown_->lapses && !shown_->matters(world, events));
}

void Hints::observe(const World& world, const Events& events) {
    age();
    retire_the_moot(events);
    if (is_out_of_place(world, events)) show(nullptr);
    const bool free = shown_ == nullptr && age_ >= rest_between_hints && !is_climax(world);
    for (const Hint& hint : hint_table) {
        // Nothing gives way to a hint that is less pressing than itself.
        if (&hint == shown_ || !(hint.urgent || free)) return;
        if (seen_[number_of(hint)] || !hint.matters(world, events)) continue;
        show(&hint);
        return;
    }
}

int Hints::opacity() const {
    return shown_ == nullptr ? 0 : std::min({255, (age_ + 1) * 40, (life_of(*shown_) - age_) * 12});
}

} // namespace asterion::scenes
