#pragma once

#include "asterion/render/font.hpp"
#include "asterion/scenes/menu_input.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>

namespace asterion::store {
struct Settings;
}

namespace asterion::scenes {

class Controls;

using platform::Canvas;
using platform::Color;
using platform::PixelPoint;
using platform::PixelRect;
using platform::PixelSize;
using render::Align;
using render::TextStyle;
namespace palette = render::palette;

constexpr PixelRect inset(PixelRect area, int by) {
    return {area.x + by, area.y + by, area.w - 2 * by, area.h - 2 * by};
}
constexpr PixelPoint middle(PixelRect area) {
    return {area.x + area.w / 2, area.y + area.h / 2};
}
constexpr PixelRect placed(PixelPoint corner, PixelSize size) {
    return {corner.x, corner.y, size.w, size.h};
}
constexpr PixelRect centred(PixelSize size, PixelRect within) {
    return {within.x + (within.w - size.w) / 2, within.y + (within.h - size.h) / 2, size.w, size.h};
}

/// The value `step` (-1, 0 or 1) places on from `value`, among `count` that go round.
template <class Value>
constexpr Value cycled(Value value, int step, std::size_t count) {
    const auto size = static_cast<int>(count);
    return static_cast<Value>((static_cast<int>(value) + step + size) % size);
}

/// `text` marked so that wrapped text shows it just as it is: for seeds, titles and paths.
std::string literal(std::string_view text);

/// How long a slow reader needs.
constexpr int reading_ticks(std::string_view text) {
    // The later bytes of a character begin with the bits 10.
    const auto begins_letter = [](char byte) {
        return (static_cast<unsigned char>(byte) >> 6U) != 2;
    };
    return 100 + 3 * static_cast<int>(std::ranges::count_if(text, begins_letter));
}

/// A button of a screen, shown as its key and what it does. A click on it presses the key.
struct Prompt {
    MenuKey key;
    std::string_view label;
};

/// The one style of every screen: frames, text and key caps. Nothing here allocates.
///
/// In wrapped text, "\n" ends a line, "[F]" is drawn as a key cap and "*word*" in gold.
class Ui {
public:
    /// From a frame's edge to what it holds.
    static constexpr int padding = 10;
    static constexpr int scroll_bar_room = 8;
    static constexpr int border_width = 4;

    Ui(Canvas& canvas, const render::Atlas& atlas, const Controls& controls,
       const store::Settings& settings);

    Canvas& canvas() const { return canvas_; }
    /// The cut that the player chose.
    const render::Font& font() const;
    const render::Font& small_font() const { return regular_; }
    const render::Font& title_font() const { return large_; }
    int line() const { return font().line_height(); }
    /// The canvas without its margins and the bar of prompts.
    PixelRect stage_area() const;

    /// Darkens all that has been drawn so far.
    void dim(int alpha = 170) const;
    void frame(PixelRect area) const;
    /// A frame with a title over a meander. Returns the room left inside.
    PixelRect titled_frame(PixelRect area, std::string_view title) const;
    /// Where the title of such a frame goes.
    PixelRect title_band(PixelRect area) const;
    /// What `titled_frame` takes of the height, top and bottom together.
    int titled_frame_height() const;
    /// Just the edge of a frame, `border_width` thick inside `area`.
    void border(PixelRect area) const;
    /// An illustration in a frame. What `area` has no room for is cropped evenly.
    void picture(const render::Sprite& sprite, PixelRect area, int ticks) const;
    /// The size of the frame that just holds `inside`.
    static constexpr PixelSize framed(PixelSize inside) {
        return {inside.w + 2 * border_width, inside.h + 2 * border_width};
    }
    /// A screen's own title between two meanders, in the middle of the canvas.
    void heading(std::string_view title, int y, int scale = 1) const;
    /// A rectangle without its four corner pixels.
    void rounded(PixelRect area, Color color) const;
    /// A plain dark plate, for a line or two over the world.
    void plate(PixelRect area, int alpha = 255, Color edge = palette::bronze) const;
    /// The mark of the chosen row.
    void highlight(PixelRect area) const;
    /// Inside the right edge of `area`, which shows `visible` of `total` things from `first` on.
    void scroll_bar(PixelRect area, int first, int visible, int total) const;
    /// A band of Greek key, five pixels high, centred in `width`.
    void meander(PixelPoint at, int width, Color color) const;
    /// A small triangle round `centre` that points along `way`, such as {0, 1}.
    void arrow(PixelPoint centre, PixelPoint way, Color color) const;

    /// One line of plain text, ending in an ellipsis if it is wider than `room`. Returns its width.
    int text(std::string_view text, PixelPoint at, const TextStyle& style = {},
             int room = 1 << 20) const;
    /// Wraps text to `area.w` from the top of `area`, and returns the height used.
    int paragraph(std::string_view text, PixelRect area, const TextStyle& style = {}) const;
    PixelSize measure(std::string_view text, int width) const;
    /// Like `measure`, but narrowed until its lines are about equally long.
    PixelSize balance(std::string_view text, int width) const;
    /// `at` is the top left of a line of text. Returns the width.
    int key_cap(std::string_view label, PixelPoint at, int alpha = 255) const;
    int key_cap_width(std::string_view label) const;

    /// Fills the strip along the bottom. A prompt with no label shares the next one's.
    void prompts(std::span<const Prompt> prompts);
    void prompts(std::initializer_list<Prompt> list) { prompts({list.begin(), list.size()}); }
    /// Makes a click in `area` press `key`, until `forget_buttons`.
    void button(PixelRect area, MenuKey key);
    void forget_buttons() { button_count_ = 0; }
    std::optional<MenuKey> button_at(PixelPoint point) const;

private:
    friend class SmallPrint;

    struct Hotspot {
        PixelRect area;
        MenuKey key = MenuKey::back;
    };

    Canvas& canvas_;
    const render::Atlas& atlas_;
    const Controls& controls_;
    const store::Settings& settings_;
    render::Font regular_;
    render::Font large_;
    std::array<Hotspot, 16> buttons_;
    std::size_t button_count_ = 0;
    mutable bool small_print_ = false;
};

/// While it lasts, larger text gives way to the regular cut if `crowded`: smaller letters are
/// better than missing ones.
class SmallPrint {
public:
    SmallPrint(const Ui& ui, bool crowded) : ui_(ui), before_(ui.small_print_) {
        ui.small_print_ = before_ || crowded;
    }
    SmallPrint(const SmallPrint&) = delete;
    SmallPrint& operator=(const SmallPrint&) = delete;
    ~SmallPrint() { ui_.small_print_ = before_; }

private:
    const Ui& ui_;
    bool before_;
};

} // namespace asterion::scenes
