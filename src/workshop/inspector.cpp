#include "asterion/workshop/inspector.hpp"

#include "asterion/workshop/palette.hpp"
#include "asterion/world/queries.hpp"

namespace asterion::workshop {
namespace {

constexpr std::size_t most_problems = 200;
constexpr int least_head_start = 5;

/// Nothing, for what can never be passed.
std::optional<std::uint8_t> effort_to_pass(Terrain terrain) {
    const TerrainTraits& traits = terrain_traits[terrain];
    if (is_passable(terrain)) return 0;
    if (traits.brittle) return 1;
    const bool gives = traits.hoard || traits.fuel != Fuel::none || traits.verb == Verb::push;
    return gives ? std::optional<std::uint8_t>(2) : std::nullopt;
}

/// What the hero can still use against him.
struct Arsenal {
    Satchel satchel;
    std::array<int, count_of<Weapon>> things;
    int set_traps = 0;

    /// Uses up the cheapest weapon whose harm is not `avoided`, and returns that harm.
    std::optional<Harm> spend(std::optional<Harm> avoided) {
        if (set_traps > 0 && avoided != Harm::bite) {
            --set_traps;
            return Harm::bite;
        }
        const Rules& rules = *rules_of(newest_rules);
        Materials& held = satchel.materials;
        const auto cost_of = [&](Weapon weapon) { return arming_cost(rules, satchel, weapon); };
        const auto price = [&](Weapon weapon) {
            return cost_of(weapon).rope + cost_of(weapon).scrap;
        };
        std::optional<Weapon> best;
        for (const Weapon weapon : every<Weapon>) {
            const bool at_hand = weapon == Weapon::jaw_trap || things[index_of(weapon)] > 0;
            if (!at_hand || harm_of(weapon) == avoided || !held.cover(cost_of(weapon))) continue;
            if (!best || price(weapon) < price(*best)) best = weapon;
        }
        if (!best) return std::nullopt;
        const Materials cost = cost_of(*best);
        held = {held.rope - cost.rope, held.scrap - cost.scrap};
        --things[index_of(*best)];
        return harm_of(*best);
    }
};

int wounds_without_armour(Arsenal arsenal, int wanted) {
    int wounds = 0;
    while (wounds < wanted && arsenal.spend(std::nullopt)) {
        ++wounds;
    }
    return wounds;
}

/// As if he wore just one piece, against the last harm. The first wound avoids `armour`.
int wounds_through_armour(Arsenal arsenal, int wanted, std::optional<Harm> armour) {
    int wounds = 0;
    while (wounds < wanted) {
        armour = arsenal.spend(armour);
        if (armour) {
            ++wounds;
        } else if (!arsenal.spend(std::nullopt)) { // That one only tears the piece off.
            break;
        }
    }
    return wounds;
}

/// The order matters: two crushes need the one bite between them.
int most_wounds_through_armour(const Arsenal& arsenal, int wanted) {
    int most = 0;
    for (const Harm kept_for_later : every<Harm>) {
        most = std::max(most, wounds_through_armour(arsenal, wanted, kept_for_later));
    }
    return most;
}

} // namespace

text::Phrase Problem::words() const {
    switch (flaw) {
    case Flaw::no_hero: return msg("There is no start. Put one on the floor.");
    case Flaw::no_goal: return msg("There is no way out. Put one on the floor.");
    case Flaw::one_too_many: return msg("There is one of these too many.");
    case Flaw::crowded: return msg("There are too many shades, materials or traps.");
    case Flaw::goal_unreachable: return msg("The way out cannot be reached.");
    case Flaw::walled_off: return msg("The Minotaur is walled off, so the way out may never open.");
    case Flaw::too_little:
        return {msg("Too little to win with: {have} of {need} wounds. Add rope and scrap."),
                {{"have", have}, {"need", need}}};
    case Flaw::too_alike:
        return {msg("His armour leaves {have} of {need} wounds. Add another kind of harm, or "
                    "lower Wounds in Details."),
                {{"have", have}, {"need", need}}};
    case Flaw::too_near: return msg("The Minotaur starts too near for the hero to run.");
    case Flaw::out_of_reach: break;
    }
    return msg("The hero cannot reach this material.");
}

int wounds_needed(const Labyrinth& options) {
    return wounds_to_beat({.terms = {.wounds = options.wounds}, .rules = rules_of(newest_rules)});
}

std::span<const Inspector::Span> Inspector::cut_off(int row) const {
    if (row < 0 || row >= std::ssize(spans_)) return {};
    return spans_[static_cast<std::size_t>(row)];
}

void Inspector::restart(const Document& document) {
    revision_ = document.play_revision();
    finished_ = false;
    ++inspection_;
    const Rect bounds = document.bounds();
    if (marks_.width() != bounds.w || marks_.height() != bounds.h) marks_ = {bounds.w, bounds.h};
    for (std::vector<Tile>& queue : queues_) {
        queue.clear();
    }
    taken_ = {};
    row_ = 0;
    stock_ = {.materials = document.options().materials};
    crowds_ = {};
    found_.clear();
    found_spans_.resize(static_cast<std::size_t>(bounds.h));
    if (const std::vector<Tile> heroes = document.find(symbol::hero); !heroes.empty()) {
        marks_[heroes[0]] = {.inspection = inspection_};
        queues_[0].push_back(heroes[0]);
    }
}

/// Returns what is left of `tiles`.
int Inspector::flood(const Document& document, int tiles) {
    for (std::size_t effort = 0; effort < queues_.size(); ++effort) {
        for (; taken_[effort] < queues_[effort].size(); --tiles) {
            if (tiles <= 0) return 0;
            const Tile from = queues_[effort][taken_[effort]++];
            for (const Tile way : four_ways) {
                const Tile tile = from + way;
                if (reached(tile)) continue;
                const auto needed = effort_to_pass(store::ground_under(document.at(tile)));
                if (!needed) continue;
                const auto steps =
                    static_cast<std::uint16_t>(std::min(marks_[from].steps + 1, 999));
                marks_[tile] = {inspection_, steps, std::max(*needed, marks_[from].effort)};
                queues_[marks_[tile].effort].push_back(tile);
            }
        }
    }
    return tiles;
}

void Inspector::count(const Document& document, Tile tile) {
    const char here = document.at(tile);
    const Terrain ground = store::ground_under(here);
    const bool pickup = here == symbol::rope || here == symbol::scrap;
    // Without a start everything would be cut off, which would tell nothing.
    const bool apart = is_passable(ground) && !reached(tile) && !queues_[0].empty();
    std::vector<Span>& row = found_spans_[static_cast<std::size_t>(tile.y)];
    if (tile.x == 0) row.clear();
    if (apart && (row.empty() || row.back().x + row.back().length < tile.x))
        row.push_back({tile.x});
    if (apart) ++row.back().length;
    if (here == symbol::floor || here == symbol::rock) return;

    crowds_.shades += here == symbol::shade ? 1 : 0;
    crowds_.pickups += pickup ? 1 : 0;
    crowds_.traps += here == symbol::trap ? 1 : 0;
    if (pickup && apart && found_.size() < most_problems)
        found_.push_back({Flaw::out_of_reach, tile});
    if (!reached(tile) &&
        std::ranges::none_of(four_ways, [&](Tile way) { return reached(tile + way); }))
        return;
    stock_.materials.rope += here == symbol::rope ? 1 : 0;
    stock_.materials.scrap += here == symbol::scrap ? 1 : 0;
    stock_.traps += here == symbol::trap ? 1 : 0;
    if (const std::optional<Weapon> weapon = weapon_of(ground)) ++stock_.weapons[index_of(*weapon)];
    if (terrain_traits[ground].fuel == Fuel::oil) stock_.weapons[index_of(Weapon::fire)] = 1;
    if (ground == Terrain::plinth) stock_.weapons[index_of(Weapon::talos)] = 1;
}

void Inspector::judge_minotaur(const Document& document, Tile him) {
    if (!reached(him) || marks_[him].effort > 1) {
        found_.push_back({Flaw::walled_off, him});
    } else if (marks_[him].steps < least_head_start) {
        found_.push_back({Flaw::too_near, him});
    }
    const int need = wounds_needed(document.options());
    const Arsenal arsenal{
        {.materials = stock_.materials, .dealt = {}, .relics = document.options().relics},
        stock_.weapons,
        stock_.traps};
    if (const int have = wounds_without_armour(arsenal, need); have < need) {
        found_.push_back({Flaw::too_little, him, have, need});
    } else if (rules_of(document.rules())->of(Temper::proud).armour > 0) {
        const int through = most_wounds_through_armour(arsenal, need);
        if (through < need) found_.push_back({Flaw::too_alike, him, through, need});
    }
}

void Inspector::judge_markers(const Document& document) {
    const std::vector<Tile> heroes = document.find(symbol::hero);
    const std::vector<Tile> goals = document.find(symbol::goal);
    const std::vector<Tile> minotaurs = document.find(symbol::minotaur);
    if (heroes.empty()) found_.push_back({Flaw::no_hero});
    if (goals.empty()) found_.push_back({Flaw::no_goal});
    if (heroes.size() > 1) found_.push_back({Flaw::one_too_many, heroes.back()});
    if (goals.size() > 2) found_.push_back({Flaw::one_too_many, goals.back()});
    if (minotaurs.size() > 1) found_.push_back({Flaw::one_too_many, minotaurs.back()});
    if (std::max({crowds_.shades, crowds_.pickups, crowds_.traps}) > store::most_of_a_kind)
        found_.push_back({Flaw::crowded});
    if (heroes.empty()) return;
    for (const Tile goal : goals) {
        if (!reached(goal) || marks_[goal].effort > 0)
            found_.push_back({Flaw::goal_unreachable, goal});
    }
    if (!minotaurs.empty()) judge_minotaur(document, minotaurs[0]);
}

bool Inspector::work(const Document& document, int tiles) {
    if (revision_ != document.play_revision()) restart(document);
    if (finished_) return true;
    for (tiles = flood(document, tiles); row_ < marks_.height(); ++row_, tiles -= marks_.width()) {
        if (tiles <= 0) return false;
        each_tile_of({0, row_, marks_.width(), 1}, [&](Tile tile) { count(document, tile); });
    }
    judge_markers(document);
    std::ranges::stable_sort(found_, {}, &Problem::flaw);
    std::swap(problems_, found_);
    std::swap(spans_, found_spans_);
    finished_ = true;
    return true;
}

void Inspector::finish(const Document& document) {
    while (!work(document)) {
    }
}

} // namespace asterion::workshop
