#include "asterion/text/catalogue.hpp"
#include "asterion/store/languages.hpp"
#include "asterion/store/text.hpp"
#include "harness.hpp"

using namespace asterion;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    return fuzz::attempt(data, size, [](std::string_view bytes) {
        const auto catalogue = store::parse_catalogue(bytes, "file");
        fuzz::require(catalogue->faults().size() <= text::most_faults);
        const text::Language tr(*catalogue);
        // Whatever it holds must be safe to ask for, with any count.
        text::read_po(store::decode_text(bytes, "file"), [&](const text::PoEntry& entry) {
            for (const std::int64_t count : {-1, 0, 1, 2, 1000}) {
                const Message message{entry.english, entry.plural, entry.context};
                fuzz::require(store::is_utf8(tr(message, {{"count", count}})));
            }
        });
    });
}
