#pragma once

#include "asterion/scenes/context.hpp"
#include "asterion/world/command.hpp"

#include <array>
#include <optional>
#include <span>
#include <string_view>

namespace asterion::scenes {

/// An altar's relics as cards in a row, for whoever chooses and whoever watches.
class OfferCards {
public:
    /// In the middle of `room`. The `lit` card stands out.
    void draw(const Context& context, std::span<const Relic> relics, std::optional<std::size_t> lit,
              std::string_view title, PixelRect room, int ticks);

    /// Goes by the cards as they were last drawn.
    [[nodiscard]] std::optional<std::size_t> card_at(PixelPoint point) const;

private:
    std::array<PixelRect, Command::most_picks> cards_{};
};

} // namespace asterion::scenes
