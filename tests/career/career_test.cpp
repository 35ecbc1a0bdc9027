#include "asterion/career/athenians.hpp"
#include "asterion/career/daily.hpp"
#include "asterion/game/tribute.hpp"
#include "watched.hpp"

// What a chronicle counts, what that opens, and how it is told.
namespace asterion::test {
namespace {

using career::Opening;
using career::Prize;
using career::Progress;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

Progress having_saved(int count) {
    Progress progress;
    for (int who = 0; who < count; ++who) {
        progress.highs[career::key_of({Prize::athenian, who})] = 1;
    }
    return progress;
}

int nearest_to(const Progress& progress, std::string_view name) {
    return progress_of(progress, *std::ranges::find(career::feats(), name, &career::Feat::name));
}

bool has_seen_tablet(const Progress& progress, std::string_view name) {
    const auto found = std::ranges::find(career::tablets(), name, &career::Tablet::name);
    return found != career::tablets().end() && is_seen(progress, *found);
}

TEST(Chronicle, CountsARunOnceHoweverOftenItIsCredited) {
    Watched scene;
    set_last_trap(scene);
    spring_trap(scene);
    const career::Earnings early = scene.chronicle.earnings(scene.run, "this");
    scene.credited();
    walk_out(scene);
    const Progress once = scene.credited();
    scene.play(5);
    scene.credited();
    career::credit(scene.progress, early);
    EXPECT_EQ(scene.progress, once);

    const career::Figures figures = figures_of(once);
    EXPECT_EQ(figures.runs, 1);
    EXPECT_EQ(figures.wins, 1);
    EXPECT_EQ(figures.ticks, scene.run.ticks);
    EXPECT_EQ(figures.best_chain, 1);
    EXPECT_EQ(figures.wounds[index_of(Weapon::jaw_trap)], 1);
    EXPECT_EQ(years_open(once), 1);
}

TEST(Chronicle, ARetryTakesBackTheDepthsDeedsButNotWhatTheyEarned) {
    Watched scene;
    set_last_trap(scene);
    for (int life = 0; life < 2; ++life) {
        scene.tell(EventKind::rescued, 3);
        scene.tell_blow(std::array{Weapon::great_jar});
        scene.world().hero.hearts = 1;
        scene.world().shades.push_back({scene.world().hero.position});
        scene.play_until(EventKind::hero_died);
        scene.credited();
        retry(scene.run);
    }
    EXPECT_EQ(nearest_to(scene.progress, "good_vintage"), 1);
    EXPECT_EQ(saved_count(scene.progress), 1);
    EXPECT_EQ(figures_of(scene.progress).runs, 1);
    EXPECT_EQ(figures_of(scene.progress).deaths[index_of(Outcome::haunted)], 2);
}

TEST(Chronicle, VouchesForNothingThatItDidNotWatch) {
    Watched scene;
    set_last_trap(scene);
    scene.play(1, threading);
    scene.chronicle = career::Chronicle(scene.run);
    win(scene);
    EXPECT_EQ(nearest_to(scene.credited(), "threadless"), 0);
    EXPECT_EQ(nearest_to(scene.progress, "godless"), 0);
    EXPECT_EQ(nearest_to(scene.progress, "daylight"), 1);
}

TEST(Credits, AnUnfinishedRunIsRememberedPastManyOthers) {
    Progress progress;
    const career::Earnings shelved{.run = "shelved", .totals = {{"runs", 1}}};
    credit(progress, shelved);
    for (int run = 0; run < 40; ++run) {
        credit(progress, {.run = std::to_string(run), .over = true, .totals = {{"runs", 1}}});
    }
    EXPECT_EQ(progress.credits.size(), career::kept_credits + 1);
    credit(progress, shelved);
    EXPECT_EQ(figures_of(progress).runs, 41);
}

TEST(Tablets, OpenForWhatIsSeenAndNotForWhatIsBehindAWall) {
    Watched scene;
    scene.begin(new_world_of({">N.@A#V"}));
    scene.play(2);
    scene.play_until(EventKind::offered, press_use);
    const std::string offered = "relic." + std::string(name_of(scene.world().offer->relics[0]));
    scene.tell(EventKind::released);
    scene.tell(EventKind::slid);
    scene.tell(EventKind::crafted, DeviceKind::bell);
    scene.credited();
    for (const char* name :
         {"thing.anvil", "thing.altar", offered.c_str(), "meeting.oil_and_hoof", "device.bell"}) {
        EXPECT_TRUE(has_seen_tablet(scene.progress, name)) << name;
    }
    EXPECT_FALSE(has_seen_tablet(scene.progress, "thing.horns"));
    EXPECT_FALSE(has_seen_tablet(scene.progress, "meeting.wire_and_cord"));
    scene.tell(EventKind::bell_rang);
    scene.tell(EventKind::released);
    EXPECT_TRUE(has_seen_tablet(scene.credited(), "meeting.wire_and_cord"));
}

TEST(Athenians, EachOpensSomethingAndTogetherEverything) {
    const auto hunt = [](int saved) {
        return career::loadout_for(having_saved(saved), Mode::hunt, false, {});
    };
    EXPECT_EQ(hunt(0).relic_pool.size(), 15U);
    EXPECT_EQ(hunt(0).omen_pool.size(), 4U);
    EXPECT_EQ(hunt(athenian_count).relic_pool, rules_of(newest_rules)->journey.relics);
    EXPECT_EQ(hunt(athenian_count).omen_pool, rules_of(newest_rules)->journey.omen_pool);
    for (int who = 0; who < athenian_count; ++who) {
        EXPECT_GE(openings_of(having_saved(who + 1)).size(),
                  openings_of(having_saved(who)).size() + 2);
    }
}

TEST(Loadouts, ASeedMeansTheSameToEveryone) {
    const Seed seed = parse_seed("knossos");
    for (const Mode mode : {Mode::hunt, Mode::daily}) {
        const asterion::Run run =
            career::start_run_for({}, seed, mode == Mode::hunt, mode, Difficulty::normal, {});
        EXPECT_EQ(digest(run), digest(start_run(rules_of(newest_rules), seed, mode)));
    }
}

TEST(Loadouts, HoldOnlyWhatIsOpen) {
    const career::Choices choices{.kit = Kit::thief, .year = 4};
    const Loadout refused = career::loadout_for({}, Mode::hunt, false, choices);
    EXPECT_FALSE(refused.kit);
    EXPECT_EQ(refused.year, 0);

    const career::Choices all{.kit = Kit::thief, .year = 4, .open_everything = true};
    EXPECT_FALSE(career::loadout_for({}, Mode::daily, false, all).kit);
    const Loadout given = career::loadout_for({}, Mode::hunt, false, all);
    EXPECT_THAT(given.relic_pool, IsEmpty());
    asterion::Run run;
    run.world.rules = rules_for(given);
    EXPECT_FALSE(career::is_aided({}, run, true));
    Progress progress = having_saved(athenian_count);
    EXPECT_TRUE(is_aided(progress, run, false));
    progress.highs.merge(career::highs_of_win(3, {}));
    EXPECT_FALSE(is_aided(progress, run, false));
}

TEST(Seeds, LeadToWhoeverIsStillInACell) {
    const Progress progress = having_saved(athenian_count - 1);
    EXPECT_EQ(athenian_of(seed_for(progress, numbered_seed(7)), 1), athenian_count - 1);
    EXPECT_EQ(seed_for(having_saved(athenian_count), numbered_seed(7)).value, 7U);
}

TEST(Summary, TellsTheBestBlowAndOnlyWhatThisRunOpened) {
    Watched scene;
    set_last_trap(scene);
    scene.progress = having_saved(1);
    scene.tell(EventKind::rescued, 0);
    scene.tell(EventKind::rescued, career::athenian_of(Kit::smith));
    scene.tell_blow(std::array{Weapon::pit, Weapon::axe});
    const auto summary = [&] {
        return summarise(scene.run, scene.chronicle, scene.credited(), "this");
    };
    EXPECT_EQ(summary().grade, career::Grade::bronze);
    win(scene);
    const career::Summary won = summary();
    EXPECT_EQ(won.grade, career::Grade::silver);
    EXPECT_THAT(won.best_blow->sources(), ElementsAre(Weapon::pit, Weapon::axe));
    EXPECT_EQ(won.best_blow->first, 3);
    EXPECT_THAT(won.saved, ElementsAre(0, 3));
    EXPECT_EQ(won.opened.at(0), (Opening{Prize::athenian, 3}));
    EXPECT_EQ(won.opened.at(1).as<Kit>(), Kit::smith);
    EXPECT_THAT(won.opened, Contains(Opening{Prize::year, 1}));
}

TEST(Daily, AStreakLastsUntilADayIsMissed) {
    const Progress progress{.days = {"2026-02-26", "2026-02-28", "2026-03-01", "nonsense!!"}};
    EXPECT_EQ(streak_of(progress, parse_seed("2026-03-01")), 2);
    EXPECT_EQ(streak_of(progress, parse_seed("2026-03-02")), 2);
    EXPECT_EQ(streak_of(progress, parse_seed("2026-03-03")), 0);
}

TEST(Daily, IsSharedInAFewLines) {
    asterion::Run run{.seed = parse_seed("2026-03-01"), .depth = 3, .ticks = seconds(305)};
    run.world.rules = rules_of(newest_rules);
    run.world.outcome = Outcome::gored;
    const career::Summary summary{
        .best_blow = career::Blow{.wounds = 2}, .saved = {4}, .grade = career::Grade::bronze};
    EXPECT_EQ(lines_to_share({}, run, summary, {.days = {"2026-02-28", "2026-03-01"}}),
              "Asterion Daily 2026-03-01, Normal\n"
              "🟨🟨🟥⬛ Fell after 5:05\n"
              "Bronze. Saved: 1. Best chain: 2. Retries: 0.\n"
              "2 days running\n");
}

} // namespace
} // namespace asterion::test
