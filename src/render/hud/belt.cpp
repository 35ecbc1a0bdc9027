#include "belt.hpp"

#include "asterion/world/relics.hpp"
#include "render/base/colour_mixing.hpp"
#include "render/base/timers.hpp"
#include "sentences.hpp"

namespace asterion::render {
namespace {

constexpr int slot_pitch = 27;

constexpr int counters_width = 32;
constexpr int toss_ticks = 28;

} // namespace

void Belt::reset() {
    tosses_.clear();
    chosen_for_ = 0;
}

void Belt::observe(const Events& events) {
    count_down(chosen_for_);
    for (Toss& toss : tosses_) {
        toss.age = std::min(toss.age + 1, 2 * toss_ticks);
    }
    for (const Event& event : events) {
        if (event.kind == EventKind::picked_up) tosses_.add({event.as<Material>(), event.at});
        if (event.kind == EventKind::chose) chosen_for_ = 3 * ticks_per_second;
        // Or a device that took the last materials would be answered with what it lacks.
        if (event.kind == EventKind::set || event.kind == EventKind::threw) chosen_for_ = 0;
    }
}

PixelRect Belt::area(const HudSheet& sheet) {
    const int slot_count = static_cast<int>(belt_of(sheet.world).size());
    const int width = sheet.world.terms.flight ? 0 : counters_width + slot_pitch * slot_count + 2;
    return {sheet.canvas.width() - hud_margin - width, sheet.canvas.height() - hud_margin - height,
            width, height};
}

void Belt::draw(const HudSheet& sheet) const {
    const PixelRect belt = area(sheet);
    draw_plate(sheet.canvas, belt);
    int x = belt.x + counters_width + slot_pitch / 2;
    for (const DeviceKind kind : belt_of(sheet.world)) {
        draw_slot(sheet, kind, {x, belt.y + 14});
        price_.draw(sheet, craft_cost(sheet.world, kind), {x, belt.y + 30});
        x += slot_pitch;
    }
    if (sheet.world.outcome == Outcome::playing && !sheet.world.rules->switches.things) {
        draw_plan(sheet, belt);
    }
    draw_material(sheet, Material::rope, {belt.x + 10, belt.y + 10});
    draw_material(sheet, Material::scrap, {belt.x + 10, belt.y + 25});
}

void Belt::draw_material(const HudSheet& sheet, Material material, PixelPoint home) const {
    const Sprite& icon = materials_[material];
    bool arrived = false;
    for (const Toss& toss : tosses_) {
        if (toss.material != material) continue;
        arrived = arrived || (toss.age >= toss_ticks && toss.age < toss_ticks + 12);
        if (toss.age >= toss_ticks) continue;
        const float flown = fraction(toss.age, toss_ticks);
        const Spot place =
            between(spot_of(sheet.view.on_canvas(toss.from)), spot_of(home), flown * flown);
        atlas_.draw_centred(sheet.canvas, icon,
                            nearest(place - Spot{0, 110 * flown * (1 - flown)}));
    }
    atlas_.draw_centred(sheet.canvas, icon, home - PixelPoint{0, arrived ? 2 : 0});
    const Materials held = sheet.world.hero.satchel.materials;
    const int count = material == Material::rope ? held.rope : held.scrap;
    const PixelPoint at{home.x + 14, home.y - sheet.font.line_height() / 2 - 1};
    const Color color = count > 0 ? palette::ivory : palette::silver;
    sheet.font.draw(sheet.canvas, text::Text{}.add_number(count), at,
                    {.color = arrived ? palette::gold : color, .align = Align::centre});
    // A line under the number says that the satchel holds no more.
    if (count >= sheet.world.rules->hero.most_materials) {
        sheet.canvas.fill({at.x - 4, home.y + 5, 8, 1}, palette::gold);
    }
}

void Belt::draw_slot(const HudSheet& sheet, DeviceKind kind, PixelPoint middle) const {
    const Satchel& satchel = sheet.world.hero.satchel;
    const std::size_t index = index_of(kind);
    const bool chosen = satchel.chosen == kind;
    const int count = satchel.devices[index];
    const bool at_hand = count > 0 || satchel.materials.cover(craft_cost(sheet.world, kind));
    if (chosen) middle.y -= 1;
    atlas_.draw_centred(sheet.canvas, chosen ? chosen_slot_ : slot_, middle);
    atlas_.draw_centred(sheet.canvas, icons_[kind], middle + PixelPoint{0, 1}, 0,
                        {.tint = at_hand ? platform::white : platform::rgb(0x948ca0)});
    const Font& font = sheet.regular;
    font.draw(sheet.canvas, font.fit(sheet.labels.device_keys[index], 22),
              middle - PixelPoint{10, 13}, outlined(chosen ? palette::ivory : palette::ochre));
    if (count > 0) {
        // Translators: how many of a device you carry, on its tiny icon.
        font.draw(sheet.canvas, sheet.tr("x{count}", {{"count", count}}),
                  middle + PixelPoint{13, 0}, outlined(palette::ivory, Align::right));
    }
}

/// Beside the belt, or above it in large text: what the use key would do, or why it would not.
/// Under rules that have things, `Prompts` says it instead.
void Belt::draw_plan(const HudSheet& sheet, PixelRect belt) const {
    const Plan plan = plan_use(sheet.world);
    const bool can = plan.refusal == Refusal::none;
    // Someone with empty hands is not nagged: the costs are just below.
    const float opacity = plan.refusal == Refusal::no_materials ? fraction(chosen_for_, 20) : 1;
    if (opacity == 0) return;
    const text::Text text = (can ? deed_sentence(sheet.world, plan)
                                 : refusal_sentence(sheet.world, plan.refusal, plan.device.kind))
                                .in(sheet.tr);
    const std::string_view key = can ? sheet.labels.use_key : "";
    const Font& font = sheet.fitting(text, belt.right() - 60);
    const int lead = can ? font.width(key) + (key.empty() ? 0 : 5) : refused_.size.w + 3;
    const int width = lead + font.width(text);
    const int rows = font.line_height() + 2;
    constexpr int depth_room = 80;
    const PixelPoint at = !sheet.is_large() && belt.x - 6 - width > depth_room
                              ? PixelPoint{belt.x - 6 - width, belt.bottom() - rows}
                              : PixelPoint{belt.right() - 4 - width, belt.y - rows - 2};
    draw_plate(sheet.canvas, {at.x - 4, at.y, width + 8, rows}, opacity, palette::night);
    font.draw(sheet.canvas, key, at, {.color = palette::gold});
    if (!can) {
        atlas_.draw(sheet.canvas, refused_, at + PixelPoint{3, font.line_height() / 2}, 0,
                    {.tint = faded(platform::white, opacity)});
    }
    font.draw(sheet.canvas, text, at + PixelPoint{lead, 0},
              {.color = faded(can ? palette::ivory : palette::silver, opacity)});
}

} // namespace asterion::render
