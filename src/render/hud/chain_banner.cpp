#include "chain_banner.hpp"

#include "render/base/colour_mixing.hpp"
#include "render/base/timers.hpp"
#include "thing_words.hpp"

#include <span>

namespace asterion::render {
namespace {

constexpr int banner_ticks = 3 * ticks_per_second;

} // namespace

void ChainBanner::reset() {
    ended_ = true;
    ticks_left_ = 0;
}

void ChainBanner::observe(const Events& events, Position hero) {
    count_down(ticks_left_);
    for (const Event& event : events) {
        if (event.kind == EventKind::blow_ended) ended_ = true;
        if (event.kind != EventKind::harmed) continue;
        if (ended_) count_ = 0;
        ended_ = false;
        place_.reset();
        high_ = event.at.y > hero.y;
        if (count_ < links_.size()) links_[count_++] = event.as<Weapon>();
        ticks_left_ = count_ > 1 ? banner_ticks : 0;
    }
}

void ChainBanner::draw(const HudSheet& sheet, const Font& large) const {
    if (ticks_left_ == 0) return;
    constexpr int glyph_room = 14;
    constexpr int gap = 8;
    const float opacity = fraction(ticks_left_, 20);
    const std::span<const Weapon> links(links_.data(), count_);
    const Font& font = sheet.regular;
    int width = -gap;
    for (const Weapon weapon : links) {
        width += glyph_room + font.width(sheet.tr(weapon_words[weapon].title)) + gap;
    }
    const int height = sheet.canvas.height();
    const int high = height / 5;
    constexpr int over_the_prompts = 103;
    constexpr int clear_of_relics = 32;
    const int low = std::min(height * 2 / 3 - 6, height - over_the_prompts);
    const int middle = sheet.canvas.width() / 2;
    const int aside = std::max(0, middle - std::max(width / 2, 64) - clear_of_relics);
    const int row = high_ ? high : low;
    // The first place that is clear of the fight.
    const auto covered = [&](PixelPoint top) {
        return std::ranges::count_if(sheet.view.sightings(), [&](const Sighting& each) {
            return each.role != Role::thing &&
                   !intersect(each.body(), {top.x - 66, top.y, 132, 42}).empty();
        });
    };
    const std::array<PixelPoint, 4> places{
        {{middle, row}, {middle - aside, row}, {middle + aside, row}, {middle, high + low - row}}};
    if (!place_) place_ = std::ranges::min_element(places, {}, covered) - places.begin();
    PixelPoint at = places[*place_];
    large.draw(
        sheet.canvas,
        sheet.tr(plural("Chain of {count}!", "Chain of {count}!"), {{"count", std::ssize(links)}}),
        at, {faded(palette::gold, opacity), Align::centre, Relief::outline, 2});
    at = at + PixelPoint{-width / 2, large.line_height(2) + 1};
    draw_plate(sheet.canvas, {at.x - 4, at.y - 1, width + 8, font.line_height() + 4}, opacity,
               palette::gold);
    for (const Weapon weapon : links) {
        atlas_.draw_centred(sheet.canvas, glyphs_[harm_of(weapon)],
                            at + PixelPoint{5, font.line_height() / 2 + 1}, 0,
                            {.tint = faded(platform::white, opacity)});
        at.x += glyph_room;
        at.x += gap + font.draw(sheet.canvas, sheet.tr(weapon_words[weapon].title), at,
                                {.color = faded(palette::ivory, opacity)});
    }
}

} // namespace asterion::render
