// What the picture, the HUD and the map say of things, harms and armour.

#include "asterion/render/parchment.hpp"
#include "asterion/world/foresight.hpp"
#include "asterion/world/queries.hpp"
#include "booth.hpp"

namespace asterion::test {
namespace {

constexpr Color glyph_coat = platform::rgb(0xff00ff);
constexpr Color cross_coat = platform::rgb(0x00ff00);
constexpr PixelRect prompt_rows{70, 200, 156, 40};

int pixels_in(const Image& image, Color coat) {
    return count_pixels(image, image.bounds(), [&](Color color) { return color == coat; });
}

/// The hero faces horns, with the Minotaur roaming behind him.
World armoury(Temper temper = Temper::proud) {
    World world = new_world_of({"################", //
                                "#>.............#", //
                                "#..............#", //
                                "#..V@....M.....#", //
                                "#..............#", //
                                "#..............#", //
                                "################"},
                               temper);
    world.hero.facing = Facing::left;
    world.minotaur->state = MinotaurState::roam;
    world.minotaur->heading = {-tile_length, 0};
    return world;
}

Rig rig_on(Weapon weapon, Tile tile, Vec span = {}) {
    return {.weapon = weapon, .tile = tile, .position = centre_of(tile), .span = span};
}

void set_after_hero(World& world) {
    world.minotaur->state = MinotaurState::hunt;
    world.minotaur->saw_hero = seconds(2);
}

TEST(Forecast, AGlyphIsCrossedOnlyWhileItsThingIsSpoilt) {
    const render::Atlas atlas = repainted({{"harm-", glyph_coat}, {"harm-crossed", cross_coat}});
    Booth booth(armoury(), atlas);
    booth.world.hero.facing = Facing::up;
    EXPECT_EQ(pixels_in(booth.picture(), glyph_coat), 0);
    booth.world.rigs.push_back(rig_on(Weapon::horns, {3, 3}));
    EXPECT_GT(pixels_in(booth.picture(), glyph_coat), 20);
    booth.world.minotaur->armour = {Harm::bite};
    EXPECT_EQ(pixels_in(booth.picture(), cross_coat), 0);
    booth.world.minotaur->armour = {Harm::blade};
    EXPECT_GT(pixels_in(booth.picture(), cross_coat), 20);
}

TEST(Forecast, AGlyphMakesWayForAHeroWhoStandsUnderIt) {
    const render::Atlas atlas = repainted({{"harm-", glyph_coat}});
    Booth booth(armoury(), atlas);
    booth.world.hero.position = centre_of(Tile{6, 2});
    booth.world.devices.push_back({.position = centre_of(Tile{6, 3})});
    EXPECT_GT(pixels_in(booth.picture(), glyph_coat), 20);
}

TEST(Forecast, TheFirstRulesHaveNoGlyphs) {
    const render::Atlas atlas = repainted({{"harm-", glyph_coat}});
    Booth booth(duel(), atlas);
    booth.world.devices.push_back({.position = centre_of(Tile{7, 4})});
    EXPECT_EQ(pixels_in(booth.picture_with_hud(), glyph_coat), 0);
}

TEST(Forecast, AWicksOutlineLeavesOutDryFloor) {
    const auto marks_below_the_wick = [](Rect oil) {
        World world = armoury();
        each_tile_of(oil, [&](Tile tile) { world.level.terrain[tile] = Terrain::oil; });
        Booth booth(world);
        const Image bare = booth.picture();
        booth.world.rigs.push_back(rig_on(Weapon::fire, {7, 3}, {tiles(1), tiles(1)}));
        return differences_in_grey(bare, booth.picture(), booth.area_of({6, 4}));
    };
    EXPECT_GE(marks_below_the_wick({6, 2, 3, 3}), 12);
    EXPECT_EQ(marks_below_the_wick({5, 3, 3, 1}), 0);
}

TEST(Forecast, ACordReachesTheHeroOnlyWhenUseWouldReleaseIt) {
    Booth booth(armoury());
    booth.world.rigs.push_back(rig_on(Weapon::axe, {8, 3}, {0, tiles(2.5)}));
    const Image slack = booth.picture();
    set_after_hero(booth.world);
    ASSERT_EQ(plan_use(booth.world).deed, Deed::release);
    EXPECT_GE(differences_in_grey(slack, booth.picture(), booth.area_of({6, 3})), 12);
}

TEST(Forecast, ALoosedAxeOrJarWarnsAlongItsReachEvenInGrey) {
    for (const Rig& rig : {rig_on(Weapon::axe, {6, 3}, {0, tiles(2.5)}),
                           rig_on(Weapon::great_jar, {6, 1}, {0, tile_length})}) {
        Booth booth(armoury());
        booth.world.rigs.push_back(rig);
        const Image waiting = booth.picture();
        booth.world.rigs[0].loosed = 1;
        EXPECT_GT(differences_in_grey(waiting, booth.picture(), booth.area_of({6, 4})), 20);
    }
}

TEST(Forecast, HisLaneShowsWhatHeWouldMeet) {
    Booth booth(armoury());
    booth.world.rigs.push_back(rig_on(Weapon::horns, {3, 3}));
    booth.world.minotaur->position = centre_of(Tile{7, 3});
    booth.world.minotaur->state = MinotaurState::wind_up;
    booth.reset();
    ASSERT_EQ(his_course(booth.world).value().met_count, 1U);
    const Image aimed = booth.picture();
    booth.world.minotaur->heading = {tile_length, 0};
    EXPECT_GT(differences_in_grey(aimed, booth.picture(), booth.area_of({3, 1})), 15);
}

TEST(Forecast, TheFloorShowsHisWayWhileTheThreadCallsHim) {
    Booth booth(armoury());
    const Image quiet = booth.picture();
    booth.world.hero.exposed = 30;
    ASSERT_GT(his_approach(booth.world).count, 3U);
    EXPECT_GT(differences_in_grey(quiet, booth.picture(), booth.area_of({6, 3})), 12);
}

TEST(Forecast, NoHoofprintsComeOutOfTheHeart) {
    Booth booth(armoury());
    booth.world.minotaur->at_bay = true;
    const Image quiet = booth.picture();
    booth.world.hero.exposed = 30;
    ASSERT_GT(his_approach(booth.world).count, 3U);
    EXPECT_LT(differences_in_grey(quiet, booth.picture(), booth.area_of({6, 3})), 3);
}

TEST(Forecast, OnlyAWaryMinotaurHasEyesRoundATrap) {
    const render::Atlas atlas = repainted({{"hud-eye", platform::white}});
    const auto change_by_a_trap = [&](Temper temper) {
        Booth booth(armoury(temper), atlas);
        booth.world.hero.facing = Facing::up;
        const Image bare = booth.picture();
        booth.world.devices.push_back({.position = centre_of(Tile{5, 5})});
        return differences_in_grey(bare, booth.picture(), booth.area_of({7, 5}));
    };
    EXPECT_EQ(change_by_a_trap(Temper::proud), 0);
    EXPECT_GT(change_by_a_trap(Temper::wary), 20);
}

TEST(Forecast, SignsSayWhenHeWouldAnswerAndWhenTheHeroIsHidden) {
    const render::Atlas atlas =
        repainted({{"sign-taunt", glyph_coat}, {"sign-hidden", cross_coat}});
    Booth booth(armoury(), atlas);
    EXPECT_EQ(pixels_in(booth.picture(), glyph_coat) + pixels_in(booth.picture(), cross_coat), 0);
    booth.world.minotaur->sees_hero = true;
    booth.world.minotaur->warning = seconds(5);
    ASSERT_TRUE(would_answer_taunt(booth.world));
    EXPECT_GT(pixels_in(booth.picture(), glyph_coat), 20);
    booth.world.hero.hidden = true;
    const Image hidden = booth.picture();
    EXPECT_GT(pixels_in(hidden, cross_coat), 20);
    booth.world.minotaur->tramples = Tile{6, 5};
    EXPECT_GT(differences_in_grey(hidden, booth.picture(), booth.area_of({6, 4})), 20);
}

TEST(HudOfThings, ShowsAGlyphForEachPieceOfArmour) {
    const render::Atlas atlas = repainted({{"harm-", glyph_coat}});
    Booth booth(armoury(), atlas);
    int before = pixels_in(booth.picture_with_hud(), glyph_coat);
    for (const Harm harm : {Harm::bite, Harm::crush, Harm::burn}) {
        booth.world.minotaur->armour.push_back(harm);
        const int now = pixels_in(booth.picture_with_hud(), glyph_coat);
        EXPECT_GT(now, before + 20);
        before = now;
    }
}

TEST(HudOfThings, ThePromptsChangeWithWhatTheKeysWouldDo) {
    Booth booth(armoury());
    booth.world.hero.satchel.materials = {4, 4};
    std::vector<Image> earlier;
    const auto expect_new = [&](const char* what) {
        booth.picture();
        booth.canvas.clear(platform::black);
        booth.hud.draw(booth.canvas, booth.world, booth.view, {.use_key = "E", .craft_key = "R"},
                       {});
        const Image image = booth.canvas.read();
        for (const Image& other : earlier) {
            EXPECT_GT(differences_in_grey(image, other, prompt_rows), 30) << what;
        }
        earlier.push_back(image);
    };
    expect_new("arm");
    booth.world.rigs.push_back(rig_on(Weapon::horns, {3, 3}));
    expect_new("disarm");
    booth.world.rigs[0].watched = true;
    expect_new("arm again");
    booth.world.rigs.push_back(rig_on(Weapon::axe, {8, 3}));
    set_after_hero(booth.world);
    expect_new("release");
    for (const Terrain terrain : {Terrain::gate, Terrain::shut_gate, Terrain::great_jar,
                                  Terrain::oil, Terrain::brazier, Terrain::anvil}) {
        booth.world.level.terrain[{4, 4}] = terrain;
        expect_new(std::string(name_of(terrain)).c_str());
    }
}

TEST(HudOfThings, OnlyTwoHarmsInOneBlowAreNamedAsAChain) {
    const render::Atlas atlas = repainted({{"harm-", glyph_coat}});
    Booth booth(armoury(), atlas);
    const auto glyphs_after = [&](EventKind kind, Weapon weapon) {
        booth.wait(1, only(kind, {}, static_cast<int>(weapon)));
        return pixels_in(booth.picture_with_hud(), glyph_coat);
    };
    EXPECT_EQ(glyphs_after(EventKind::harmed, Weapon::jaw_trap), 0);
    EXPECT_EQ(glyphs_after(EventKind::blow_ended, {}), 0);
    EXPECT_EQ(glyphs_after(EventKind::harmed, Weapon::fire), 0);
    const int two = glyphs_after(EventKind::harmed, Weapon::horns);
    EXPECT_GT(two, 40);
    EXPECT_GT(glyphs_after(EventKind::harmed, Weapon::gate), two);
    booth.wait(seconds(3));
    EXPECT_EQ(pixels_in(booth.picture_with_hud(), glyph_coat), 0);
}

TEST(HudOfThings, CountsDownHisWaking) {
    Booth booth(armoury());
    booth.world.minotaur->state = MinotaurState::waking;
    const Image first = booth.picture_with_hud();
    booth.world.minotaur->state_ticks = seconds(8);
    EXPECT_GT(differences_in_grey(first, booth.picture_with_hud(), {308, 3, 89, 15}), 20);
}

TEST(MapOfThings, EachKnownThingHasAMarkAndAnArmedOneStandsApart) {
    const auto chart = [](const World& world) {
        const render::Parchment parchment(real_atlas(), world, {392, 222}, {});
        platform::Canvas canvas(parchment.size());
        parchment.draw(canvas, {});
        return canvas.read();
    };
    constexpr PixelRect field{0, 0, 280, 222};
    constexpr Tile place{12, 2};
    World world = armoury();
    world.visited.each_tile([&](Tile tile) { world.visited[tile] = tile == place ? 0 : 1; });
    const Image unknown = chart(world);
    world.level.terrain[place] = Terrain::axe;
    EXPECT_EQ(chart(world), unknown);

    world.visited[place] = 1;
    std::vector<Image> earlier;
    for (const Terrain terrain : {Terrain::floor, Terrain::pit, Terrain::gate, Terrain::great_jar,
                                  Terrain::oil, Terrain::reeds, Terrain::axe, Terrain::horns}) {
        world.level.terrain[place] = terrain;
        const Image image = chart(world);
        for (const Image& other : earlier) {
            EXPECT_GT(differences_in_grey(image, other, field), 6) << name_of(terrain);
        }
        earlier.push_back(image);
    }
    world.rigs.push_back(rig_on(Weapon::horns, place));
    EXPECT_GT(differences_in_grey(chart(world), earlier.back(), field), 40);
}

} // namespace
} // namespace asterion::test
