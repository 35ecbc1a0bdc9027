#include "asterion/bot/bot.hpp"
#include "journey.hpp"
#include "scenes/play/rumble.hpp"

namespace asterion::test {
namespace {

using LastBlow = Journey;

TEST_F(LastBlow, IsShownAgainBrieflyOnTheWayDownAndLeavesTheRunAlone) {
    // A bot fights unseen until his first wound, and the stage records the rest.
    asterion::Run fight =
        start_run(rules_of(newest_rules), numbered_seed(1), Mode::hunt, Difficulty::story);
    bot::Bot bot;
    Events events;
    while (fight.wounds() == 0 && fight.outcome() == Outcome::playing) {
        advance(fight, bot.decide(fight), events);
    }
    controls.set_pilot([&] { return bot.decide(run()); });
    stage().pose("play", std::move(fight));
    ASSERT_TRUE(wait_until([&] { return scene() != "play"; }, seconds(900)));
    ASSERT_EQ(scene(), "last-blow");
    const std::uint64_t below = digest(run());
    wait(seconds(0.7));
    const platform::Image first = picture();
    wait(seconds(0.7));
    EXPECT_FALSE(std::ranges::equal(first.pixels(), picture().pixels()));
    EXPECT_TRUE(wait_until([&] { return scene() == "generate"; }, seconds(4)));
    EXPECT_EQ(digest(run()), below);
    controls.set_pilot({});
}

TEST(Rumble, EachHarmAChainAndAGoringFeelDifferent) {
    World world = new_world_of({">.@..M"});
    std::vector<scenes::Rumble> felt;
    const auto feel = [&](EventKind kind, auto value) {
        Events events;
        events.add(kind, {}, value);
        events.add(EventKind::wounded, {}, 1);
        events.add(EventKind::crashed, {});
        const scenes::Rumble rumble = scenes::rumble_for(world, events);
        EXPECT_GT(rumble.strength, 40);
        EXPECT_EQ(std::ranges::count(felt, rumble), 0) << felt.size();
        felt.push_back(rumble);
    };
    for (const Weapon weapon : {Weapon::jaw_trap, Weapon::gate, Weapon::axe, Weapon::fire}) {
        world.minotaur->blow = {weapon};
        feel(EventKind::harmed, weapon);
    }
    world.minotaur->blow = {Weapon::axe, Weapon::fire};
    feel(EventKind::harmed, Weapon::fire);
    feel(EventKind::hero_died, Outcome::gored);
}

} // namespace
} // namespace asterion::test
