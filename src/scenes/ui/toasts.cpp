#include "asterion/scenes/toasts.hpp"

#include "asterion/scenes/ui.hpp"
#include "asterion/text/utf8.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// A settings file can be wrong on every line, and the player must still get to play.
constexpr std::size_t most_toasts = 6;
constexpr std::size_t longest_toast = 240;
constexpr int warning_mark_width = 14;
constexpr PixelPoint toast_margin{7, 3};

} // namespace

void Toasts::show(std::string text, Tone tone) {
    if (const std::size_t count = text::character_count(text); count > longest_toast) {
        // It is a long path that makes a long message: keep its end, and the cause.
        text = "…" + text.substr(text::first_characters(text, count - longest_toast).size());
    }
    std::erase_if(waiting_, [](const Toast& each) { return each.tone == Tone::notice; });
    const bool known =
        std::ranges::any_of(waiting_, [&](const Toast& each) { return each.text == text; });
    if (known || waiting_.size() >= most_toasts) return;
    const int ticks = reading_ticks(text) + (tone == Tone::warning ? 90 : 0);
    std::string marked = literal(text);
    waiting_.push_back({std::move(text), std::move(marked), tone, ticks});
}

void Toasts::tick() {
    if (!empty() && --waiting_.front().ticks_left <= 0) waiting_.erase(waiting_.begin());
}

std::string_view Toasts::showing() const {
    return empty() ? std::string_view{} : waiting_.front().text;
}

void Toasts::keep_off(PixelRect spared, int floor) {
    spared_ = spared;
    floor_ = floor;
}

PixelRect Toasts::area(const Ui& ui) const {
    const Toast& toast = waiting_.front();
    const int mark = toast.tone == Tone::warning ? warning_mark_width : 0;
    const PixelSize words = ui.balance(toast.marked, std::min(ui.canvas().width(), 440) - 50);
    PixelRect plate =
        centred({words.w + mark + 2 * toast_margin.x, words.h + 2 * toast_margin.y + 1},
                ui.canvas().bounds());
    plate.y = 4;
    if (spared_.h > 0 && spared_.y < plate.bottom()) plate.y = floor_ - plate.h;
    return plate;
}

void Toasts::draw(const Ui& ui) const {
    if (empty()) return;
    const Toast& toast = waiting_.front();
    const bool warning = toast.tone == Tone::warning;
    const int alpha = std::min(255, toast.ticks_left * 20);
    const int mark = warning ? warning_mark_width : 0;
    const PixelRect plate = area(ui);
    ui.canvas().fill(inset(plate, 1), palette::night.with_alpha(alpha));
    ui.plate(plate, alpha, warning ? palette::ember : palette::ochre);
    if (warning) {
        ui.canvas().fill({plate.x + 1, plate.y + 1, mark - 1, plate.h - 2},
                         palette::ember.with_alpha(alpha));
        ui.text("!", {plate.x + 1 + mark / 2, middle(plate).y - ui.line() / 2},
                {palette::night.with_alpha(alpha), Align::centre, render::Relief::none});
    }
    ui.paragraph(toast.marked,
                 {plate.x + mark + toast_margin.x, plate.y + toast_margin.y,
                  plate.w - mark - 2 * toast_margin.x, plate.h - 2 * toast_margin.y - 1},
                 {.color = palette::ivory.with_alpha(alpha)});
}

bool Toasts::warning() const {
    return std::ranges::count(waiting_, Tone::warning, &Toast::tone) > 0;
}

} // namespace asterion::scenes
