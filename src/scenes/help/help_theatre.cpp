#include "help_theatre.hpp"

#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/menu.hpp"
#include "scenes/wording.hpp"

#include <algorithm>

namespace asterion::scenes {

void HelpTheatre::choose(std::size_t entry) {
    chosen_ = entry;
    age_ = first_frame;
}

PixelRect HelpTheatre::first_row(std::span<const HelpEntry> entries, PixelRect view) const {
    int width = 104;
    for (const HelpEntry& each : entries) {
        width = std::max(width, context_.ui.small_font().width(context_.tr(each.heading)) + 8);
    }
    return {view.x, view.y, width, std::min(view.h / static_cast<int>(entries.size()), 22)};
}

PixelRect HelpTheatre::list_row(std::size_t entry) const {
    PixelRect row = first_row_;
    row.y += row.h * static_cast<int>(entry);
    return row;
}

void HelpTheatre::steer(std::span<const HelpEntry> entries) {
    const MenuInput& input = context_.input;
    const int step = std::clamp(input.axis(MenuKey::up, MenuKey::down) - input.wheel, -1, 1);
    std::size_t wanted = cycled(chosen_, step, entries.size());
    if (input.pointer_moved || input.click) {
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            if (list_row(entry).contains(input.pointer)) wanted = entry;
        }
    }
    if (wanted == chosen_) return;
    context_.sound.play(sound::Ui::move);
    choose(wanted);
}

void HelpTheatre::draw(std::span<const HelpEntry> entries, PixelRect view) {
    first_row_ = first_row(entries, view);
    const Ui& ui = context_.ui;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const PixelRect row = list_row(i);
        if (i == chosen_) ui.highlight(row);
        ui.text(context_.tr(entries[i].heading), {row.x + 6, row.y + (row.h - ui.line()) / 2},
                {i == chosen_ ? palette::gold : palette::ivory}, row.w - 8);
    }
    const HelpEntry& entry = entries[chosen_];
    const PixelRect room{view.x + first_row_.w + 8, view.y, view.w - first_row_.w - 10, view.h};
    const PixelRect stage =
        placed({room.x + (room.w - puppet_theatre_size.w) / 2, room.y + 2}, puppet_theatre_size);
    draw_puppet_play(context_, *entry.play, {stage.x, stage.y}, age_);
    draw_cost(context_, entry.cost, {stage.right() + 18, middle(stage).y});
    name_keys({entry.text, entry.count}, context_, text_);
    const SmallPrint crowded(ui, stage.bottom() + ui.measure(text_, room.w).h > view.bottom());
    const PixelSize size = ui.balance(text_, room.w);
    ui.paragraph(text_, placed({room.x + (room.w - size.w) / 2, stage.bottom() + 4}, size),
                 {.align = Align::centre});
}

} // namespace asterion::scenes
