#include "asterion/store/script.hpp"
#include "asterion/store/labyrinth.hpp"
#include "harness.hpp"

using namespace asterion;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzz::attempt(data, size, [](std::string_view bytes) {
        static const Run start =
            start_run(store::parse_labyrinth("#@R%%U..#\n#.O...#>\n#M......", "map"));
        store::Script script = store::parse_script(bytes, "file");
        script.resize(std::min<std::size_t>(script.size(), 20));
        for (store::ScriptLine& line : script) {
            line.ticks = std::min(line.ticks, 3);
        }
        Run run = start;
        store::play_script(script, {}, run);
    });
}
