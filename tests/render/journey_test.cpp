#include "asterion/render/palette.hpp"
#include "asterion/render/parchment.hpp"
#include "asterion/world/queries.hpp"
#include "booth.hpp"

namespace asterion::test {
namespace {

constexpr Tile subject_tile{7, 4};

/// The hero, with `terrain` two tiles to his right, and the Minotaur to his left.
World journey_hall(Terrain terrain = Terrain::floor) {
    World world = new_world_of({"################", //
                                "################", //
                                "#..>...........#", //
                                "#..............#", //
                                "#.M..@.........#", //
                                "#..............#", //
                                "#..............#", //
                                "################"});
    world.level.terrain[subject_tile] = terrain;
    world.minotaur->state = MinotaurState::roam;
    return world;
}

/// How many pixels a change to the world alters.
template <class Change>
int shown_by(World world, Change change) {
    Booth booth(std::move(world));
    const Image before = booth.picture();
    change(booth.world);
    booth.reset();
    return differences_in_grey(before, booth.picture());
}

Image map_of(const World& world) {
    platform::Canvas canvas({320, 160});
    render::Parchment(real_atlas(), world, canvas.size(), {.legend = false}).draw(canvas, {});
    return canvas.read();
}

TEST(JourneyPicture, AStokedChannelIsFarBrighter) {
    Booth booth(journey_hall(Terrain::molten));
    const int crusted = booth.mean_grey(booth.picture(), subject_tile);
    booth.world.rigs.push_back({Weapon::molten, subject_tile, centre_of(subject_tile)});
    EXPECT_GT(booth.mean_grey(booth.picture(), subject_tile), crusted + 50);
}

TEST(JourneyPicture, TalosShowsAndSoDoesHisLooseNail) {
    const Rig talos{Weapon::talos, subject_tile, centre_of(subject_tile), {tile_length, 0}, false};
    World world = journey_hall(Terrain::track);
    EXPECT_GT(shown_by(world, [&](World& it) { it.rigs.push_back(talos); }), 300);
    world.rigs.push_back(talos);
    EXPECT_GT(shown_by(world, [](World& it) { it.rigs[0].paid = true; }), 60);
}

TEST(JourneyPicture, AnAthenianShowsUntilSaved) {
    World world = journey_hall();
    world.captives.push_back({3, centre_of(subject_tile), Facing::down, Plight::freed});
    EXPECT_GT(shown_by(world, [](World& it) { it.captives[0].plight = Plight::saved; }), 80);
    World caged = journey_hall(Terrain::cell);
    EXPECT_GT(shown_by(caged,
                       [](World& it) {
                           it.captives.push_back({3, centre_of(subject_tile)});
                       }),
              40);
}

TEST(JourneyPicture, TheSecondStairShowsItsOmenOnTheGroundAndOnTheMap) {
    World world = journey_hall();
    world.terms.last_depth = false;
    world.level.second_goal = world.level.goal + Tile{4, 0};
    world.terms.ways = {{Place::garden, Omen::flood}, {Place::foundry, Omen::eclipse}};
    const auto change = [](World& it) { it.terms.ways[1].omen = Omen::festival; };
    EXPECT_GT(shown_by(world, change), 30);
    const Image before = map_of(world);
    change(world);
    EXPECT_GT(differences_in_grey(before, map_of(world)), 5);
}

TEST(JourneyPicture, TheRingShowsHisPatienceRunningOut) {
    World world = journey_hall();
    world.minotaur->position = centre_of(Tile{10, 4});
    world.minotaur->state = MinotaurState::kneel;
    world.minotaur->patience = world.rules->journey.kneels_for;
    EXPECT_GT(shown_by(world, [](World& it) { it.minotaur->patience /= 4; }), 40);
}

TEST(JourneyPicture, CunningHasAFaceOfHisOwn) {
    World world = journey_hall();
    world.minotaur->temper = Temper::wary;
    EXPECT_GT(shown_by(world, [](World& it) { it.minotaur->temper = Temper::cunning; }), 40);
}

TEST(JourneyPicture, AShadeHasADarkEdgeOnTheGardensLawn) {
    const auto darkened_in = [](Place place) {
        World world = journey_hall();
        world.level.place = place;
        world.shades.push_back({.position = centre_of(subject_tile)});
        Booth booth(std::move(world));
        const Image image = booth.picture();
        const PixelRect tile = booth.area_of(subject_tile);
        return count_pixels(image, {tile.x - 4, tile.y - 16, 24, 30},
                            [](Color color) { return grey_of(color) < 32; });
    };
    EXPECT_GT(darkened_in(Place::garden), darkened_in(Place::palace) + 30);
}

TEST(JourneyPicture, AFallingStoneIsMarkedFromTheStart) {
    const auto loosen = [](World& it) {
        it.rockfalls.push_back({subject_tile, it.rules->journey.rockfall_warning});
    };
    EXPECT_GT(shown_by(journey_hall(), loosen), 40);
}

TEST(JourneyPicture, TheCrownShowsHisPathOnTheMap) {
    World world = journey_hall();
    world.minotaur->position = centre_of(Tile{13, 5});
    world.hero.exposed = 10;
    rebuild(world);
    const Image before = map_of(world);
    world.hero.satchel.relics.push_back(Relic::ariadnes_crown);
    EXPECT_GT(differences_in_grey(before, map_of(world)), 10);
}

TEST(JourneyPicture, ARelicThatActsOnEveryTickShowsOnceAndRests) {
    constexpr Color coat = platform::rgb(0x00ff00);
    const render::Atlas atlas = repainted({{"relic-salve", coat}});
    Booth booth(journey_hall(), atlas);
    const auto icon_after = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            booth.wait(1, only(EventKind::relic_acted, {}, static_cast<int>(Relic::salve)));
        }
        const Image image = booth.picture();
        return count_pixels(image, image.bounds(), [&](Color color) { return color == coat; });
    };
    EXPECT_GT(icon_after(20), 50);
    EXPECT_EQ(icon_after(60), 0);
}

constexpr Color test_coat = platform::rgb(0x00ff00);

int coated_in(const Image& image) {
    return count_pixels(image, image.bounds(),
                        [](Color color) { return color.g > 100 && color.r < 40 && color.b < 40; });
}

/// The lower passage is out of the hero's sight.
World hairpin() {
    World world = new_world_of({"##############################", //
                                "#@......######################", //
                                "#######.######################", //
                                "#######.######################", //
                                "#..........................M>#", //
                                "##############################"});
    world.minotaur->state = MinotaurState::roam;
    return world;
}

TEST(JourneyPicture, AFreedAthenianShowsInTheDarkAndIsPointedToBeyondTheCanvas) {
    const render::Atlas atlas = repainted({{"athenian-", test_coat}});
    for (const int x : {2, 25}) {
        Booth booth(hairpin(), atlas);
        booth.world.captives.push_back({3, centre_of({x, 4}), Facing::down, Plight::freed});
        EXPECT_GT(coated_in(booth.picture()), 60) << x;
    }
}

TEST(JourneyPicture, AWoundIsSeenInTheDarkForAsLongAsItHoldsHim) {
    const render::Atlas atlas = repainted({{"minotaur-", test_coat}});
    World world = hairpin();
    world.minotaur->position = centre_of({3, 4});
    world.minotaur->state = MinotaurState::caught;
    Booth booth(std::move(world), atlas);
    EXPECT_EQ(coated_in(booth.picture()), 0);
    booth.wait(seconds(2), only(EventKind::wounded, booth.world.minotaur->position, 1));
    EXPECT_GT(coated_in(booth.picture()), 200);
    booth.world.minotaur->state = MinotaurState::withdraw;
    booth.wait(seconds(1));
    EXPECT_EQ(coated_in(booth.picture()), 0);
}

TEST(JourneyPicture, AnUnseenAltarBeckonsOnlyFromNearBy) {
    const auto star_for = [&](Tile altar, int warning) {
        World world = hairpin();
        world.minotaur->warning = warning;
        const auto picture_with = [&](Terrain terrain) {
            world.level.terrain[altar] = terrain;
            Booth booth(world);
            booth.wait(seconds(0.5));
            return booth.picture();
        };
        return differences_in_grey(picture_with(Terrain::altar),
                                   picture_with(Terrain::spent_altar));
    };
    EXPECT_GT(star_for({5, 4}, 0), 30);
    EXPECT_EQ(star_for({5, 4}, 1), 0);
    EXPECT_EQ(star_for({26, 4}, 0), 0);
}

TEST(JourneyPicture, AStairsCardHidesTheThingsUnderIt) {
    World world = journey_hall();
    world.terms.last_depth = false;
    world.terms.ways = {{Place::garden, Omen::famine}};
    Booth booth(std::move(world));
    const auto is_gold = [](Color color) { return color == render::palette::gold; };
    const Image plain = booth.picture_with_hud();
    const std::array everything{booth.canvas.bounds()};
    booth.picture();
    const platform::ThinScope thin(booth.canvas, {everything});
    booth.hud.draw(booth.canvas, booth.world, booth.view, {}, booth.options);
    const PixelRect free = booth.hud.free_area(booth.canvas.size(), booth.options);
    const int rim = count_pixels(booth.canvas.read(), free, is_gold);
    EXPECT_GT(rim, 300);
    EXPECT_GT(rim, count_pixels(plain, free, is_gold) * 9 / 10);
}

TEST(JourneyPicture, AStairsCardFadesOnlyWhereSomeoneIsUnderIt) {
    World world =
        new_world_of({"#########", "#.......#", "#.......#", "#.......#", "#.>.....#", "#...@...#",
                      "#.......#", "#.......#", "#.......#", "#.......#", "#########"});
    world.terms.last_depth = false;
    world.terms.ways = {{Place::garden, Omen::famine}};
    Booth booth(std::move(world));
    const auto backing = [&] {
        booth.reset();
        booth.picture();
        booth.canvas.clear(platform::white);
        booth.hud.draw(booth.canvas, booth.world, booth.view, {}, booth.options);
        return count_pixels(booth.canvas.read(), booth.canvas.bounds(),
                            [](Color color) { return color == render::palette::night; });
    };
    const int whole = backing();
    int least = whole;
    for (int rows = -4; rows <= 4; ++rows) {
        const Vec away{0, rows * tile_length};
        booth.world.shades.assign(1, {.position = booth.world.hero.position + away});
        least = std::min(least, backing());
    }
    EXPECT_LT(least, whole);
    EXPECT_GT(least, whole * 3 / 4);
}

} // namespace
} // namespace asterion::test
