#include "asterion/scenes/menu.hpp"

#include "asterion/sound/soundscape.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {
namespace {

constexpr int row_padding = 3;
constexpr int row_indent = 11;
constexpr int arrow_room = 9;
constexpr int groove_width = 70;

/// Where a slider's groove lies in its row: it leaves room on the right for "100%".
PixelRect groove_of(const Ui& ui, PixelRect row) {
    const int width = std::min(groove_width, row.w / 4);
    return {row.right() - ui.font().width("200%") - 12 - width, middle(row).y - 2, width, 4};
}

void draw_slider(const Ui& ui, PixelRect groove, const Slider& slider, bool lit) {
    const int filled =
        groove.w * (slider.value - slider.least) / std::max(1, slider.most - slider.least);
    Canvas& canvas = ui.canvas();
    canvas.fill(inset(groove, -1), palette::night);
    canvas.fill(groove, palette::slate);
    canvas.fill({groove.x, groove.y, filled, groove.h}, lit ? palette::amber : palette::clay);
    const PixelRect knob{groove.x + filled - 1, groove.y - 2, 3, groove.h + 4};
    canvas.fill(inset(knob, -1), palette::night);
    canvas.fill(knob, lit ? palette::ivory : palette::sand);
}

bool slide_to(const Slider& slider, int value) {
    value = std::clamp(value, slider.least, slider.most);
    if (value == slider.value) return false;
    slider.set(value);
    return true;
}

// What a row does may replace the menu's rows, so these two call a copy of it.
bool adjust_row(Context& context, const Row& row, int step) {
    if (!row.enabled) return false;
    if (row.slider) {
        if (!slide_to(Slider{*row.slider}, row.slider->value + step * row.slider->step))
            return false;
    } else if (row.adjust) {
        std::function{row.adjust}(step);
    } else {
        return false;
    }
    context.sound.play(sound::Ui::adjust);
    return true;
}

bool choose_row(Context& context, const Row& row) {
    if (!row.enabled) {
        context.sound.play(sound::Ui::refuse);
        return false;
    }
    if (!row.choose) return !row.slider && adjust_row(context, row, 1);
    context.sound.play(sound::Ui::confirm);
    std::function{row.choose}();
    return true;
}

Color label_color(const Row& row, bool lit) {
    if (!row.enabled) return lit ? palette::silver : palette::ash;
    if (row.alert && !lit) return palette::scarlet;
    return lit ? palette::ivory : palette::sand;
}

} // namespace

Row heading_row(std::string label) {
    return {.label = std::move(label)};
}

Row button_row(std::string label, std::function<void()> choose, std::string note) {
    return {.label = std::move(label), .note = std::move(note), .choose = std::move(choose)};
}

Row slider_row(std::string label, int& value, int least, int most, int step, std::string note) {
    return {.label = std::move(label),
            .value = std::to_string(value) + "%",
            .note = std::move(note),
            .slider = Slider{value, least, most, step, [&value](int next) { value = next; }}};
}

Row toggle_row(std::string label, bool& value, std::string note, std::string off, std::string on) {
    return {.label = std::move(label),
            .value = std::move(value ? on : off),
            .note = std::move(note),
            .adjust = [&value](int /*step*/) { value = !value; }};
}

void Menu::set_rows(std::vector<Row> rows) {
    rows_ = std::move(rows);
    selected_ = std::clamp(selected_, 0, std::max(0, count() - 1));
    if (!rows_.empty() && !rows_[selected_].selectable()) move(1);
}

void Menu::select(int index) {
    if (index < 0 || index >= count() || !rows_[index].selectable()) return;
    selected_ = index;
    reveal_ = true;
}

std::string_view Menu::label() const {
    return rows_.empty() ? std::string_view{} : rows_[selected_].label;
}

std::string_view Menu::note() const {
    return rows_.empty() ? std::string_view{} : rows_[selected_].note;
}

void Menu::move(int step) {
    for (int tried = 1; tried <= count(); ++tried) {
        const int index = (selected_ + step * tried + count()) % count();
        if (rows_[index].selectable()) {
            select(index);
            return;
        }
    }
}

bool Menu::tick(Context& context) {
    if (rows_.empty()) return false;
    const int before = selected_;
    const bool acted = follow_mouse(context) || follow_keys(context);
    if (!acted && selected_ != before) context.sound.play(sound::Ui::move);
    return acted;
}

bool Menu::follow_keys(Context& context) {
    const MenuInput& input = context.input;
    if (input.pressed(MenuKey::up)) move(-1);
    if (input.pressed(MenuKey::down)) move(1);
    if (input.pressed(MenuKey::confirm)) return choose_row(context, rows_[selected_]);
    if (input.pressed(MenuKey::left)) return adjust_row(context, rows_[selected_], -1);
    if (input.pressed(MenuKey::right)) return adjust_row(context, rows_[selected_], 1);
    return false;
}

bool Menu::follow_mouse(Context& context) {
    const MenuInput& input = context.input;
    if (visible_ == 0) return false;
    if (!input.dragging) grip_ = Grip::none;
    scroll_to(first_ - input.wheel);

    const PixelRect bar{area_.right() - Ui::scroll_bar_room, area_.y, Ui::scroll_bar_room + 4,
                        area_.h};
    if (input.click && scrolls() && bar.contains(input.pointer)) grip_ = Grip::scroll_bar;
    if (grip_ == Grip::scroll_bar) {
        scroll_to((input.pointer.y - area_.y) * count() / area_.h - visible_ / 2);
        return false;
    }
    if (grip_ == Grip::slider) return drag_slider(context);

    const int index = first_ + (input.pointer.y - area_.y) / row_height_;
    const bool over_row = area_.contains(input.pointer) && index < first_ + visible_ &&
                          index < count() && rows_[index].selectable();
    if (!over_row || !(input.pointer_moved || input.click || input.wheel != 0)) return false;
    selected_ = index;
    return input.click && click_row(context);
}

bool Menu::click_row(Context& context) {
    const Row& row = rows_[selected_];
    const PixelRect area = row_area(selected_);
    const int x = context.input.pointer.x;
    if (row.slider) {
        if (x < groove_of(context.ui, area).x - 6) return false;
        grip_ = Grip::slider;
        return drag_slider(context);
    }
    const int value_left = area.right() - 5 - arrow_room - context.ui.measure(row.value, area.w).w;
    if (row.adjust && x < value_left && x >= value_left - 2 * arrow_room) {
        return adjust_row(context, row, -1);
    }
    if (row.adjust && x >= area.right() - 5 - arrow_room) return adjust_row(context, row, 1);
    return choose_row(context, row);
}

bool Menu::drag_slider(Context& context) {
    const std::optional<Slider> slider = rows_[selected_].slider;
    if (!slider || !rows_[selected_].enabled) return false;
    const PixelRect groove = groove_of(context.ui, row_area(selected_));
    const int along = std::clamp(context.input.pointer.x - groove.x, 0, groove.w);
    const int notches = (slider->most - slider->least) / slider->step;
    const int notch = (along * notches + groove.w / 2) / groove.w;
    if (!slide_to(*slider, slider->least + notch * slider->step)) return false;
    context.sound.play(sound::Ui::adjust);
    return true;
}

void Menu::scroll_to(int first) {
    first_ = std::clamp(first, 0, std::max(0, count() - visible_));
}

int Menu::row_height(const Ui& ui) {
    return ui.line() + row_padding;
}

int Menu::height(const Ui& ui) const {
    return count() * row_height(ui);
}

int Menu::width(const Ui& ui) const {
    int widest = 0;
    for (const Row& row : rows_) {
        int beside = 2 * row_indent;
        if (row.slider) {
            beside += ui.font().width("200%") + 7 + groove_width;
        } else if (!row.value.empty()) {
            beside +=
                ui.measure(row.value, ui.canvas().width()).w + (row.adjust ? 2 * arrow_room : 0);
        }
        if (row.alert) beside += ui.font().width("! ");
        widest = std::max(widest, ui.small_font().width(row.label) + beside);
    }
    return widest;
}

PixelRect Menu::row_area(int index) const {
    return {area_.x, area_.y + (index - first_) * row_height_,
            area_.w - (scrolls() ? Ui::scroll_bar_room : 0), row_height_};
}

void Menu::draw(const Ui& ui, PixelRect area, Align align) {
    row_height_ = row_height(ui);
    const int visible = std::max(1, area.h / row_height_);
    if (visible != visible_) reveal_ = true;
    visible_ = visible;
    area_ = {area.x, area.y, area.w, visible_ * row_height_};
    if (std::exchange(reveal_, false)) {
        // A neighbour stays in view on each side, to show that there is more.
        const int margin = visible_ > 2 ? 1 : 0;
        first_ = std::clamp(first_, selected_ + margin - visible_ + 1, selected_ - margin);
    }
    scroll_to(first_);
    for (int index = first_; index < std::min(count(), first_ + visible_); ++index) {
        draw_row(ui, index, align);
    }
    if (scrolls()) ui.scroll_bar(area_, first_, visible_, count());
}

void Menu::draw_row(const Ui& ui, int index, Align align) const {
    const Row& row = rows_[index];
    const PixelRect area = row_area(index);
    const int y = area.y + 1;
    if (!row.selectable()) {
        const int width = ui.text(row.label, {area.x + 2, y}, {.color = palette::sky}, area.w - 4);
        ui.canvas().fill({area.x + width + 6, middle(area).y, area.w - width - 8, 1},
                         palette::navy);
        return;
    }
    const bool lit = index == selected_;
    if (lit) {
        ui.highlight(area);
        ui.arrow({area.x + 5, middle(area).y}, {1, 0}, palette::gold);
    }
    const TextStyle style{.color = label_color(row, lit)};
    if (align == Align::centre && row.value.empty()) {
        if (lit) ui.arrow({area.right() - 6, middle(area).y}, {-1, 0}, palette::gold);
        ui.text(
            row.label, {middle(area).x, y},
            {style.color, Align::centre, lit ? render::Relief::shadow : render::Relief::outline},
            area.w - 2 * row_indent);
        return;
    }
    int x = area.x + row_indent;
    if (row.alert) x += ui.text("! ", {x, y}, {.color = palette::gold});
    ui.text(row.label, {x, y}, style, draw_value(ui, row, area, lit) - x - 4);
}

int Menu::draw_value(const Ui& ui, const Row& row, PixelRect area, bool lit) {
    const int right = area.right() - 5 - (row.adjust ? arrow_room : 0);
    const int width = ui.measure(row.value, area.w).w;
    const Color live = lit ? palette::gold : palette::silver;
    {
        const platform::ClipScope one_line(ui.canvas(), area);
        ui.paragraph(row.value, {right - width, area.y + 1, width, area.h},
                     {.color = row.enabled ? live : palette::ash});
    }
    if (row.slider) {
        draw_slider(ui, groove_of(ui, area), *row.slider, lit);
        return groove_of(ui, area).x - 2;
    }
    if (!row.adjust) return right - width;
    const Color arrows = lit ? palette::ivory : palette::iron;
    ui.arrow({right - width - 6, middle(area).y}, {-1, 0}, arrows);
    ui.arrow({right + 4, middle(area).y}, {1, 0}, arrows);
    return right - width - arrow_room;
}

} // namespace asterion::scenes
