#include "prompts.hpp"

#include "sentences.hpp"
#include "thing_words.hpp"
#include "wrapping.hpp"

namespace asterion::render {

int Prompts::Line::trimmings(const Font& font) const {
    const int price = Price::width(cost);
    return font.width(key) + (key.empty() ? 0 : 5) + (price > 0 ? price + 4 : 0) + 8;
}

PixelSize Prompts::Line::size(const Font& font, int room) const {
    const PixelSize wrapped = wrapped_size(font, words, room - trimmings(font));
    return {trimmings(font) + wrapped.w, std::max(wrapped.h, font.line_height()) + 2};
}

Prompts::Line Prompts::use_line(const HudSheet& sheet) {
    const Plan plan = plan_use(sheet.world);
    // The costs say what is lacking, so words are spent only on other refusals.
    const bool plain = plan.refusal == Refusal::none || plan.refusal == Refusal::no_materials;
    return {.key = sheet.labels.use_key,
            .words =
                (plain ? deed_sentence(sheet.world, plan) : refusal_sentence(sheet.world, plan))
                    .in(sheet.tr),
            .cost = plan.cost,
            .possible = plan.refusal == Refusal::none,
            .rim = plan.deed == Deed::release ? palette::gold
                   : plan.rig                 ? palette::bronze
                                              : palette::night};
}

Prompts::Line Prompts::craft_line(const HudSheet& sheet) {
    const World& world = sheet.world;
    const std::string_view key = sheet.labels.craft_key;
    if (const std::optional<FreeDeed> deed = plan_free_deed(world)) {
        return {.key = key,
                .words = sheet.tr(free_deed_words(deed->verb, world.level.at(deed->tile)), {}),
                .rim = palette::ember};
    }
    const DeviceKind kind = world.hero.satchel.chosen;
    const bool forges = is_at_anvil(world);
    return {.key = key,
            .words = sheet.tr(forges ? msg("Forge it (loud)") : crafting_words[kind], {}),
            .cost = forges ? craft_cost(world, kind) : Materials{},
            .possible = craft_refusal(world, kind) == Refusal::none,
            .rim = forges ? palette::bronze : palette::night};
}

int Prompts::draw(const HudSheet& sheet, PixelRect belt, int left) const {
    const Line craft = craft_line(sheet);
    if (sheet.world.terms.flight) {
        if (craft.possible) draw_line(sheet, craft, sheet.font, {belt.right(), belt.bottom()});
        return belt.y;
    }
    const Line use = use_line(sheet);
    const int room = belt.x - 2 - left;
    const bool large = sheet.is_large();
    const int most = belt.right() - hud_margin;
    const auto length = [&](const Line& line) {
        return line.trimmings(sheet.font) + sheet.font.width(line.words);
    };
    const bool both_fit = length(use) + length(craft) + 2 <= most;
    const Font& font = both_fit ? sheet.font : sheet.regular;
    PixelPoint above{belt.right(), belt.y - 2};
    int top = above.y;
    int y = belt.bottom() - font.line_height() - 3;
    for (const Line* line : {&use, &craft}) {
        const PixelSize size = line->size(font, most);
        const bool beside = !large && size.w <= room;
        if (!beside && above.x - size.w < hud_margin) above = {belt.right(), top - 1};
        draw_line(sheet, *line, font, beside ? PixelPoint{belt.x - 2, y} : above);
        if (!beside) {
            top = std::min(top, above.y - size.h);
            above.x -= size.w + 2;
        }
        y = belt.bottom();
    }
    return top;
}

void Prompts::draw_line(const HudSheet& sheet, const Line& line, const Font& font,
                        PixelPoint bottom_right) const {
    const int room = bottom_right.x - hud_margin;
    const PixelSize size = line.size(font, room);
    const PixelRect plate{bottom_right.x - size.w, bottom_right.y - size.h, size.w, size.h};
    draw_plate(sheet.canvas, plate, line.possible ? 1 : 0.6F, line.rim);
    PixelPoint at{plate.x + 4, plate.y};
    if (!line.key.empty()) {
        at.x += 5 + font.draw(sheet.canvas, line.key, at,
                              {.color = line.possible ? palette::gold : palette::ash});
    }
    each_wrapped_line(
        font, line.words, room - line.trimmings(font), [&](std::string_view part, int row) {
            font.draw(sheet.canvas, part, at + PixelPoint{0, row * font.line_height()},
                      {.color = line.possible ? palette::ivory : palette::silver});
        });
    at.x += 4 + size.w - line.trimmings(font);
    price_.draw(sheet, line.cost, {at.x + Price::width(line.cost) / 2, plate.y + plate.h / 2});
}

} // namespace asterion::render
