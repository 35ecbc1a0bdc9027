#pragma once

#include "asterion/career/progress.hpp"
#include "asterion/text/message.hpp"

#include <span>

/// Daedalus's tablets: a page for each thing that a player has seen.
namespace asterion::career {

enum class TabletKind : std::uint8_t { thing, device, relic, omen, meeting };
constexpr auto names_of(TabletKind /*tag*/) {
    return names("thing", "device", "relic", "omen", "meeting");
}

/// Of two things, or of a thing and him.
enum class Meeting : std::uint8_t {
    wire_and_hoof,
    oil_and_hoof,
    pit_and_hoof,
    reeds_and_hoof,
    wall_and_horn,
    column_and_horn,
    gate_and_horn,
    brazier_and_floor,
    jar_and_wall,
    wire_and_cord,
    harm_and_armour,
    bronze_and_bull,
};
constexpr auto names_of(Meeting /*tag*/) {
    return names("wire_and_hoof", "oil_and_hoof", "pit_and_hoof", "reeds_and_hoof", "wall_and_horn",
                 "column_and_horn", "gate_and_horn", "brazier_and_floor", "jar_and_wall",
                 "wire_and_cord", "harm_and_armour", "bronze_and_bull");
}

struct Tablet {
    TabletKind kind = TabletKind::thing;
    /// By `kind`: a `Terrain` (Talos is `plinth`), `DeviceKind`, `Relic`, `Omen` or `Meeting`.
    int subject = 0;
    std::string name; ///< In files, such as "relic.saw".
    /// The title and the first line, which says what it does. Both are empty for a device, a relic
    /// or an omen, which `render/device_words.hpp` and `journey_words.hpp` name and explain.
    Message title;
    Message fact;
    Message remark; ///< The second line, in Daedalus's voice.

    template <class Enum>
    [[nodiscard]] Enum as() const {
        return static_cast<Enum>(subject);
    }
};

/// In the order to show them, kind by kind.
std::span<const Tablet> tablets();

bool is_seen(const Progress& progress, const Tablet& tablet);

} // namespace asterion::career
