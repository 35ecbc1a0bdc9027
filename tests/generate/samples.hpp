#pragma once

#include "asterion/core/distance_field.hpp"
#include "asterion/generate/generate.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

namespace asterion {

struct Sample {
    std::string name;
    Labyrinth labyrinth;
    const tuning::Depth* row = nullptr; ///< Null at a size that is not the table's.
};

/// Labyrinths of every depth, of Flight, and of awkward sizes. Set ASTERION_SEEDS for a longer
/// search than the default.
inline std::vector<Sample> make_samples() {
    const char* const wanted = std::getenv("ASTERION_SEEDS");
    const int seeds = wanted != nullptr ? std::stoi(wanted) : 30;
    std::vector<Sample> samples;
    for (int seed = 1; seed <= seeds; ++seed) {
        const std::string name = "seed " + std::to_string(seed) + ", ";
        for (int depth = 1; depth <= 3; ++depth) {
            samples.push_back({name + "depth " + std::to_string(depth), generate_depth(seed, depth),
                               &tuning::depths[depth - 1]});
        }
        if (seed % 10 == 0)
            samples.push_back({name + "flight", generate_flight(seed), &tuning::flight});
        constexpr std::array<Tile, 5> sizes{{{32, 24}, {41, 33}, {150, 24}, {32, 120}, {130, 130}}};
        const Tile size = sizes[seed % sizes.size()];
        samples.push_back({name + std::to_string(size.x) + "x" + std::to_string(size.y),
                           generate_depth(seed, seed % 3 + 1, size.x, size.y)});
    }
    return samples;
}

/// Runs `check` on each sample, and stops at the first that fails.
template <class Check>
void for_each_sample(Check check) {
    for (const Sample& sample : make_samples()) {
        SCOPED_TRACE(sample.name);
        check(sample);
        if (testing::Test::HasFailure()) return;
    }
}

inline int room_at(const Level& level, Tile tile) {
    for (int room = 0; room < std::ssize(level.rooms); ++room) {
        if (level.rooms[room].area.contains(tile)) return room;
    }
    return -1;
}

inline Mask corridor_tiles(const Level& level) {
    Mask mask = mask_of(level.terrain, is_walkable);
    mask.each_tile([&](Tile tile) {
        if (mask[tile] != 0 && room_at(level, tile) >= 0) mask[tile] = 0;
    });
    return mask;
}

inline DistanceField field_from(const Mask& walkable, Tile tile) {
    DistanceField field(walkable);
    field.flood(tile);
    return field;
}

inline std::string text_of(Tile tile) {
    return std::to_string(tile.x) + "," + std::to_string(tile.y);
}

} // namespace asterion
