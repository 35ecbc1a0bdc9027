#include "option_values.hpp"

#include "asterion/store/save.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace asterion::app {
namespace {

[[noreturn]] void reject(std::string_view text, std::string_view expected) {
    throw UsageError(fmt::format("expected {}, but found {}", expected, store::quote(text)));
}

using NumberPair = std::pair<std::uint64_t, std::uint64_t>;

std::optional<NumberPair> two_numbers(std::string_view text, std::string_view separator) {
    const std::size_t at = text.find(separator);
    if (at == std::string_view::npos) return {};
    const auto first = store::parse_number(store::trim(text.substr(0, at)));
    const auto second = store::parse_number(store::trim(text.substr(at + separator.size())));
    if (!first || !second) return {};
    return NumberPair{*first, *second};
}

bool in_range(std::uint64_t number, store::Range range) {
    return std::cmp_greater_equal(number, range.least) && std::cmp_less_equal(number, range.most);
}

} // namespace

std::string path_value(std::string_view text) {
    if (text.empty()) reject(text, "a path");
    return std::string(text);
}

int number_value(std::string_view text, int least, int most) {
    const auto number = store::parse_number(store::trim(text));
    if (!number || !in_range(*number, {least, most})) {
        reject(text, fmt::format("a whole number from {} to {}", least, most));
    }
    return static_cast<int>(*number);
}

Seed seed_value(std::string_view text) {
    // Saves and JSON hold only UTF-8, and a terminal may be set to something older.
    const std::string decoded = store::without_invisibles(
        store::is_utf8(text) ? std::string(text) : store::decode_text(text, "--seed"));
    if (store::trim(decoded).empty() || decoded.size() > store::longest_seed) {
        reject(text, fmt::format("a number, or text of 1 to {} bytes", store::longest_seed));
    }
    return parse_seed(decoded);
}

SeedRange seed_range_value(std::string_view text) {
    if (const auto one = store::parse_number(store::trim(text))) return {*one, *one};
    const auto ends = two_numbers(text, "..");
    if (!ends || ends->first > ends->second)
        reject(text, "a rising range of numbers, such as 1..100");
    return {ends->first, ends->second};
}

Tile tile_value(std::string_view text) {
    constexpr store::Range any{0, std::numeric_limits<int>::max()};
    const auto pair = two_numbers(text, ",");
    if (!pair || !in_range(pair->first, any) || !in_range(pair->second, any)) {
        reject(text, "X,Y counted from 0, such as 4,2");
    }
    return {static_cast<int>(pair->first), static_cast<int>(pair->second)};
}

Size size_value(std::string_view text, store::Range width, store::Range height) {
    const auto pair = two_numbers(store::lower_case(text), "x");
    if (!pair || !in_range(pair->first, width) || !in_range(pair->second, height)) {
        reject(text, fmt::format("WxH from {}x{} to {}x{}", width.least, height.least, width.most,
                                 height.most));
    }
    return {static_cast<int>(pair->first), static_cast<int>(pair->second)};
}

std::size_t choice_value(std::string_view text, std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, store::lower_case(store::trim(text)));
    if (found == choices.end()) reject(text, fmt::format("one of {}", fmt::join(choices, ", ")));
    return static_cast<std::size_t>(found - choices.begin());
}

} // namespace asterion::app
