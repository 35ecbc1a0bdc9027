#include "asterion/core/random.hpp"

#include <algorithm>
#include <array>
#include <string>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

/// Changing bytes blindly nearly always breaks the JSON, so half the time this changes one value
/// instead, and the input gets as far as validation and the rules.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t room, unsigned seed) {
    asterion::Random random{seed};
    std::string text(data, data + size);
    if (text.empty() || random.chance(50)) return LLVMFuzzerMutate(data, size, room);
    const std::size_t colon =
        text.find(':', static_cast<std::size_t>(random.below(static_cast<int>(size))));
    const std::size_t end = text.find_first_of(",}[{", colon);
    if (end == std::string::npos || end == colon + 1) return LLVMFuzzerMutate(data, size, room);

    static constexpr std::array words{
        "hunt",  "search",    "wind_up",  "charge", "stunned",      "caught", "withdraw",
        "wreck", "rear",      "flee",     "gone",   "dead",         "wary",   "raging",
        "bell",  "rattle",    "deadfall", "craft",  "craft_to_use", "set",    "take_back",
        "chase", "dissolved", "gored",    "won",    "flight",       "hard"};
    static constexpr std::array scales{2, 10, 1000, 20'000, 100'000, 100'000'001, 2'147'483'647};
    std::string value;
    if (text[colon + 1] == '"') {
        value = std::string("\"") + random.pick(words) + '"';
    } else if (text[colon + 1] == 't' || text[colon + 1] == 'f') {
        value = text[colon + 1] == 't' ? "false" : "true";
    } else {
        const int scale = random.pick(scales);
        const int number = random.chance(30) ? scale - 1 : random.below(scale);
        value = std::to_string(random.chance(15) ? -number : number);
    }
    text.replace(colon + 1, end - colon - 1, value);
    text.resize(std::min(text.size(), room));
    std::ranges::copy(text, data);
    return text.size();
}
