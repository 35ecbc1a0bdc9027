#pragma once

#include "orders.hpp"

namespace asterion::scenes {

/// What surrounds the board: the orders above it, and the things and the keys below.
class EditorBars {
public:
    explicit EditorBars(Desk& desk) : desk_(desk), context_(desk.context) {}

    /// What the bars leave of the canvas.
    PixelRect board_area() const;

    /// Does what lies under the pointer.
    void click(PixelPoint at);
    void turn_page(int step);
    /// `pointer` is given while the mouse is in use.
    void draw(std::optional<PixelPoint> pointer);

private:
    PixelRect order_area(std::size_t index) const;
    int things_shown() const;
    /// The slot at -1 opens the toolbox, and the one at `things_shown` turns the page.
    PixelRect slot_area(int slot) const;
    const workshop::Swatch* thing_in(int slot) const;
    void draw_things(PixelPoint pointer);
    void draw_keys(bool by_mouse) const;
    std::string tip_for(PixelPoint pointer) const;
    void draw_problem() const;
    void draw_note(const std::string& text, bool at_top, Color edge) const;

    Desk& desk_;
    Context& context_;
    int first_thing_ = 0;
    char shown_ink_ = 0; ///< A new ink brings its page into view.
};

} // namespace asterion::scenes
