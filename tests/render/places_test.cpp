#include "booth.hpp"
#include "render/ground/styles.hpp"

#include "asterion/render/parchment.hpp"

#include <algorithm>
#include <set>
#include <vector>

namespace asterion::test {
namespace {

World bare_room_in(Place place) {
    World world = world_of({"#########", "#########", "#.......#", "#.......#", "#...@...#",
                            "#>......#", "#########"});
    world.level.place = place;
    return world;
}

template <class Draw>
void expect_places_unlike_in_grey(Draw draw, int pixels) {
    std::vector<Image> earlier;
    for (const Place place : every<Place>) {
        const Image image = draw(bare_room_in(place));
        for (const Image& other : earlier) {
            EXPECT_GT(differences_in_grey(image, other), pixels) << name_of(place);
        }
        earlier.push_back(image);
    }
}

TEST(Places, LookUnlikeEachOtherEvenBareAndInGrey) {
    expect_places_unlike_in_grey(
        [](const World& world) {
            return Booth(world, real_atlas(), {128, 128}).picture();
        },
        800);
}

TEST(Places, AreInkedUnlikeEachOtherOnTheMap) {
    expect_places_unlike_in_grey(
        [](const World& world) {
            platform::Canvas canvas({96, 80});
            render::Parchment(real_atlas(), world, canvas.size(), {.whole = true}).draw(canvas, {});
            return canvas.read();
        },
        100);
}

TEST(Places, ShareNoMosaicAndNoBath) {
    for (const RoomKind kind :
         {RoomKind::great_hall, RoomKind::pillared_hall, RoomKind::shrine, RoomKind::round_court}) {
        std::set<std::string_view> mosaics;
        for (const Place place : every<Place>) {
            EXPECT_TRUE(mosaics.insert(render::style_of(kind, place).emblem).second)
                << name_of(place) << " " << name_of(kind);
        }
    }
    std::set<std::string_view> frescoes;
    std::set<std::string_view> spouts;
    for (const Place place : every<Place>) {
        const render::RoomStyle bath = render::style_of(RoomKind::pool, place);
        EXPECT_TRUE(frescoes.insert(bath.centrepiece).second) << name_of(place);
        EXPECT_TRUE(spouts.insert(bath.murals[0]).second) << name_of(place);
    }
}

TEST(Places, TheMoonShinesIntoEveryRoomOfTheGarden) {
    for (const RoomKind kind : every<RoomKind>) {
        EXPECT_GT(render::style_of(kind, Place::garden).skylight.reach, 0) << name_of(kind);
    }
    EXPECT_EQ(render::style_of(RoomKind::plain, Place::foundry).skylight.reach, 0);
}

TEST(Places, FirefliesFlyOnlyInTheGarden) {
    static constexpr Color marked{0, 255, 0, 255};
    const render::Atlas atlas = repainted({{"mote-firefly", marked}});
    for (const Place place : {Place::garden, Place::foundry}) {
        Booth booth(bare_room_in(place), atlas, {128, 128});
        booth.wait(240);
        const Image image = booth.picture();
        const int lit = count_pixels(image, image.bounds(), [](Color c) { return c == marked; });
        EXPECT_EQ(lit > 0, place == Place::garden) << name_of(place);
    }
}

} // namespace
} // namespace asterion::test
