#include "asterion/store/save.hpp"
#include "harness.hpp"
#include "json_mutator.hpp"

using namespace asterion;

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    return fuzz::mutate_json(data, size, room, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzz::attempt(data, size, [](std::string_view bytes) {
        store::Save save = store::parse_save(bytes, "file", store::Checksum::ignored);
        fuzz::play_a_little(save.run);
        save.recorder.record({}, save.run);
    });
}
