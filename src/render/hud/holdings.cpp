#include "holdings.hpp"

#include "asterion/render/journey_words.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/timers.hpp"
#include "signpost.hpp"

#include <algorithm>
#include <string>

namespace asterion::render {
namespace {

constexpr int socket_side = 20;
constexpr int sockets_to_a_column = 6;
constexpr int relic_lit_ticks = 90;
constexpr int rescue_height = 31;
constexpr Message rescue_count = plural("Safe in {count} s", "Safe in {count} s");
// Translators: a freed Athenian, man or woman, stands still.
constexpr Message rescue_halted = msg("Waiting");

/// The same whatever it says, so that it holds still.
int rescue_width(const HudSheet& sheet, const Captive& captive) {
    const Font& font = sheet.regular;
    return 23 + std::max({66, font.width(sheet.tr(athenian_name(captive.who))),
                          font.width(sheet.tr(rescue_count, {{"count", 20}})),
                          font.width(sheet.tr(rescue_halted))});
}

} // namespace

Holdings::Holdings(const Atlas& atlas) : atlas_(atlas) {
    for (std::size_t who = 0; who < athenians_.size(); ++who) {
        athenians_[who] = &atlas[athenian_icon(static_cast<int>(who))];
    }
}

void Holdings::observe(const Events& events) {
    std::ranges::for_each(lit_for_, [](int& left) { count_down(left); });
    for (const Event& event : events) {
        if (event.kind == EventKind::relic_taken || event.kind == EventKind::relic_acted)
            lit_for_[index_of(event.as<Relic>())] = relic_lit_ticks;
    }
}

void Holdings::draw(const HudSheet& sheet, int top) const {
    draw_relics(sheet, top);
    if (const std::optional<Omen> omen = sheet.world.level.omen) {
        draw_omen(sheet, *omen, top);
        top += socket_side + 1;
    }
    if (const Captive* captive = freed_captive(sheet.world)) draw_rescue(sheet, *captive, top);
}

int Holdings::rescue_depth(const World& world) {
    if (freed_captive(world) == nullptr) return 0;
    return rescue_height + 1 + (world.level.omen ? socket_side + 1 : 0);
}

int Holdings::reach(const HudSheet& sheet) {
    if (const std::optional<Omen> omen = sheet.world.level.omen) {
        if (sheet.is_large()) return 0;
        return socket_side + sheet.regular.width(sheet.tr(omen_name(*omen)));
    }
    const Captive* captive = freed_captive(sheet.world);
    return captive != nullptr ? rescue_width(sheet, *captive) : 0;
}

/// One that acts lights up, and says its name, so that the player learns which did what.
void Holdings::draw_relics(const HudSheet& sheet, int top) const {
    const std::vector<Relic>& held = sheet.world.hero.satchel.relics;
    const int columns = (static_cast<int>(held.size()) - 1) / sockets_to_a_column + 1;
    int place = 0;
    for (const Relic relic : held) {
        const PixelRect socket{hud_margin + place / sockets_to_a_column * (socket_side - 1),
                               top + place % sockets_to_a_column * (socket_side - 1), socket_side,
                               socket_side};
        ++place;
        const int lit_for = lit_for_[index_of(relic)];
        const float glow = fraction(lit_for, relic_lit_ticks / 3);
        const bool spent = lit_for == 0 && is_spent(sheet.world, relic);
        draw_plate(sheet.canvas, socket, spent ? 0.5F : 0.9F,
                   mixed(palette::umber, palette::gold, glow));
        const float flash = sheet.flashes ? fraction(lit_for - relic_lit_ticks + 20, 20) : 0;
        sheet.canvas.fill({socket.x + 1, socket.y + 1, socket.w - 2, socket.h - 2},
                          faded(palette::gold, 0.25F * glow + 0.6F * flash));
        atlas_.draw_centred(sheet.canvas, relics_[relic],
                            {socket.x + socket.w / 2, socket.y + socket.h / 2}, 0,
                            {.tint = spent ? palette::ash.with_alpha(170) : platform::white});
        if (lit_for == 0) continue;
        sheet.regular.draw(sheet.canvas, sheet.tr(relic_name(relic)),
                           {hud_margin + columns * socket_side + 3, socket.y + 4},
                           outlined(faded(palette::gold, glow)));
    }
}

void Holdings::draw_omen(const HudSheet& sheet, Omen omen, int top) const {
    const PixelRect socket{sheet.canvas.width() - hud_margin - socket_side, top, socket_side,
                           socket_side};
    draw_plate(sheet.canvas, socket, 0.9F, palette::blue);
    atlas_.draw_centred(sheet.canvas, omens_[omen], {socket.x + socket.w / 2, top + socket.h / 2});
    // In large text the voice needs this row, and by the stairs their signs do.
    if (sheet.is_large() || way_at_hand(sheet.world)) return;
    sheet.regular.draw(sheet.canvas, sheet.tr(omen_name(omen)), {socket.x - 3, top + 4},
                       outlined(palette::sky, Align::right));
}

/// A count of the seconds of thread still needed, over a line that is not the red of his wounds.
void Holdings::draw_rescue(const HudSheet& sheet, const Captive& captive, int top) const {
    const int width = rescue_width(sheet, captive);
    const PixelRect plate{sheet.canvas.width() - hud_margin - width, top, width, rescue_height};
    const bool led = sheet.world.hero.holds_thread;
    const Color ink = led ? palette::sky : palette::silver;
    draw_plate(sheet.canvas, plate, 1, led ? palette::sky : palette::bronze);
    atlas_.draw_centred(sheet.canvas, *athenians_[captive.who % athenian_count],
                        {plate.x + 10, plate.y + 15});
    const PixelRect bar{plate.x + 20, plate.y + 26, width - 25, 2};
    sheet.regular.draw_within(sheet.canvas, sheet.tr(athenian_name(captive.who)),
                              {bar.x, plate.y + 1}, {.color = palette::sand}, bar.w + 2);
    const Ticks whole = sheet.world.rules->journey.rescue_for;
    const int left = seconds_in(whole - captive.led);
    const Message words = led ? rescue_count : rescue_halted;
    sheet.regular.draw_within(sheet.canvas, sheet.tr(words, {{"count", left}}),
                              {bar.x, plate.y + 13}, {.color = ink}, bar.w + 2);
    sheet.canvas.fill(bar, palette::iron);
    sheet.canvas.fill({bar.x, bar.y, nearest(real(bar.w) * fraction(captive.led, whole)), bar.h},
                      ink);
}

} // namespace asterion::render
