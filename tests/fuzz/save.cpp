#include "asterion/store/save.hpp"
#include "harness.hpp"

using namespace asterion;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzz::attempt(data, size, [](std::string_view bytes) {
        store::Save save = store::parse_save(bytes, "file", store::Checksum::ignored);
        fuzz::play_a_little(save.run);
        save.recorder.record({}, save.run);
    });
}
