#include "asterion/store/labyrinth.hpp"
#include "harness.hpp"

using namespace asterion;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzz::attempt(data, size, [](std::string_view bytes) {
        const Grid<Terrain> terrain = store::parse_terrain(bytes, "file");
        const Labyrinth labyrinth = store::parse_labyrinth(bytes, "file");
        fuzz::require(terrain == labyrinth.level.terrain);
        Run run = start_run(labyrinth);
        fuzz::play_a_little(run);
        fuzz::require(!store::find_impossible(run));
    });
}
