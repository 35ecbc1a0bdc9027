#include "asterion/store/records.hpp"
#include "harness.hpp"

using namespace asterion;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzz::attempt(data, size, [](std::string_view bytes) {
        store::Records records = store::parse_records(bytes, "file", store::Checksum::ignored);
        if (!records.history.empty())
            store::add_run(records, store::HistoryEntry(records.history.back()));
        const std::string written = store::format_records(records);
        // Under another name, so that a refusal is a finding.
        fuzz::require(store::parse_records(written, "written") == records);
    });
}
