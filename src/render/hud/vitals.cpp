#include "vitals.hpp"

#include "asterion/render/titles.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "asterion/world/tribute.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/timers.hpp"

namespace asterion::render {
namespace {

constexpr int blow_ticks = 40;
constexpr int armour_pitch = 13;

} // namespace

int Vitals::armour_width(const World& world) {
    if (!is_at_large(world)) return 0;
    const int glyphs = static_cast<int>(world.minotaur->armour.size()) + (is_robbed(world) ? 1 : 0);
    return glyphs == 0 ? 0 : armour_pitch * glyphs + 4;
}

void Vitals::observe(const Events& events) {
    count_down(hurt_for_);
    count_down(wounded_for_);
    count_down(armoured_for_);
    if (events.has(EventKind::armoured)) armoured_for_ = 3 * blow_ticks;
    if (events.has(EventKind::hero_hit)) hurt_for_ = blow_ticks;
    if (events.has(EventKind::wounded)) wounded_for_ = blow_ticks;
}

void Vitals::draw(const HudSheet& sheet) const {
    const PixelPoint corner{hud_margin + sheet.tremble(hurt_for_), hud_margin};
    draw_plate(sheet.canvas, {corner.x, corner.y, hero_width, height}, 1,
               mixed(palette::bronze, palette::scarlet, fraction(hurt_for_, blow_ticks)));
    draw_hearts(sheet, corner);
    draw_stealth(sheet, corner);
    draw_stamina(sheet, corner);
    if (!sheet.world.minotaur) return;
    if (!sheet.world.terms.flight) draw_minotaur(sheet);
    if (sheet.world.minotaur->state == MinotaurState::waking) draw_waking(sheet);
}

void Vitals::draw_hearts(const HudSheet& sheet, PixelPoint corner) const {
    const int hearts = sheet.world.hero.hearts;
    // A gift can add one to the full number, and then they close ranks.
    const int places = std::max(hearts, full_hearts(sheet.world));
    const int pitch = places > 2 ? 22 / (places - 1) : 15;
    for (int i = 0; i < places; ++i) {
        const int beat = hearts == 1 && i == 0 && sheet.clock % 45 < 8 ? 1 : 0;
        atlas_.draw_centred(sheet.canvas, i < hearts ? heart_ : lost_heart_,
                            corner + PixelPoint{10 + pitch * i, 10 - beat});
    }
}

/// How far he can be heard, and an eye that opens when a brazier or the thread gives him away.
void Vitals::draw_stealth(const HudSheet& sheet, PixelPoint corner) const {
    const Hero& hero = sheet.world.hero;
    int loudness = 0;
    for (const int steps :
         {0, sheet.world.rules->noise.sneaking, sheet.world.rules->noise.walking}) {
        loudness += hero.noise > steps ? 1 : 0;
    }
    atlas_.draw_centred(sheet.canvas, noise_, corner + PixelPoint{46, 10}, loudness);
    const int exposure = hero.exposed > 0 ? 2 : static_cast<int>(is_lit(sheet.world));
    atlas_.draw_centred(sheet.canvas, eye_, corner + PixelPoint{62, 10}, exposure);
}

void Vitals::draw_stamina(const HudSheet& sheet, PixelPoint corner) const {
    const Hero& hero = sheet.world.hero;
    Canvas& canvas = sheet.canvas;
    const PixelRect bar{corner.x + 17, corner.y + 20, 51, 5};
    atlas_.draw_centred(canvas, wing_, corner + PixelPoint{9, 22}, 0,
                        {.tint = hero.winded ? palette::ash : platform::white});
    canvas.outline({bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2}, palette::iron);
    canvas.fill(bar, palette::coal);
    const int full =
        nearest(real(bar.w) * fraction(hero.stamina, sheet.world.rules->hero.full_stamina));
    if (hero.winded) {
        // Broken stripes, and a notch at the third from which he can sprint again.
        for (int x = 0; x < full; x += 2) {
            canvas.fill({bar.x + x, bar.y, 1, bar.h}, palette::ember);
        }
        canvas.fill({bar.x + bar.w / 3, bar.y - 2, 1, bar.h + 4}, palette::ivory);
        return;
    }
    canvas.fill({bar.x, bar.y, full, bar.h}, palette::moss);
    canvas.fill({bar.x, bar.y, full, 2}, palette::leaf);
    canvas.fill({bar.x, bar.bottom() - 1, full, 1}, faded(palette::night, 0.35F));
}

void Vitals::draw_minotaur(const HudSheet& sheet) const {
    const Minotaur& him = *sheet.world.minotaur;
    const PixelRect plate{sheet.canvas.width() - hud_margin - minotaur_width +
                              sheet.tremble(wounded_for_),
                          hud_margin, minotaur_width, height};
    draw_plate(sheet.canvas, plate, 1,
               mixed(palette::bronze, palette::gold, fraction(wounded_for_, blow_ticks)));
    const bool beaten = !is_at_large(sheet.world);
    const TemperWords& words = words_for(him.temper);
    std::string_view name = sheet.tr(beaten ? msg("Beaten Asterion") : words.name);
    if (sheet.font.width(name) > plate.w - 6) name = sheet.tr(beaten ? msg("Beaten") : words.title);
    if (him.state == MinotaurState::waking) name = {};
    const Font& font = sheet.fitting(name, plate.w - 6);
    font.draw_within(sheet.canvas, name,
                     {plate.x + plate.w / 2 + 1, plate.y + 14 - font.line_height()},
                     {.color = palette::sand, .align = Align::centre}, plate.w - 6);
    atlas_.draw_centred(sheet.canvas, bull_, {plate.x + 10, plate.y + 21});
    draw_wounds(sheet, {plate.x + 20, plate.y + 17, plate.w - 24, 7});
    if (armour_width(sheet.world) > 0) draw_armour(sheet, plate);
}

/// A pip for each wound that he can take, however many: full, or an empty socket.
void Vitals::draw_wounds(const HudSheet& sheet, PixelRect bar) const {
    constexpr int gap = 2;
    const int pips = std::max(wounds_to_beat(sheet.world), 1);
    const int left = pips - sheet.world.minotaur->wounds;
    const int pitch = (bar.w + gap) / pips;
    Canvas& canvas = sheet.canvas;
    for (int i = 0; i < pips; ++i) {
        const PixelRect pip{bar.x + i * pitch, bar.y, pitch - gap, bar.h};
        if (i < left) {
            canvas.fill(pip, palette::red);
            canvas.fill({pip.x, pip.y, pip.w, 2}, palette::scarlet);
            canvas.fill({pip.x, pip.bottom() - 1, pip.w, 1}, palette::blood);
            continue;
        }
        canvas.outline(pip, palette::iron);
        // The one just lost drains, which draws the eye to the count.
        if (i == left) canvas.fill(pip, faded(palette::gold, fraction(wounded_for_, blow_ticks)));
    }
}

/// In place of his name: how long he will still lie there.
void Vitals::draw_waking(const HudSheet& sheet) const {
    const Ticks left = sheet.world.rules->things.wakes_for - sheet.world.minotaur->state_ticks;
    const text::Text words =
        // Translators: seconds until the Minotaur wakes. About fifteen letters fit.
        sheet.tr("Wakes in {count}", {{"count", seconds_in(left)}});
    const PixelRect plate{sheet.canvas.width() - hud_margin - minotaur_width, hud_margin,
                          minotaur_width, 16};
    if (sheet.world.terms.flight) draw_plate(sheet.canvas, plate);
    const Font& font = sheet.fitting(words, plate.w - 6);
    font.draw_within(sheet.canvas, words,
                     {plate.x + plate.w / 2 + 1, plate.y + 14 - font.line_height()},
                     {.color = palette::sky, .align = Align::centre}, plate.w - 6);
}

/// A tab beside his wounds, with the glyph of each harm that he is proof against, and a red wing
/// once the last rescue has made him faster.
void Vitals::draw_armour(const HudSheet& sheet, PixelRect plate) const {
    const std::vector<Harm>& armour = sheet.world.minotaur->armour;
    const int width = armour_width(sheet.world);
    const PixelRect tab{plate.x - width + 1, plate.bottom() - 14, width, 15};
    draw_plate(sheet.canvas, tab, 1,
               mixed(palette::silver, palette::gold, fraction(armoured_for_, blow_ticks)));
    PixelPoint at{tab.x + 8, tab.y + 7};
    for (const Harm harm : armour) {
        atlas_.draw_centred(sheet.canvas, glyphs_[harm], at);
        at.x += armour_pitch;
    }
    if (is_robbed(sheet.world))
        atlas_.draw_centred(sheet.canvas, wing_, at, 0, {.tint = palette::scarlet});
}

} // namespace asterion::render
