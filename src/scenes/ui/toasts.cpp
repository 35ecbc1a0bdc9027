#include "asterion/scenes/toasts.hpp"

#include "asterion/scenes/ui.hpp"
#include "asterion/text/utf8.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// A settings file can be wrong on every line, and the player must still get to play.
constexpr std::size_t most_toasts = 6;
constexpr std::size_t longest_toast = 240;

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

void Toasts::draw(const Ui& ui) const {
    if (empty()) return;
    const Toast& toast = waiting_.front();
    const bool warning = toast.tone == Tone::warning;
    const int alpha = std::min(255, toast.ticks_left * 20);
    const int mark = warning ? 14 : 0;
    const PixelSize size = ui.balance(toast.marked, std::min(ui.canvas().width(), 440) - 50);
    PixelRect area = centred({size.w + mark + 14, size.h + 7}, ui.canvas().bounds());
    area.y = 4;
    ui.canvas().fill(inset(area, 1), palette::night.with_alpha(alpha));
    ui.plate(area, alpha, warning ? palette::ember : palette::ochre);
    if (warning) {
        ui.canvas().fill({area.x + 1, area.y + 1, mark - 1, area.h - 2},
                         palette::ember.with_alpha(alpha));
        ui.text("!", {area.x + 1 + mark / 2, middle(area).y - ui.line() / 2},
                {palette::night.with_alpha(alpha), Align::centre, render::Relief::none});
    }
    ui.paragraph(toast.marked, {area.x + mark + 7, area.y + 3, size.w, size.h},
                 {.color = palette::ivory.with_alpha(alpha)});
}

bool Toasts::warning() const {
    return std::ranges::count(waiting_, Tone::warning, &Toast::tone) > 0;
}

} // namespace asterion::scenes
