#include "asterion/render/parchment.hpp"
#include "booth.hpp"

#include <cstdlib>
#include <filesystem>

namespace asterion::test {
namespace {

/// Compares with tests/render/pictures/NAME.png, or rewrites it if ASTERION_UPDATE_PICTURES is set.
void expect_like_reference(const Image& image, const std::string& name) {
    const std::string path = ASTERION_SOURCE_DIR "/tests/render/pictures/" + name + ".png";
    // NOLINTNEXTLINE(concurrency-mt-unsafe): these tests have one thread.
    if (std::getenv("ASTERION_UPDATE_PICTURES") != nullptr) platform::save_png(image, path);
    const Image reference = platform::load_png(path);
    ASSERT_EQ(image.size(), reference.size());
    // Sines differ in their last bits between systems, which may move a shade or a speck.
    int wrong = 0;
    each_pixel(image.bounds(), [&](int x, int y) {
        const Color a = image.at(x, y);
        const Color b = reference.at(x, y);
        wrong +=
            std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 3 ? 1 : 0;
    });
    if (wrong <= 20) return;
    const std::string actual =
        (std::filesystem::temp_directory_path() / (name + "-actual.png")).string();
    platform::save_png(image, actual);
    ADD_FAILURE() << wrong << " pixels of " << actual << " differ from " << path
                  << "\nIf that is meant: ASTERION_UPDATE_PICTURES=1 ctest -R render.Reference";
}

World furnished(Place place, RoomKind kind) {
    World world = world_of({"########################", //
                            "########################", //
                            "########################", //
                            "#####*U..........U*#####", //
                            "#####..O...O...O...#####", //
                            "..............,,...#####", //
                            ">........@.^..,M........", //
                            "#####...............S...", //
                            "#####.~~~..R...O.B.#####", //
                            "#####.~~~~....%..:.#####", //
                            "########################"},
                           static_cast<Temper>(place));
    world.level.place = place;
    world.level.rooms.push_back({{5, 3, 14, 7}, kind});
    world.hero.facing = Facing::right;
    world.minotaur->heading = {-tile_length, 0};
    world.minotaur->state = MinotaurState::hunt;
    return world;
}

TEST(Reference, ThePalace) {
    Booth booth(furnished(Place::palace, RoomKind::great_hall));
    expect_like_reference(booth.picture_with_hud({.device_keys = {"1", "2", "3", "4"}}), "palace");
}

TEST(Reference, TheCisterns) {
    expect_like_reference(Booth(furnished(Place::cisterns, RoomKind::pool)).picture(), "cisterns");
}

TEST(Reference, TheLair) {
    expect_like_reference(Booth(furnished(Place::lair, RoomKind::ossuary)).picture(), "lair");
}

TEST(Reference, TheParchment) {
    World world = furnished(Place::palace, RoomKind::shrine);
    world.visited.each_tile([&](Tile tile) { world.visited[tile] = tile.x < 21 ? 1 : 0; });
    world.minotaur->last_known = Tile{15, 6};
    for (Pickup& pickup : world.pickups) {
        pickup.seen = true;
    }
    platform::Canvas canvas({392, 222});
    canvas.clear(platform::black);
    render::Parchment(real_atlas(), world, canvas.size(), {.title = "The Palace"}).draw(canvas, {});
    expect_like_reference(canvas.read(), "parchment");
}

TEST(Rooms, EveryKindLooksUnlikeTheOthersEvenUnfurnishedAndInGrey) {
    for (const Place place : {Place::palace, Place::cisterns, Place::lair}) {
        std::vector<Image> earlier;
        for (std::size_t kind = 0; kind < count_of<RoomKind>; ++kind) {
            World world =
                world_of({"###########", "###########", "#.........#", "#.........#", "#.........#",
                          "#....@....#", "#.........#", "#>........#", "###########"});
            world.level.place = place;
            world.level.rooms.push_back({{1, 2, 9, 6}, static_cast<RoomKind>(kind)});
            const Image image = Booth(world, real_atlas(), {160, 160}).picture();
            for (const Image& other : earlier) {
                EXPECT_GT(differences_in_grey(image, other), 400)
                    << name_of(place) << " " << all_names<RoomKind>[kind];
            }
            earlier.push_back(image);
        }
    }
}

} // namespace
} // namespace asterion::test
