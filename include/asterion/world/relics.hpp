#pragma once

#include "asterion/world/world.hpp"

#include <algorithm>

/// What altars give. A relic changes what the hero does, so the rule that it bends asks `holds`.
namespace asterion {

enum class RelicFamily : std::uint8_t {
    thread,
    feet,
    craft,
    fire,
    shades,
    him,
};
constexpr auto names_of(RelicFamily /*tag*/) {
    return names("thread", "feet", "craft", "fire", "shades", "him");
}

struct RelicTraits {
    RelicFamily family = RelicFamily::thread;
    std::optional<DeviceKind> device; ///< What it puts in the sixth place on the belt.
    /// It is shown acting whenever this happens. With neither, its own rule says when.
    std::optional<EventKind> moment;
};

inline constexpr Table<Relic, RelicTraits> relic_traits{{
    {Relic::spiral_shell, {RelicFamily::thread, DeviceKind::knot}},
    {Relic::ariadnes_crown, {RelicFamily::thread, {}, EventKind::thread_drawn}},
    {Relic::beeswax, {RelicFamily::thread, {}, EventKind::thread_drawn}},
    {Relic::pulley, {RelicFamily::thread}},
    {Relic::leapers_belt, {RelicFamily::feet}},
    {Relic::wax_wings, {RelicFamily::feet}},
    {Relic::crane_dance, {RelicFamily::feet}},
    {Relic::red_cloak, {RelicFamily::feet, {}, EventKind::taunted}},
    {Relic::wooden_cow, {RelicFamily::craft, DeviceKind::cow}},
    {Relic::net, {RelicFamily::craft, DeviceKind::net}},
    {Relic::double_spring, {RelicFamily::craft}},
    {Relic::saw, {RelicFamily::craft, {}, EventKind::sawed}},
    {Relic::compass, {RelicFamily::craft, {}, EventKind::woke}},
    {Relic::fennel_stalk, {RelicFamily::fire, DeviceKind::ember}},
    {Relic::leaking_lamp, {RelicFamily::fire}},
    {Relic::salve, {RelicFamily::fire}},
    {Relic::naphtha, {RelicFamily::fire, {}, EventKind::ignited}},
    {Relic::obol, {RelicFamily::shades}},
    {Relic::snake_goddess, {RelicFamily::shades}},
    {Relic::libation, {RelicFamily::shades}},
    {Relic::lethe_water, {RelicFamily::him, {}, EventKind::blow_ended}},
    {Relic::earth_shaker, {RelicFamily::him, {}, EventKind::crashed}},
    {Relic::glaucus_herb, {RelicFamily::him}},
    {Relic::black_sail, {RelicFamily::him, {}, EventKind::offered}},
    {Relic::tongs, {RelicFamily::him, {}, EventKind::armour_torn}},
    {Relic::cap_of_hades, {RelicFamily::craft, {}, EventKind::armed}},
    {Relic::smiths_hammer, {RelicFamily::craft, {}, EventKind::anvil_rang}},
    {Relic::grey_mantle, {RelicFamily::feet, {}, EventKind::hid}},
    {Relic::gut_string, {RelicFamily::thread, {}, EventKind::tripped}},
    {Relic::ichor, {RelicFamily::him}},
}};

inline bool holds(const Satchel& satchel, Relic relic) {
    return std::ranges::find(satchel.relics, relic) != satchel.relics.end();
}

inline bool holds(const World& world, Relic relic) {
    return holds(world.hero.satchel, relic);
}

/// Whether a device comes only with a relic.
constexpr bool is_relic(DeviceKind kind) {
    return kind >= DeviceKind::knot;
}

/// What is in the sixth place on the belt. A command that names any relic's device chooses it.
std::optional<DeviceKind> relic_device(const Satchel& satchel);

/// False of a relic that he holds, or whose device has no place on his belt.
bool can_take(const Satchel& satchel, Relic relic);

inline bool has_wings(const Hero& hero) {
    return holds(hero.satchel, Relic::wax_wings) && !hero.wings_melted;
}

/// What would burn on a kind of ground, for a hero with this satchel.
inline Fuel fuel_of(Terrain terrain, const Satchel& satchel) {
    if (terrain == Terrain::water && holds(satchel, Relic::naphtha)) return Fuel::oil;
    return terrain_traits[terrain].fuel;
}

/// Whether he could hide on a tile: in reeds, or by a wall with the mantle.
bool offers_cover(const Level& level, const Satchel& satchel, Tile tile);

/// The devices that the hero can choose, in the order of their keys.
class Belt {
public:
    Belt(const Rules& rules, const Satchel& satchel);

    [[nodiscard]] const DeviceKind* begin() const { return kinds_.data(); }
    [[nodiscard]] const DeviceKind* end() const { return kinds_.data() + size_; }
    [[nodiscard]] std::size_t size() const { return size_; }
    DeviceKind operator[](std::size_t place) const { return kinds_[place]; }

private:
    std::array<DeviceKind, count_of<DeviceKind>> kinds_{};
    std::size_t size_ = 0;
};

inline Belt belt_of(const World& world) {
    return {*world.rules, world.hero.satchel};
}

/// The hearts that the hero begins a depth with. Gifts can add one more.
int full_hearts(const World& world);

/// Whether a relic has done all that it can, for the depth or for good.
bool is_spent(const World& world, Relic relic);

} // namespace asterion
