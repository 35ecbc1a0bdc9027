#pragma once

#include "desk.hpp"

#include <span>

namespace asterion::scenes {

/// Something that the editor does at a click on its icon, or at its key or pad button.
struct Order {
    std::string_view icon; ///< After "tool-". Without one, it is only for keys and the pad.
    Message name{};
    Message note{};
    Button key = Button::none;
    char letter = 0; ///< With Ctrl, by what is printed on the key.
    Button pad = Button::none;
    std::optional<workshop::Tool> tool{}; ///< The one that it takes up, or that it leads to.
    /// False if there was nothing to do. Without one, it takes up `tool`.
    bool (*run)(Desk&) = nullptr;
    bool (*has_work)(const Desk&) = nullptr; ///< Its icon is dim while this is false.
    bool repeats = false;
    bool begins_group = false;
};

/// Those with an icon, in the order of the bar.
std::span<const Order> shown_orders();

/// Null if the stroke gives none.
const Order* order_for(const Keystroke& stroke, const Context& context);

/// With its sound.
void carry_out(const Order& order, Desk& desk);

/// Its icon on a tile that shows whether it is in use, or can be.
void draw_order(const Order& order, const Desk& desk, PixelRect area, bool pointed_at);
void draw_thing(const workshop::Swatch& swatch, const Desk& desk, PixelRect area, bool pointed_at);

/// As wrapped text: the name, the key on the device in use, and the note.
std::string explain(const Order& order, const Context& context);
std::string explain(const workshop::Swatch& swatch, const Context& context);

} // namespace asterion::scenes
