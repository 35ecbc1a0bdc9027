#pragma once

#include "help_pages.hpp"

namespace asterion::scenes {

/// A list of headings, and the chosen one's play over its words.
class HelpTheatre {
public:
    explicit HelpTheatre(Context& context) : context_(context) { text_.reserve(512); }

    /// Starts an entry's play from its beginning.
    void choose(std::size_t entry);
    [[nodiscard]] std::size_t chosen() const { return chosen_; }

    void play_on() { ++age_; }
    /// Chooses by this tick's keys, wheel and pointer.
    void steer(std::span<const HelpEntry> entries);
    void draw(std::span<const HelpEntry> entries, PixelRect view);

private:
    /// Past a play's fade from black, so that it never comes to rest in the dark.
    static constexpr Ticks first_frame = 14;

    [[nodiscard]] PixelRect first_row(std::span<const HelpEntry> entries, PixelRect view) const;
    [[nodiscard]] PixelRect list_row(std::size_t entry) const;

    Context& context_;
    std::string text_;    ///< The chosen entry, with its keys named.
    PixelRect first_row_; ///< Of the list, as it was last drawn.
    std::size_t chosen_ = 0;
    Ticks age_ = first_frame;
};

} // namespace asterion::scenes
