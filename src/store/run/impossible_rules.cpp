#include "asterion/game/loadout.hpp"
#include "asterion/store/save.hpp"
#include "asterion/world/fields.hpp"
#include "asterion/world/relics.hpp"
#include "audit.hpp"

#include <algorithm>

namespace asterion::store {
namespace {

struct Limit {
    std::string_view ending; ///< Of a member's name.
    int least;
    int most;
};

constexpr int widest_sight = 32;

/// The first that fits a name holds for it.
constexpr Limit rule_limits[] = {
    {"version", 1, newest_rules},
    {"visit_radius", 1, 32},
    {"sight_radius", 1, widest_sight},
    {"radius", tiles(0.1), tiles(0.49)},
    {"charge_speed", tiles_per_second(2), tiles_per_second(25)},
    {"jar_speed", tiles_per_second(1), tiles_per_second(25)},
    {"tumble_speed", tiles_per_second(1), tiles_per_second(25)},
    {"speed", 1, tiles_per_second(25)},
    {"wading_per_cent", 10, 100},
    {"libation_per_cent", 10, 100},
    {"cloak_per_cent", 100, 200},
    {"per_cent", 0, 200},
    {"most_quickenings", 0, 25},
    {"hearts", 1, 8},
    {"wounds_per_depth", 1, most_wounds_to_beat},
    {"wounds", 0, most_wounds_to_beat},
    {"altars", 0, 16},
    {"cells", 0, athenian_count},
    {"year", 0, last_year},
    {"offered", 1, Command::most_picks},
    {"brazier_reach", 0, 8},
    {"longest_wire", 1, 16},
    {"throw_tiles", 1, 16},
    {"flask_tiles", 1, 16},
    {"armour", 0, count_of<Harm>},
    {"anvil_noise", 0, Derived::hero_steps},
    {"altar_noise", 0, Derived::hero_steps},
    {"cell_noise", 0, Derived::hero_steps},
    {"rope", 0, 99},
    {"scrap", 0, 99},
    {"steps", 1, 200},
    {"length", 1, tiles(32)},
    {"touch", 1, tiles(2)},
    // What something is divided by.
    {"full_stamina", 1, 100'000},
    {"thread_echo", 1, seconds(60)},
    {"quicken_every", 1, seconds(3600)},
    {"wreck_for", 1, seconds(60)},
    {"flight_for", 1, seconds(60)},
    {"swerve_for", 1, seconds(60)},
    {"craft_for", 1, seconds(60)},
    {"set_for", 1, seconds(60)},
    {"take_for", 1, seconds(60)},
    {"arm_for", 1, seconds(10)},
    {"raise_for", 1, seconds(10)},
    {"blow_for", 1, seconds(60)},
    {"sweep_for", 1, seconds(60)},
    {"burns_for", 1, seconds(60)},
    {"gate_hangs", 1, seconds(60)},
    {"gate_holds", 1, seconds(60)},
    {"hurt_warning", 1, seconds(60)},
    {"trample_warning", 1, seconds(60)},
    {"rescue_for", 1, seconds(60)},
    {"kneels_for", 1, seconds(600)},
    {"kneels_again_for", 1, seconds(600)},
    {"rise_for", 1, seconds(60)},
    {"rockfall_warning", 1, seconds(10)},
    {"knot_lasts", 1, seconds(60)},
    {"net_holds", 1, seconds(60)},
    {"leap_for", 1, seconds(10)},
    {"lamp_tiles", 1, 1000},
    {"locked_for", 0, seconds(5)},
    {"", 0, 1'000'000},
};

/// With `absent`, zero is allowed too: it is what a member is while its switch is off.
template <class T>
void audit_numbers(std::string_view name, const T& value, bool absent, Audit& audit) {
    if constexpr (std::same_as<T, std::int32_t>) {
        const Limit& limit = *std::ranges::find_if(
            rule_limits, [name](const Limit& each) { return name.ends_with(each.ending); });
        if ((absent && value == 0) || (value >= limit.least && value <= limit.most)) return;
        audit.range(fmt::format("the rules' {}", name), value, limit.least, limit.most);
    } else if constexpr (HasFields<T>) {
        each_state(value, [&](const char* inner, const auto& member) {
            audit_numbers(inner, member, absent, audit);
        });
    } else if constexpr (requires { value.begin(); }) {
        for (const auto& item : value) {
            audit_numbers(name, item, absent, audit);
        }
    }
}

void audit_thing_rules(const Rules& rules, Audit& audit) {
    const bool things = rules.switches.things;
    audit.require(rules.has(DeviceKind::flask) == things,
                  things ? "its rules have things, but no flask"
                         : "its rules have a flask, but no things");
    // Rules 2 began with the things up to Talos, and its files lack any that came later.
    const auto first_things = static_cast<int>(index_of(Weapon::talos)) + 1;
    audit.range("the number of costs", std::ssize(rules.things.costs), things ? first_things : 0,
                count_of<Weapon>);
}

void audit_journey_rules(const Rules& rules, Audit& audit) {
    const JourneyRules& journey = rules.journey;
    if (!rules.switches.journey) return;
    audit.require(rules.switches.things && rules.has(DeviceKind::ember),
                  "its rules have a journey, but not its things");
    audit.range("the number of omens", std::ssize(journey.omens), count_of<Omen>, count_of<Omen>);
    audit.range("the places on offer", std::ssize(journey.places), 1, count_of<Place>);
    audit.range("the omens on offer", std::ssize(journey.omen_pool), 1, count_of<Omen>);
    audit.range("the first relics", std::ssize(journey.first_relics), 0, 2 * count_of<Relic>);
    audit.require(!has_repeats(journey.relics), "its altars hold a relic twice");
    if (audit.cause) return;
    for (const OmenRules& omen : journey.omens) {
        audit.require(!omen.gift || !is_relic(*omen.gift), "an omen gives a relic's device");
        audit.range("the hero's sight under an omen",
                    rules.hero.sight_radius * omen.sight_per_cent / 100, 0, widest_sight);
    }
}

} // namespace

void audit_rules(const Rules& rules, Audit& audit) {
    each_state(rules, [&]<class T>(const char* name, const T& member) {
        const bool absent = (std::same_as<T, ThingRules> && !rules.switches.things) ||
                            (std::same_as<T, JourneyRules> && !rules.switches.journey);
        audit_numbers(name, member, absent, audit);
    });
    audit.range("the number of devices", std::ssize(rules.belt), 4, count_of<DeviceKind>);
    audit.range("the number of tempers", std::ssize(rules.tempers), 3, count_of<Temper>);
    audit.range("the number of depths", rules.depth_count(), 1, most_depths);
    audit.require(rules.minotaur.locked_for < rules.minotaur.wind_up_for,
                  "a charge locks before he winds up");
    for (const tuning::Depth& depth : rules.depths) {
        audit.require(index_of(depth.temper) < rules.tempers.size(),
                      "a depth has an unknown temper");
    }
    // So a file's numbers never reach the generator.
    audit.require(rules.switches.holds_its_depths, "it holds rules, but not its depths");
    audit_thing_rules(rules, audit);
    audit_journey_rules(rules, audit);
}

} // namespace asterion::store
