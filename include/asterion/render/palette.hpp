#pragma once

#include "asterion/platform/pixels.hpp"

/// The colours of assets/art/palette.txt that code draws with.
namespace asterion::render::palette {

using platform::rgb;

inline constexpr auto night = rgb(0x0d0b14);
inline constexpr auto coal = rgb(0x1c1826);
inline constexpr auto slate = rgb(0x2c2738);
inline constexpr auto iron = rgb(0x453d52);
inline constexpr auto ash = rgb(0x6f6779);
inline constexpr auto silver = rgb(0xa8a2ad);
inline constexpr auto ivory = rgb(0xf4ecd8);
inline constexpr auto umber = rgb(0x4a3a35);
inline constexpr auto bronze = rgb(0x6e5646);
inline constexpr auto clay = rgb(0x957757);
inline constexpr auto ochre = rgb(0xb99a6b);
inline constexpr auto sand = rgb(0xdcc28c);
inline constexpr auto ink = rgb(0x3a1f1c);
inline constexpr auto sepia = rgb(0x5e3226);
inline constexpr auto gore = rgb(0x4d1420);
inline constexpr auto blood = rgb(0x7d1f26);
inline constexpr auto red = rgb(0xb83a2e);
inline constexpr auto scarlet = rgb(0xff5440);
inline constexpr auto ember = rgb(0xe8752c);
inline constexpr auto amber = rgb(0xf7a53b);
inline constexpr auto gold = rgb(0xffd257);
inline constexpr auto navy = rgb(0x1d3557);
inline constexpr auto blue = rgb(0x2f6690);
inline constexpr auto sky = rgb(0x6fb7c9);
inline constexpr auto frost = rgb(0xbfeef0);
inline constexpr auto moss = rgb(0x5f8a4a);
inline constexpr auto leaf = rgb(0x9ab85e);

} // namespace asterion::render::palette
