#pragma once

#include "help_pages.hpp"

namespace asterion::scenes {

/// Pictures with their meanings beside them, row under row. A table that is too long scrolls.
class HelpTable {
public:
    struct Style {
        bool paired = false;         ///< Two entries a row, unless the text is large.
        bool under_controls = false; ///< Headed by the picture of the keyboard or the pad.
    };

    HelpTable(Context& context, Style style) : context_(context), style_(style) {
        text_.reserve(512);
    }

    /// Starts again at the top.
    void restyle(Style style);
    /// Scrolls by this tick's keys, wheel and pointer.
    void steer();
    /// `age` moves the pictures.
    void draw(std::span<const HelpEntry> entries, PixelRect view, Ticks age);

    [[nodiscard]] int height_of(std::span<const HelpEntry> entries, int width);
    /// As it was last drawn.
    [[nodiscard]] bool scrolls() const { return height_ > view_.h; }

private:
    int lay_out(std::span<const HelpEntry> entries, int width, std::optional<Ticks> drawn_at);
    PixelRect text_area(const HelpEntry& entry, PixelRect cell);
    void draw_entry(const HelpEntry& entry, PixelRect cell, Ticks age);

    Context& context_;
    Style style_;
    std::string text_; ///< The entry last measured, with its keys named.
    PixelRect view_;
    int picture_room_ = 0;
    int height_ = 0;
    int scroll_ = 0;
};

} // namespace asterion::scenes
