#include "asterion/store/code.hpp"

#include "asterion/generate/generate.hpp"
#include "asterion/store/save.hpp"
#include "store/share/code_text.hpp"
#include "support/scratch_folder.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>
#include <zlib.h>

#include <iostream>

namespace asterion::store {
namespace {

using testing::HasSubstr;

Labyrinth little_hall() {
    return parse_labyrinth("Little hall\n; author: Talos\n#######\n#@.R%>#\n#######\n", "");
}

std::string refusal_of(const std::string& text) {
    try {
        decode_code(text, "file");
        return "accepted";
    } catch (const FileError& error) {
        return error.what();
    }
}

/// What someone who did not use `encode_code` could send.
std::string forged_code(const std::string& text) {
    uLongf size = compressBound(text.size());
    std::string packed(size, '\0');
    compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
              reinterpret_cast<const Bytef*>(text.data()), text.size(), Z_BEST_COMPRESSION);
    constexpr std::size_t zlib_header = 2;
    constexpr std::size_t zlib_checksum = 4;
    return spell_code(packed.substr(zlib_header, size - zlib_header - zlib_checksum));
}

/// Any ground and markers, above a row that joins the hero to the goal.
Labyrinth drawn_at_random() {
    std::string symbols = "SR%^";
    for (const Terrain terrain : every<Terrain>) {
        symbols += symbol_of(terrain);
    }
    const auto width = *rc::gen::inRange<std::size_t>(3, 20);
    std::string text = "; exact title:\n; rules: 2\n";
    for (int rows = *rc::gen::inRange(0, 10); rows > 0; --rows) {
        text += *rc::gen::container<std::string>(width, rc::gen::elementOf(symbols)) + "\n";
    }
    text += "@" + std::string(width - 3, '.') + (*rc::gen::arbitrary<bool>() ? "M>" : ".>");
    Labyrinth labyrinth = parse_labyrinth(text, "");
    labyrinth.title = *rc::gen::element<std::string>("", "Λαβύρινθος", "../../x", "#..#",
                                                     "; rules: 1", "ASTERIONc1", "@>");
    labyrinth.author = *rc::gen::element<std::string>("", "Ariadne", "a: b");
    labyrinth.level.place = *rc::gen::elementOf(every<Place>);
    labyrinth.temper = *rc::gen::elementOf(every<Temper>);
    labyrinth.wounds = *rc::gen::inRange(0, most_authored_wounds + 1);
    labyrinth.materials = {*rc::gen::inRange(0, 4), *rc::gen::inRange(0, 4)};
    labyrinth.relics = {*rc::gen::elementOf(every<Relic>)};
    return labyrinth;
}

TEST(Code, AnyLabyrinthSurvivesItsCode) {
    EXPECT_TRUE(rc::check([] {
        const Labyrinth labyrinth = drawn_at_random();
        const TimeToBeat time{*rc::gen::inRange(1, longest_medal + 1),
                              *rc::gen::elementOf(every<Difficulty>)};
        const SharedLabyrinth back = decode_code(encode_code(labyrinth, time), "file");
        RC_ASSERT(format_labyrinth(back.labyrinth) == format_labyrinth(labyrinth));
        RC_ASSERT(digest(start_run(back.labyrinth)) == digest(start_run(labyrinth)));
        RC_ASSERT(back.time == time);
    }));
}

TEST(Code, AnyLabyrinthIsFoundAgainInItsRun) {
    EXPECT_TRUE(rc::check([] {
        const asterion::Run run = start_run(drawn_at_random());
        const World found = start_run(labyrinth_played(run).value()).top;
        RC_ASSERT(found.level.terrain == run.top.level.terrain);
        RC_ASSERT(found.hero.satchel.relics == run.top.hero.satchel.relics);
        RC_ASSERT(std::ranges::is_permutation(found.devices, run.top.devices, {}, &Device::position,
                                              &Device::position));
    }));
}

TEST(Code, OneFromThisReleaseIsStillRead) {
    const std::string path = ASTERION_SOURCE_DIR "/tests/fixtures/format-2/code.txt";
    const SharedLabyrinth shared = decode_code(read_file(path, mebibyte), path);
    const Labyrinth original =
        load_labyrinth(ASTERION_SOURCE_DIR "/tests/fixtures/format-1/labyrinth.txt");
    EXPECT_EQ(format_labyrinth(shared.labyrinth), format_labyrinth(original));
}

/// Of generated labyrinths of 48 by 32, in every place.
std::vector<std::size_t> code_lengths(std::uint64_t seeds) {
    std::vector<std::size_t> lengths;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        for (const Place place : every<Place>) {
            const int depth = place == Place::palace ? 1 : place == Place::lair ? 4 : 2;
            Labyrinth labyrinth =
                generate_depth(*rules_of(newest_rules), seed, depth, {place, {}}, 48, 32);
            labyrinth.title = "The Long Way Round";
            labyrinth.author = "Daedalus";
            lengths.push_back(encode_code(labyrinth, TimeToBeat{seconds(90)}).size());
        }
    }
    std::ranges::sort(lengths);
    return lengths;
}

TEST(Code, ThatOfASmallLabyrinthFitsAChatMessage) {
    EXPECT_LT(code_lengths(1).back(), 1000U);
}

TEST(Code, DISABLED_Lengths) {
    const std::vector<std::size_t> lengths = code_lengths(100);
    std::cout << "median " << lengths[lengths.size() / 2] << ", longest " << lengths.back() << '\n';
    EXPECT_LT(lengths.back(), 1000U);
}

TEST(Code, ItSurvivesChatAndMail) {
    const std::string code = encode_code(little_hall());
    for (const std::string_view gap : {"\n", " ", "\r\n> > ", "`\n`", "\u200b", "\n| "}) {
        for (const std::size_t width : {1U, 7U, 72U}) {
            std::string message = "Try my ASTERION code, “Little hall”:\n```\n";
            for (std::size_t at = 0; at < code.size(); at += width) {
                message.append(code, at, width).append(gap);
            }
            message += "```It took me 2 tries.";
            EXPECT_TRUE(holds_code(message));
            EXPECT_EQ(decode_code(message, "file").labyrinth.author, "Talos") << message;
        }
    }
}

TEST(Code, EveryCutAndEveryChangedLetterIsRefused) {
    const std::string code = encode_code(little_hall(), TimeToBeat{seconds(1)});
    for (std::size_t at = code_marker.size(); at < code.size(); ++at) {
        EXPECT_THAT(refusal_of(code.substr(0, at)), HasSubstr("cut short"));
        EXPECT_THAT(refusal_of(std::string(code).erase(at, 1) + " Have fun with it!"),
                    testing::ContainsRegex("cut|altered"));
        std::string altered = code;
        altered[at] = altered[at] == 'x' ? 'y' : 'x';
        EXPECT_THAT(refusal_of(altered), testing::ContainsRegex("cut|altered"));
    }
    EXPECT_THAT(refusal_of(code.substr(4)), HasSubstr("cut"));
    EXPECT_THAT(refusal_of("See you at eight."), HasSubstr("no code"));
}

TEST(Code, ASmallOneCannotSwell) {
    const std::string hall = format_labyrinth(little_hall());
    ASSERT_EQ(refusal_of(forged_code(hall)), "accepted");
    EXPECT_THAT(refusal_of(forged_code(hall + std::string(mebibyte / 4, '\n'))),
                HasSubstr("limit"));
    std::string ragged = "@>" + std::string(300, '#');
    for (int row = 0; row < 300; ++row) {
        ragged += "\n#";
    }
    EXPECT_THAT(refusal_of(forged_code(ragged)), HasSubstr("limit"));
    EXPECT_THAT(refusal_of(forged_code("#@#>#")), HasSubstr("unreachable"));
    EXPECT_THAT(refusal_of(spell_code("not deflate")), HasSubstr("cannot be unpacked"));
}

TEST(Code, ALabyrinthPastTheAllowanceHasALongerCode) {
    const Labyrinth vast{
        .level = {.terrain = Grid<Terrain>(300, 300, Terrain::floor), .goal = {1, 0}}};
    EXPECT_EQ(decode_code(encode_code(vast), "file").labyrinth.level.terrain, vast.level.terrain);
}

TEST(Code, ALabyrinthFileThatQuotesACodeIsStillThatLabyrinth) {
    const std::string file = "Mine\n; after " + encode_code(little_hall()) + "\n#@.>#\n";
    EXPECT_EQ(read_labyrinth_or_code(file, "file").labyrinth.title, "Mine");
}

TEST(Code, KeepingItOverwritesNothingAndItsTitleChoosesNoPath) {
    const test::ScratchFolder folder;
    SharedLabyrinth shared{little_hall(), TimeToBeat{seconds(2), Difficulty::hard}};
    shared.labyrinth.title = "../..\\settings.toml";
    const std::string first = keep_shared(shared, folder.path());
    EXPECT_EQ(first, folder / "code-settings-toml.txt");
    EXPECT_EQ(keep_shared(shared, folder.path()), first);

    shared.labyrinth.author = "Icarus";
    EXPECT_EQ(keep_shared(shared, folder.path()), folder / "code-settings-toml-2.txt");
    EXPECT_EQ(load_labyrinth(first).author, "Talos");
    EXPECT_EQ(load_labyrinth(first).title, shared.labyrinth.title);
    EXPECT_EQ(time_in_comment(list_labyrinths(folder.path()).front().about), shared.time);
}

} // namespace
} // namespace asterion::store
