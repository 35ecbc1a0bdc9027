#include "tally.hpp"

#include "asterion/career/daily.hpp"
#include "asterion/render/journey_words.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/world/things.hpp"
#include "logbook.hpp"
#include "scenes/wording.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr int chip_icon = 16;
constexpr int chip_indent = chip_icon + 4; ///< A kit's torch reaches the icon's very edge.
constexpr int chip_gap = 6;
constexpr int tally_row = 17;

/// The first that is not yet done, unless a later one is at least half done and nearer.
const career::Feat* nearest_feat(const career::Progress& progress) {
    const career::Feat* nearest = nullptr;
    int best = 49;
    for (const career::Feat& feat : career::feats()) {
        const int per_cent = 100 * career::progress_of(progress, feat) / feat.goal;
        if (per_cent == 100 || (nearest != nullptr && per_cent <= best)) continue;
        best = std::max(best, per_cent);
        nearest = &feat;
    }
    return nearest;
}

} // namespace

Tally::Tally(Context& context, const Run& run, career::Summary summary)
    : context_(context), summary_(std::move(summary)),
      subtitle_(loadout_text(context.tr, run.rules().journey.kit, run.rules().journey.year)) {
    const int streak = career::streak_of(context.data.progress(), run.seed);
    if (run.mode == Mode::daily && streak > 0) {
        subtitle_ =
            context.tr(plural("{count} day running", "{count} days running"), {{"count", streak}});
    }
    if (subtitle_.empty()) subtitle_ = context.tr("Your grade");
    if (has_depths(run.mode) && run.rules().switches.journey) add_deeds();
    add_news();
}

void Tally::add_deeds() {
    const Language& tr = context_.tr;
    lines_.push_back({tr("Relics")});
    for (const Relic relic : summary_.relics) {
        lines_.back().chips.push_back({render::relic_icon(relic), tr(render::relic_name(relic))});
    }
    // Translators: the Athenians whom you rescued in this run.
    lines_.push_back({tr("Saved")});
    for (const int who : summary_.saved) {
        lines_.back().chips.push_back({render::athenian_icon(who), tr(render::athenian_name(who))});
    }
    lines_.push_back({tr("Best blow")});
    const career::Blow blow = summary_.best_blow.value_or(career::Blow{});
    for (const Weapon weapon : blow.sources()) {
        lines_.back().chips.push_back(
            {render::harm_icon(weapon_traits[weapon].harm), tr(render::weapon_name(weapon))});
    }
}

void Tally::add_news() {
    const Language& tr = context_.tr;
    news_.label = tr("New");
    int tablets = 0;
    for (const career::Opening opening : summary_.opened) {
        if (opening.prize == career::Prize::tablet) {
            ++tablets;
        } else if (opening.prize != career::Prize::athenian) { // They have a line of their own.
            news_.chips.push_back(chip_of(opening));
        }
    }
    if (tablets > 0) {
        news_.chips.push_back({"prize-tablet", tr(plural("{count} tablet", "{count} tablets"),
                                                  {{"count", tablets}})});
    }
    if (summary_.aided) {
        footnote_ = tr("A run with what you have not earned opens nothing.");
    } else if (const career::Feat* feat = nearest_feat(context_.data.progress())) {
        footnote_ = tr("Try next: *{feat}.* {sentence}",
                       {{"feat", tr(feat->title)}, {"sentence", tr(feat->sentence)}});
    }
}

Tally::Chip Tally::chip_of(career::Opening opening) const {
    const Language& tr = context_.tr;
    const auto place = static_cast<std::size_t>(opening.subject);
    switch (opening.prize) {
    case career::Prize::kit:
        return {render::hero_figure_name(opening.as<Kit>()) + "-idle-down",
                // Translators: {name} is a trade, such as Smith.
                tr("{name} kit", {{"name", tr(career::kit_name(opening.as<Kit>()))}})};
    case career::Prize::year:
        return {"prize-year", tr(career::year_name(year_numbered(opening.subject)))};
    case career::Prize::relic:
        return {render::relic_icon(opening.as<Relic>()),
                tr(render::relic_name(opening.as<Relic>()))};
    case career::Prize::omen:
        return {render::omen_icon(opening.as<Omen>()), tr(render::omen_name(opening.as<Omen>()))};
    default: return {"prize-feat", tr(career::feats()[place].title)};
    }
}

int Tally::width_of(const Chip& chip) const {
    return chip_indent + context_.ui.font().width(chip.words);
}

/// Of a figure, only the head and shoulders show.
void Tally::draw_chip(const Chip& chip, PixelRect row, Color color) const {
    const render::Sprite& sprite = context_.atlas[chip.sprite];
    const PixelRect icon{row.x, row.y, chip_icon, chip_icon};
    {
        const platform::ClipScope inside(context_.canvas, icon);
        const int lowered = std::max(0, sprite.size.h - chip_icon) / 2;
        context_.atlas.draw_centred(context_.canvas, sprite, middle(icon) + PixelPoint{0, lowered});
    }
    const Ui& ui = context_.ui;
    ui.text(chip.words, {row.x + chip_indent, middle(icon).y - ui.line() / 2 - 1}, {color},
            row.w - chip_indent);
}

void Tally::draw(PixelRect area, int age) const {
    const Ui& ui = context_.ui;
    ui.plate(area, 225);
    const PixelRect inside{area.x + 6, area.y + 3, area.w - 12, area.h - 5};
    PixelRect row{inside.x, draw_head(inside), inside.w, tally_row};
    int indent = 0;
    for (const Line& line : lines_) {
        indent = std::max(indent, ui.font().width(line.label) + chip_gap);
    }
    for (const Line& line : lines_) {
        draw_line(line, row, indent);
        row.y += row.h;
    }
    if (!lines_.empty()) ui.canvas().fill({row.x, row.y, row.w, 1}, palette::slate);
    row.y += 2;
    const int used = draw_news(row, inside.bottom(), age);
    const SmallPrint crowded(ui, used + ui.measure(footnote_, row.w).h >= inside.bottom());
    // What is new may take all the room, and matters more than what to try next.
    const int top = inside.bottom() - 1 - ui.measure(footnote_, row.w).h;
    if (top >= used) ui.paragraph(footnote_, {row.x, top, row.w, 0}, {palette::sky});
}

int Tally::draw_head(PixelRect area) const {
    Ui& ui = context_.ui;
    const Language& tr = context_.tr;
    const int height = std::max(28, 2 * ui.line() + 3);
    int keys_left = area.right();
    int y = area.y;
    const auto draw_key = [&](MenuKey key, std::string_view label) {
        const std::string cap = context_.controls.prompt(key);
        const int left = area.right() - ui.key_cap_width(cap);
        ui.key_cap(cap, {left, y});
        const int width = ui.text(label, {left - 3, y}, {palette::silver, Align::right},
                                  std::max(62, ui.small_font().width(label))) +
                          3;
        ui.button({left - width, y, area.right() - left + width, ui.line() + 1}, key);
        keys_left = std::min(keys_left, left - width);
        y += ui.line() + 1;
    };
    draw_key(MenuKey::more, tr("The ship"));
    if (summary_.best_blow) draw_key(MenuKey::alternate, tr("Best blow"));

    const render::Sprite& seal =
        context_.atlas[render::sprite_name("grade-", name_of(summary_.grade))];
    context_.atlas.draw_centred(ui.canvas(), seal, {area.x + 13, area.y + height / 2 - 1});
    const int x = area.x + 31;
    const int title = ui.title_font().line_height();
    const int top = area.y + (height - title - ui.line() + 1) / 2 - 2;
    ui.title_font().draw(ui.canvas(), tr(career::grade_name(summary_.grade)), {x, top},
                         {palette::gold});
    ui.text(subtitle_, {x, top + title - 1}, {palette::sky}, keys_left - x - 2);
    ui.canvas().fill({area.x, area.y + height, area.w, 1}, palette::slate);
    return area.y + height + 2;
}

/// Names go first when room is short, and then the pictures overlap.
void Tally::draw_line(const Line& line, PixelRect row, int indent) const {
    const Ui& ui = context_.ui;
    const int y = row.y + (chip_icon - ui.line()) / 2 - 1;
    ui.text(line.label, {row.x, y}, {palette::silver});
    row = {row.x + indent, row.y, row.w - indent, row.h};
    if (line.chips.empty()) {
        ui.text("—", {row.x + 2, y}, {palette::ash});
        return;
    }
    int wanted = -chip_gap;
    for (const Chip& chip : line.chips) {
        wanted += width_of(chip) + chip_gap;
    }
    const bool named = wanted <= row.w;
    const int step = std::min(chip_icon + 1, (row.w - 4) / static_cast<int>(line.chips.size()));
    for (const Chip& chip : line.chips) {
        draw_chip(named ? chip : Chip{chip.sprite}, row, palette::ivory);
        row.x += named ? width_of(chip) + chip_gap : step;
    }
}

/// It flows like words, and counts what there is no room for.
int Tally::draw_news(PixelRect row, int bottom, int age) const {
    const Ui& ui = context_.ui;
    if (news_.chips.empty()) return row.y;
    const int text_drop = (chip_icon - ui.line()) / 2 - 1;
    int x = row.x + ui.text(news_.label, {row.x, row.y + text_drop}, {palette::gold}) + chip_gap;
    const int count = static_cast<int>(news_.chips.size());
    const int counter = ui.font().width("+00");
    for (int index = 0; index < count && age >= opens_at + 8 * index; ++index) {
        const Chip& chip = news_.chips[static_cast<std::size_t>(index)];
        const auto is_last_row = [&] { return row.y + row.h + chip_icon > bottom; };
        const auto fits = [&] {
            const int kept = is_last_row() && index + 1 < count ? counter + chip_gap : 0;
            return x + width_of(chip) + kept <= row.right();
        };
        if (!fits() && !is_last_row()) {
            x = row.x;
            row.y += row.h;
        }
        if (!fits() && is_last_row()) {
            ui.text("+" + std::to_string(count - index), {x, row.y + text_drop}, {palette::gold});
            break;
        }
        draw_chip(chip, {x, row.y, row.right() - x, row.h}, palette::ivory);
        x += width_of(chip) + chip_gap;
    }
    return row.bottom();
}

} // namespace asterion::scenes
