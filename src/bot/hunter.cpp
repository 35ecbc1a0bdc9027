#include "policy.hpp"

#include "asterion/world/collision.hpp"

#include <algorithm>

/// The hunt under rules that have things: arm, call, taunt, release, dodge.
namespace asterion::bot {
namespace {

/// Near enough to an armed thing to be its bait.
constexpr Length post_reach = tiles(4.5);

Mechanism mechanism_of(const Snare& snare) {
    return weapon_traits[snare.weapon].mechanism;
}

bool slips_on(const Knowledge& known, Mechanism mechanism) {
    return mechanism == Mechanism::burns && temper_traits[known.temper].slips;
}

/// Where he probably is by now, and will be a moment later.
Position expected_at(const Knowledge& known, const Sighting& him, Ticks later) {
    const bool runs = him.moving || state_traits[him.state].hurtling;
    return him.position +
           scaled(him.heading,
                  runs ? known.rules->of(known.temper).hunt_speed * (reaction + later) : 0,
                  tile_length);
}

bool would_wound(const Knowledge& known, const Course& course) {
    return std::ranges::any_of(course.hits(),
                               [&](const Snare& snare) { return is_useful(known, snare); });
}

bool is_time_to_release(const Knowledge& known) {
    const std::optional<Sighting>& him = known.monsters().seen;
    if (known.plan.deed != Deed::release || !known.plan.rig || !him) return false;
    const Rig& rig = *known.plan.rig;
    const Mechanism mechanism = weapon_traits[rig.weapon].mechanism;
    const StateTraits& state = state_traits[him->state];
    const bool committed = state.hurtling || state.held || (him->lane && him->lane->locked);
    const bool careless = known.is_he_careless();
    if (mechanism == Mechanism::rolls)
        return (state.held || (careless && !state.aiming)) &&
               within(him->position, rig.position, tiles(4.5));
    if (committed && him->course) {
        return std::ranges::any_of(
                   him->course->hits(),
                   [&](const Snare& hit) { return hit.position == rig.position; }) ||
               is_in_reach(*known.rules, rig, him->position);
    }

    return (committed || careless || slips_on(known, mechanism)) && !state.aiming &&
           is_in_reach(*known.rules, rig, expected_at(known, *him, seconds(0.2)));
}

/// Where he will be as he comes within a charge of the thing.
std::optional<Position> mouth_of_approach(Knowledge& known, const Snare& ambush) {
    const std::optional<Sighting>& him = known.monsters().seen;
    std::optional<Position> from = him ? expected_at(known, *him, 0) : known.threat();
    if (!him && known.approach && within(centre_of(*known.approach), ambush.position, tiles(11)))
        from = centre_of(*known.approach);
    if (!from) return std::nullopt;
    const DistanceField& field = known.field_to(tile_of(known.hero.position));
    for (std::optional<Tile> tile = tile_of(*from); tile; tile = field.next(*tile)) {
        if (within(*from, ambush.position, tiles(7)) &&
            has_line_of_sight(known.ground, *from, ambush.position))
            break;
        from = centre_of(*tile);
    }
    return from;
}

/// Before a thing that he must hurtle into, and behind any other.
Position post_for(Knowledge& known, const Snare& ambush) {
    const std::optional<Position> from = mouth_of_approach(known, ambush);
    const Mechanism mechanism = mechanism_of(ambush);
    Vec side = known.hero.position - ambush.position;
    const bool struck = must_be_struck(known, ambush.weapon);
    if (from) side = struck ? *from - ambush.position : ambush.position - *from;
    const bool wide = mechanism == Mechanism::burns || mechanism == Mechanism::walks ||
                      mechanism == Mechanism::sweeps || mechanism == Mechanism::drops;
    return bait_position(known, ambush.position, side,
                         wide     ? tiles(2.6)
                         : struck ? tiles(1.3)
                                  : tiles(1.9));
}

/// Whether he would meet the thing on foot, and fall for it, before he reached the hero.
bool is_shield(const Knowledge& known, const Snare& ambush, Position him) {
    const Mechanism mechanism = mechanism_of(ambush);
    const bool careless = known.is_he_careless();
    const Vec mine = with_length(known.hero.position - ambush.position, tile_length);
    const Vec his = with_length(ambush.position - him, tile_length);
    return ((careless && mechanism == Mechanism::trodden) || mechanism == Mechanism::walks ||
            slips_on(known, mechanism)) &&
           dot(mine, his) > std::int64_t{tile_length} * tiles(0.7);
}

bool can_hold_post(Knowledge& known, const Intent& intent, const Snare& ambush) {
    const Glimpse& glimpse = known.monsters();
    const std::optional<Position> threat = known.threat();
    if (!threat || !glimpse.heard) return true;
    const Position me = known.hero.position;
    // With him at its heels there is no time to take up a post.
    if (!within(me, ambush.position, post_reach)) {
        const bool time = !glimpse.hunted || glimpse.heard->steps >= 9 ||
                          within(me, ambush.position, 2 * post_reach);
        return time && is_on_my_side(known, tile_of(post_for(known, ambush)));
    }
    if (!glimpse.seen) return glimpse.heard->steps > 3;
    if (glimpse.seen->lane) return true;
    if (glimpse.seen->state == MinotaurState::wreck) return false;
    if (is_shield(known, ambush, *threat)) return true;
    // After a charge he answers no taunt for a while, so it must win back its distance.
    const Length covers =
        (intent.next_taunt - known.tick) * known.rules->of(known.temper).hunt_speed / 2;
    return !within(*threat, me, std::max(covers, 0) + tiles(3.4));
}

bool is_time_to_taunt(const Knowledge& known, const Snare& ambush) {
    const std::optional<Sighting>& him = known.monsters().seen;
    if (!him || !state_traits[him->state].on_foot || is_shield(known, ambush, him->position))
        return false;
    const Position at = expected_at(known, *him, 0);
    return within(at, known.hero.position, known.rules->things.taunt_to + tiles(0.5)) &&
           would_wound(known,
                       course_of(known.arena(), charge_at(*known.rules, at, known.hero.position)));
}

/// Shades that will not leave its post alone must be put up with in the end.
bool is_tired_of_waiting(const Knowledge& known, const Intent& intent) {
    return known.tick > intent.next_thread + seconds(20);
}

Command hold_post(Knowledge& known, Intent& intent, const Snare& ambush, Manner manner) {
    const Glimpse& glimpse = known.monsters();
    const bool aiming = glimpse.seen && glimpse.seen->lane;
    const Position post = post_for(known, ambush);
    const bool in_place = within(known.hero.position, ambush.position, post_reach);
    const bool hurried = glimpse.hunted && steps_from_him(known) <= 12 &&
                         !within(known.hero.position, post, tiles(1));
    Command command = steer(known, {.place = post,
                                    .gait = hurried ? Gait::sprint : Gait::walk,
                                    .dodges_him = manner == Manner::careful || !in_place,
                                    .stands_to_him = in_place && !aiming});
    if (!in_place) return command;
    if (const auto trick = dress_ambush(known, intent, ambush, post)) return *trick;
    const bool impatient = is_tired_of_waiting(known, intent);
    const bool ready =
        known.hero.stamina > known.rules->hero.full_stamina * 3 / 4 &&
        (!glimpse.hunted || keeps_calling(known)) &&
        !is_shade_within(known, impatient || known.holds(Relic::beeswax) ? tiles(2) : tiles(6)) &&
        known.since_wound > sulks_for(known) &&
        (known.tick >= intent.next_thread || keeps_calling(known)) &&
        known.tick > known.rules->things.wakes_for;
    if (ready) intent.next_thread = known.tick + (glimpse.heard ? seconds(2) : seconds(6));

    command.thread = ready || (manner == Manner::careful && !known.hero.holds_thread &&
                               is_time_to_taunt(known, ambush));
    return command;
}

/// Nothing if the job turns out not to be possible.
std::optional<Command> work(Knowledge& known, const Job& job) {
    if (known.plan.deed == Deed::arm && known.plan.rig && known.plan.rig->weapon == Weapon::talos &&
        known.plan.refusal == Refusal::none)
        return Command{.use = true};
    if (tile_of(known.hero.position) != job.stand) return steer(known, {centre_of(job.stand)});
    Command command{.face = job.face, .choose = job.device.value_or(DeviceKind::jaw_trap)};
    if (known.hero.facing != job.face || known.hero.satchel.chosen != command.choose)
        return command;
    const Plan& plan = known.plan;
    const bool as_meant = job.device ? plan.device.kind == job.device &&
                                           (plan.deed == Deed::set || plan.deed == Deed::throw_it)
                                     : plan.deed == Deed::arm;
    command.use = true;
    return as_meant && plan.refusal == Refusal::none ? std::optional(command) : std::nullopt;
}

std::optional<Command> pursue_job(Knowledge& known, Intent& intent,
                                  const std::optional<Snare>& ambush, Manner manner) {
    const auto is_flying = [](const Device& device) {
        return device_traits[device.kind].trigger == Trigger::spilt;
    };
    if (std::ranges::any_of(known.devices, is_flying)) return Command{};
    if (known.tick >= intent.next_survey &&
        (!intent.job || known.steps_to(intent.job->stand).value_or(9) > 4)) {
        intent.job = choose_job(known, intent, ambush, manner);
        intent.next_survey = known.tick + (intent.job ? seconds(3) : seconds(1));
    }
    if (!intent.job) return std::nullopt;
    const std::optional<Command> command =
        known.steps_to(intent.job->stand) ? work(known, *intent.job) : std::nullopt;
    if (!command) intent.refused.push_back(intent.job->stand);
    if (!command || command->use) {
        intent.job.reset();
        intent.next_survey = known.tick;
    }
    return command ? command : Command{};
}

/// Whether a free deed would put something in his way, and not in the hero's.
bool would_hinder(const Knowledge& known, FreeDeed deed, Position threat, const Command& going) {
    const Position me = known.hero.position;
    const Vec behind = centre_of(deed.tile) - me;
    if (dot(behind, threat - me) <= 0 || behind.x * going.x + behind.y * going.y >= 0 ||
        within(behind, {}, tiles(0.9)))
        return false;
    // It sets no fire that could run under its own feet, or burn what it has paid for.
    const bool safe =
        !known.would_burn(tile_of(me)) && std::ranges::none_of(known.rigs, [&](const Rig& rig) {
            return rig.paid && within(rig.position, me, tiles(5));
        });
    return deed.verb == Verb::drop || (safe && deed.verb != Verb::raise && deed.verb != Verb::saw);
}

/// Drops, lights, tips or pushes what it has just come past, or lies low, before it takes to its
/// heels.
Command get_away(Knowledge& known, Intent& intent, Position threat) {
    const Glimpse& glimpse = known.monsters();
    const Position me = known.hero.position;
    const bool unnoticed = !glimpse.hunted && !known.hero.spotted && known.hero.exposed == 0 &&
                           !within(threat, me, tiles(3));
    if (unnoticed && !is_shade_within(known, tiles(4)) && !known.knows_of_peril()) {
        if (const auto reeds = nearest_hiding_place(known, 4))
            return steer(known, {centre_of(*reeds), Gait::sneak});
    }
    if (const auto command = distract(known, intent, threat)) return *command;
    if (const auto command = cover_retreat(known, intent, threat)) return *command;
    Command command = evade(known, intent, threat);
    // A charge that misses costs him more than it costs the hero.
    const bool spent = known.hero.stamina < known.rules->hero.full_stamina / 2;
    command.thread = spent && glimpse.seen && glimpse.seen->state == MinotaurState::hunt &&
                     !known.hero.holds_thread && within(threat, me, tiles(3.6)) &&
                     open_tiles_about(known.ground, tile_of(me), 1) >= 8;
    command.craft =
        known.free_deed && glimpse.hunted && would_hinder(known, *known.free_deed, threat, command);
    return command;
}

/// Some ground never gives him the right line, and then it is best to try elsewhere.
std::optional<Snare> ambush_worth_waiting_by(Knowledge& known, Intent& intent) {
    const std::optional<Snare> ambush = choose_ambush(known);
    if (ambush && known.tick - intent.ambush_began < seconds(60)) return ambush;
    constexpr std::size_t most_remembered = 3;
    if (ambush && known.hopeless.size() == most_remembered)
        known.hopeless.erase(known.hopeless.begin());
    if (ambush) known.hopeless.push_back(ambush->position);
    intent.ambush_began = intent.next_thread = known.tick;
    return std::nullopt;
}

/// What it cannot use where it is, is worth more in the purse. A rattle is made from what is spare.
std::optional<Command> keep_house(Knowledge& known, Intent& intent) {
    const Satchel& satchel = known.hero.satchel;
    if (known.free_deed && known.free_deed->verb == Verb::raise) return Command{.craft = true};
    if (satchel.materials.scrap >= 4 && satchel.devices[index_of(DeviceKind::rattle)] == 0 &&
        !known.free_deed) {
        return Command{.craft = true, .choose = DeviceKind::rattle};
    }
    if (satchel.materials.rope + satchel.materials.scrap >= 3 || nearest_material(known, 1000) ||
        nearest_frontier(known))
        return std::nullopt;
    std::optional<Snare> idle;
    each_snare(known.arena(), [&](const Snare& snare) {
        idle = snare.weapon == Weapon::fire || snare.weapon == Weapon::talos ? idle : snare;
    });
    if (!idle) return std::nullopt;
    if (known.plan.deed == Deed::disarm || known.plan.deed == Deed::take_back ||
        (known.plan.deed == Deed::arm && known.plan.rig && known.plan.rig->watched)) {
        return Command{.use = true};
    }
    intent.find = {};
    const Vec to = idle->position - known.hero.position;
    Command command = steer(known, {bait_position(known, idle->position, -to, tiles(0.9))});
    command.face = facing_of(to);
    command.choose = weapon_traits[idle->weapon].device;
    return command;
}

/// One lure for two wounds is worth a longer walk.
bool saves_for_a_chain(const Knowledge& known) {
    const Materials& held = known.hero.satchel.materials;
    return known.wounds + 1 < known.wounds_needed &&
           held.rope + held.scrap < (taste_for_chains(known) > 0 ? 7 : 5);
}

/// What it does while he is not close, most pressing first.
std::optional<Command> work_in_peace(Knowledge& known, Intent& intent,
                                     const std::optional<Snare>& ambush, Manner manner) {
    std::optional<Command> duty =
        shake_off_shades(known, intent, ambush && is_tired_of_waiting(known, intent));
    if (!duty && (!ambush || known.objective == Objective::seek_heart))
        duty = do_chore(known, intent, manner);
    if (duty) {
        intent.job.reset();
        return duty;
    }
    if (!ambush && !intent.job) {
        if (!known.he_is_at_bay && nearest_material(known, saves_for_a_chain(known) ? 30 : 14))
            return forage(known, intent);
        if (const auto pouring = pour_lamp(known, intent)) return pouring;
    }
    return pursue_job(known, intent, ambush, manner);
}

Command choose_move(Knowledge& known, Intent& intent, Manner manner) {
    const Glimpse& glimpse = known.monsters();
    const std::optional<Position> threat = known.threat();
    const bool asleep = known.tick + seconds(3) < known.rules->things.wakes_for;
    if (glimpse.hunted || (steps_from_him(known) <= 12 && !asleep))
        intent.wary_until = known.tick + seconds(1.5);
    if (glimpse.seen && glimpse.seen->state == MinotaurState::charge)
        intent.next_taunt = known.tick + known.rules->things.between_taunts;
    // Under the cap it finishes its work as he watches, for as long as there is time to.
    const bool brazen =
        known.holds(Relic::cap_of_hades) && intent.job && steps_from_him(known) >= 9;
    const bool pressed = threat && known.tick < intent.wary_until && !brazen;
    if (known.hero.task != Task::none && !pressed && !is_shade_within(known, tiles(2.5))) return {};
    if (is_leaving(known)) return pressed ? get_away(known, intent, *threat) : leave(known, intent);

    const std::optional<Snare> ambush = ambush_worth_waiting_by(known, intent);
    if (pressed) {
        intent.job.reset();
    } else if (const auto work = work_in_peace(known, intent, ambush, manner)) {
        return *work;
    }
    const bool his_guard_is_down = known.since_wound > sulks_for(known);
    const bool camped = manner == Manner::lazy && ambush &&
                        within(known.hero.position, ambush->position, post_reach);
    if (ambush &&
        (camped || ((his_guard_is_down || !pressed) && can_hold_post(known, intent, *ambush)))) {
        return hold_post(known, intent, *ambush, manner);
    }
    if (pressed) return get_away(known, intent, *threat);
    const std::optional<Command> chore = keep_house(known, intent);
    return chore ? *chore : forage(known, intent);
}

} // namespace

Command hunt_with_things(Knowledge& known, Intent& intent, Manner manner) {
    Command command = choose_move(known, intent, manner);
    if (manner == Manner::careful) add_flourishes(known, command);
    // It leads a captive whenever he is not close, and keeps moving as it was.
    if (known.leads_a_captive && steps_from_him(known) > 6 && !is_shade_within(known, tiles(2.5)))
        command.thread = true;
    command.use = command.use || is_time_to_release(known);
    return command;
}

} // namespace asterion::bot
