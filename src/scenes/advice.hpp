#pragma once

#include "asterion/text/message.hpp"

#include <string>

namespace asterion::scenes {

struct Context;

/// A message that names controls in braces, such as "{thread}" or "{move}".
struct Advice {
    constexpr Advice() = default;
    constexpr Advice(Message always) : message(always) {}
    constexpr Advice(Message held, Message toggled) : message(held), if_toggled(toggled) {}
    constexpr Advice(Message counted, int number) : message(counted), count(number) {}

    Message message{};
    Message if_toggled{}; ///< For a player whose thread key is a toggle, if that matters.
    int count = 1;        ///< What "{count}" stands for.

    [[nodiscard]] constexpr bool empty() const { return message.empty(); }
    friend constexpr bool operator==(const Advice&, const Advice&) = default;
};

/// Replaces `out` with the advice in the player's language, in which each control has become the
/// cap of what is bound to it. It allocates only if `out` lacks the capacity.
void name_keys(const Advice& advice, const Context& context, std::string& out);
std::string name_keys(const Advice& advice, const Context& context);

} // namespace asterion::scenes
