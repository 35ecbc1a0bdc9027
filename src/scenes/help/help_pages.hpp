#pragma once

#include "scenes/advice.hpp"
#include "scenes/screens.hpp"
#include "scenes/teach/puppets.hpp"

#include <span>
#include <string>
#include <vector>

namespace asterion::scenes {

/// A picture and what it means.
struct HelpEntry {
    std::string sprite;
    Message text;          ///< Wrapped text, which may name controls: see `name_keys`.
    std::string sign{};    ///< A second sprite, at the first one's shoulder.
    Materials cost{};      ///< Drawn on the right, a picture for each piece.
    Message heading{};     ///< A line above the text.
    int count = 1;         ///< What "{count}" stands for in the text.
    std::string overlay{}; ///< A sprite that lies over the first.
    /// A patch of marked floor under the first, if `edge` is not transparent.
    platform::Color edge = platform::transparent;
    platform::Color fill = platform::transparent;
    /// In place of the sprites. A page of these lists their headings, and shows one at a time.
    const PuppetPlay* play = nullptr;
    Message name{};     ///< Stressed, at the start of the text.
    bool spent = false; ///< Drawn dim.
};

/// Of the pages that these rules have, by `HelpPage`.
std::span<const Message> help_titles(const Rules& rules);
std::vector<HelpEntry> help_entries(HelpPage page, const Rules& rules, bool pad);

// In journey_pages.cpp.
std::vector<HelpEntry> journey_help(const Rules& rules);
std::vector<HelpEntry> omens_help();
std::vector<HelpEntry> relics_help();
/// The depth's omen, the relics held and the Athenians saved. Never empty.
std::vector<HelpEntry> holdings_of(const World& world);

// In help_pictures.cpp.
inline constexpr int controls_picture_height = 72;
/// Draws the keyboard or the pad, whichever is in use, with what is bound lit up.
void draw_controls_picture(const Context& context, PixelPoint top_middle);
/// A picture for each piece, leftward from `at`.
void draw_cost(const Context& context, Materials cost, PixelPoint at);

} // namespace asterion::scenes
