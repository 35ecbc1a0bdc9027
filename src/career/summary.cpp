#include "asterion/career/summary.hpp"

#include "asterion/career/athenians.hpp"
#include "keys.hpp"

#include <algorithm>

namespace asterion::career {
namespace {

struct GradeRow {
    Message name;
    int points = 0; ///< The fewest that earn it.
};

constexpr Table<Grade, GradeRow> grade_rows{{
    {Grade::clay, {msg_in("grade", "Clay"), 0}},
    {Grade::bronze, {msg_in("grade", "Bronze"), 2}},
    {Grade::silver, {msg_in("grade", "Silver"), 5}},
    {Grade::gold, {msg_in("grade", "Gold"), 9}},
    {Grade::laurel, {msg_in("grade", "Laurel"), 11}},
}};

/// A point for each depth cleared, each Athenian, and each link of the best chain; two for a win
/// with no retry.
Grade grade_of(const Run& run, const Summary& summary) {
    const bool won = run.outcome() == Outcome::won;
    const bool clean = won && run.retries == 0;
    if (run.mode == Mode::flight || run.mode == Mode::custom)
        return clean ? Grade::gold : won ? Grade::silver : Grade::clay;
    const int points = run.depth - (won ? 0 : 1) + static_cast<int>(summary.saved.size()) +
                       (summary.best_blow ? summary.best_blow->wounds - 1 : 0) + (clean ? 2 : 0);
    Grade earned = Grade::clay;
    for (const Grade grade : every<Grade>) {
        if (points >= grade_rows[grade].points) earned = grade;
    }
    return std::min(std::max(earned, won ? Grade::silver : Grade::clay),
                    won ? Grade::laurel : Grade::silver);
}

std::string subject_name(Opening opening) {
    const auto place = static_cast<std::size_t>(opening.subject);
    switch (opening.prize) {
    case Prize::athenian: return std::string(athenians().at(place).name);
    case Prize::kit: return std::string(name_of(opening.as<Kit>()));
    case Prize::relic: return std::string(name_of(opening.as<Relic>()));
    case Prize::omen: return std::string(name_of(opening.as<Omen>()));
    case Prize::feat: return std::string(feats()[place].name);
    case Prize::tablet: return tablets()[place].name;
    case Prize::year: break;
    }
    return std::to_string(opening.subject);
}

} // namespace

std::vector<Opening> openings_of(const Progress& progress) {
    std::vector<Opening> open;
    const auto add = [&](Prize prize, std::size_t count, auto is_reached) {
        for (std::size_t i = 0; i < count; ++i) {
            if (is_reached(i)) open.push_back({prize, static_cast<int>(i)});
        }
    };
    add(Prize::athenian, athenian_count,
        [&](std::size_t i) { return is_saved(progress, static_cast<int>(i)); });
    add(Prize::kit, count_of<Kit>, [&](std::size_t i) { return is_open(progress, every<Kit>[i]); });
    for (int year = 1; year <= years_open(progress); ++year) {
        open.push_back({Prize::year, year});
    }
    add(Prize::relic, count_of<Relic>,
        [&](std::size_t i) { return is_open(progress, every<Relic>[i]); });
    add(Prize::omen, count_of<Omen>,
        [&](std::size_t i) { return is_open(progress, every<Omen>[i]); });
    add(Prize::feat, feat_count, [&](std::size_t i) { return is_earned(progress, feats()[i]); });
    add(Prize::tablet, tablets().size(),
        [&](std::size_t i) { return is_seen(progress, tablets()[i]); });
    return open;
}

std::string key_of(Opening opening) {
    return keys::joined(name_of(opening.prize), subject_name(opening));
}

Message grade_name(Grade grade) {
    return grade_rows[grade].name;
}

Summary summarise(const Run& run, const Chronicle& chronicle, const Progress& progress,
                  std::string_view id) {
    Summary summary{.relics = run.world.hero.satchel.relics,
                    .best_blow = chronicle.best_blow(),
                    .saved = chronicle.saved()};
    summary.grade = grade_of(run, summary);
    for (const Credit& counted : progress.credits) {
        if (counted.run != id) continue;
        summary.opened = openings_of(progress);
        std::erase_if(summary.opened, [&](Opening opening) {
            return std::ranges::count(counted.opened, key_of(opening)) == 0;
        });
    }
    return summary;
}

} // namespace asterion::career
