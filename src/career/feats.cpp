#include "asterion/career/feats.hpp"

#include "asterion/career/athenians.hpp"
#include "asterion/career/daily.hpp"
#include "asterion/world/relics.hpp"
#include "judging.hpp"
#include "keys.hpp"

#include <algorithm>

namespace asterion::career {
namespace {

/// An event, and all that led to it. With `escaped`, the world may already be the next depth's.
struct Moment {
    const Run& run;
    const Notes& notes;
    const Event& event;
};

/// A feat is measured each time that an event comes, or else over a whole career.
struct FeatRow {
    Feat feat;
    std::optional<EventKind> when;
    int (*measure)(const Moment&) = nullptr;
    int (*lifetime)(const Progress&) = nullptr;
};

int count_above_zero(const auto& counts) {
    return static_cast<int>(std::ranges::count_if(counts, [](auto count) { return count > 0; }));
}

int harms_in(const Deeds& deeds) {
    std::array<int, count_of<Harm>> wounds{};
    for (const Weapon weapon : every<Weapon>) {
        wounds[index_of(harm_of(weapon))] += deeds.of(weapon);
    }
    return count_above_zero(wounds);
}

int once(const Moment& /*now*/) {
    return 1;
}

int chain_length(const Moment& now) {
    return now.notes.blow.wounds;
}

int times_on_depth(const Moment& now) {
    return now.notes.depth.of(now.event.kind);
}

int times_in_run(const Moment& now) {
    return now.notes.run.of(now.event.kind);
}

template <EventKind Kind, int Seconds>
int soon_after(const Moment& now) {
    return happened_within(Seconds * ticks_per_second, Kind, now.run, now.notes);
}

template <Weapon Source>
int wounds_by(const Moment& now) {
    return now.notes.run.of(Source);
}

/// He was beaten on the depth that is ending, and all of it was watched.
bool is_cleared(const Moment& now) {
    return now.run.mode != Mode::flight && now.notes.depth.whole;
}

bool is_won(const Moment& now) {
    return now.run.outcome() == Outcome::won && now.run.mode != Mode::flight;
}

template <EventKind Kind>
int won_without(const Moment& now) {
    return is_won(now) && now.notes.run.whole && now.notes.run.of(Kind) == 0;
}

int on_last_heart(const Moment& now) {
    return now.run.world.hero.hearts == 1 && full_hearts(now.run.world) > 1;
}

int is_passed_by(const Moment& now) {
    const Hero& hero = now.run.world.hero;
    return hero.hidden && !hero.spotted && within(now.event.at, hero.position, tiles(2));
}

int is_under_his_nose(const Moment& now) {
    return now.run.world.minotaur && now.run.world.minotaur->warning > 0;
}

int relics_held(const Moment& now) {
    return static_cast<int>(now.run.world.hero.satchel.relics.size());
}

int relics_of_one_family(const Moment& now) {
    std::array<int, count_of<RelicFamily>> held{};
    for (const Relic relic : now.run.world.hero.satchel.relics) {
        ++held[index_of(relic_traits[relic].family)];
    }
    return std::ranges::max(held);
}

int kits_won_with(const Progress& progress) {
    return static_cast<int>(
        std::ranges::count_if(every<Kit>, [&](Kit kit) { return has_won_as(progress, kit); }));
}

int latest_year_won(const Progress& progress) {
    return static_cast<int>(
        std::clamp<std::int64_t>(count_in(progress.highs, keys::years) - 1, 0, last_year));
}

constexpr std::array<FeatRow, feat_count> feat_rows{{
    // Blows.
    {{"first_blood", msg("First blood"), msg("Wound him.")}, EventKind::harmed, once},
    {{"two_harms", msg("One, two"), msg("Land a chain of two harms."), 2},
     EventKind::harmed,
     chain_length},
    {{"three_harms", msg("Trident"), msg("Land a chain of three harms."), 3},
     EventKind::harmed,
     chain_length},
    {{"chainmaker", msg("Chainmaker"), msg("Land three chains in one run."), 3},
     EventKind::harmed,
     [](const Moment& now) { return now.notes.run.chains; }},
    {{"headlong", msg("Headlong"), msg("Trip him with a wire, and wound him as he falls.")},
     EventKind::harmed,
     soon_after<EventKind::tripped, 2>},
    {{"anointed", msg("Anointed"), msg("Make him slide on oil into a wound.")},
     EventKind::harmed,
     soon_after<EventKind::slid, 2>},
    {{"come_here", msg("Come here"), msg("Taunt him with the thread into a wound.")},
     EventKind::harmed,
     soon_after<EventKind::taunted, 3>},
    {{"last_breath", msg("Last breath"), msg("Wound him when you are down to your last heart.")},
     EventKind::harmed,
     on_last_heart},
    {{"stripped", msg("Stripped"), msg("Tear off three pieces of armour on one depth."), 3},
     EventKind::armour_torn,
     times_on_depth},

    // Weapons.
    {{"never_twice", msg("Never twice"), msg("Wound him with three harms on one depth."), 3},
     EventKind::harmed,
     [](const Moment& now) { return harms_in(now.notes.depth); }},
    {{"four_harms", msg("Tooth, stone, edge, flame"),
      msg("Wound him with all four harms in one run."), 4},
     EventKind::harmed,
     [](const Moment& now) { return harms_in(now.notes.run); }},
    {{"whatever_is_near", msg("Whatever is near"),
      msg("Wound him with six different things in one run."), 6},
     EventKind::harmed,
     [](const Moment& now) { return count_above_zero(now.notes.run.wounds); }},
    {{"one_trick", msg("One trick"), msg("Clear a depth with only one kind of weapon.")},
     EventKind::escaped,
     [](const Moment& now) -> int {
         return is_cleared(now) && count_above_zero(now.notes.depth.wounds) == 1;
     }},
    {{"good_vintage", msg("A good vintage"), msg("Wound him with two great jars in one run."), 2},
     EventKind::harmed,
     wounds_by<Weapon::great_jar>},
    {{"cast_in_bronze", msg("Cast in bronze"), msg("Wound him with molten bronze.")},
     EventKind::harmed,
     wounds_by<Weapon::molten>},
    {{"the_nail", msg("The nail"), msg("Bring Talos down on him.")},
     EventKind::harmed,
     wounds_by<Weapon::talos>},

    // The house.
    {{"new_doors", msg("New doors"), msg("Make him burst three walls in one run."), 3},
     EventKind::wall_burst,
     times_in_run},
    {{"not_at_home", msg("Not at home"), msg("Leave him battering at a shut gate.")},
     EventKind::gate_battered,
     once},
    {{"only_reeds", msg("Only reeds"), msg("Stay hidden as he passes within two tiles.")},
     EventKind::hoofbeat,
     is_passed_by},
    {{"bull_dancer", msg("Bull-dancer"), msg("Leap three times on one depth."), 3},
     EventKind::leapt,
     times_on_depth},
    {{"laid_to_rest", msg("Laid to rest"), msg("Dissolve ten shades on one depth."), 10},
     EventKind::shade_dissolved,
     times_on_depth},

    // Ways to clear a depth.
    {{"threadless", msg("Threadless"), msg("Clear a depth without the thread.")},
     EventKind::escaped,
     [](const Moment& now) -> int {
         return is_cleared(now) && now.notes.depth.of(EventKind::thread_drawn) == 0;
     }},
    {{"unhurried", msg("Unhurried"), msg("Clear a depth without sprinting.")},
     EventKind::escaped,
     [](const Moment& now) -> int { return is_cleared(now) && !now.notes.depth.sprinted; }},
    {{"short_visit", msg("A short visit"), msg("Clear a depth within 90 seconds.")},
     EventKind::escaped,
     [](const Moment& now) -> int {
         return is_cleared(now) && now.notes.depth.ticks <= seconds(90);
     }},

    // Altars and cells.
    {{"laden", msg("Laden"), msg("Hold six relics at once."), 6},
     EventKind::relic_taken,
     relics_held},
    {{"devout", msg("Devout"), msg("Hold three relics of one family."), 3},
     EventKind::relic_taken,
     relics_of_one_family},
    {{"this_way", msg("This way"), msg("Save an Athenian.")}, EventKind::rescued, once},
    {{"under_his_nose", msg("Under his nose"), msg("Save an Athenian while you can hear him.")},
     EventKind::rescued,
     is_under_his_nose},

    // Ways to win.
    {{"daylight", msg("Daylight"), msg("Win a Hunt or a Daily.")},
     EventKind::escaped,
     [](const Moment& now) -> int { return is_won(now); }},
    {{"scarlet_sail", msg("The scarlet sail"), msg("Win, leaving nobody in a cell.")},
     EventKind::escaped,
     [](const Moment& now) -> int { return is_won(now) && sail_of(now.run) == Sail::scarlet; }},
    {{"no_jaws", msg("No jaws"), msg("Win without a wound from a jaw trap.")},
     EventKind::escaped,
     [](const Moment& now) -> int {
         return is_won(now) && now.notes.run.whole && now.notes.run.of(Weapon::jaw_trap) == 0;
     }},
    {{"godless", msg("Owing nothing"), msg("Win without taking a relic from an altar.")},
     EventKind::escaped,
     won_without<EventKind::relic_taken>},
    {{"unmarked", msg("Unmarked"), msg("Win without losing a heart or retrying.")},
     EventKind::escaped,
     [](const Moment& now) -> int {
         return now.run.retries == 0 && won_without<EventKind::hero_hit>(now) != 0;
     }},
    {{"one_life", msg("One life"), msg("Win a Hunt or a Daily on Hard.")},
     EventKind::escaped,
     [](const Moment& now) -> int {
         return is_won(now) && now.run.difficulty() == Difficulty::hard;
     }},
    {{"let_him_live", msg("Let him live"), msg("Escape in Flight.")},
     EventKind::escaped,
     [](const Moment& now) -> int { return now.run.mode == Mode::flight; }},

    // A career.
    {.feat = {"whole_house", msg("The whole house"),
              msg("Wound him with every weapon there is, in any runs."), count_of<Weapon>},
     .lifetime =
         [](const Progress& progress) { return count_above_zero(figures_of(progress).wounds); }},
    {.feat = {"seven_dawns", msg("Seven dawns"), msg("Play the Daily seven days running."), 7},
     .lifetime = longest_streak},
    {.feat = {"five_hands", msg("Five pairs of hands"), msg("Win with each kit."), count_of<Kit>},
     .lifetime = kits_won_with},
    {.feat = {"twice_seven", msg("Twice seven"), msg("Save all fourteen Athenians."),
              athenian_count},
     .lifetime = saved_count},
    {.feat = {"last_tribute", msg("The last tribute"), msg("Win in the ninth year."), last_year},
     .lifetime = latest_year_won},
}};

constexpr auto all_feats = [] {
    std::array<Feat, feat_count> all{};
    std::ranges::transform(feat_rows, all.begin(), &FeatRow::feat);
    return all;
}();

} // namespace

std::span<const Feat, feat_count> feats() {
    return all_feats;
}

int progress_of(const Progress& progress, const Feat& feat) {
    std::int64_t nearest = count_in(progress.highs, keys::of(feat));
    for (const FeatRow& row : feat_rows) {
        if (row.lifetime != nullptr && row.feat.name == feat.name) nearest = row.lifetime(progress);
    }
    return static_cast<int>(std::min<std::int64_t>(nearest, feat.goal));
}

void judge_feats(const Run& run, const Notes& notes, const Event& event,
                 std::array<int, feat_count>& nearest) {
    for (std::size_t i = 0; i < feat_count; ++i) {
        const FeatRow& row = feat_rows[i];
        if (row.when == event.kind)
            nearest[i] = std::clamp(row.measure({run, notes, event}), nearest[i], row.feat.goal);
    }
}

} // namespace asterion::career
