#include "policy.hpp"

#include <algorithm>

/// What a bot does differently for the relics that it holds.
namespace asterion::bot {
namespace {

/// A relic that makes one way of wounding cheaper, safer or surer.
struct Taste {
    Relic relic = Relic::saw;
    std::optional<Mechanism> mechanism; ///< With none, it is for chains of any kind.
    int worth = 0;
};

constexpr auto tastes = std::to_array<Taste>({
    {Relic::pulley, Mechanism::drops, 70},
    {Relic::pulley, Mechanism::sweeps, 70},
    {Relic::gut_string, Mechanism::drops, 70},
    {Relic::gut_string, Mechanism::sweeps, 70},
    {Relic::earth_shaker, Mechanism::rolls, 70},
    {Relic::earth_shaker, Mechanism::sweeps, 70},
    {Relic::red_cloak, Mechanism::struck, 35},
    {Relic::crane_dance, Mechanism::struck, 35},
    {Relic::leapers_belt, Mechanism::struck, 35},
    {Relic::salve, Mechanism::burns, 80},
    {Relic::naphtha, Mechanism::burns, 60},
    {Relic::double_spring, Mechanism::trodden, 60},
    {Relic::double_spring, {}, 25},
    {Relic::ichor, {}, 40},
});

int total_taste(const Knowledge& known, std::optional<Mechanism> mechanism) {
    int total = 0;
    for (const Taste& taste : tastes) {
        if (taste.mechanism == mechanism && known.holds(taste.relic)) total += taste.worth;
    }
    return total;
}

bool has_set(const Knowledge& known, DeviceKind kind) {
    return std::ranges::count(known.devices, kind, &Device::kind) > 0;
}

/// Takes a device in hand, turns, and uses it; then leaves such tricks alone for a while.
Command deploy(const Knowledge& known, Intent& intent, DeviceKind kind, Facing face) {
    Command command{.face = face, .choose = kind};
    if (known.hero.facing != face || known.hero.satchel.chosen != kind) return command;
    command.use = known.plan.device.kind == kind && known.plan.refusal == Refusal::none &&
                  (known.plan.deed == Deed::set || known.plan.deed == Deed::throw_it);
    intent.next_trick = known.tick + seconds(10);
    return command;
}

} // namespace

std::optional<Command> dress_ambush(Knowledge& known, Intent& intent, const Snare& ambush,
                                    Position post) {
    const std::optional<DeviceKind> kind = relic_device(known.hero.satchel);
    const bool ready = known.tick >= intent.next_trick && !known.monsters().heard &&
                       within(known.hero.position, post, tiles(0.6));
    if (!kind || is_thrown(*kind) || !ready || has_set(known, *kind) || !can_have(known, *kind))
        return std::nullopt;
    // A cow must stand where a charge at it ends in the thing; a knot or a net suits the rest.
    if ((*kind == DeviceKind::cow) != must_be_struck(known, ambush.weapon) &&
        *kind != DeviceKind::knot)
        return std::nullopt;
    if (*kind == DeviceKind::knot && known.since_wound < sulks_for(known)) return std::nullopt;
    const Vec toward = ambush.position - known.hero.position;
    return deploy(known, intent, *kind,
                  facing_of(must_be_struck(known, ambush.weapon) ? -toward : toward));
}

std::optional<Command> cover_retreat(Knowledge& known, Intent& intent, Position threat) {
    const Position me = known.hero.position;
    const bool has_ember = known.hero.satchel.devices[index_of(DeviceKind::ember)] > 0;
    if (has_ember && known.tick >= intent.next_trick && known.monsters().seen &&
        known.monsters().hunted && !within(threat, me, tiles(5))) {
        return deploy(known, intent, DeviceKind::ember, facing_of(threat - me));
    }
    return std::nullopt;
}

std::optional<Command> pour_lamp(Knowledge& known, Intent& intent) {
    if (!known.holds(Relic::leaking_lamp) || known.wears(Harm::burn) || known.he_is_at_bay ||
        is_shade_within(known, tiles(5)) ||
        known.hero.oil_leaked >= known.rules->journey.lamp_tiles)
        return std::nullopt;
    if (!intent.pool || !is_on_my_side(known, *intent.pool)) intent.pool = open_ground(known);
    if (!intent.pool) return std::nullopt;
    if (!within(known.hero.position, centre_of(*intent.pool), tiles(3)))
        return steer(known, {centre_of(*intent.pool)});
    // The middle is left for last, so that the wick lies there.
    const bool closing = known.hero.oil_leaked + 2 == known.rules->journey.lamp_tiles &&
                         tile_of(known.hero.position) != intent.pool;
    const std::optional<Tile> dry = closing ? intent.pool : dry_tile_near(known, *intent.pool);
    if (!dry) return std::nullopt;
    return steer(known, {centre_of(*dry), Gait::sneak});
}

int taste_for(const Knowledge& known, Weapon weapon) {
    return total_taste(known, weapon_traits[weapon].mechanism);
}

int taste_for_chains(const Knowledge& known) {
    return total_taste(known, std::nullopt);
}

bool keeps_calling(const Knowledge& known) {
    return known.holds(Relic::beeswax) && steps_from_him(known) > 9;
}

void add_flourishes(const Knowledge& known, Command& command) {
    const Glimpse& glimpse = known.monsters();
    const bool moves = command.x != 0 || command.y != 0;
    const bool calm =
        !glimpse.heard && !command.use && !command.choose && known.hero.task == Task::none;
    const bool rested = known.hero.stamina * 4 > known.rules->hero.full_stamina * 3;
    if (moves && calm && rested && has_wings(known.hero)) command.sprint = true;
    if (calm && known.free_deed && known.free_deed->verb == Verb::saw) command.craft = true;
    if (calm && !known.free_deed && known.holds(Relic::fennel_stalk) &&
        known.hero.satchel.devices[index_of(DeviceKind::ember)] == 0 &&
        known.monsters().shade_count == 0) {
        command = {.craft = true, .choose = DeviceKind::ember};
    }
    if (glimpse.seen && glimpse.seen->lane && glimpse.seen->lane->locked &&
        known.holds(Relic::leapers_belt) && !known.hero.winded &&
        known.hero.stamina * 3 > known.rules->hero.full_stamina) {
        const Vec lane = glimpse.seen->heading;
        const Vec off = known.hero.position - glimpse.seen->position;
        // Going over him leaves it behind him, and facing the open way.
        const bool has_run_up =
            glimpse.seen->state == MinotaurState::charge || !within(off, {}, tiles(2.6));
        const bool square = std::min(std::abs(lane.x), std::abs(lane.y)) < tiles(0.12) &&
                            !terrain_traits[known.ground.at(tile_of(known.hero.position))].slick;
        command.sprint = true;
        if (square && has_run_up && dot(off, lane) > 0 &&
            std::abs(cross(off, lane)) < std::int64_t{tile_length} * tiles(0.6)) {
            const Tile back = step_of(facing_of(-lane)) * Command::full_push;
            command = {.x = static_cast<std::int8_t>(back.x),
                       .y = static_cast<std::int8_t>(back.y),
                       .sprint = true};
        }
    }
}

} // namespace asterion::bot
