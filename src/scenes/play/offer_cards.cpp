#include "offer_cards.hpp"

#include "asterion/render/journey_words.hpp"
#include "asterion/world/relics.hpp"

#include <algorithm>
#include <cmath>

namespace asterion::scenes {
namespace {

constexpr int offer_gap = 5;
constexpr int offer_inset = 7;
constexpr int niche_height = 52;

/// The paint of the niche behind a relic.
constexpr Table<RelicFamily, Color> niche_colours{{
    {RelicFamily::thread, palette::blood},
    {RelicFamily::feet, palette::moss},
    {RelicFamily::craft, palette::clay},
    {RelicFamily::fire, palette::ember},
    {RelicFamily::shades, palette::blue},
    {RelicFamily::him, palette::ash},
}};

void fill_disc(Canvas& canvas, PixelPoint centre, int radius, Color color) {
    for (int row = -radius; row < radius; ++row) {
        const auto half =
            static_cast<int>(std::lround(std::sqrt(radius * radius - (row + 0.5) * (row + 0.5))));
        canvas.fill({centre.x - half, centre.y + row, 2 * half, 1}, color);
    }
}

/// The relic at twice its size, over a halo.
void draw_niche(const Context& context, Relic relic, PixelRect niche, bool lit, int ticks) {
    Canvas& canvas = context.canvas;
    const platform::ClipScope inside(canvas, niche);
    const Color paint = niche_colours[relic_traits[relic].family];
    canvas.fill(niche, paint.with_alpha(lit ? 70 : 35));
    const PixelPoint centre{middle(niche).x, niche.y + (niche.h - 6) / 2};
    for (const int radius : {40, 30, 21}) {
        fill_disc(canvas, centre, radius, paint.with_alpha(lit ? 70 : 30));
    }
    if (lit) fill_disc(canvas, centre, 19, palette::gold.with_alpha(60));
    canvas.fill({niche.x, niche.bottom() - 7, niche.w, 7}, palette::night);
    context.ui.meander({niche.x, niche.bottom() - 6}, niche.w,
                       lit ? palette::gold : palette::bronze);
    const render::Sprite& icon = context.atlas[render::relic_icon(relic)];
    const int bob = lit ? ticks / 30 % 2 : 0;
    canvas.stretch(context.atlas.texture(icon), icon.source(0),
                   placed(centre - PixelPoint{icon.size.w, icon.size.h + bob},
                          {2 * icon.size.w, 2 * icon.size.h}));
}

/// That of the wordiest.
PixelSize offer_card_size(const Context& context, std::span<const Relic> relics, int room) {
    const Ui& ui = context.ui;
    const int width = std::min(ui.line() * 12, (room - 2 * offer_gap) / Command::most_picks);
    int words = 3 * ui.line();
    for (const Relic relic : relics) {
        words = std::max(
            words,
            ui.measure(context.tr(render::relic_sentence(relic)), width - 2 * offer_inset).h);
    }
    return {width, 2 * Ui::border_width + niche_height + ui.line() + words + 8};
}

void draw_offer_card(const Context& context, Relic relic, PixelRect card, bool lit, int ticks) {
    const Ui& ui = context.ui;
    if (lit) ui.rounded(inset(card, -1), palette::gold);
    ui.frame(card);
    const PixelRect inside = inset(card, Ui::border_width);
    draw_niche(context, relic, {inside.x, inside.y, inside.w, niche_height}, lit, ticks);
    const int y = inside.y + niche_height + 2;
    ui.text(context.tr(render::relic_name(relic)), {middle(card).x, y},
            {lit ? palette::gold : palette::sand, Align::centre}, inside.w);
    const std::string_view sentence = context.tr(render::relic_sentence(relic));
    const PixelSize size = ui.balance(sentence, card.w - 2 * offer_inset);
    ui.paragraph(sentence, placed({middle(card).x - size.w / 2, y + ui.line() + 2}, size),
                 {lit ? palette::ivory : palette::silver, Align::centre});
}

} // namespace

void OfferCards::draw(const Context& context, std::span<const Relic> relics,
                      std::optional<std::size_t> lit, std::string_view title, PixelRect room,
                      int ticks) {
    const Ui& ui = context.ui;
    relics = relics.first(std::min(relics.size(), cards_.size()));
    const int head = ui.title_font().line_height() + 10;
    const SmallPrint crowded(ui, head + offer_card_size(context, relics, room.w).h > room.h);
    const auto [width, height] = offer_card_size(context, relics, room.w);
    const int count = static_cast<int>(relics.size());
    const PixelRect all = centred({count * (width + offer_gap) - offer_gap, head + height}, room);
    ui.heading(title, all.y);
    cards_ = {};
    for (std::size_t i = 0; i < relics.size(); ++i) {
        PixelRect card{all.x + static_cast<int>(i) * (width + offer_gap), all.y + head, width,
                       height};
        cards_[i] = card;
        if (lit == i) card.y -= 3;
        draw_offer_card(context, relics[i], card, lit == i, ticks);
    }
}

std::optional<std::size_t> OfferCards::card_at(PixelPoint point) const {
    for (std::size_t i = 0; i < cards_.size(); ++i) {
        if (cards_[i].contains(point)) return i;
    }
    return std::nullopt;
}

} // namespace asterion::scenes
