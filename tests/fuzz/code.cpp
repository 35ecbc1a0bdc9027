#include "asterion/store/code.hpp"
#include "harness.hpp"
#include "store/share/code_text.hpp"

using namespace asterion;

namespace {

void read_and_play(std::string_view text) {
    const store::SharedLabyrinth shared = store::decode_code(text, "file");
    fuzz::require(shared.labyrinth.level.terrain.cells().size() <=
                  store::unpacked_limit(text.size()));
    const std::string again = store::encode_code(shared.labyrinth, shared.time);
    const store::SharedLabyrinth second = store::decode_code(again, "again");
    fuzz::require(store::rows_of(second.labyrinth) == store::rows_of(shared.labyrinth));
    fuzz::require(second.time == shared.time);
    Run run = start_run(shared.labyrinth);
    fuzz::play_a_little(run);
}

/// One block of deflate that is stored as it is.
std::string stored_block(std::string_view bytes) {
    bytes = bytes.substr(0, 0xffff);
    const std::size_t size = bytes.size();
    return std::string{'\1', static_cast<char>(size), static_cast<char>(size >> 8),
                       static_cast<char>(~size), static_cast<char>(~size >> 8)}
        .append(bytes);
}

} // namespace

/// No mutation gets past a checksum, so the input is also tried as each layer inside one.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fuzz::attempt(data, size, read_and_play);
    fuzz::attempt(data, size,
                  [](std::string_view packed) { read_and_play(store::spell_code(packed)); });
    return fuzz::attempt(data, size, [](std::string_view text) {
        read_and_play(store::spell_code(stored_block(text)));
    });
}
