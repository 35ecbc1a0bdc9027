#pragma once

#include <string_view>

/// Words that a player reads. `scripts/extract-messages` finds them by the names of the functions
/// here and of `tr`, so each takes a literal.
namespace asterion::text {

/// A whole sentence or label in English, which is also its key in every catalogue. "{name}" stands
/// for an argument, or for the key that is bound to that action.
struct Message {
    std::string_view english;
    std::string_view plural{};  ///< The English for a "{count}" that is not 1.
    std::string_view context{}; ///< Tells apart what English spells alike.

    [[nodiscard]] constexpr bool empty() const { return english.empty(); }
    friend constexpr bool operator==(const Message&, const Message&) = default;
};

constexpr Message msg(const char* english) {
    return {english};
}

constexpr Message msg_in(const char* context, const char* english) {
    return {english, {}, context};
}

constexpr Message plural(const char* one, const char* many) {
    return {one, many};
}

} // namespace asterion::text

namespace asterion {

using text::Message;
using text::msg;
using text::msg_in;
using text::plural;

} // namespace asterion
