#include "asterion/core/random.hpp"
#include "asterion/generate/generate.hpp"
#include "asterion/store/labyrinth.hpp"
#include "suite.hpp"

#include <algorithm>
#include <iostream>

namespace asterion::bench {
namespace {

std::vector<Map> our_maps() {
    return {{"depth-1", generate_depth(1, 1).level.terrain},
            {"depth-2", generate_depth(1, 2).level.terrain},
            {"depth-3", generate_depth(1, 3).level.terrain},
            {"depth-3-x10", generate_depth(1, 3, 304, 202).level.terrain},
            {"depth-3-x100", generate_depth(1, 3, 960, 640).level.terrain}};
}

void add_public_maps(std::vector<Map>& maps, const std::string& folder) {
    const std::size_t before = maps.size();
    for (const std::string& path : store::list_files(folder)) {
        if (!path.ends_with(".map")) continue;
        const std::string bytes = store::read_file(path, store::labyrinth_size_limit);
        maps.push_back({store::file_name(path), store::parse_terrain(bytes, path)});
    }
    if (maps.size() == before) throw std::runtime_error(folder + ": holds no .map file");
}

} // namespace

std::vector<Tile> sample_tiles(const Map& map, int count) {
    std::vector<Tile> tiles;
    map.terrain.each_tile([&](Tile tile) {
        if (is_walkable(map.terrain[tile])) tiles.push_back(tile);
    });
    Random{1}.shuffle(tiles);
    tiles.resize(std::min<std::size_t>(tiles.size(), count));
    return tiles;
}

double quantile(std::vector<double> samples, double share) {
    std::ranges::sort(samples);
    return samples.at(static_cast<std::size_t>(share * static_cast<double>(samples.size() - 1)));
}

} // namespace asterion::bench

int main(int argc, char** argv) try {
    using namespace asterion::bench;
    benchmark::Initialize(&argc, argv);
    if (argc > 2 || (argc == 2 && argv[1][0] == '-')) {
        std::cerr << "usage: asterion_bench [--benchmark_OPTION...] [FOLDER_OF_MAPS]\n";
        return 2;
    }
    std::vector<Map> maps = our_maps();
    if (argc == 2) add_public_maps(maps, argv[1]);
    for (const Map& map : maps) {
        add_distance_fields(map);
        add_fields_of_view(map);
    }
    add_generation();
    add_rules();
    add_frames();
    add_memory();
    add_stalls();
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
} catch (const std::exception& error) {
    std::cerr << "asterion_bench: " << error.what() << '\n';
    return 1;
}
