#include "asterion/render/titles.hpp"
#include "belt.hpp"
#include "chain_banner.hpp"
#include "prompts.hpp"
#include "render/base/colour_mixing.hpp"
#include "sentences.hpp"
#include "vitals.hpp"

namespace asterion::render {
namespace {

constexpr int news_ticks = 4 * ticks_per_second;
constexpr int refusal_ticks = 100;
constexpr int second_row = hud_margin + Vitals::height + 2;

/// A line of text that shows for a while.
struct Notice {
    Sentence sentence;
    int ticks_left = 0;
    bool pressing = false; ///< For the first half of its time, even the thread gives way to it.
};

/// On the top line between the corners, or under them if it is too long for that.
PixelRect objective_plate(const HudSheet& sheet, PixelSize size) {
    const int left = hud_margin + Vitals::hero_width + 2;
    const int right = sheet.canvas.width() - hud_margin - Vitals::minotaur_width - 2;
    const int x = (sheet.canvas.width() - size.w) / 2;
    if (size.w > right - left) return {x, second_row, size.w, size.h};
    return {std::clamp(x, left, right - size.w), hud_margin, size.w, size.h};
}

/// A plate thins while the Minotaur is to be seen under it.
float opacity_over_him(const HudSheet& sheet, PixelRect plate) {
    if (!is_at_large(sheet.world)) return 1;
    const Position him = sheet.world.minotaur->position;
    if (!in_view(sheet.world, tile_of(him))) return 1;
    const PixelPoint at = sheet.view.on_canvas(him);
    const int gap = std::max({plate.x - at.x - 24, at.x - 24 - plate.right(), plate.y - at.y,
                              at.y - 48 - plate.bottom()});
    return 0.2F + 0.8F * fraction(gap, 16);
}

void draw_objective(const HudSheet& sheet, const Notice& news) {
    const World& world = sheet.world;
    const bool pressing = news.pressing && news.ticks_left > news_ticks / 2;
    const bool newsworthy = news.ticks_left > 0 && (pressing || !world.hero.holds_thread);
    const text::Text own = (newsworthy ? news.sentence : objective_sentence(world)).in(sheet.tr);
    std::string_view text = own;
    Color color = palette::ivory;
    Color rim = palette::night;
    if (newsworthy) {
        color = rim = palette::gold;
    } else if (world.hero.holds_thread) {
        rim = palette::red;
    } else if (!sheet.labels.objective.empty()) {
        text = sheet.labels.objective;
    }
    const Font& font = sheet.fitting(text, sheet.canvas.width() - 20);
    const int width = font.width(text);
    const PixelRect plate = objective_plate(sheet, {width + 9, font.line_height() + 3});
    const float opacity = opacity_over_him(sheet, plate);
    draw_plate(sheet.canvas, plate, opacity, rim);
    font.draw(sheet.canvas, text, {plate.x + 5, plate.y + 1}, {.color = faded(color, opacity)});
    // A red line under it runs out as the monsters lose the hero again.
    const int exposed =
        nearest(real(plate.w - 2) * fraction(world.hero.exposed, world.rules->hero.thread_echo));
    sheet.canvas.fill({plate.x + (plate.w - exposed) / 2, plate.bottom() - 1, exposed, 2},
                      palette::scarlet);
}

/// The bottom left corner: the depth, and the place's name or the clock. Returns where they end.
int draw_depth(const HudSheet& sheet) {
    // Two prompts need more of the bottom line than one.
    const bool crowded = sheet.world.rules->switches.things && &sheet.font == &sheet.regular;
    const int room = crowded ? std::clamp(sheet.canvas.width() - 330, 70, 160) : 160;
    const Place place = sheet.world.level.place;
    const bool named = !sheet.labels.depth.empty();
    const text::Text below = sheet.labels.clock
                                 ? text::clock_text(sheet.world.tick / ticks_per_second)
                                 : sheet.tr(place_name(place), {});
    const int line = sheet.font.line_height();
    const PixelPoint at{hud_margin + 2, sheet.canvas.height() - hud_margin - line};
    const int width = sheet.font.draw(
        sheet.canvas, below, at, outlined(sheet.labels.clock ? palette::ivory : palette::ochre));
    const std::string_view title =
        named ? sheet.labels.depth : sheet.tr(depth_name(static_cast<int>(place) + 1));
    const Font& font = sheet.fitting(title, room);
    return at.x +
           std::max(width, font.draw_within(sheet.canvas, title, at - PixelPoint{0, line + 1},
                                            outlined(palette::sand), room));
}

/// At the hero's feet, where the player is looking: a refusal, or a warning about a trap.
void draw_remark(const HudSheet& sheet, const Notice& refusal) {
    const World& world = sheet.world;
    Sentence sentence = refusal.sentence;
    float opacity = fraction(refusal.ticks_left, 20);
    if (refusal.ticks_left == 0) {
        const Plan plan = plan_use(world);
        if (world.hero.gait != Gait::still || plan.refusal != Refusal::none || charge_lane(world)) {
            return;
        }
        sentence = doubt_sentence(world, plan);
        opacity = 1;
    }
    const PixelPoint at{sheet.canvas.width() / 2, sheet.view.on_canvas(world.hero.position).y + 28};
    sheet.font.draw(sheet.canvas, sentence.in(sheet.tr), at,
                    outlined(faded(palette::amber, opacity), Align::centre));
}

/// Where there are things, Use may have meant one of them rather than the chosen device.
Sentence explain(const World& world, Refusal refusal) {
    if (world.rules->switches.things) {
        const Plan plan = plan_use(world);
        if (plan.refusal == refusal) return refusal_sentence(world, plan);
    }
    return refusal_sentence(world, refusal, world.hero.satchel.chosen);
}

} // namespace

struct Hud::Parts {
    const Atlas& atlas;
    Font regular{atlas};
    Font large{atlas, Font::Cut::large};
    Vitals vitals{atlas};
    Belt belt{atlas};
    Prompts prompts{atlas};
    ChainBanner chain{atlas};
    int clock = 0;
    Notice news{};
    Notice refusal{};

    const Font& font_for(const ViewOptions& options) const {
        return options.large_text ? large : regular;
    }
};

Hud::Hud(const Atlas& atlas) : parts_(new Parts{atlas}) {}
Hud::Hud(Hud&&) noexcept = default;
Hud& Hud::operator=(Hud&&) noexcept = default;
Hud::~Hud() = default;

void Hud::reset(const World& world) {
    Parts& parts = *parts_;
    parts.vitals.reset();
    parts.belt.reset();
    parts.chain.reset();
    parts.clock = 0;
    parts.news = parts.refusal = {};
    if (is_at_large(world) && world.tick < ticks_per_second && !world.terms.flight) {
        const Message learnt = words_for(world.minotaur->temper, *world.rules).news;
        if (!learnt.empty()) parts.news = {{learnt}, 2 * news_ticks};
    }
}

void Hud::observe(const World& world, const Events& events) {
    if (events.has(EventKind::descended)) return reset(world);
    Parts& parts = *parts_;
    parts.clock = (parts.clock + 1) % (1 << 24);
    parts.vitals.observe(events);
    parts.belt.observe(events);
    parts.chain.observe(events, world.hero.position);
    count_down(parts.news.ticks_left);
    count_down(parts.refusal.ticks_left);
    for (const Event& event : events) {
        if (event.kind == EventKind::refused) {
            parts.refusal = {explain(world, event.as<Refusal>()), refusal_ticks};
        }
        if (const Sentence news = news_sentence(world, event); !news.empty()) {
            parts.news = {news, news_ticks, world.rules->switches.things};
        }
    }
}

void Hud::draw(Canvas& canvas, const World& world, const WorldView& view, const HudLabels& labels,
               const ViewOptions& options) const {
    const Parts& parts = *parts_;
    const HudSheet sheet{.canvas = canvas,
                         .world = world,
                         .view = view,
                         .labels = labels,
                         .font = parts.font_for(options),
                         .regular = parts.regular,
                         .flashes = options.flashes,
                         .clock = parts.clock,
                         .tr = options.tr};
    parts.vitals.draw(sheet);
    parts.chain.draw(sheet, parts.large);
    if (labels.spectator) return;
    const int taken = draw_depth(sheet);
    if (!world.terms.flight) parts.belt.draw(sheet);
    if (world.outcome != Outcome::playing) return;
    if (world.rules->switches.things) parts.prompts.draw(sheet, Belt::area(sheet), taken + 2);
    draw_objective(sheet, parts.news);
    if (!parts.chain.showing()) draw_remark(sheet, parts.refusal);
}

PixelRect Hud::free_area(PixelSize canvas, const ViewOptions& options) const {
    const int line = parts_->font_for(options).line_height();
    const int top = second_row + (options.large_text ? line + 5 : 0);
    const int bottom =
        canvas.h - hud_margin - Belt::height - 2 - (options.large_text ? line + 4 : 0);
    return {hud_margin, top, canvas.w - 2 * hud_margin, bottom - top};
}

} // namespace asterion::render
