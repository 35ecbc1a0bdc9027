#include "asterion/render/hud.hpp"

#include "asterion/render/parchment.hpp"
#include "named_sprites.hpp"
#include "particles.hpp"
#include "wording.hpp"

namespace asterion::render {
namespace {

constexpr int hud_margin = 6;
constexpr int slot_pitch = 28;
constexpr int slots_width = slot_pitch * static_cast<int>(count_of<DeviceKind>);
/// From the top of a slot to the bottom of the canvas.
constexpr int slots_height = 34;
constexpr int objective_top = 31;
constexpr int flight_ticks = 28;
constexpr int news_ticks = 4 * ticks_per_second;
constexpr int refusal_ticks = 100;

constexpr TextStyle outlined(Color color, Align align = Align::left) {
    return {.color = color, .align = align, .relief = Relief::outline};
}

/// A dark plate with its corners cut, so that what is on it reads over any floor.
void draw_plate(Canvas& canvas, PixelRect area, float opacity = 1) {
    const Color color = faded(palette::night, 0.72F * opacity);
    canvas.fill({area.x + 1, area.y, area.w - 2, 1}, color);
    canvas.fill({area.x, area.y + 1, area.w, area.h - 2}, color);
    canvas.fill({area.x + 1, area.bottom() - 1, area.w - 2, 1}, color);
}

} // namespace

struct Hud::Parts {
    /// What one frame's HUD is drawn with.
    struct Sheet {
        Canvas& canvas;
        const World& world;
        const HudLabels& labels;
        const Font& font;
        bool flashes;
    };
    /// A pickup on its way to its counter.
    struct Flight {
        Material material = Material::rope;
        Position from;
        int age = 0;
    };

    const Atlas& atlas;
    Font regular{atlas};
    Font large{atlas, Font::Cut::large};
    const Sprite& heart = atlas["heart"];
    const Sprite& lost_heart = atlas["heart-lost"];
    const Sprite& wing = atlas["sandal-wing"];
    const Sprite& bull = atlas["hud-bull"];
    const Sprite& whole = atlas["wound-whole"];
    const Sprite& broken = atlas["wound-taken"];
    const Sprite& slot = atlas["slot"];
    const Sprite& chosen_slot = atlas["slot-chosen"];
    const Sprite& refused = atlas["sign-refused"];
    SpritesBy<Material> materials{atlas, ""};
    SpritesBy<Material> costs{atlas, "cost-"};
    SpritesBy<DeviceKind> icons{atlas, "icon-"};

    /// Each of the counts is ticks left.
    struct Moment {
        int clock = 0;
        Latest<Flight, 8> flights;
        Text news;
        int news_for = 0;
        Text refusal;
        int refusal_for = 0;
        int hurt_for = 0;
        int wounded_for = 0;
    } now{};

    const Font& font_for(const ViewOptions& options) const {
        return options.large_text ? large : regular;
    }
    /// The large cut gives way to the regular where it would not fit.
    const Font& fitting(const Sheet& sheet, std::string_view text, int room) const {
        return sheet.font.width(text) <= room ? sheet.font : regular;
    }
    int tremble(const Sheet& sheet, int ticks_left) const {
        return sheet.flashes && ticks_left > 0 ? now.clock / 2 % 3 - 1 : 0;
    }

    void draw_health(const Sheet& sheet) const;
    void draw_stamina(const Sheet& sheet) const;
    void draw_wounds(const Sheet& sheet) const;
    void draw_depth(const Sheet& sheet) const;
    void draw_objective(const Sheet& sheet) const;
    void draw_materials(const Sheet& sheet, const WorldView& view) const;
    void draw_slot(const Sheet& sheet, DeviceKind kind) const;
    void draw_plan(const Sheet& sheet) const;
    void draw_remark(const Sheet& sheet, const WorldView& view) const;
};

Hud::Hud(const Atlas& atlas) : parts_(new Parts{atlas}) {}
Hud::Hud(Hud&&) noexcept = default;
Hud& Hud::operator=(Hud&&) noexcept = default;
Hud::~Hud() = default;

void Hud::reset(const World& world) {
    Parts::Moment& now = parts_->now;
    now = {};
    const bool learned = is_at_large(world) && world.minotaur->temper != Temper::proud;
    if (learned && world.tick < ticks_per_second && !world.terms.flight) {
        now.news = Text{"{}", temper_lesson(world.minotaur->temper)};
        now.news_for = 2 * news_ticks;
    }
}

void Hud::observe(const World& world, const Events& events) {
    if (events.has(EventKind::descended)) return reset(world);
    Parts::Moment& now = parts_->now;
    now.clock = (now.clock + 1) % (1 << 24);
    for (int* left : {&now.news_for, &now.refusal_for, &now.hurt_for, &now.wounded_for}) {
        *left = std::max(*left - 1, 0);
    }
    for (Parts::Flight& flight : now.flights) {
        flight.age = std::min(flight.age + 1, 2 * flight_ticks);
    }
    for (const Event& event : events) {
        if (event.kind == EventKind::picked_up) now.flights.add({event.as<Material>(), event.at});
        if (event.kind == EventKind::hero_hit) now.hurt_for = 40;
        if (event.kind == EventKind::wounded) now.wounded_for = 40;
        if (event.kind == EventKind::refused) {
            now.refusal = refusal_text(world, event.as<Refusal>(), world.hero.satchel.chosen);
            now.refusal_for = refusal_ticks;
        }
        if (const Text news = news_text(world, event); !std::string_view{news}.empty()) {
            now.news = news;
            now.news_for = news_ticks;
        }
    }
}

void Hud::draw(Canvas& canvas, const World& world, const WorldView& view, const HudLabels& labels,
               const ViewOptions& options) const {
    const Parts& parts = *parts_;
    const Parts::Sheet sheet{canvas, world, labels, parts.font_for(options), options.flashes};
    parts.draw_health(sheet);
    parts.draw_stamina(sheet);
    parts.draw_depth(sheet);
    if (!world.terms.flight) {
        if (world.minotaur) parts.draw_wounds(sheet);
        parts.draw_materials(sheet, view);
        for (std::size_t kind = 0; kind < count_of<DeviceKind>; ++kind) {
            parts.draw_slot(sheet, static_cast<DeviceKind>(kind));
        }
    }
    if (world.outcome != Outcome::playing) return;
    parts.draw_objective(sheet);
    if (!world.terms.flight) parts.draw_plan(sheet);
    parts.draw_remark(sheet, view);
}

PixelRect Hud::free_area(PixelSize canvas, const ViewOptions& options) const {
    const int line = parts_->font_for(options).line_height();
    const int top = objective_top + line + 4;
    const int bottom = canvas.h - slots_height - line - 7;
    return {hud_margin, top, canvas.w - 2 * hud_margin, bottom - top};
}

void Hud::Parts::draw_health(const Sheet& sheet) const {
    const int hearts = sheet.world.hero.hearts;
    for (int i = 0; i < tuning::hero::hearts; ++i) {
        const int beat = hearts == 1 && i == 0 && now.clock % 45 < 8 ? 1 : 0;
        atlas.draw(sheet.canvas, i < hearts ? heart : lost_heart,
                   {hud_margin + 5 + 13 * i + tremble(sheet, now.hurt_for), 16 - beat});
    }
}

void Hud::Parts::draw_stamina(const Sheet& sheet) const {
    const Hero& hero = sheet.world.hero;
    Canvas& canvas = sheet.canvas;
    const PixelRect bar{hud_margin + 15, 21, 48, 4};
    atlas.draw(canvas, wing, {hud_margin + 5, 27}, 0,
               {.tint = hero.winded ? palette::ash : platform::white});
    canvas.fill({bar.x - 2, bar.y - 2, bar.w + 4, bar.h + 4}, palette::night);
    canvas.outline({bar.x - 1, bar.y - 1, bar.w + 2, bar.h + 2}, palette::bronze);
    canvas.fill(bar, palette::coal);
    const int full = nearest(real(bar.w) * fraction(hero.stamina, tuning::hero::full_stamina));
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
}

void Hud::Parts::draw_wounds(const Sheet& sheet) const {
    const Minotaur& him = *sheet.world.minotaur;
    constexpr int segments = tuning::minotaur::wounds_per_depth;
    const int middle = sheet.canvas.width() / 2;
    const Text name{"Asterion, {}", temper_title(him.temper)};
    sheet.font.draw(sheet.canvas, name, {middle, 16 - sheet.font.line_height()},
                    outlined(palette::sand, Align::centre));
    const int left =
        middle - (segments * whole.size.w + bull.size.w) / 2 + tremble(sheet, now.wounded_for);
    atlas.draw(sheet.canvas, bull, {left + bull.anchor.x - 1, 28});
    for (int i = 0; i < segments; ++i) {
        atlas.draw(sheet.canvas, i < segments - him.wounds ? whole : broken,
                   {left + bull.size.w + whole.anchor.x + i * whole.size.w, 25});
    }
}

void Hud::Parts::draw_depth(const Sheet& sheet) const {
    constexpr auto depths = names("Depth I", "Depth II", "Depth III");
    const Place place = sheet.world.level.place;
    const bool named = !sheet.labels.depth.empty();
    const int room = sheet.canvas.width() / 2 - 80;
    const std::string_view title = named ? sheet.labels.depth : depths[index_of(place)];
    const Font& font = fitting(sheet, title, room);
    const int right = sheet.canvas.width() - hud_margin;
    font.draw(sheet.canvas, font.fit(title, room), {right, 16 - font.line_height()},
              outlined(palette::sand, Align::right));

    const int seconds = sheet.world.tick / ticks_per_second;
    const Text below = sheet.labels.clock ? Text{"{}:{:02}", seconds / 60, seconds % 60}
                                          : Text{"{}", named ? "" : place_title(place)};
    sheet.font.draw(sheet.canvas, below, {right, 16},
                    outlined(sheet.labels.clock ? palette::ivory : palette::ochre, Align::right));
}

void Hud::Parts::draw_objective(const Sheet& sheet) const {
    const World& world = sheet.world;
    const Text own = objective_text(world);
    std::string_view text = own;
    Color color = palette::ivory;
    if (world.hero.holds_thread) {
        color = platform::rgb(0xffa898);
    } else if (now.news_for > 0) {
        text = now.news;
        color = palette::gold;
    } else if (!sheet.labels.objective.empty()) {
        text = sheet.labels.objective;
    }
    const Font& font = fitting(sheet, text, sheet.canvas.width() - 4 * hud_margin);
    const int width = font.width(text);
    const int left = (sheet.canvas.width() - width) / 2;
    draw_plate(sheet.canvas, {left - 5, objective_top - 1, width + 9, font.line_height() + 2});
    font.draw(sheet.canvas, text, {left, objective_top - 1}, {.color = color});
    // A red line under it runs out as the monsters lose the hero again.
    const int exposed =
        nearest(real(width) * fraction(world.hero.exposed, tuning::hero::thread_echo));
    sheet.canvas.fill(
        {left + (width - exposed) / 2, objective_top + font.line_height(), exposed, 1},
        palette::scarlet);
}

void Hud::Parts::draw_materials(const Sheet& sheet, const WorldView& view) const {
    const Materials held = sheet.world.hero.satchel.materials;
    const int bottom = sheet.canvas.height() - 4;
    const int width = 24 + sheet.font.width("8/8");
    draw_plate(sheet.canvas, {hud_margin - 2, bottom - 30, width, 30});
    for (const Material material : {Material::rope, Material::scrap}) {
        const Sprite& icon = materials[material];
        const PixelPoint home{hud_margin + 7, bottom - (material == Material::rope ? 22 : 8)};
        bool arrived = false;
        for (const Flight& flight : now.flights) {
            if (flight.material != material) continue;
            arrived = arrived || (flight.age >= flight_ticks && flight.age < flight_ticks + 12);
            if (flight.age >= flight_ticks) continue;
            const float flown = fraction(flight.age, flight_ticks);
            const Spot place =
                between(spot_of(view.on_canvas(flight.from)), spot_of(home), flown * flown);
            atlas.draw_centred(sheet.canvas, icon,
                               nearest(place - Spot{0, 110 * flown * (1 - flown)}));
        }
        atlas.draw_centred(sheet.canvas, icon, home - PixelPoint{0, arrived ? 1 : 0});
        const Text count{"{}", material == Material::rope ? held.rope : held.scrap};
        PixelPoint at{home.x + 10, home.y - sheet.font.line_height() / 2};
        at.x += sheet.font.draw(sheet.canvas, count, at,
                                {.color = arrived ? palette::gold : palette::ivory});
        sheet.font.draw(sheet.canvas, Text{"/{}", tuning::hero::most_materials}, at,
                        {.color = palette::ash});
    }
}

void Hud::Parts::draw_slot(const Sheet& sheet, DeviceKind kind) const {
    Canvas& canvas = sheet.canvas;
    const Satchel& satchel = sheet.world.hero.satchel;
    const std::size_t index = index_of(kind);
    const Materials cost = tuning::device::costs[index];
    const bool chosen = satchel.chosen == kind;
    const int count = satchel.devices[index];
    const int left = canvas.width() - 3 - slots_width + slot_pitch * static_cast<int>(index);
    const PixelPoint middle{left + 13, canvas.height() - slots_height + (chosen ? 9 : 12)};

    atlas.draw_centred(canvas, chosen ? chosen_slot : slot, middle);
    const bool at_hand = count > 0 || satchel.materials.cover(cost);
    atlas.draw_centred(canvas, icons[kind], middle + PixelPoint{1, 1}, 0,
                       {.tint = at_hand ? platform::white : palette::ash});
    regular.draw(canvas, regular.fit(sheet.labels.device_keys[index], 22),
                 middle - PixelPoint{10, 13}, outlined(chosen ? palette::sand : palette::clay));
    if (count > 0) {
        regular.draw(canvas, Text{"x{}", count}, middle + PixelPoint{13, 1},
                     outlined(palette::gold, Align::right));
    }

    // One small picture for each thing that it costs, dim where the hero lacks it.
    draw_plate(canvas, {left, canvas.height() - 9, 26, 8});
    PixelPoint at{middle.x - 3 * (cost.rope + cost.scrap) + 3, canvas.height() - 5};
    const auto draw_cost = [&](Material material, int needed, int held) {
        for (int i = 0; i < needed; ++i, at.x += 6) {
            atlas.draw_centred(canvas, costs[material], at, 0,
                               {.tint = i < held ? platform::white : palette::ash});
        }
    };
    draw_cost(Material::rope, cost.rope, satchel.materials.rope);
    draw_cost(Material::scrap, cost.scrap, satchel.materials.scrap);
}

/// Above the devices: what the use key would do, or why it would not.
void Hud::Parts::draw_plan(const Sheet& sheet) const {
    const Plan plan = plan_use(sheet.world);
    const bool can = plan.refusal == Refusal::none;
    const Text text =
        can ? deed_text(plan) : refusal_text(sheet.world, plan.refusal, plan.device.kind);
    const std::string_view key = can ? sheet.labels.use_key : "";
    const Font& font = sheet.font;
    const int lead = can ? font.width(key) + (key.empty() ? 0 : 6) : refused.size.w + 3;
    const int width = lead + font.width(text);
    const PixelPoint at{sheet.canvas.width() - hud_margin - 3 - width,
                        sheet.canvas.height() - slots_height - font.line_height() - 6};
    draw_plate(sheet.canvas, {at.x - 4, at.y, width + 8, font.line_height() + 1});
    font.draw(sheet.canvas, key, at, {.color = palette::gold});
    if (!can) atlas.draw(sheet.canvas, refused, at + PixelPoint{3, font.line_height() / 2});
    font.draw(sheet.canvas, text, at + PixelPoint{lead, 0},
              {.color = can ? palette::ivory : palette::silver});
}

/// At the hero's feet, where the player is looking: a refusal, or a warning about a trap.
void Hud::Parts::draw_remark(const Sheet& sheet, const WorldView& view) const {
    const World& world = sheet.world;
    std::string_view text = now.refusal;
    float opacity = fraction(now.refusal_for, 20);
    if (now.refusal_for == 0) {
        const Plan plan = plan_use(world);
        if (world.hero.gait != Gait::still || plan.refusal != Refusal::none) return;
        text = doubt_text(world, plan);
        opacity = 1;
    }
    const PixelPoint at{sheet.canvas.width() / 2, view.on_canvas(world.hero.position).y + 24};
    sheet.font.draw(sheet.canvas, text, at,
                    outlined(faded(palette::amber, opacity), Align::centre));
}

} // namespace asterion::render
