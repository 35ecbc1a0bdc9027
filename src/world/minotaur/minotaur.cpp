#include "asterion/world/tribute.hpp"
#include "world/things/things.hpp"

#include <algorithm>

namespace asterion {
namespace {

using State = MinotaurState;

constexpr Ticks looks_about_for = seconds(1);
constexpr Ticks sniffs_for = seconds(0.8);
constexpr int search_steps = 6;

void let_time_pass(Minotaur& him) {
    count_up(him.state_ticks);
    for (Ticks* timer :
         {&him.charge_cooldown, &him.on_guard, &him.distracted, &him.marked, &him.saw_hero,
          &him.reeling, &him.sure_footed, &him.taunt_cooldown, &him.detour_cooldown}) {
        count_down(*timer);
    }
    for (Scar& scar : him.scars) {
        count_down(scar.remembered);
    }
    std::erase_if(him.scars, [](const Scar& scar) { return scar.remembered == 0; });

    const bool chasing = state_traits[him.state].chasing;
    if (chasing && him.warning > 0) count_up(him.chase);
    // The last tick of revenge is spent by `hunt`, which is where he can turn away.
    if (chasing && him.revenge > 1) --him.revenge;
}

/// One of the hiding places near where he lost the hero.
std::optional<Tile> choose_hiding_place(World& world, const Minotaur& him) {
    const DistanceField& about = world.derived.scratch.toward(him.last_sensed, search_steps + 1);
    std::optional<Tile> chosen;
    for (int i = 0, count = 0; i < about.reached_count(); ++i) {
        const Tile tile = about.reached(i);
        if (terrain_traits[world.level.at(tile)].trampled && world.random.below(++count) == 0)
            chosen = tile;
    }
    return chosen;
}

void begin_search(World& world, Minotaur& him, Events& events) {
    enter(him, State::search);
    him.chase = 0;
    him.pause = sniffs_for;
    events.add(EventKind::sniffed, him.position);
    if (!world.rules->switches.things) return;
    him.tramples = choose_hiding_place(world, him);
    if (!him.tramples) return;
    head_for(him, *him.tramples);
    him.pause = world.rules->things.trample_warning;
    events.add(EventKind::eyed_reeds, centre_of(*him.tramples));
}

/// Called from far off, he loses no time in coming within earshot.
bool is_hurrying(const World& world, const Minotaur& him) {
    const int earshot = world.rules->fairness.warn_steps;
    return world.rules->switches.things && !him.sees_hero &&
           within(centre_of(him.last_sensed), world.hero.position, world.rules->minotaur.sight) &&
           steps_from_hero(world, tile_of(him.position)).value_or(earshot + 1) > earshot &&
           him.revenge == 0;
}

void begin_withdrawal(World& world, Minotaur& him) {
    enter(him, State::withdraw);
    him.revenge = 0;
    him.chase = 0;
    head_for(him, choose_refuge(world, him));
}

/// What he does once he can move again.
void recover(World& world, Minotaur& him, Events& events) {
    if (!is_at_large(world)) {
        enter(him, State::flee);
        head_for(him, world.level.goal);
        events.add(EventKind::roared, him.position);
    } else if (him.revenge == 1) {
        begin_withdrawal(world, him);
    } else {
        enter(him, State::hunt);
    }
}

void roam(World& world, Minotaur& him, Events& events) {
    const MinotaurRules& rules = world.rules->minotaur;
    him.chase = 0;
    const bool sent = world.director.quiet >= world.rules->director.patience;
    const Length pace = sent ? rules.investigate_speed : rules.roam_speed;
    if (walk(world, him, is_heading_hero_off(world, him) ? rules.flee_speed : pace, events)) return;
    head_for(him, choose_room(world, him));
    him.pause = looks_about_for;
}

void hunt(World& world, Minotaur& him, Events& events) {
    const MinotaurRules& rules = world.rules->minotaur;
    if (him.revenge == 1) {
        begin_withdrawal(world, him);
        return;
    }
    if (try_wind_up(world, him, events) || take_detour(world, him, events)) return;
    head_for(him, him.last_sensed);
    const int quickenings = std::min(him.chase / rules.quicken_every, rules.most_quickenings);
    const int rages = him.torn + (is_robbed(world) ? 1 : 0);
    const bool sure = him.sees_hero || world.hero.exposed > 0;
    const Length speed =
        (sure ? world.rules->of(him.temper).hunt_speed : rules.trail_speed) *
        (100 + quickenings * rules.quicken_per_cent + rages * world.rules->things.rage_per_cent) /
        100;
    const bool has_him = him.last_sensed == tile_of(world.hero.position) && him.sees_hero &&
                         steps_from_hero(world, tile_of(him.position));
    const Length pace = is_hurrying(world, him) ? world.rules->things.hurry_speed : speed;
    if (!walk(world, him, pace, events) && !has_him) begin_search(world, him, events);
}

void search(World& world, Minotaur& him, Events& events) {
    if (him.state_ticks >= world.rules->minotaur.search_for) {
        enter(him, State::roam);
        head_for(him, choose_room(world, him));
        return;
    }
    if (walk(world, him, world.rules->minotaur.search_speed, events)) return;
    const DistanceField& about = world.derived.scratch.toward(him.last_sensed, search_steps + 1);
    const int count = about.reached_count();
    // The farther half, so that he casts about rather than shuffles.
    if (count > 0) head_for(him, about.reached(world.random.between(count / 2, count - 1)));
    him.pause = sniffs_for;
    events.add(EventKind::sniffed, him.position);
}

void withdraw(World& world, Minotaur& him, Events& events) {
    if (him.state_ticks >= world.rules->minotaur.withdraw_for) {
        enter(him, State::roam);
        return;
    }
    const Vec to_hero = world.hero.position - him.position;
    const bool hero_in_the_way = within(world.hero.position, him.position, tiles(1.5)) &&
                                 dot(to_hero, him.waypoint - him.position) > 0;
    if (hero_in_the_way || !walk(world, him, world.rules->minotaur.withdraw_speed, events)) {
        head_for(him, choose_refuge(world, him));
        him.pause = seconds(0.3);
    }
}

void flee(World& world, Minotaur& him, Events& events) {
    if (walk(world, him, world.rules->minotaur.flee_speed, events)) return;
    enter(him, State::gone);
    him.marked = 0;
    open_goal(world, events);
}

void act(World& world, Minotaur& him, Events& events) {
    const MinotaurRules& rules = world.rules->minotaur;
    const auto recover_after = [&](Ticks duration) {
        if (him.state_ticks >= duration && him.blow_left == 0) recover(world, him, events);
    };
    switch (him.state) {
    case State::roam: roam(world, him, events); break;
    case State::investigate:
        if (!walk(world, him, rules.investigate_speed, events)) begin_search(world, him, events);
        break;
    case State::hunt: hunt(world, him, events); break;
    case State::search: search(world, him, events); break;
    case State::wind_up: wind_up(world, him, events); break;
    case State::charge: charge(world, him, events); break;
    case State::stunned: recover_after(rules.stunned_for); break;
    case State::caught: recover_after(world.rules->of(him.temper).held_for); break;
    case State::withdraw: withdraw(world, him, events); break;
    case State::wreck:
        if (him.state_ticks == rules.wreck_for / 2) wreck_trap(world, him, events);
        recover_after(rules.wreck_for);
        break;
    case State::rear:
        if (him.warning == 0 || him.warning >= world.rules->fairness.least_warning)
            recover_after(0);
        break;
    case State::flee: flee(world, him, events); break;
    case State::stumble:
    case State::slide: tumble(world, him, events); break;
    case State::waking:
        if (him.state_ticks == 1) events.add(EventKind::woke, him.position);
        if (him.state_ticks >= world.rules->things.wakes_for) enter(him, State::roam);
        break;
    case State::retire: retire(world, him, events); break;
    case State::kneel: kneel(world, him, events); break;
    case State::rise:
        him.last_sensed = tile_of(world.hero.position);
        turn_toward(him, world.hero.position - him.position);
        recover_after(world.rules->journey.rise_for);
        break;
    case State::gone:
    case State::dead: break;
    }
}

} // namespace

void move_minotaur(World& world, Minotaur& him, Events& events) {
    let_time_pass(him);
    run_blow(world, him, events);
    if (is_at_large(world)) sense(world, him, events);
    keep_to_heart(world, him, events);
    answer_taunt(world, him, events);
    if (him.pause == 0) {
        act(world, him, events);
    } else {
        --him.pause;
        if (him.state == State::hunt) turn_toward(him, centre_of(him.last_sensed) - him.position);
    }
    if (world.rules->switches.things) tread(world, him, events);
}

void wound(World& world, Minotaur& him, int wounds, Events& events) {
    const MinotaurRules& rules = world.rules->minotaur;
    wounds = std::min(wounds, wounds_to_beat(world) - him.wounds);
    him.wounds += wounds;
    him.on_guard = rules.on_guard_for;
    remember_wound(world, him);
    events.add(EventKind::wounded, him.position, wounds);
    if (!is_at_large(world)) succumb(world, him, events);
}

void remember_wound(const World& world, Minotaur& him) {
    him.chase = 0;
    him.revenge = world.rules->of(him.temper).revenge_for + 1;
    if (!holds(world, Relic::lethe_water))
        him.scars.push_back({him.position, world.rules->minotaur.scar_remembered});
}

void succumb(World& world, Minotaur& him, Events& events) {
    him.sees_hero = false;
    seal_depth(world, events);
    if (world.terms.last_depth) {
        enter(him, State::dead);
        events.add(EventKind::minotaur_died, him.position);
        open_goal(world, events);
    } else if (him.state != State::stunned) {
        enter(him, State::caught);
    }
}

} // namespace asterion
