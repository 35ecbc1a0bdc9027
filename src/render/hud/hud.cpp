#include "asterion/render/titles.hpp"
#include "belt.hpp"
#include "chain_banner.hpp"
#include "holdings.hpp"
#include "prompts.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/timers.hpp"
#include "signpost.hpp"
#include "vitals.hpp"
#include "voice.hpp"
#include "wrapping.hpp"

namespace asterion::render {
namespace {

constexpr int second_row = hud_margin + Vitals::height + 2;

/// On the top line between the corners, or under them if it is too long for that.
PixelRect voice_plate(const HudSheet& sheet, PixelSize size) {
    const PixelRect header = Hud::header_area(sheet.canvas.size(), sheet.world);
    const int x = (sheet.canvas.width() - size.w) / 2;
    if (size.w > header.w) return {x, second_row, size.w, size.h};
    return {std::clamp(x, header.x, header.right() - size.w), header.y, size.w, size.h};
}

struct VoiceColours {
    Color ink = palette::ivory;
    Color rim = palette::night;
};

VoiceColours colours_of(Voice::Tone tone, const World& world) {
    switch (tone) {
    case Voice::Tone::news: return {palette::gold, palette::gold};
    case Voice::Tone::doubt: return {palette::ivory, palette::sky};
    case Voice::Tone::refusal:
    case Voice::Tone::miss: return {palette::ivory, palette::ivory};
    case Voice::Tone::objective: break;
    }
    return {.rim = world.hero.holds_thread ? palette::red : palette::night};
}

/// Always on a dark plate, so that no floor can swallow it.
void draw_voice(const HudSheet& sheet, const Voice::Line& line) {
    const World& world = sheet.world;
    const bool replaced = line.tone == Voice::Tone::objective && !world.hero.holds_thread &&
                          !sheet.labels.objective.empty();
    const text::Text own = line.sentence.in(sheet.tr);
    const std::string_view text = replaced ? sheet.labels.objective : std::string_view(own);
    const std::string_view remedy = sheet.tr(line.sentence.remedy);
    // What is too long for the second row is wrapped between the corners.
    const int header = Hud::header_area(sheet.canvas.size(), world).w - 9;
    const int most = std::max(header, sheet.canvas.width() - 20 - 2 * Holdings::reach(sheet));
    const Font& font = remedy.empty() ? sheet.fitting(text, most) : sheet.regular;
    const int room = std::max(font.width(text), font.width(remedy)) > most ? header : most;
    const PixelSize said = wrapped_size(font, text, room);
    const PixelSize added = wrapped_size(font, remedy, room);
    const int width = std::max(said.w, added.w);
    const PixelRect plate =
        voice_plate(sheet, {width + 9, std::max(said.h + added.h, font.line_height()) + 3});
    const VoiceColours colours = colours_of(line.tone, world);
    draw_plate(sheet.canvas, plate, 1, colours.rim);
    const auto draw_rows = [&](std::string_view words, int top, Color ink) {
        each_wrapped_line(font, words, room, [&](std::string_view part, int row) {
            font.draw(
                sheet.canvas, part,
                {plate.x + 5 + (width - font.width(part)) / 2, top + row * font.line_height()},
                {.color = ink});
        });
    };
    draw_rows(text, plate.y + 1, colours.ink);
    draw_rows(remedy, plate.y + 1 + said.h, palette::gold);
    // A red line under it runs out as the monsters lose the hero again.
    const int exposed =
        nearest(real(plate.w - 2) * fraction(world.hero.exposed, world.rules->hero.thread_echo));
    sheet.canvas.fill({plate.x + (plate.w - exposed) / 2, plate.bottom() - 1, exposed, 2},
                      palette::scarlet);
}

/// The bottom left corner: the depth, and the place's name or the clock. Returns where they end.
int draw_depth(const HudSheet& sheet) {
    // Two prompts need more of the bottom line than one.
    const bool crowded = sheet.world.rules->switches.things && !sheet.is_large();
    const int room = crowded ? std::clamp(sheet.canvas.width() - 330, 130, 160) : 160;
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

} // namespace

struct Hud::Parts {
    const Atlas& atlas;
    Font regular{atlas};
    Font large{atlas, Font::Cut::large};
    Vitals vitals{atlas};
    Belt belt{atlas};
    Prompts prompts{atlas};
    ChainBanner chain{atlas};
    Holdings holdings{atlas};
    Signpost signpost{atlas};
    int clock = 0;
    Voice voice{};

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
    parts.holdings.reset();
    parts.clock = 0;
    parts.voice.reset(world);
}

void Hud::observe(const World& world, const Events& events) {
    if (events.has(EventKind::descended)) return reset(world);
    Parts& parts = *parts_;
    advance_clock(parts.clock);
    parts.vitals.observe(events);
    parts.belt.observe(events);
    parts.holdings.observe(events);
    parts.chain.observe(events, world.hero.position);
    parts.voice.observe(world, events);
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
    parts.holdings.draw(sheet, second_row);
    parts.chain.draw(sheet, parts.large);
    if (labels.spectator) return;
    const int taken = draw_depth(sheet);
    if (!world.terms.flight) parts.belt.draw(sheet);
    if (world.outcome != Outcome::playing) return;

    PixelRect room = free_area(canvas.size(), options);
    room.h -= parts.regular.line_height() + 4; // A prompt may lie over the belt.
    if (world.rules->switches.things)
        room.h = std::min(room.h, parts.prompts.draw(sheet, Belt::area(sheet), taken + 2) - room.y);
    const int lowered = std::max(0, second_row + Holdings::rescue_depth(world) - room.y);
    parts.signpost.draw(sheet, {room.x, room.y + lowered, room.w, room.h - lowered});
    if (!labels.silent && !parts.chain.showing()) draw_voice(sheet, parts.voice.line(world));
}

Urgency Hud::urgency() const {
    return parts_->chain.showing() ? Urgency::answer : parts_->voice.urgency();
}

PixelRect Hud::header_area(PixelSize canvas, const World& world) {
    const int left = hud_margin + Vitals::hero_width + 2;
    const int right =
        canvas.w - hud_margin - Vitals::minotaur_width - Vitals::armour_width(world) - 2;
    return {left, hud_margin, right - left, Vitals::height};
}

PixelRect Hud::free_area(PixelSize canvas, const ViewOptions& options) const {
    const int line = parts_->font_for(options).line_height();
    const int top = second_row + (options.large_text ? line + 5 : 0);
    const int bottom =
        canvas.h - hud_margin - Belt::height - 2 - (options.large_text ? line + 4 : 0);
    return {hud_margin, top, canvas.w - 2 * hud_margin, bottom - top};
}

} // namespace asterion::render
