#include "orders.hpp"

#include "asterion/scenes/controls.hpp"
#include "asterion/sound/soundscape.hpp"
#include "workshop_screens.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

using workshop::Tool;

template <ScenePtr (*Make)(Desk&)>
bool open_over(Desk& desk) {
    desk.bench.release();
    desk.context.stack.push(Make(desk));
    return true;
}

template <int Step>
bool zoom_on_cursor(Desk& desk) {
    const Tile cursor = desk.bench.cursor();
    const PixelRect kept = desk.context.input.click
                               ? desk.board.area()
                               : desk.board.area_of({cursor.x, cursor.y, 1, 1});
    return desk.board.zoom(Step, middle(kept));
}

bool zoom_round(Desk& desk) {
    if (zoom_on_cursor<-1>(desk)) return true;
    while (zoom_on_cursor<1>(desk)) {
    }
    return true;
}

template <int Step>
bool step_through_things(Desk& desk) {
    const auto things = workshop::palette();
    const int next = cycled(workshop::swatch_index(desk.bench.ink()), Step, things.size());
    desk.bench.set_ink(things[static_cast<std::size_t>(next)].ink);
    return true;
}

template <workshop::Mirror Way>
bool mirror_it(Desk& desk) {
    desk.bench.mirror(Way);
    return true;
}

/// A copy is made to be pasted, so the stamp is taken up at once.
template <bool (workshop::Workbench::*Take)()>
bool take_as_stamp(Desk& desk) {
    if ((desk.bench.*Take)()) return desk.bench.paste();
    desk.bench.set_tool(Tool::select);
    desk.context.toasts.show(desk.context.tr("First select a part."));
    return false;
}

/// A title that goes leaves the board as it was, so it would go unnoticed.
bool undo_aloud(Desk& desk) {
    if (!desk.bench.anchor() && desk.document().last_set_options())
        desk.context.toasts.show(desk.context.tr("Undone: a change in Details."));
    return desk.bench.undo();
}

bool pick_under_cursor(Desk& desk) {
    desk.bench.set_ink(desk.document().at(desk.bench.cursor()));
    return true;
}

bool go_to_next_problem(Desk& desk) {
    std::vector<Tile> tiles;
    for (const workshop::Problem& problem : desk.inspector.problems()) {
        if (problem.tile && std::ranges::count(tiles, *problem.tile) == 0)
            tiles.push_back(*problem.tile);
    }
    if (tiles.empty() || desk.bench.anchor()) return false;
    const auto here = std::ranges::find(tiles, desk.bench.cursor());
    desk.bench.move_to(here == tiles.end() || here + 1 == tiles.end() ? tiles.front() : here[1]);
    desk.board.reveal(desk.bench.cursor());
    return true;
}

/// A click on the icon has dragged the cursor to the edge, so it waits for a click on a tile.
bool play_from_cursor(Desk& desk) {
    if (!desk.context.input.click) return begin_play_test(desk, desk.bench.cursor());
    desk.bench.set_tool(Tool::play);
    return true;
}

bool has_a_selection(const Desk& desk) {
    return desk.bench.selection().has_value();
}

constexpr Order order_table[] = {
    {.icon = "menu",
     .name = msg("Menu"),
     .note = msg("Save, share, resize or leave."),
     .pad = Button::pad_start,
     .run = open_over<make_editor_menu>},
    {.icon = "brush",
     .name = msg("Brush"),
     .note = msg("Paints wherever it is dragged."),
     .key = Button::b,
     .tool = Tool::brush,
     .begins_group = true},
    {"line", msg("Line"), msg("From one end to the other."), Button::l, 0, {}, Tool::line},
    {"rectangle",
     msg("Rectangle"),
     msg("With floor, it digs a room."),
     Button::r,
     0,
     {},
     Tool::rectangle},
    {"outline",
     msg("Outline"),
     msg("With wall, it builds a room."),
     Button::o,
     0,
     {},
     Tool::outline},
    {"fill",
     msg("Fill"),
     msg("Paints all that is joined and alike."),
     Button::f,
     0,
     {},
     Tool::fill},
    {"pick",
     msg_in("tool", "Pick"),
     msg("Takes a thing from the labyrinth."),
     Button::i,
     0,
     {},
     Tool::pick},
    {"pan",
     msg("Pan"),
     msg("Drags the view. So does the middle button."),
     Button::g,
     0,
     {},
     Tool::pan},
    {.icon = "select",
     .name = msg_in("tool", "Select"),
     .note = msg("Marks a part to copy, cut or mirror."),
     .key = Button::m,
     .tool = Tool::select,
     .begins_group = true},
    {.icon = "copy",
     .name = msg("Copy"),
     .note = msg("Makes a stamp of the selection."),
     .letter = 'C',
     .run = take_as_stamp<&workshop::Workbench::copy>,
     .has_work = has_a_selection},
    {.icon = "cut",
     .name = msg("Cut"),
     .note = msg("Makes a stamp, and leaves floor."),
     .letter = 'X',
     .run = take_as_stamp<&workshop::Workbench::cut>,
     .has_work = has_a_selection},
    {.icon = "paste",
     .name = msg("Paste"),
     .note = msg("Takes up the last stamp."),
     .letter = 'V',
     .tool = Tool::paste,
     .run = [](Desk& desk) { return desk.bench.paste(); },
     .has_work = [](const Desk& desk) { return desk.bench.clipboard().width() > 0; }},
    {.icon = "mirror",
     .name = msg("Mirror"),
     .note = msg("The stamp, the selection, or else everything."),
     .key = Button::h,
     .run = mirror_it<workshop::Mirror::left_right>},
    {.icon = "flip",
     .name = msg("Flip"),
     .note = msg("The stamp, the selection, or else everything."),
     .key = Button::v,
     .run = mirror_it<workshop::Mirror::up_down>},
    {.icon = "undo",
     .name = msg("Undo"),
     .letter = 'Z',
     .pad = Button::pad_left_trigger,
     .run = undo_aloud,
     .has_work = [](const Desk& desk) { return desk.document().can_undo(); },
     .repeats = true,
     .begins_group = true},
    {.icon = "redo",
     .name = msg("Redo"),
     .letter = 'Y',
     .pad = Button::pad_right_trigger,
     .run = [](Desk& desk) { return desk.bench.redo(); },
     .has_work = [](const Desk& desk) { return desk.document().can_redo(); },
     .repeats = true},
    {.icon = "zoom-out",
     .name = msg("Zoom out"),
     .key = Button::minus,
     .run = zoom_on_cursor<-1>,
     .begins_group = true},
    {.icon = "zoom-in", .name = msg("Zoom in"), .key = Button::equals, .run = zoom_on_cursor<1>},
    {.icon = "details",
     .name = msg("Details"),
     .note = msg("Title, size, place, his temper, the starting kit."),
     .key = Button::t,
     .run = open_over<make_details_scene>,
     .begins_group = true},
    {.icon = "save",
     .name = msg("Save"),
     .note = msg("Until then, a draft is kept."),
     .letter = 'S',
     .run =
         [](Desk& desk) {
             desk.save();
             return true;
         }},
    {.icon = "play-here",
     .name = msg("Play from here"),
     .note = msg("Starts on any tile."),
     .key = Button::c,
     .pad = Button::pad_left_stick,
     .tool = Tool::play,
     .run = play_from_cursor},
    {.icon = "play",
     .name = msg("Play"),
     .note = msg("Beat it to get a code to share."),
     .key = Button::p,
     .pad = Button::pad_back,
     .run = [](Desk& desk) { return begin_play_test(desk, std::nullopt); }},

    {.key = Button::tab, .pad = Button::pad_y, .run = open_over<make_toolbox_scene>},
    {.key = Button::q,
     .pad = Button::pad_left_shoulder,
     .run = step_through_things<-1>,
     .repeats = true},
    {.key = Button::e,
     .pad = Button::pad_right_shoulder,
     .run = step_through_things<1>,
     .repeats = true},
    {.key = Button::k, .run = pick_under_cursor},
    {.key = Button::n, .run = go_to_next_problem},
    {.key = Button::del, .run = [](Desk& desk) { return desk.bench.clear(); }},
    {.key = Button::keypad_minus, .run = zoom_on_cursor<-1>},
    {.key = Button::keypad_plus, .run = zoom_on_cursor<1>},
    {.pad = Button::pad_right_stick, .run = zoom_round},
    {.letter = 'A',
     .run =
         [](Desk& desk) {
             desk.bench.select_all();
             return true;
         }},
};

std::string explanation(const Context& context, Message name, const std::string& key,
                        Message note) {
    std::string text = "*" + std::string(context.tr(name)) + "*";
    if (!key.empty()) text += " [" + key + "]";
    if (!note.empty()) text += (key.empty() ? " · " : " ") + std::string(context.tr(note));
    return text;
}

} // namespace

std::span<const Order> shown_orders() {
    return {std::begin(order_table), std::ranges::find(order_table, "", &Order::icon)};
}

const Order* order_for(const Keystroke& stroke, const Context& context) {
    const bool shortcut = stroke.shortcut && is_key(stroke.button);
    std::string letter = shortcut ? context.desktop.label(stroke.button) : "";
    if (letter == "Z" && stroke.shift) letter = "Y";
    const auto* order = std::ranges::find_if(order_table, [&](const Order& each) {
        if (shortcut) return letter.size() == 1 && each.letter == letter[0];
        return each.key == stroke.button || each.pad == stroke.button;
    });
    return order != std::end(order_table) && (order->repeats || !stroke.repeat) ? order : nullptr;
}

void carry_out(const Order& order, Desk& desk) {
    bool done = true;
    if (order.run != nullptr) {
        done = order.run(desk);
    } else if (order.tool) {
        desk.bench.set_tool(*order.tool);
    }
    desk.context.sound.play(done ? sound::Ui::adjust : sound::Ui::refuse);
}

void draw_order(const Order& order, const Desk& desk, PixelRect area, bool pointed_at) {
    const Context& context = desk.context;
    const bool dim = order.has_work != nullptr && !order.has_work(desk);
    const bool in_use = order.tool == desk.bench.tool();
    context.ui.rounded(area, in_use ? palette::blue : pointed_at ? palette::iron : palette::slate);
    if (in_use || pointed_at) context.canvas.outline(area, in_use ? palette::gold : palette::ivory);
    context.atlas.draw_centred(context.canvas, context.atlas["tool-" + std::string(order.icon)],
                               middle(area), 0,
                               {.tint = platform::white.with_alpha(dim ? 80 : 255)});
}

void draw_thing(const workshop::Swatch& swatch, const Desk& desk, PixelRect area, bool pointed_at) {
    const Context& context = desk.context;
    draw_swatch(context.canvas, context.atlas, swatch.ink, desk.document().options().level.place,
                inset(area, 1));
    if (swatch.ink == desk.bench.ink()) {
        context.canvas.outline(area, palette::gold);
        context.canvas.outline(inset(area, 1), palette::gold);
    }
    if (pointed_at) context.canvas.outline(area, palette::ivory);
}

std::string explain(const Order& order, const Context& context) {
    const Controls& controls = context.controls;
    const Button button = controls.using_pad() ? order.pad : order.key;
    std::string key = button != Button::none ? controls.label(button) : "";
    if (order.letter != 0 && !controls.using_pad())
        key = controls.label(Button::left_ctrl) + "+" + order.letter;
    return explanation(context, order.name, key, order.note);
}

std::string explain(const workshop::Swatch& swatch, const Context& context) {
    return explanation(context, swatch.name, "", swatch.note);
}

} // namespace asterion::scenes
