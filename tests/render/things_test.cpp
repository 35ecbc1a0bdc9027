#include "booth.hpp"

#include <vector>

namespace asterion::test {
namespace {

constexpr Tile spot{7, 4};

/// The hero, with `terrain` two tiles to his right, and the Minotaur to his left.
World yard(Terrain terrain = Terrain::floor) {
    World world = new_world_of({"##############", //
                                "#>...........#", //
                                "#............#", //
                                "#............#", //
                                "#.M..@.......#", //
                                "#............#", //
                                "#............#", //
                                "##############"});
    world.level.terrain[spot] = terrain;
    return world;
}

PixelRect round_about(const Booth& booth, Tile tile) {
    const PixelRect area = booth.area_of(tile);
    return {area.x - 8, area.y - 28, 32, 48};
}

/// How many pixels differ about a tile, once the two worlds are drawn.
int contrast(World a, World b, Tile tile = spot) {
    Booth first(std::move(a));
    Booth second(std::move(b));
    const Image picture = first.picture();
    return differences_in_grey(picture, second.picture(), round_about(first, tile));
}

World burning(Ticks age) {
    World world = yard(Terrain::oil);
    world.flames.push_back({spot, age});
    return world;
}

TEST(Things, EveryKindOfGroundShows) {
    for (const Terrain terrain : every<Terrain>) {
        if (terrain == Terrain::floor) continue;
        EXPECT_GT(contrast(yard(), yard(terrain)), 20) << name_of(terrain);
    }
}

TEST(Things, OneThatIsArmedLooksArmed) {
    for (const Weapon weapon :
         {Weapon::pit, Weapon::gate, Weapon::great_jar, Weapon::horns, Weapon::axe, Weapon::fire}) {
        const World resting = yard(weapon_traits[weapon].stands.value_or(Terrain::oil));
        World armed = resting;
        // Unpaid, it has no glyph, so the difference is the thing's own.
        armed.rigs.push_back({weapon, spot, centre_of(spot), {tiles(0.5), 0}, false});
        EXPECT_GT(contrast(resting, armed), 8) << name_of(weapon);
    }
}

TEST(Things, ARollingJarIsDrawnWhereItHasGotTo) {
    constexpr Color magenta = platform::rgb(0xff00ff);
    const render::Atlas atlas = repainted({{"great-jar-roll", magenta}});
    World world = yard();
    const Tile now{10, 4};
    world.rigs.push_back({.weapon = Weapon::great_jar,
                          .tile = spot,
                          .position = centre_of(now),
                          .span = {tile_length, 0},
                          .loosed = 20});
    Booth booth(world, atlas);
    const Image image = booth.picture();
    const auto is_jar = [](Color color) { return color.b > 100 && color.g < 30; };
    EXPECT_GT(count_pixels(image, booth.area_of(now), is_jar), 150);
    EXPECT_EQ(count_pixels(image, booth.area_of(spot), is_jar), 0);
}

TEST(Things, AGateTakesAMomentToFall) {
    Booth falling(yard(Terrain::shut_gate));
    Booth shut(yard(Terrain::shut_gate));
    falling.options.shake = false;
    const auto apart = [&] {
        const Image image = falling.picture();
        return differences_in_grey(image, shut.picture(), falling.area_of(spot - Tile{0, 1}));
    };
    falling.wait(1, only(EventKind::gate_dropped, centre_of(spot)));
    shut.wait(1);
    EXPECT_GT(apart(), 10);
    falling.wait(60);
    shut.wait(60);
    EXPECT_LT(apart(), 4);
}

bool is_magenta(Color color) {
    return color.b > 70 && color.g < 20;
}

int magenta_in(Booth& booth) {
    const Image image = booth.picture();
    return count_pixels(image, image.bounds(), is_magenta);
}

TEST(Things, OneThatHitsHimIsSeenWholeBeforeItsRemains) {
    constexpr Color magenta = platform::rgb(0xff00ff);
    const render::Atlas whole = repainted({{"portcullis-drop", magenta},
                                           {"portcullis-shut", magenta},
                                           {"axe-sweep", magenta},
                                           {"horns-tipped", magenta}});
    const render::Atlas remains = repainted(
        {{"portcullis-broken", magenta}, {"axe-broken", magenta}, {"horns-broken", magenta}});
    for (const Weapon weapon : {Weapon::gate, Weapon::axe, Weapon::horns}) {
        for (const bool early : {true, false}) {
            World world = yard(weapon_traits[weapon].stands.value_or(Terrain::floor));
            world.rigs.push_back({weapon, spot, centre_of(spot), {tiles(0.5), 0}});
            Booth booth(world, early ? whole : remains);
            booth.world.rigs.clear();
            change_terrain(booth.world, spot,
                           weapon_traits[weapon].broken.value_or(Terrain::floor));
            booth.wait(15);
            EXPECT_EQ(magenta_in(booth) > 10, early) << name_of(weapon);
            booth.wait(45);
            EXPECT_EQ(magenta_in(booth) > 10, !early) << name_of(weapon);
        }
    }
}

TEST(Things, AGlyphGoesOnceItsThingIsReleased) {
    const render::Atlas atlas = repainted({{"harm-blade", platform::rgb(0xff00ff)}});
    Booth booth(yard(Terrain::axe), atlas);
    booth.world.rigs.push_back({Weapon::axe, spot, centre_of(spot), {tiles(0.5), 0}});
    EXPECT_GT(magenta_in(booth), 10);
    booth.world.rigs.back().loosed = 1;
    EXPECT_EQ(magenta_in(booth), 0);
}

TEST(Poses, HeIsSunkInAPitUntilHeIsFree) {
    const render::Atlas atlas = repainted({{"minotaur-proud", platform::rgb(0xff00ff)}});
    World world = yard(Terrain::filled_pit);
    world.minotaur->position = centre_of(spot) + Vec{1, 0};
    world.minotaur->state = MinotaurState::caught;
    Booth fallen(world, atlas);
    Booth standing(world, atlas);
    fallen.wait(90, only(EventKind::fell_in_pit, centre_of(spot)));
    standing.wait(90);
    EXPECT_GT(magenta_in(fallen), 100);
    EXPECT_LT(magenta_in(fallen), magenta_in(standing) - 60);
    for (Booth* booth : {&fallen, &standing}) {
        booth->world.minotaur->state = MinotaurState::roam;
        booth->wait(20);
    }
    EXPECT_NEAR(magenta_in(fallen), magenta_in(standing), 20);
}

TEST(Fire, FlaresRoundHimAsHeIsBurnt) {
    const render::Atlas atlas =
        repainted({{"fire", platform::rgb(0xff00ff)}, {"fire-catch", platform::transparent}});
    Booth booth(yard(), atlas);
    booth.wait(
        1, only(EventKind::harmed, booth.world.minotaur->position, static_cast<int>(Weapon::fire)));
    EXPECT_GT(magenta_in(booth), 300);
    booth.wait(60);
    EXPECT_EQ(magenta_in(booth), 0);
}

TEST(Things, ATippedBrazierGoesDark) {
    World world = yard();
    const Tile brazier{12, 4};
    world.level.terrain[brazier] = Terrain::brazier;
    Booth booth(world);
    const Tile beside{11, 5};
    const Image before = booth.picture();
    change_terrain(booth.world, brazier, Terrain::tipped_brazier);
    const int after = booth.mean_grey(booth.picture(), beside);
    EXPECT_LT(after, booth.mean_grey(before, beside) - 15);
    booth.reset();
    EXPECT_EQ(booth.mean_grey(booth.picture(), beside), after) << "as if it had never been lit";
}

TEST(Things, NoLightPassesAWallOrAHedgeUntilItGoes) {
    for (const Terrain terrain : {Terrain::cracked_wall, Terrain::hedge}) {
        World world = new_world_of({"############", //
                                    "############", //
                                    "#>..########", //
                                    "#...########", //
                                    "#..@&....*##", //
                                    "############"});
        world.level.terrain[{4, 4}] = terrain;
        Booth booth(world);
        const Tile behind{5, 4};
        const Image shut = booth.picture();
        EXPECT_LT(booth.mean_grey(shut, behind), 22) << name_of(terrain);
        change_terrain(booth.world, {4, 4}, Terrain::rubble);
        booth.wait(20);
        EXPECT_GT(booth.mean_grey(booth.picture(), behind), 60) << name_of(terrain);
    }
}

TEST(Fire, WarningBlazeAndDyingDifferEvenInGrey) {
    const ThingRules& rules = rules_of(newest_rules)->things;
    const std::vector<World> stages{yard(Terrain::oil), burning(0), burning(rules.hurt_warning),
                                    burning(rules.burns_for - 1), yard(Terrain::ash)};
    for (std::size_t a = 0; a < stages.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b) {
            EXPECT_GT(contrast(stages[a], stages[b]), 60) << a << " and " << b;
        }
    }
}

TEST(Fire, LightsTheFloorButNotThroughRock) {
    const World cold = new_world_of({"################", //
                                     "#>.............#", //
                                     "#@.......=.....#", //
                                     "################", //
                                     "#..............#", //
                                     "################"});
    Booth dark(cold);
    Booth lit(cold);
    lit.world.flames.push_back({{9, 2}, 90});
    lit.reset();
    dark.options.lift_fog = lit.options.lift_fog = true;
    const Image without = dark.picture();
    const Image with = lit.picture();
    EXPECT_GT(lit.mean_grey(with, {11, 1}), dark.mean_grey(without, {11, 1}) + 15);
    EXPECT_EQ(lit.mean_grey(with, {9, 4}), dark.mean_grey(without, {9, 4}));
}

TEST(Armour, EachPieceShowsInEveryState) {
    constexpr Color magenta = platform::rgb(0xff00ff);
    for (const Harm harm : every<Harm>) {
        const std::string prefix = render::sprite_name("minotaur-armour-", name_of(harm));
        const render::Atlas atlas = repainted({{prefix, magenta}});
        Booth booth(yard(), atlas, {160, 120});
        const auto shown = [&] {
            booth.reset();
            const Image image = booth.picture();
            return count_pixels(image, image.bounds(),
                                [](Color color) { return color.b > 70 && color.g < 20; });
        };
        EXPECT_EQ(shown(), 0);
        booth.world.minotaur->armour = {harm};
        for (const MinotaurState state : every<MinotaurState>) {
            if (state == MinotaurState::gone) continue;
            booth.world.minotaur->state = state;
            EXPECT_GT(shown(), 5) << name_of(harm) << ", " << name_of(state);
        }
    }
}

TEST(News, AWoundIsToldThoughTheThreadIsHeld) {
    World world = yard();
    world.hero.holds_thread = true;
    Booth told(world);
    Booth quiet(world);
    const auto apart = [&] {
        const Image image = told.picture_with_hud();
        return differences_in_grey(image, quiet.picture_with_hud(), {130, 0, 160, 20});
    };
    told.hud.observe(world, only(EventKind::wounded, world.minotaur->position, 1));
    EXPECT_GT(apart(), 100);
    told.wait(3 * ticks_per_second);
    quiet.wait(3 * ticks_per_second);
    EXPECT_EQ(apart(), 0);
}

TEST(Poses, HeBattersAGate) {
    World standing = yard();
    standing.minotaur->state = MinotaurState::hunt;
    World battering = standing;
    battering.minotaur->battering = 1;
    EXPECT_GT(contrast(standing, battering, {2, 4}), 60);
}

TEST(Poses, TheHeroCrouchesWhileHeHides) {
    World standing = yard(Terrain::reeds);
    standing.hero.position = centre_of(spot);
    World hiding = standing;
    hiding.hero.hidden = true;
    EXPECT_GT(contrast(standing, hiding), 60);
}

TEST(Weight, EachLinkOfAChainIsHeldLonger) {
    Booth booth(yard());
    int last = 0;
    for (const Weapon weapon : {Weapon::fire, Weapon::horns, Weapon::gate}) {
        booth.world.minotaur->blow.push_back(weapon);
        booth.wait(1, only(EventKind::wounded, booth.world.minotaur->position, 1));
        const int stop = booth.view.take_hit_stop();
        EXPECT_GT(stop, last);
        last = stop;
    }
}

TEST(ChainBanner, HoldsStillThoughHeWalksUnderIt) {
    Booth booth(yard());
    Events chain;
    for (const Weapon link : {Weapon::fire, Weapon::gate}) {
        chain.add(EventKind::harmed, booth.world.hero.position, link);
    }
    booth.hud.observe(booth.world, chain);
    const auto banner = [&] {
        booth.view.reset(booth.world);
        booth.picture();
        booth.canvas.clear(platform::black);
        booth.hud.draw(booth.canvas, booth.world, booth.view, {.spectator = true}, booth.options);
        return booth.canvas.read();
    };
    booth.options.lift_fog = true;
    const Image first = banner();
    booth.world.minotaur->position = booth.world.hero.position + Vec{0, tiles(3)};
    EXPECT_EQ(differences_in_grey(first, banner()), 0);
}

/// How much the picture changes for a shade at this place, out of sight round the corner.
int glow_of_shade(int rules, Tile tile) {
    const Labyrinth labyrinth = labyrinth_of({"############", //
                                              "#####......#", //
                                              "#####.######", //
                                              "#####.######", //
                                              "#>.@..######", //
                                              "############"});
    Booth empty(start_world(rules_of(rules), labyrinth));
    Booth haunted(empty.world);
    haunted.world.shades.push_back({centre_of(tile)});
    haunted.reset();
    return differences_in_grey(empty.picture(), haunted.picture());
}

TEST(Shades, ANearOneGlowsRoundACornerUnderTheNewRulesAlone) {
    EXPECT_GT(glow_of_shade(2, {6, 1}), 60);
    EXPECT_EQ(glow_of_shade(2, {7, 1}), 0);
    EXPECT_EQ(glow_of_shade(1, {6, 1}), 0);
}

} // namespace
} // namespace asterion::test
