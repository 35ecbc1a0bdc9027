// The one line that the HUD says.

#include "booth.hpp"
#include "render/hud/voice.hpp"

#include <gmock/gmock.h>

namespace asterion::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

struct Listener {
    explicit Listener(World posed) : world(std::move(posed)) {
        world.tick = seconds(5);
        world.minotaur->state = MinotaurState::roam;
        voice.reset(world);
    }

    std::string said() const { return std::string(voice.line(world).sentence.message.english); }

    std::string after(const Events& events) {
        voice.observe(world, events);
        return said();
    }

    World world;
    render::Voice voice;
};

World long_passage() {
    return new_world_of({"########################", //
                         "#@............X....M..>#", //
                         "########################"});
}

TEST(Voice, ADepthBeginsByNamingTheArmourThatHeStillWears) {
    World world = long_passage();
    world.minotaur->temper = Temper::wary;
    render::Voice voice;
    voice.reset(world);
    EXPECT_TRUE(voice.line(world).sentence.remedy.empty());
    world.minotaur->armour = {Harm::bite};
    voice.reset(world);
    EXPECT_EQ(voice.line(world).sentence.remedy.english, "His greaves stop a bite");
}

TEST(Voice, ACaptivesCallGivesWayToHisCharge) {
    Listener hud(long_passage());
    Events call;
    call.add(EventKind::captive_called, hud.world.hero.position);
    EXPECT_THAT(hud.after(call), HasSubstr("calling"));
    hud.world.minotaur->state = MinotaurState::wind_up;
    EXPECT_THAT(hud.after({}), Not(HasSubstr("calling")));
}

TEST(Voice, ATiedThingThatMeetsHimBeforeHeIsAfterYouSaysSo) {
    for (const Weapon weapon : {Weapon::axe, Weapon::gate, Weapon::great_jar}) {
        Listener hud(long_passage());
        World& world = hud.world;
        const Tile tile{14, 1};
        world.level.terrain[tile] = weapon == Weapon::gate ? Terrain::gate : Terrain::axe;
        world.minotaur->position = centre_of({16, 1});
        world.minotaur->state = MinotaurState::hunt;
        world.rigs.push_back(
            {.weapon = weapon,
             .tile = tile,
             .position = centre_of(tile),
             .span = weapon == Weapon::great_jar ? Vec{tile_length, 0} : Vec{0, tiles(0.5)},
             .loosed = 1});
        rebuild(world);
        Command call;
        call.thread = true;
        for (Ticks tick = 0; tick < seconds(1.5); ++tick) {
            Events events;
            step(world, call, events);
            hud.after(events);
        }
        EXPECT_EQ(world.minotaur->wounds, 0);
        EXPECT_THAT(hud.said(), HasSubstr("not after you")) << name_of(weapon);
        EXPECT_EQ(hud.voice.urgency(), render::Urgency::answer);
        EXPECT_THAT(hud.after(only(EventKind::wounded, {}, 1)), HasSubstr("Wounded"));
    }
}

TEST(Voice, ASpoiltTrapIsForgottenOnceItIsFarBehind) {
    const auto said_of_one_at = [](Tile tile) {
        Listener hud(long_passage());
        hud.world.devices.push_back({.position = centre_of(tile), .watched = true});
        return hud.said();
    };
    EXPECT_THAT(said_of_one_at({4, 1}), HasSubstr("He saw that"));
    EXPECT_THAT(said_of_one_at({17, 1}), HasSubstr("Find"));
}

TEST(Voice, TheLeakingLampCountsDownToItsWick) {
    Listener hud(long_passage());
    World& world = hud.world;
    world.level.terrain[{14, 1}] = Terrain::floor;
    world.minotaur->state = MinotaurState::waking;
    world.hero.satchel.relics = {Relic::leaking_lamp};
    rebuild(world);
    std::vector<int> counts;
    for (Ticks tick = 0; tick < seconds(10) && world.rigs.empty(); ++tick) {
        Events events;
        step(world, {.x = Command::full_push, .sneak = true}, events);
        if (hud.after(events).starts_with("Sneak"))
            counts.push_back(hud.voice.line(world).sentence.count);
    }
    ASSERT_FALSE(counts.empty());
    EXPECT_EQ(counts.front(), world.rules->journey.lamp_tiles - 1);
    EXPECT_EQ(counts.back(), 1);
    for (Ticks tick = 0; tick < seconds(1); ++tick) {
        hud.after({});
    }
    EXPECT_THAT(hud.said(), HasSubstr("Light the wick"));
}

TEST(Voice, AWreckedTrapIsExplainedByItsOwnCause) {
    const auto expect_said = [](const std::string& word, auto change) {
        Listener hud(duel());
        Minotaur& him = *hud.world.minotaur;
        him.state = MinotaurState::wreck;
        hud.world.devices.push_back({.position = him.position});
        change(him, hud.world.devices.back());
        EXPECT_THAT(hud.after({}), HasSubstr(word));
    };
    expect_said("saw you", [](Minotaur&, Device& trap) { trap.watched = true; });
    expect_said("blood", [](Minotaur& him, Device&) { him.scars.push_back({him.position, 1}); });
    expect_said("on guard", [](Minotaur& him, Device&) { him.on_guard = 1; });
    expect_said("time to see", [](Minotaur& him, Device&) { him.temper = Temper::wary; });
    expect_said("running", [](Minotaur& him, Device&) { him.temper = Temper::raging; });
}

TEST(Voice, ARefusalGoesWhenThePlayerMovesOn) {
    Listener hud(long_passage());
    const Events refusal = only(EventKind::refused, {}, static_cast<int>(Refusal::no_materials));
    EXPECT_THAT(hud.after(refusal), HasSubstr("needs"));
    EXPECT_THAT(hud.after(only(EventKind::picked_up, {})), Not(HasSubstr("needs")));
    hud.after(refusal);
    hud.world.hero.position = centre_of({5, 1});
    EXPECT_THAT(hud.after({}), Not(HasSubstr("needs")));
}

TEST(Voice, NewsGoesWhenItStopsBeingTrue) {
    Listener hud(long_passage());
    hud.world.minotaur->tramples = Tile{2, 1};
    hud.after(only(EventKind::eyed_reeds, {}));
    EXPECT_THAT(hud.after({}), HasSubstr("trample"));
    hud.world.minotaur->tramples.reset();
    EXPECT_THAT(hud.after({}), Not(HasSubstr("trample")));
}

TEST(Voice, ADeadfallIsToBeChargedAndNotCrossed) {
    for (const World& world : {duel(), long_passage()}) {
        Listener hud(world);
        hud.world.devices.push_back(
            {.kind = DeviceKind::deadfall, .position = world.hero.position + Vec{tiles(2), 0}});
        EXPECT_THAT(hud.said(), HasSubstr("charg"));
    }
}

TEST(Voice, WhoeverWaitsByAnAmbushIsNotSentForScrap) {
    Listener hud(long_passage());
    World& world = hud.world;
    world.pickups = {{Material::scrap, {3, 1}}};
    world.derived.thread = {{1, 1}, {2, 1}, {3, 1}};
    EXPECT_THAT(hud.said(), HasSubstr("to the scrap"));
    world.devices.push_back({.kind = DeviceKind::deadfall, .position = centre_of({2, 1})});
    EXPECT_THAT(hud.said(), HasSubstr("charg"));
}

TEST(Voice, TheLastWoundThreatensOnlyACaptiveWhoHasBeenSeen) {
    World world = long_passage();
    constexpr Tile cell{20, 1};
    world.captives.push_back({.position = centre_of(cell)});
    world.minotaur->wounds = wounds_to_beat(world) - 1;
    const auto warning = [&] {
        return std::string(
            render::news_sentence(world, {EventKind::wounded, {}, 0}).remedy.english);
    };
    EXPECT_EQ(warning(), "");
    world.visited[cell] = 1;
    EXPECT_THAT(warning(), HasSubstr("lost"));
}

TEST(Voice, ARescueNamesItsRewardBeforeAndAfter) {
    Listener hud(long_passage());
    const auto reward = [&] {
        return std::string(hud.voice.line(hud.world).sentence.remedy.english);
    };
    hud.world.captives.push_back({.plight = Plight::freed});
    EXPECT_THAT(reward(), HasSubstr("rope and scrap"));
    hud.world.hero.hearts = 1;
    EXPECT_THAT(reward(), HasSubstr("a heart"));
    hud.world.captives[0].plight = Plight::saved;
    Events events = only(EventKind::rescued, {});
    events.add(EventKind::gift, {}, 1);
    EXPECT_THAT(hud.after(events), HasSubstr("is safe"));
    EXPECT_THAT(reward(), HasSubstr("a heart"));
}

TEST(Voice, ChoosingADeviceSaysWhatItDoesUntilHeAims) {
    Listener hud(long_passage());
    hud.world.hero.satchel.chosen = DeviceKind::rattle;
    EXPECT_THAT(hud.after(only(EventKind::chose, {})), HasSubstr("noise"));
    hud.world.minotaur->state = MinotaurState::wind_up;
    EXPECT_THAT(hud.after({}), HasSubstr("when his lane is red"));
    hud.world.minotaur->state = MinotaurState::charge;
    EXPECT_THAT(hud.after({}), HasSubstr("Step out"));
}

} // namespace
} // namespace asterion::test
