#include "editor_bars.hpp"

#include "asterion/scenes/controls.hpp"
#include "asterion/sound/soundscape.hpp"
#include "scenes/wording.hpp"
#include "workshop_screens.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr int order_bar_height = 19;
constexpr int thing_pitch = 22;
constexpr int order_group_gap = 4;

struct KeyHint {
    Button button;
    std::string_view label;
};

int thing_count() {
    return static_cast<int>(workshop::palette().size());
}

/// What the main button does with each tool.
Message deed_of(const workshop::Workbench& bench) {
    if (bench.is_shaping()) return msg("Finish");
    switch (bench.tool()) {
    case workshop::Tool::pick: return msg_in("tool", "Pick");
    case workshop::Tool::select: return msg_in("tool", "Select");
    // Translators: to put down what was copied, in the editor.
    case workshop::Tool::paste: return msg("Stamp");
    case workshop::Tool::pan: return msg("Pan");
    case workshop::Tool::play: return msg("Play from here");
    default: return workshop::palette()[workshop::swatch_index(bench.ink())].name;
    }
}

} // namespace

PixelRect EditorBars::board_area() const {
    const int below = thing_pitch + context_.ui.line() + 4;
    return {0, order_bar_height, context_.canvas.width(),
            context_.canvas.height() - order_bar_height - below};
}

PixelRect EditorBars::order_area(std::size_t index) const {
    const std::span<const Order> orders = shown_orders();
    const auto gaps_among = [&](std::size_t count) {
        const auto groups = std::ranges::count(orders.first(count), true, &Order::begins_group);
        return static_cast<int>(groups) * order_group_gap;
    };
    const int count = static_cast<int>(orders.size());
    const int room = context_.canvas.width() - gaps_among(orders.size());
    const int pitch = std::min(room / count, 24);
    return {(room - pitch * count) / 2 + static_cast<int>(index) * pitch + gaps_among(index + 1), 1,
            pitch - 1, order_bar_height - 2};
}

int EditorBars::things_shown() const {
    return std::clamp(context_.canvas.width() / thing_pitch - 2, 1, thing_count());
}

PixelRect EditorBars::slot_area(int slot) const {
    const int left = (context_.canvas.width() - (things_shown() + 2) * thing_pitch) / 2;
    return {left + (slot + 1) * thing_pitch, board_area().bottom() + 1, thing_pitch, thing_pitch};
}

const workshop::Swatch* EditorBars::thing_in(int slot) const {
    const int index = first_thing_ + slot;
    return index < thing_count() ? &workshop::palette()[static_cast<std::size_t>(index)] : nullptr;
}

void EditorBars::turn_page(int step) {
    const int pages = (thing_count() + things_shown() - 1) / things_shown();
    first_thing_ = cycled(first_thing_ / things_shown(), step, pages) * things_shown();
    context_.sound.play(sound::Ui::move);
}

void EditorBars::click(PixelPoint at) {
    for (std::size_t i = 0; i < shown_orders().size(); ++i) {
        if (order_area(i).contains(at)) carry_out(shown_orders()[i], desk_);
    }
    if (slot_area(-1).contains(at)) context_.stack.push(make_toolbox_scene(desk_));
    if (slot_area(things_shown()).contains(at)) turn_page(1);
    for (int slot = 0; slot < things_shown(); ++slot) {
        if (thing_in(slot) == nullptr || !slot_area(slot).contains(at)) continue;
        desk_.bench.set_ink(thing_in(slot)->ink);
        context_.sound.play(sound::Ui::adjust);
    }
}

void EditorBars::draw(std::optional<PixelPoint> pointer) {
    Canvas& canvas = context_.canvas;
    const PixelRect board = board_area();
    const PixelPoint at = pointer.value_or(PixelPoint{-1, -1});
    context_.toasts.keep_off({0, 0, board.w, board.y}, board.bottom() - 2);
    canvas.fill({0, 0, board.w, board.y}, palette::coal);
    canvas.fill({0, board.bottom(), board.w, canvas.height() - board.bottom()}, palette::coal);
    for (std::size_t i = 0; i < shown_orders().size(); ++i) {
        draw_order(shown_orders()[i], desk_, order_area(i), order_area(i).contains(at));
    }
    draw_things(at);
    draw_keys(pointer.has_value());
    if (const std::string tip = tip_for(at); !tip.empty()) {
        draw_note(tip, at.y < board.y, palette::bronze);
    } else {
        draw_problem();
    }
}

void EditorBars::draw_things(PixelPoint pointer) {
    const char ink = desk_.bench.ink();
    if (std::exchange(shown_ink_, ink) != ink)
        first_thing_ = workshop::swatch_index(ink) / things_shown() * things_shown();
    for (int slot = 0; slot < things_shown() && thing_in(slot) != nullptr; ++slot) {
        draw_thing(*thing_in(slot), desk_, slot_area(slot), slot_area(slot).contains(pointer));
    }
    draw_order({.icon = "all"}, desk_, inset(slot_area(-1), 1), slot_area(-1).contains(pointer));
    const PixelRect more = slot_area(things_shown());
    draw_order({.icon = "more"}, desk_, inset(more, 1), more.contains(pointer));
}

/// The most needed first, since a narrow window drops the last.
void EditorBars::draw_keys(bool by_mouse) const {
    const Ui& ui = context_.ui;
    const text::Language& tr = context_.tr;
    const workshop::Workbench& bench = desk_.bench;
    const bool pad = context_.controls.using_pad();
    const auto on_device = [&](Button mouse, Button key, Button button) {
        return pad ? button : by_mouse ? mouse : key;
    };
    const bool paints = bench.tool() <= workshop::Tool::fill && !bench.is_shaping();
    const KeyHint hints[] = {
        {on_device(Button::mouse_left, Button::space, Button::pad_a), tr(deed_of(bench))},
        paints ? KeyHint{on_device(Button::mouse_right, Button::x, Button::pad_x), tr("Erase")}
               : KeyHint{pad ? Button::pad_b : Button::escape, tr("Cancel")},
        {pad ? Button::pad_y : Button::tab, tr("Toolbox")},
        {pad ? Button::pad_back : Button::p, tr("Play")},
        {pad ? Button::pad_start : Button::escape, paints ? tr("Menu") : std::string_view{}},
        {pad ? Button::pad_left_trigger : Button::none, pad ? tr("Undo") : std::string_view{}},
    };
    const Rect span = workshop::spanning(bench.anchor().value_or(Tile{}), bench.cursor());
    const std::string place = bench.is_shaping() ? size_text(span.w, span.h)
                                                 : std::to_string(bench.cursor().x) + "," +
                                                       std::to_string(bench.cursor().y);
    PixelPoint at{3, context_.canvas.height() - ui.line() - 2};
    const int right = context_.canvas.width() - 3;
    const int end = right - ui.text(place, {right, at.y}, {palette::ash, Align::right}) - 4;
    int wanted = at.x - 7;
    for (const KeyHint& hint : hints) {
        if (hint.label.empty()) continue;
        wanted += ui.key_cap_width(context_.controls.label(hint.button)) +
                  ui.font().width(hint.label) + 10;
    }
    const SmallPrint crowded(ui, wanted > end);
    for (const KeyHint& hint : hints) {
        if (hint.label.empty()) continue;
        const std::string key = context_.controls.label(hint.button);
        if (at.x + ui.key_cap_width(key) + 3 + ui.font().width(hint.label) > end) break;
        at.x += ui.key_cap(key, at) + 3;
        at.x += ui.text(hint.label, at, {palette::silver}) + 7;
    }
}

std::string EditorBars::tip_for(PixelPoint pointer) const {
    for (std::size_t i = 0; i < shown_orders().size(); ++i) {
        if (order_area(i).contains(pointer)) return explain(shown_orders()[i], context_);
    }
    for (int slot = 0; slot < things_shown() && thing_in(slot) != nullptr; ++slot) {
        if (slot_area(slot).contains(pointer)) return explain(*thing_in(slot), context_);
    }
    if (slot_area(-1).contains(pointer)) return context_.tr("Every tool and thing");
    if (slot_area(things_shown()).contains(pointer)) return context_.tr("More things");
    return {};
}

/// The one under the cursor, or else the gravest. It keeps to the side that the cursor is not on.
void EditorBars::draw_problem() const {
    const std::vector<workshop::Problem>& problems = desk_.inspector.problems();
    if (problems.empty()) return;
    const Tile cursor = desk_.bench.cursor();
    auto problem = std::ranges::find(problems, std::optional(cursor), &workshop::Problem::tile);
    if (problem == problems.end()) problem = problems.begin();
    const PixelRect board = board_area();
    const bool at_top = desk_.board.area_of({cursor.x, cursor.y, 1, 1}).y > board.y + board.h / 4;
    draw_note(problem->words().in(context_.tr), at_top,
              problem->stops_play() ? palette::scarlet : palette::amber);
}

void EditorBars::draw_note(const std::string& text, bool at_top, Color edge) const {
    const Ui& ui = context_.ui;
    const PixelRect board = board_area();
    at_top = at_top || !context_.toasts.empty(); // A toast has the foot of the board.
    const PixelSize size = ui.measure(text, board.w - 16);
    const PixelRect words{(board.w - size.w) / 2,
                          at_top ? board.y + 4 : board.bottom() - size.h - 5, size.w, size.h};
    ui.plate({words.x - 5, words.y - 2, words.w + 10, words.h + 5}, 235, edge);
    ui.paragraph(text, words, {.align = Align::centre});
}

} // namespace asterion::scenes
