// Everything that a hint can say. A new thing needs only a row.

#include "asterion/world/foresight.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "hints.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

template <auto... Tests>
bool on_all(const World& world, const Events& events) {
    return (Tests(world, events) && ...);
}

template <auto Test>
bool unless(const World& world, const Events& events) {
    return !Test(world, events);
}

/// Any question about the world alone.
template <bool (*Question)(const World&)>
bool when(const World& world, const Events& /*events*/) {
    return Question(world);
}

bool with_things(const World& world, const Events& /*events*/) {
    return world.rules->switches.things;
}

bool with_journey(const World& world, const Events& /*events*/) {
    return world.rules->switches.journey;
}

bool on_a_rescue(const World& world, const Events& /*events*/) {
    return freed_captive(world) != nullptr;
}

/// There is a Minotaur to wound, and the means to.
bool in_a_hunt(const World& world, const Events& /*events*/) {
    return is_at_large(world) && !world.terms.flight;
}

template <EventKind Kind>
bool on_event(const World& /*world*/, const Events& events) {
    return events.has(Kind);
}

template <Objective Wanted>
bool on_objective(const World& world, const Events& /*events*/) {
    return objective_of(world) == Wanted;
}

template <MinotaurState State>
bool on_state(const World& world, const Events& /*events*/) {
    return world.minotaur && world.minotaur->state == State;
}

template <DeviceKind Kind>
bool on_choosing(const World& world, const Events& /*events*/) {
    return !world.terms.flight && world.hero.satchel.chosen == Kind;
}

template <DeviceKind Kind>
bool on_affording(const World& world, const Events& /*events*/) {
    return craft_refusal(world, Kind) == Refusal::none;
}

template <int Seconds>
bool after_seconds(const World& world, const Events& /*events*/) {
    return world.tick > Seconds * ticks_per_second;
}

template <class Test>
bool is_any_snare(const World& world, Test test) {
    bool found = false;
    each_snare(arena_of(world), [&](const Snare& snare) { found |= test(snare); });
    return found && is_at_large(world);
}

/// Something that can wound him has been armed, and meets him in this way.
template <Mechanism First, Mechanism Last = First>
bool on_arming(const World& world, const Events& /*events*/) {
    return is_any_snare(world, [&](const Snare& snare) {
        const Mechanism mechanism = weapon_traits[snare.weapon].mechanism;
        return mechanism >= First && mechanism <= Last && spoiler_of(world, snare) == Spoiler::none;
    });
}

bool on_crossed_glyph(const World& world, const Events& /*events*/) {
    return is_any_snare(world, [&](const Snare& snare) {
        return in_view(world, tile_of(snare.position)) && spoiler_of(world, snare) != Spoiler::none;
    });
}

bool on_a_lane(const World& world, const Events& /*events*/) {
    return charge_lane(world).has_value();
}

bool on_a_red_lane(const World& world, const Events& /*events*/) {
    const std::optional<Lane> lane = charge_lane(world);
    return lane && lane->locked;
}

bool on_hoofprints(const World& world, const Events& /*events*/) {
    return !is_climax(world) && !is_awaited_in_heart(world) &&
           his_approach(world).steps().size() > 1;
}

/// One more wound would lose an Athenian who is still in a cell.
bool on_a_last_chance(const World& world, const Events& /*events*/) {
    return is_at_large(world) && world.minotaur->wounds + 1 == wounds_to_beat(world) &&
           std::ranges::count(world.captives, Plight::shut, &Captive::plight) > 0;
}

template <DeviceKind Kind>
bool on_placing(const World& world, const Events& /*events*/) {
    return std::ranges::count(world.devices, Kind, &Device::kind) > 0;
}

template <Harm Stopped>
bool on_wearing(const World& world, const Events& /*events*/) {
    return world.minotaur && std::ranges::count(world.minotaur->armour, Stopped) > 0;
}

bool on_armour(const World& world, const Events& /*events*/) {
    return world.minotaur && is_at_large(world) && !world.minotaur->armour.empty();
}

bool on_last_heart(const World& world, const Events& /*events*/) {
    return world.hero.hearts == 1;
}

bool on_a_shade(const World& world, const Events& /*events*/) {
    return std::ranges::any_of(world.shades, [&](const Shade& shade) {
        return shade.state == ShadeState::chase && in_view(world, tile_of(shade.position));
    });
}

bool on_the_thread(const World& world, const Events& /*events*/) {
    return world.hero.exposed > 0;
}

bool on_seeing_the_way_out(const World& world, const Events& /*events*/) {
    return in_view(world, world.level.goal);
}

constexpr auto on_being_hunted = on_state<MinotaurState::hunt>;
constexpr auto on_luring = on_objective<Objective::lure>;

/// A thing in a room, explained when it is first seen.
constexpr Hint lore_of(std::string_view name, Terrain terrain, Message text,
                       Hint::Test matters = on_all<with_things, in_a_hunt>) {
    return {.name = name, .text = text, .matters = matters, .about = terrain};
}

/// As `lore_of`, for a thing that is seldom met and soon passed.
constexpr Hint find_of(std::string_view name, Terrain terrain, Message text) {
    return {.name = name, .text = text, .matters = with_journey, .about = terrain, .cuts_in = true};
}

/// A device, explained while it is first chosen, unless one has been placed already.
template <DeviceKind Kind, auto... Tests>
constexpr Hint use_of(std::string_view name, Message text) {
    return {.name = name,
            .kind = HintKind::step,
            .text = text,
            .matters = on_all<on_choosing<Kind>, Tests...>,
            .mastered = on_placing<Kind>};
}

constexpr std::array hint_table{
    Hint{"charge", HintKind::alarm, msg("A *charge*! Step out of his lane!"),
         on_all<unless<with_things>, on_a_lane>},
    Hint{"lane", HintKind::alarm, msg("*Stand* until his lane turns red, then step aside!"),
         on_all<with_things, on_a_lane, unless<on_a_red_lane>>},
    Hint{"red", HintKind::alarm, msg("*Red! Step aside!*"), on_all<with_things, on_a_red_lane>},
    Hint{"trample", HintKind::alarm, msg("He is about to trample the marked reeds. Get out!"),
         [](const World& world, const Events&) {
             return world.minotaur && world.minotaur->tramples == tile_of(world.hero.position);
         }},
    Hint{"stone", HintKind::alarm, msg("A *stone* is about to fall. Keep off the marked floor!"),
         [](const World& world, const Events&) { return !world.rockfalls.empty(); }},
    Hint{"feint", HintKind::lesson, msg("That was a *feint*. Move only when his lane turns red."),
         on_event<EventKind::feinted>, std::nullopt, unless<on_a_lane>},
    Hint{"flank", HintKind::lesson, msg("He has not given up: he is coming round *the other way*."),
         on_event<EventKind::flanked>, std::nullopt, on_all<in_a_hunt, unless<on_a_lane>>},
    Hint{"release", HintKind::alarm, msg("Release it with {use} as he comes into its reach."),
         [](const World& world, const Events&) {
             if (!world.rules->switches.things) return false;
             // A wick is lit, not released, and the objective says so.
             const Plan plan = plan_use(world);
             return plan.deed == Deed::release && plan.rig && plan.rig->weapon != Weapon::fire;
         },
         EventKind::released},
    Hint{"armour", HintKind::lesson,
         msg("He now has *armour* against that harm. Use another kind next."),
         on_event<EventKind::armoured>, std::nullopt, on_all<on_armour, unless<on_a_lane>>},
    Hint{"torn", HintKind::lesson,
         msg("His armour took that, and is gone. The next will wound him."),
         on_event<EventKind::armour_torn>, std::nullopt,
         on_all<unless<on_event<EventKind::wounded>>, unless<on_a_lane>>},
    Hint{"wounded", HintKind::lesson,
         msg("He is hurt! Get away, and set the next trap *far from here*."),
         [](const World& world, const Events& events) {
             // Where blows chain, it would hide the rest of this one.
             const bool chains = world.rules->switches.things;
             return events.has(chains ? EventKind::blow_ended : EventKind::wounded) &&
                    is_at_large(world);
         },
         std::nullopt, on_all<in_a_hunt, unless<on_a_lane>>},
    Hint{"hit", HintKind::lesson, msg("A shade took a heart. One more hit kills you."),
         on_all<on_event<EventKind::hero_hit>, on_last_heart,
                unless<on_event<EventKind::hero_hurt>>>,
         std::nullopt, on_all<on_last_heart, unless<on_a_lane>>},
    Hint{"mishap", HintKind::lesson,
         msg("Fire, jars and axes take your hearts too. One more ends the run."),
         on_all<on_event<EventKind::hero_hurt>, on_last_heart>, std::nullopt,
         on_all<on_last_heart, unless<on_a_lane>>},
    Hint{"taunt", HintKind::lesson,
         msg("The sign over you: a fresh pull of {thread} makes him *charge*."),
         on_all<when<would_answer_taunt>, on_arming<Mechanism::struck>>, EventKind::taunted,
         on_all<on_being_hunted, on_arming<Mechanism::struck>>},
    Hint{"baiting", HintKind::alarm, msg("He is coming. Keep the trap between you and him."),
         [](const World& world, const Events& events) {
             return on_all<on_being_hunted, on_arming<Mechanism::trodden>>(world, events) &&
                    world.rigs.empty();
         }},
    Hint{.name = "hunted",
         .kind = HintKind::alarm,
         .text = msg("He is hunting you! Sprint with {sprint}, and get out of his sight."),
         .matters = on_all<on_being_hunted, unless<on_luring>, unless<when<is_calm>>>,
         .yields = true},
    Hint{"rescue",
         HintKind::alarm,
         {msg("Hold {thread} and they flee along the thread. It *calls him* too."),
          msg("Press {thread} and they flee along the thread. It *calls him* too.")},
         on_a_rescue,
         EventKind::rescued},
    Hint{.name = "thread",
         .kind = HintKind::alarm,
         .text = msg("The thread has told *him* where you are. Move on!"),
         .matters =
             on_all<on_the_thread, when<is_at_large>, unless<on_luring>, unless<when<is_climax>>,
                    unless<on_a_rescue>, unless<when<is_awaited_in_heart>>,
                    unless<on_state<MinotaurState::waking>>>,
         .yields = true},
    Hint{"shade", HintKind::lesson,
         msg("A *shade* takes a heart. It is slow to turn, so sidestep it."),
         on_all<on_a_shade, unless<when<is_climax>>, unless<on_being_hunted>>, std::nullopt,
         on_all<unless<on_being_hunted>, unless<on_event<EventKind::hero_hit>>>},
    Hint{"hoofprints", HintKind::lesson,
         msg("The gold marks are *hoofprints*: the way that he will come."), on_hoofprints,
         std::nullopt, on_hoofprints},

    Hint{"move", HintKind::step, msg("Walk with {move}."),
         [](const World& world, const Events&) { return world.hero_trail.size() <= 1; },
         EventKind::footstep},
    Hint{"waking", HintKind::step,
         msg("He is still *waking*, and cannot come until the count runs out."),
         on_state<MinotaurState::waking>},
    Hint{"escape",
         HintKind::step,
         {msg("The way out is open. Hold {thread} to see it, and run."),
          msg("The way out is open. Press {thread} to see it, and run.")},
         on_all<on_objective<Objective::escape>, unless<on_seeing_the_way_out>>},
    Hint{"heart", HintKind::step,
         msg("His last wound must fall in *the heart*. The thread {thread} leads there."),
         on_objective<Objective::seek_heart>},
    Hint{"winded", HintKind::step, msg("Out of breath. Walk until it comes back."),
         [](const World& world, const Events&) { return world.hero.winded; }},
    Hint{"crossed", HintKind::step,
         msg("A *crossed glyph* will not wound him. Stand by it to learn why."),
         on_all<with_things, on_crossed_glyph, unless<on_being_hunted>>},
    Hint{"tied", HintKind::step,
         msg("It is tied. Wait clear of its marks, and call him with {thread}."),
         on_all<on_arming<Mechanism::drops, Mechanism::burns>, unless<on_being_hunted>>,
         EventKind::released},
    Hint{"struck", HintKind::step,
         msg("He must *charge* into that. Stand before it, and dodge the red lane."),
         on_all<with_things, on_arming<Mechanism::struck>>},
    Hint{"behind",
         HintKind::step,
         {msg("Stand a few steps behind it. Hold {thread} to call him across."),
          msg("Stand a few steps behind it. Press {thread} to call him across.")},
         on_all<on_arming<Mechanism::trodden>, unless<on_being_hunted>>},
    Hint{"near", HintKind::step, msg("He is near, where the ripple points. Sneak with {sneak}."),
         on_all<unless<when<is_calm>>, unless<on_being_hunted>, unless<on_luring>>},
    Hint{"set", HintKind::step,
         msg("Stand still in a narrow passage, and set a *jaw trap* with {use}."),
         on_all<on_objective<Objective::set_trap>, on_affording<DeviceKind::jaw_trap>,
                when<is_calm>>,
         EventKind::set},
    // Not a word of the thread yet: with no trap, it is a newcomer's quickest way to die.
    Hint{"gather", HintKind::step,
         msg("Search the rooms for *rope* and *scrap*, and walk over them."),
         on_all<on_objective<Objective::gather>, when<is_calm>>, EventKind::set},

    Hint{"sixth", HintKind::lore,
         msg("That relic has the *sixth place* on your belt. {previous_device} and {next_device} "
             "reach it."),
         [](const World& world, const Events&) {
             return relic_device(world.hero.satchel) && !is_relic(world.hero.satchel.chosen);
         }},
    find_of("cell", Terrain::cell,
            msg("An *Athenian*! Free them with {use} before he is beaten, for a *reward*.")),
    find_of("altar", Terrain::altar, msg("An *altar*. Press {use} beside it to choose a relic.")),
    Hint{"captive", HintKind::lore,
         msg("An *Athenian* is caged on this depth, and is *lost* if you beat him first."),
         on_a_last_chance, EventKind::cell_opened, on_a_last_chance},
    // Early, or the things in every room would keep it waiting for ever.
    Hint{"map", HintKind::lore,
         msg("Open the map with {map}. Time stands still while you read it."), after_seconds<15>},
    lore_of("talos", Terrain::track,
            msg("*Talos* walks this track. Loosen his nail with {use}, and he falls on the bull.")),
    lore_of("molten", Terrain::molten,
            msg("*Molten bronze.* Stoke it with {use}, and make him charge into it.")),
    Hint{"stairs", HintKind::lore,
         msg("*Two stairs,* each with its place and omen. Stand near to read them."),
         [](const World& world, const Events&) {
             return world.level.second_goal && in_view(world, world.level.goal);
         }},

    use_of<DeviceKind::bell, unless<with_things>>(
        "bell", msg("String a *bell* across a passage: it marks him when he crosses.")),
    use_of<DeviceKind::bell, with_things>(
        "tripwire", msg("String a *bell* across a passage: at a run he trips, along the arrows.")),
    use_of<DeviceKind::flask>(
        "flask", msg("Throw a *flask* with {use}, and light its wick when he is on the oil.")),
    use_of<DeviceKind::rattle>(
        "rattle", msg("Throw a *rattle* with {use}: he goes to the noise, unless he sees you.")),
    use_of<DeviceKind::deadfall, unless<with_things>>(
        "deadfall", msg("Rig a *deadfall* on a column, and make him charge it: two wounds.")),
    use_of<DeviceKind::deadfall, with_things, unless<on_wearing<Harm::crush>>>(
        "column", msg("Rig a *deadfall* on a column, and make him charge it.")),

    lore_of("horns", Terrain::horns,
            msg("*Horns.* Arm them with {use}, and make him charge into them.")),
    lore_of("pit", Terrain::pit, msg("A *pit*. Cover it with {use}, and lead him across.")),
    lore_of("jar", Terrain::great_jar,
            msg("A *great jar*. Tie it with {use}, to roll it at him as he comes.")),
    lore_of("axe", Terrain::axe, msg("An *axe*. Tie it with {use}, to swing it as he passes.")),
    lore_of("portcullis", Terrain::gate,
            msg("A *portcullis*. {use} ties it to crush him; {craft} just drops it.")),
    lore_of("oil", Terrain::oil,
            msg("*Oil.* He slides on it, and you cannot sprint. {craft} lights it."), with_things),
    lore_of("reeds", Terrain::reeds,
            msg("Slip into *reeds* unseen and stand still, and he will not find you."),
            with_things),
    lore_of("hedge", Terrain::hedge, msg("A *hedge* is a wall that burns. Light it with {craft}."),
            with_things),
    lore_of("cracked", Terrain::cracked_wall,
            msg("A *cracked wall* bursts if he charges it. It may hide materials.")),
    lore_of("anvil", Terrain::anvil,
            msg("By an *anvil* crafting is instant and saves scrap, but it is loud.")),
    Hint{.name = "pillar",
         .text = msg("A *column* takes a *deadfall*, which falls if he charges it."),
         .matters = on_all<with_things, in_a_hunt>,
         .about = Terrain::column,
         .mastered = on_placing<DeviceKind::deadfall>},
    Hint{"fire", HintKind::lore, msg("He will not cross *fire*, but it burns you too."),
         [](const World& world, const Events&) {
             return std::ranges::any_of(
                 world.flames, [&](const Flame& flame) { return in_view(world, flame.tile); });
         }},
    Hint{"chain", HintKind::lore,
         msg("Set two *different* harms in his line, and one blow wounds twice."), on_armour},
    Hint{"loud", HintKind::lore,
         msg("Water and bones are loud underfoot. The ring shows your noise."),
         [](const World& world, const Events&) {
             return is_loud(world.level.at(tile_of(world.hero.position)));
         }},
    lore_of("amphora", Terrain::amphora,
            msg("An *amphora* may hold materials. {use} smashes it, loudly."), in_a_hunt),
    Hint{"brazier", HintKind::lore,
         msg("By a *brazier* he sees you from afar: the eye by your hearts opens."),
         on_all<when<is_at_large>, when<is_lit>>},
    lore_of("tip", Terrain::brazier,
            msg("Tip a *brazier* with {craft}, and its coals light what burns."), with_things),
    Hint{"lost", HintKind::lore,
         msg("Lost? The thread {thread} leads to what you lack. But it *calls him*."),
         on_all<after_seconds<70>, on_objective<Objective::gather>>, std::nullopt,
         on_objective<Objective::gather>},
    Hint{"devices", HintKind::lore,
         msg("Choose other devices with {previous_device} and {next_device}."),
         on_all<after_seconds<75>, on_affording<DeviceKind::bell>>, EventKind::chose},
    Hint{"craft", HintKind::lore,
         msg("Craft ahead with {craft} while he is far off: setting is then quicker."),
         on_all<in_a_hunt, after_seconds<100>, on_affording<DeviceKind::jaw_trap>>, std::nullopt,
         on_affording<DeviceKind::jaw_trap>},
};

} // namespace

std::span<const Hint> all_hints() {
    return hint_table;
}

} // namespace asterion::scenes
