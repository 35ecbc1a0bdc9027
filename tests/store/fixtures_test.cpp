#include "asterion/store/records.hpp"
#include "asterion/store/script.hpp"
#include "asterion/store/settings.hpp"
#include "samples.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <set>

// Real files of every version that was released. They are never edited or removed.

namespace asterion::test {
namespace {

using namespace store;
using nlohmann::json;

const std::string fixture_folder = ASTERION_SOURCE_DIR "/tests/fixtures/";

std::string fixture(const std::string& name) {
    return read_file(fixture_folder + name, json_size_limit);
}

/// The names of the JSON files of one kind, from all versions.
std::vector<std::string> fixtures_of(FileKind kind) {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(fixture_folder)) {
        const std::string name = entry.path().generic_string().substr(fixture_folder.size());
        if (name.ends_with(".json") && identify(fixture(name), name).kind == kind)
            found.push_back(name);
    }
    EXPECT_FALSE(found.empty());
    return found;
}

TEST(Fixtures, TheHandWrittenFilesStillRead) {
    const Labyrinth labyrinth = parse_labyrinth(fixture("format-1/labyrinth.txt"), "f");
    EXPECT_EQ(labyrinth.title, "The Fixture");
    EXPECT_EQ(rows_of(labyrinth).at(4), "#OB*UAN##.##");
    EXPECT_EQ(parse_script(fixture("format-1/script.txt"), "f").size(), 7U);
    const LoadedSettings loaded = parse_settings(fixture("format-1/settings.toml"), "f");
    EXPECT_THAT(loaded.warnings, testing::IsEmpty());
    EXPECT_EQ(loaded.settings.audio.music, 60);
}

TEST(Fixtures, EverySaveGoesOnWhereItStopped) {
    Random random{1};
    for (const std::string& name : fixtures_of(FileKind::save)) {
        SCOPED_TRACE(name);
        Played played(parse_save(fixture(name), name));
        const json then = json::parse(fixture(name))["run"];
        const json now = json::parse(played.save())["run"];
        for (const char* kept : {"/seed", "/depth", "/ticks", "/world/level/terrain",
                                 "/world/hero/position", "/world/minotaur/wounds"}) {
            EXPECT_EQ(now.at(json::json_pointer(kept)), then.at(json::json_pointer(kept))) << kept;
        }
        // A renamed field would silently get its default.
        const json fields = then.flatten();
        for (const auto& field : fields.items()) {
            EXPECT_TRUE(now.contains(json::json_pointer(field.key())))
                << field.key() << " is no longer read: convert it, and excuse it here";
        }
        mash(played, random, seconds(20));
        EXPECT_FALSE(verify(Played(parse_save(played.save(), name)).replay()));
    }
}

TEST(Fixtures, EveryReplayGivesItsResult) {
    for (const std::string& name : fixtures_of(FileKind::replay)) {
        SCOPED_TRACE(name);
        const Replay replay = parse_replay(fixture(name), name);
        const json result = json::parse(fixture(name))["result"];
        EXPECT_EQ(result["outcome"], name_of(replay.result.outcome));
        EXPECT_EQ(result["ticks"], replay.result.ticks);
        EXPECT_EQ(result["digest"], digest_text(replay.result.digest));
        EXPECT_EQ(opening_of(replay).value().seed.text, replay.seed.text);
    }
}

TEST(Fixtures, AllRecordsKeepTheirRuns) {
    for (const std::string& name : fixtures_of(FileKind::records)) {
        const Records records = parse_records(fixture(name), name);
        ASSERT_EQ(records.history.size(), 1U) << name;
        EXPECT_EQ(records.history[0].labyrinth, "The Cell");
        EXPECT_EQ(records.history[0].outcome, Outcome::gored);
    }
}

TEST(Fixtures, EveryReplayVerifiesAndEachSeedOfRulesOneStartsAsItDid) {
    std::set<int> versions;
    for (const std::string& name : fixtures_of(FileKind::replay)) {
        SCOPED_TRACE(name + " plays differently now: put the change behind a switch in Rules");
        const Replay replay = parse_replay(fixture(name), name);
        EXPECT_EQ(verify(replay).value_or(Divergence{-1}).tick, -1);
        const int version = *versions.insert(replay.segments.front().rules).first;
        if (replay.mode != Mode::custom && version == 1) {
            EXPECT_EQ(digest(start_run(replay.seed, replay.mode, replay.difficulty)),
                      digest(opening_of(replay).value()));
        }
    }
    EXPECT_EQ(std::ssize(versions), newest_rules) << "run scripts/record-fixtures";
}

} // namespace
} // namespace asterion::test
