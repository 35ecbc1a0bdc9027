// What the HUD says of relics, omens, rescues and stairs.

#include "asterion/render/journey_words.hpp"
#include "booth.hpp"
#include "render/hud/sentences.hpp"
#include "render/hud/signpost.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace asterion::test {
namespace {

TEST(JourneyWords, EachRelicAndOmenHasAnIconAndOneShortSentence) {
    const auto check = [](const std::string& icon, Message sentence) {
        EXPECT_NE(real_atlas().find(icon), nullptr) << icon;
        EXPECT_EQ(std::ranges::count(sentence.english, '.'), 1) << icon;
        EXPECT_LE(sentence.english.size(), 80U) << icon;
    };
    for (const Relic relic : every<Relic>) {
        check(render::relic_icon(relic), render::relic_sentence(relic));
    }
    for (const Omen omen : every<Omen>) {
        check(render::omen_icon(omen), render::omen_sentence(omen));
    }
}

TEST(JourneyWords, AFreedAthenianIsNamedBeforeAnyOtherObjective) {
    World world = new_world_of({"######", "#@..>#", "######"});
    world.captives.push_back({.who = 9, .plight = Plight::freed});
    const text::Text said = render::objective_sentence(world).in({});
    EXPECT_EQ(std::string_view(said), "Draw the thread to lead Koronis out");
}

TEST(JourneyWords, TheNearerStairIsReadOnlyFromCloseBy) {
    World world = new_world_of({"##############", "#@..........>#", "##############"});
    world.level.second_goal = Tile{10, 1};
    world.terms.ways = {{Place::garden}, {Place::foundry, Omen::flood}};
    EXPECT_FALSE(render::way_at_hand(world));
    world.hero.position = centre_of({8, 1});
    rebuild(world);
    EXPECT_EQ(render::way_at_hand(world), 1U);
}

TEST(JourneyWords, TheLastCellWarnsOfHisAngerAndHisCornerThenShowsIt) {
    World world = new_world_of({"########", "#@..M.>#", "########"});
    const auto says = [&] { return render::deed_sentence(world, {.deed = Deed::unbar}).message; };
    world.hero.satchel.rescued = {1};
    EXPECT_THAT(std::string(says().english), testing::Not(testing::HasSubstr("angers")));
    world.hero.satchel.rescued = {1, 2};
    EXPECT_THAT(std::string(says().english), testing::HasSubstr("angers"));

    Booth booth(world);
    const Image calm = booth.picture_with_hud();
    booth.world.hero.satchel.rescued = {1, 2, 3};
    const PixelRect corner{calm.size().w * 2 / 3, 0, calm.size().w / 3, 36};
    EXPECT_GT(differences_in_grey(calm, booth.picture_with_hud(), corner), 40);
}

} // namespace
} // namespace asterion::test
