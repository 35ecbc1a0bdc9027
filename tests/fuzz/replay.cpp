#include "asterion/store/replay.hpp"
#include "harness.hpp"

using namespace asterion;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzz::attempt(data, size, [](std::string_view bytes) {
        const store::Replay replay = store::parse_replay(bytes, "file", store::Checksum::ignored);
        if (!replay.playable()) {
            if (std::optional<Run> opening = store::opening_of(replay))
                fuzz::play_a_little(*opening);
            store::format_replay(replay);
            return;
        }
        store::Playback playback(replay);
        playback.seek(100);
        playback.seek(1);
        store::verify(replay);
    });
}
