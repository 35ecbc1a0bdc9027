#include "asterion/store/progress.hpp"
#include "harness.hpp"

using namespace asterion;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzz::attempt(data, size, [](std::string_view bytes) {
        career::Progress progress = store::parse_progress(bytes, "file", store::Checksum::ignored);
        career::credit(progress,
                       {.run = "run", .highs = progress.totals, .totals = progress.highs});
        // Under another name, so that a refusal is a finding.
        fuzz::require(store::parse_progress(store::format_progress(progress), "written") ==
                      progress);
    });
}
