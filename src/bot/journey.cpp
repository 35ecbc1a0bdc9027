#include "asterion/world/tribute.hpp"
#include "policy.hpp"

#include <algorithm>

/// The choices that outlast a minute: relics, stairs, and whether to rescue.
namespace asterion::bot {
namespace {

constexpr int farthest_altar = 70;
constexpr int farthest_cell = 30;
/// A relic helps most when it is taken early, so it begins a depth by looking for altars.
constexpr Ticks sightseeing_for = seconds(60);

/// What it fears most is a chase, and then a crowd.
constexpr Table<RelicFamily, int> family_worth{{
    {RelicFamily::thread, 3},
    {RelicFamily::feet, 4},
    {RelicFamily::craft, 3},
    {RelicFamily::fire, 2},
    {RelicFamily::shades, 3},
    {RelicFamily::him, 4},
}};

/// A second of a family adds less than the first.
int worth_of(const Knowledge& known, Relic relic) {
    const RelicFamily family = relic_traits[relic].family;
    const auto alike = std::ranges::count(known.hero.satchel.relics, family,
                                          [](Relic held) { return relic_traits[held].family; });
    return family_worth[family] - 2 * static_cast<int>(alike);
}

int worth_of(const Knowledge& known, const Way& way) {
    if (!way.omen) return 0;
    const OmenRules& omen = known.rules->journey.omens[index_of(*way.omen)];
    return 40 * omen.altars + 30 * omen.wounds + (omen.gift ? 10 : 0) + omen.materials_per_cent -
           omen.shades_per_cent / 2 - omen.wading_per_cent / 2 - omen.sight_per_cent / 2;
}

bool would_rescue(const Knowledge& known, const Intent& intent, Manner manner) {
    // The gift is worth a chase when it is hurt or poor, or while he is only Proud. The last
    // Athenian costs his anger too, which only a heart is worth.
    const Satchel& satchel = known.hero.satchel;
    const bool hurt = known.hero.hearts < known.rules->hero.hearts;
    const bool poor = satchel.materials.rope + satchel.materials.scrap < 4;
    const bool last = is_last_rescue(*known.rules, satchel);
    const bool worth_it = hurt || (!last && (poor || known.is_he_careless()));
    return intent.orders.rescues.value_or(manner == Manner::careful && worth_it);
}

/// The nearest side of an altar or a cell that it wants.
std::optional<Tile> nearest_sanctuary(Knowledge& known, const Intent& intent, bool rescues) {
    std::optional<Tile> nearest;
    int least = DistanceField::unlimited;
    for (const Tile tile : known.sanctuaries) {
        const bool cell = known.ground.at(tile) == Terrain::cell;
        const int farthest = intent.orders.rescues == true ? least
                             : cell                        ? farthest_cell
                                                           : farthest_altar;
        for (const Tile way : four_ways) {
            const int steps = known.steps_to(tile + way).value_or(least);
            if ((cell && !rescues) || steps >= std::min(least, farthest) ||
                !is_on_my_side(known, tile + way))
                continue;
            nearest = tile + way;
            least = steps;
        }
    }
    return nearest;
}

std::optional<Tile> nearest_distant_altar(const Knowledge& known) {
    if (known.distant_altars.empty()) return std::nullopt;
    return std::ranges::min(known.distant_altars, {}, [&](Tile altar) {
        return distance(centre_of(altar), known.hero.position);
    });
}

Command visit(Knowledge& known, Tile side) {
    if (known.plan.deed == Deed::pray || known.plan.deed == Deed::unbar) return {.use = true};
    Command command = steer(known, {centre_of(side)});
    // Something else to arm may stand there too, so it turns until Use means what it wants.
    if (tile_of(known.hero.position) == side)
        command.face = every<Facing>[known.tick / reaction % 4];
    return command;
}

/// The edge of what it knows, while an altar or a cell may lie beyond.
std::optional<Tile> frontier_worth_seeing(Knowledge& known, const Intent& intent) {
    const std::optional<Tile> altar = nearest_distant_altar(known);
    if (altar && known.tick < 2 * sightseeing_for) return frontier_toward(known, *altar);
    const bool owes_a_rescue = intent.orders.rescues == true && !known.found_a_cell;
    const bool curious = known.altars_found < 2 && known.tick < sightseeing_for;
    if (known.ways.empty() || !(owes_a_rescue || curious)) return std::nullopt;
    return nearest_frontier(known);
}

} // namespace

std::int8_t choose_relic(const Knowledge& known) {
    if (!known.offer) return 0;
    const std::vector<Relic>& relics = known.offer->relics;
    const auto best =
        std::ranges::max_element(relics, {}, [&](Relic relic) { return worth_of(known, relic); });
    return static_cast<std::int8_t>(best - relics.begin() + 1);
}

std::optional<Tile> choose_stair(const Knowledge& known, const Intent& intent) {
    if (known.ways.size() < 2) return known.goal;
    const bool second = intent.orders.stair
                            ? *intent.orders.stair == 1
                            : worth_of(known, known.ways[1]) > worth_of(known, known.ways[0]);
    const std::optional<Tile> wanted = second ? known.second_goal : known.goal;
    return wanted ? wanted : second ? known.goal : known.second_goal;
}

std::optional<Command> do_chore(Knowledge& known, Intent& intent, Manner manner) {
    if (!known.rules->switches.journey) return std::nullopt;
    if (known.objective == Objective::seek_heart) {
        const Materials& held = known.hero.satchel.materials;
        if (held.rope + held.scrap < 5 && nearest_material(known, 25)) return forage(known, intent);
        const bool knows_way = known.door_of_heart && known.steps_to(*known.door_of_heart);
        return knows_way ? steer(known, {centre_of(*known.door_of_heart)})
                         : follow_thread(known, intent);
    }
    if (known.he_is_at_bay) return std::nullopt;
    const bool rescues = would_rescue(known, intent, manner);
    if (const std::optional<Tile> side = nearest_sanctuary(known, intent, rescues))
        return visit(known, *side);

    const std::optional<Tile> frontier = frontier_worth_seeing(known, intent);
    if (!frontier) return std::nullopt;
    return nearest_material(known, 8) ? forage(known, intent)
                                      : steer(known, {centre_of(*frontier)});
}

} // namespace asterion::bot
