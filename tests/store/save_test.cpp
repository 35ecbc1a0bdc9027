#include "asterion/bot/bot.hpp"
#include "samples.hpp"

#include <nlohmann/json.hpp>

namespace asterion::test {
namespace {

using namespace store;
using nlohmann::json;
using testing::HasSubstr;

std::string small_save() {
    return Played(start_run(parse_labyrinth("#@.R.S#\n#O...>#\n#..^.M#", "a"))).hold({}, 3).save();
}

/// The refusal of a save in which one value has been changed, checksum aside.
std::string refusal_with(const std::string& pointer, const json& value) {
    json document = json::parse(small_save());
    document[json::json_pointer(pointer)] = value;
    return refusal([&] { parse_save(document.dump(), "f", Checksum::ignored); });
}

TEST(SaveFile, StoppingAtAnyTickChangesNothing) {
    Random random{7};
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Mode mode = seed == 6 ? Mode::flight : Mode::hunt;
        Played straight(start_run(numbered_seed(seed), mode, Difficulty::story));
        Played stopped = straight;
        bot::Bot bot;
        Ticks next_stop = 0;
        while (straight.run.outcome() == Outcome::playing && straight.run.ticks < seconds(300)) {
            if (straight.run.ticks == next_stop) {
                ASSERT_EQ(digest(stopped.run), digest(straight.run))
                    << "seed " << seed << ", tick " << next_stop;
                stopped = Played(parse_save(stopped.save(), "f"));
                next_stop += random.between(1, 1200);
            }
            const Command command = bot.decide(straight.run);
            straight.hold(command, 1);
            stopped.hold(command, 1);
        }
        EXPECT_EQ(stopped.save(), straight.save()) << "seed " << seed;
        EXPECT_FALSE(verify(stopped.replay()));
    }
}

// A check that is too strict would lose a run as surely as a crash.
TEST(SaveFile, NoStateThatPlayReachesIsRefused) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        asterion::Run run = start_run(numbered_seed(seed), Mode::hunt, Difficulty::story);
        bot::play(run, seed == 1 ? bot::Kind::camper : bot::Kind::lurer,
                  [&](const asterion::Run& now, const Command&) {
                      if (now.ticks % 97 != 0 && now.outcome() == Outcome::playing) return;
                      ASSERT_EQ(find_impossible(now), std::nullopt)
                          << "seed " << seed << ", tick " << now.ticks;
                  });
    }
    Random random{3};
    Played played(start_run(parse_labyrinth("@R%%..~.S\n.O.^.#...\nR%..U..M>", "a")));
    for (int i = 0; i < 1000; ++i) {
        mash(played, random, 7);
        ASSERT_EQ(find_impossible(played.run), std::nullopt);
    }
}

TEST(SaveFile, EveryTruncationAndFlippedByteIsNoticed) {
    const std::string whole = Played(corridor_run()).hold(go_right, 20).save();
    for (std::size_t at = 0; at + 1 < whole.size(); at += 7) {
        EXPECT_NE(refusal([&] { parse_save(whole.substr(0, at), "f"); }), "accepted") << at;
        std::string flipped = whole;
        flipped[at] = static_cast<char>(flipped[at] ^ (1 << at % 8));
        EXPECT_NE(refusal([&] { parse_save(flipped, "f"); }), "accepted") << at;
    }
    EXPECT_EQ(refusal([&] { parse_save(whole.substr(0, 500), "f"); }),
              "f:1: the file is cut short");
}

TEST(SaveFile, SurvivesBeingLaidOutAgain) {
    const Played played(corridor_run());
    const std::string pretty =
        "\xef\xbb\xbf" + replaced(json::parse(played.save()).dump(2), "\n", "\r\n");
    EXPECT_EQ(identify(pretty, "f").kind, FileKind::save);
    EXPECT_EQ(digest(parse_save(pretty, "f").run), digest(played.run));
}

TEST(SaveFile, ImpossibleValuesAreRefusedByName) {
    const std::vector<std::tuple<std::string, json, std::string>> cases{
        {"/run/world/hero/position/x", 10, "the hero is inside rock at 0,0"},
        {"/run/top/hero/position/x", -9000, "the hero is inside rock"},
        {"/run/world/hero/hearts", 0, "without a heart"},
        {"/run/world/hero/hearts", 3, "hearts is 3, not from 0 to 2"},
        {"/run/world/hero/hearts", 1.5, "run.world.hero.hearts must be a whole number"},
        {"/run/world/hero/hearts", 1ULL << 63U, "must be a whole number"},
        {"/run/world/hero/satchel/materials/rope", 1'000'000, "rope is 1000000"},
        {"/run/world/hero/satchel/devices", {1, 1}, "must have 4 items"},
        {"/run/world/hero/winded", 1, "must be true or false"},
        {"/run/world/hero", json::object(), "run.world.hero.position is missing"},
        {"/run/world/hero", 5, "run.world.hero must be an object"},
        {"/run/world/minotaur/state", "dancing", "state is not a known name"},
        {"/run/world/minotaur/target/x", 7, "target is 7"},
        {"/run/world/minotaur/chase", -1, "chase is -1"},
        {"/run/world/minotaur", nullptr, "no Minotaur to open it"},
        {"/run/world/shades/0/position/x", 0, "a shade is inside rock"},
        {"/run/world/shades/0/timer", "soon", "run.world.shades[0].timer must be"},
        {"/run/world/shades", 9, "must be a list"},
        {"/run/world/pickups/0/tile/x", 0, "a pickup is inside rock"},
        {"/run/world/devices/0/span/x", 5'000'000, "span"},
        {"/run/world/level/terrain/1", "#O.", "rows of different lengths"},
        {"/run/world/level/terrain/1", "#?....#", "unknown symbol"},
        {"/run/world/level/terrain", {"#.#...#", "###...#", "#.....#"}, "cannot reach the goal"},
        {"/run/world/level/terrain", json::array(), "must be from 1x1"},
        {"/run/world/level/links/0", {{"a", 0}, {"b", 1}, {"tree", true}}, "a link's room"},
        {"/run/world/visited", {"0"}, "grids differ in size"},
        {"/run/world/random/state", "12", "16 hexadecimal digits"},
        {"/run/depth", 4, "depth is 4"},
        {"/run/title", 4, "must be text"},
        {"/replay/segments", json::array(), "no segments"},
        {"/replay/segments/0/commands", {"3"}, "not ticks, x and a command"},
        {"/replay/segments/0/commands", {"0x0 3x0"}, "not ticks, x and a command"},
        {"/replay/segments/0/first_tick", 1, "not at the first tick"},
        {"/replay/mode", "daily", "is not its snapshot's"},
        {"/run/seed/text", "other", "its recording is of another run"},
        {"/replay/segments/0/commands", {"4x0"}, "differ in length"},
        {"/replay/segments/0/commands", {"3x4294967295"}, "unknown command"},
        {"/replay/segments/0/commands", {"864000x0", "1x0"}, "limit of 4 hours"},
        {"/replay/speed", 0, "impossible"},
        {"/kind", "replay", "this is a replay file, not a save file"},
        {"/kind", "recipe", "is not a save"},
        {"/format", "one", "format version is missing"},
    };
    EXPECT_EQ(refusal_with("/run/world/hero/hearts", 1), "accepted");
    for (const auto& [pointer, value, cause] : cases) {
        EXPECT_THAT(refusal_with(pointer, value), HasSubstr(cause)) << pointer;
    }
}

TEST(SaveFile, HoldsTheLongestSeed) {
    const Seed seed = parse_seed(std::string(longest_seed, '\x01'));
    EXPECT_EQ(parse_save(Played(start_run(seed)).save(), "f").run.seed.text, seed.text);
}

// This tells most under the sanitizers, which see an overflow or a stray index.
TEST(SaveFile, AnyNumberThatIsAcceptedIsSafeToPlay) {
    const json whole = json::parse(small_save());
    const json leaves = whole["run"]["world"].flatten();
    Random random{5};
    int played_on = 0;
    for (const auto& leaf : leaves.items()) {
        if (!leaf.value().is_number()) continue;
        for (const int extreme : {0, 1, -12'000, 12'000, 6'000'000, 100'000'000}) {
            json document = whole;
            json& world = document["run"]["world"];
            world[json::json_pointer(leaf.key())] = extreme;
            world["minotaur"]["state"] = random.pick(all_names<MinotaurState>);
            world["devices"][0]["kind"] = name_of(random.pick(rules_of(1)->devices()));
            played_on += "accepted" == refusal([&] {
                             Played played(parse_save(document.dump(), "f", Checksum::ignored));
                             mash(played, random, 90);
                         });
        }
    }
    EXPECT_GT(played_on, 100);
}

TEST(SaveFile, HasLimits) {
    const auto of = [](const std::string& bytes) {
        return refusal([&] { parse_save(bytes, "f"); });
    };
    EXPECT_EQ(of("\n[1," + std::string(32, '[')),
              "f:2: more than the limit of 32 levels of nesting");
    EXPECT_THAT(of(std::string(32, '[') + std::string(32, ']')), HasSubstr("is not a save"));
    const std::string open_list = "[" + repeated("0,", 39'999);
    EXPECT_THAT(of(open_list + "0]"), HasSubstr("is not a save"));
    EXPECT_THAT(of(open_list + "0,0]"), HasSubstr("limit of 40000 items"));
    EXPECT_THAT(of(repeated(open_list + "0]", 101)), HasSubstr("limit of 4000000 values"));
    for (const char* filler : {"a", "1", "\n", "\ntrue,"}) {
        EXPECT_THAT(of("[" + repeated(filler, 33'000)), HasSubstr("limit of 32768 bytes"));
    }
    EXPECT_THAT(of("[\"" + repeated("\\\",", 11'000)), HasSubstr("limit of 32768 bytes"));
    EXPECT_EQ(of(""), "f: the file is empty");
    EXPECT_THAT(of("[1e999]"), HasSubstr("too large"));
    EXPECT_THROW(parse_save(R"({"format": 3})", "f"), NewerFileError);
    EXPECT_EQ(identify("[The Pit]\n#@>", "f").kind, FileKind::labyrinth);
}

} // namespace
} // namespace asterion::test
