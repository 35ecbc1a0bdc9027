#include "help_table.hpp"

#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/menu.hpp"
#include "scenes/wording.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr int cost_room = 46;

int room_for_pictures(std::span<const HelpEntry> entries, const render::Atlas& atlas) {
    int widest = 24;
    for (const HelpEntry& entry : entries) {
        widest = std::max(widest, atlas[entry.sprite].size.w);
    }
    return widest + 8;
}

void draw_marked_floor(Canvas& canvas, const HelpEntry& entry, PixelRect ground) {
    const PixelRect patch{ground.x + 2, middle(ground).y - 10, ground.w - 4, 20};
    canvas.fill(patch, palette::umber);
    canvas.fill(patch, entry.fill);
    for (int x = patch.x + 1; x + 3 <= patch.right(); x += 6) {
        canvas.fill({x, patch.y, 3, 1}, entry.edge);
        canvas.fill({x, patch.bottom() - 1, 3, 1}, entry.edge);
    }
}

} // namespace

void HelpTable::restyle(Style style) {
    style_ = style;
    scroll_ = 0;
}

void HelpTable::steer() {
    const MenuInput& input = context_.input;
    scroll_ += 2 * context_.ui.line() * (input.axis(MenuKey::up, MenuKey::down) - input.wheel);
    const bool on_bar =
        input.pointer.x > view_.right() - Ui::scroll_bar_room && input.pointer.y >= view_.y;
    if ((input.click || input.dragging) && on_bar && !view_.empty()) {
        scroll_ = (input.pointer.y - view_.y) * height_ / view_.h - view_.h / 2;
    }
    scroll_ = std::clamp(scroll_, 0, std::max(0, height_ - view_.h));
}

void HelpTable::draw(std::span<const HelpEntry> entries, PixelRect view, Ticks age) {
    view_ = view;
    int width = view.w;
    height_ = height_of(entries, width);
    if (scrolls()) {
        width -= Ui::scroll_bar_room;
        height_ = height_of(entries, width);
    }
    scroll_ = std::clamp(scroll_, 0, std::max(0, height_ - view.h));
    {
        const platform::ClipScope within(context_.canvas, view);
        lay_out(entries, width, age);
    }
    if (scrolls()) context_.ui.scroll_bar(view, scroll_, view.h, height_);
}

int HelpTable::height_of(std::span<const HelpEntry> entries, int width) {
    return lay_out(entries, width, std::nullopt);
}

/// Returns the table's height. Spare room is shared among the rows as they are drawn.
int HelpTable::lay_out(std::span<const HelpEntry> entries, int width,
                       std::optional<Ticks> drawn_at) {
    picture_room_ = room_for_pictures(entries, context_.atlas);
    const int columns = style_.paired && !context_.settings.video.large_text ? 2 : 1;
    const auto per_row = static_cast<std::size_t>(columns);
    const auto rows = static_cast<int>((entries.size() + per_row - 1) / per_row);
    const int spare = drawn_at ? std::max(0, view_.h - height_) / rows : 0;
    const int top = view_.y - scroll_;
    int y = top;
    if (style_.under_controls) {
        if (drawn_at) draw_controls_picture(context_, {view_.x + width / 2, y + 2});
        y += controls_picture_height + 2;
    }
    for (std::size_t first = 0; first < entries.size(); first += per_row) {
        const auto row = entries.subspan(first, std::min(per_row, entries.size() - first));
        PixelRect cell{view_.x, y, width / columns, 0};
        for (const HelpEntry& entry : row) {
            cell.h = std::max(
                {cell.h, text_area(entry, cell).h + 4, context_.atlas[entry.sprite].size.h});
        }
        cell.h += spare;
        for (const HelpEntry& entry : row) {
            if (drawn_at && cell.bottom() > view_.y && cell.y < view_.bottom())
                draw_entry(entry, cell, *drawn_at);
            cell.x += cell.w;
        }
        y += cell.h;
    }
    return y - top;
}

PixelRect HelpTable::text_area(const HelpEntry& entry, PixelRect cell) {
    name_keys({entry.text, entry.count}, context_, text_);
    if (!entry.name.empty()) {
        const text::Language& tr = context_.tr;
        text_ = tr(entry.spent ? msg("*{name},* spent. {sentence}") : msg("*{name}.* {sentence}"),
                   {{"name", tr(entry.name, {})}, {"sentence", text_}});
    }
    if (!entry.heading.empty()) text_.insert(0, 1, '\n').insert(0, context_.tr(entry.heading));
    const bool costs = entry.cost.scrap + entry.cost.rope > 0;
    const int width = cell.w - picture_room_ - (costs ? cost_room : 6);
    // Balancing is slow, and changes no height, so it waits until the cell has one.
    const Ui& ui = context_.ui;
    const PixelSize size = cell.h > 0 ? ui.balance(text_, width) : ui.measure(text_, width);
    return placed({cell.x + picture_room_, cell.y + (cell.h - size.h) / 2 - 1}, size);
}

void HelpTable::draw_entry(const HelpEntry& entry, PixelRect cell, Ticks age) {
    const render::Atlas& atlas = context_.atlas;
    Canvas& canvas = context_.canvas;
    // Sprites are outlined in black, so they need a lighter ground than the frame's.
    const PixelRect ground{cell.x, cell.y + 1, picture_room_ - 6, cell.h - 2};
    context_.ui.rounded(ground, palette::bronze);
    const auto picture = [&](const render::Sprite& sprite, PixelPoint centre) {
        atlas.draw_centred(canvas, sprite, centre, sprite.frame_at(age),
                           {.tint = entry.spent ? palette::ash : platform::white});
    };
    if (entry.edge.a > 0) draw_marked_floor(canvas, entry, ground);
    picture(atlas[entry.sprite], middle(ground));
    if (!entry.overlay.empty()) picture(atlas[entry.overlay], middle(ground));
    if (!entry.sign.empty()) picture(atlas[entry.sign], {ground.x + 9, ground.y + 8});
    const PixelRect text = text_area(entry, cell);
    context_.ui.paragraph(text_, text, {entry.spent ? palette::silver : palette::ivory});
    draw_cost(context_, entry.cost, {cell.right() - 8, middle(cell).y});
}

} // namespace asterion::scenes
