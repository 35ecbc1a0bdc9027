#include "asterion/render/world_view.hpp"
#include "heap.hpp"
#include "support/picture.hpp"
#include "support/real_atlas.hpp"

#include <gtest/gtest.h>

namespace asterion::test {
namespace {

TEST(Heap, NoPictureOfAFireAllocates) {
    World world = new_world_of({"##############", //
                                "#>...===WWHH*#", //
                                "#.@..===WWHH.#", //
                                "#.*..===WWHHM#", //
                                "##############"});
    platform::Canvas canvas(platform::least_canvas);
    render::WorldView view(real_atlas());
    view.reset(world);
    view.draw(canvas, world, 1, {});
    change_terrain(world, {2, 3}, Terrain::tipped_brazier);
    world.flames.push_back({{5, 2}});
    rebuild(world);
    for (int tick = 0; tick < seconds(8); ++tick) {
        Events events;
        step(world, {}, events);
        const auto show = [&] {
            view.observe(world, events);
            if (tick % 6 == 0) view.draw(canvas, world, 1, {});
        };
        ASSERT_EQ(heap::allocations_in(show), 0) << "tick " << tick;
    }
    EXPECT_EQ(world.level.at({11, 2}), Terrain::ash);
}

} // namespace
} // namespace asterion::test
