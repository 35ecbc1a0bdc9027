#include "asterion/render/journey_words.hpp"
#include "asterion/store/text.hpp"
#include "asterion/world/queries.hpp"
#include "asterion/world/relics.hpp"
#include "scenes/advice.hpp"
#include "scenes/ui/text_entry.hpp"
#include "scenes/wording.hpp"
#include "workshop_screens.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr std::array medal_labels{msg("Gold"), msg("Silver"), msg("Bronze")};

/// A row that left and right change, as one step of the history each time.
Row option_row(Desk& desk, std::string label, std::string value,
               std::function<void(Labyrinth&, int step)> change, std::string note = {}) {
    return {.label = std::move(label),
            .value = std::move(value),
            .note = std::move(note),
            .adjust = [&desk, change = std::move(change)](int step) {
                desk.change_options([&](Labyrinth& options) { change(options, step); });
            }};
}

Row words_row(Desk& desk, const std::string& label, std::string Labyrinth::*member,
              std::size_t most) {
    const auto keep = [&desk, member, most](const std::string& typed) {
        std::string words = store::printable(store::trim(typed), most);
        if (words.empty() && member == &Labyrinth::title) return;
        desk.change_options([&](Labyrinth& options) { options.*member = std::move(words); });
    };
    const std::string& now = desk.document().options().*member;
    return {.label = label,
            .value = literal(shortened(now, 22)),
            .choose = [&game = desk.context, label, now, keep] {
                game.stack.push(make_text_entry_scene(game, label, now, keep));
            }};
}

Row material_row(Desk& desk, std::string label, std::int32_t Materials::*member) {
    return option_row(desk, std::move(label),
                      std::to_string(desk.document().options().materials.*member),
                      [member](Labyrinth& options, int step) {
                          const int most = rules_of(newest_rules)->hero.most_materials;
                          std::int32_t& count = options.materials.*member;
                          count = std::clamp(count + step, 0, most);
                      });
}

Row omen_row(Desk& desk) {
    const Language& tr = desk.context.tr;
    const std::optional<Omen> omen = desk.document().options().level.omen;
    return option_row(
        desk, tr("Omen"), tr(omen ? render::omen_name(*omen) : msg("None")),
        [](Labyrinth& options, int step) {
            std::optional<Omen>& chosen = options.level.omen;
            const std::size_t next =
                cycled(chosen ? index_of(*chosen) + 1 : 0, step, count_of<Omen> + 1);
            chosen = next > 0 ? std::optional(every<Omen>[next - 1]) : std::nullopt;
        },
        tr(omen ? render::omen_sentence(*omen) : msg("An omen bends one rule.")));
}

void add_minotaur_rows(Desk& desk, std::vector<Row>& rows) {
    const Language& tr = desk.context.tr;
    const Labyrinth& now = desk.document().options();
    const Temper temper = now.temper.value_or(Temper::proud);
    const render::TemperWords words = render::words_for(temper, *rules_of(newest_rules));
    rows.push_back(option_row(
        desk, tr("Temper"), tr(words.title),
        [temper](Labyrinth& options, int step) {
            options.temper = cycled(temper, step, count_of<Temper>);
        },
        tr(words.motto)));
    const int wounds = workshop::wounds_needed(now);
    rows.push_back(option_row(
        desk, tr("Wounds"), std::to_string(wounds),
        [wounds](Labyrinth& options, int step) {
            options.wounds = std::clamp(wounds + step, 1, store::most_authored_wounds);
        },
        tr("It takes this many to beat him.")));
}

/// The others give way, so that gold is never slower than silver.
void set_medal(Labyrinth& options, std::size_t which, Ticks ticks) {
    ticks = std::clamp(ticks, 1, store::longest_medal);
    for (std::size_t i = 0; i < options.medals.size(); ++i) {
        Ticks& medal = options.medals[i];
        medal = i < which ? std::min(medal, ticks) : i > which ? std::max(medal, ticks) : ticks;
    }
}

void add_medal_rows(Desk& desk, std::vector<Row>& rows) {
    Context& game = desk.context;
    const std::vector<Ticks>& medals = desk.document().options().medals;
    rows.push_back({.label = game.tr("Medals"),
                    .value = medals.empty() ? game.tr("Off") : game.tr("On"),
                    .note = game.tr("Times for gold, silver and bronze."),
                    .adjust = [&desk, none = medals.empty()](int /*step*/) {
                        if (none)
                            return set_medals_from(desk,
                                                   desk.win() ? desk.win()->ticks : seconds(60));
                        desk.change_options([](Labyrinth& options) { options.medals.clear(); });
                    }});
    for (std::size_t i = 0; i < std::min(medals.size(), medal_labels.size()); ++i) {
        const std::string time = fine_time_text(game.tr, medals[i]);
        Row row = option_row(desk, game.tr(medal_labels[i]), time, [i](Labyrinth& it, int step) {
            set_medal(it, i, it.medals[i] + step * ticks_per_second);
        });
        const auto keep = [&desk, i](std::string typed) {
            std::ranges::replace(typed, ',', '.');
            const std::optional<Ticks> ticks = store::parse_medal_time(store::trim(typed));
            if (!ticks) return desk.context.toasts.warn(desk.context.tr("Write a time as 1:07.50"));
            desk.change_options([&](Labyrinth& options) { set_medal(options, i, *ticks); });
        };
        row.choose = [&game, label = row.label, time, keep] {
            game.stack.push(make_text_entry_scene(game, label, time, keep));
        };
        rows.push_back(std::move(row));
    }
}

Page details_page(Desk& desk) {
    Context& game = desk.context;
    const Labyrinth& now = desk.document().options();
    desk.keep_draft();
    Page page{.title = game.tr("Details"), .width = 330, .fills_height = true};
    page.rows = {
        words_row(desk, game.tr("Title"), &Labyrinth::title, store::longest_title),
        words_row(desk, game.tr("Author"), &Labyrinth::author, store::longest_author),
        {.label = game.tr("Size"),
         .value = size_text(desk.document().bounds().w, desk.document().bounds().h),
         .choose = [&desk] { desk.context.stack.push(make_size_scene(desk)); }},
        option_row(desk, game.tr("Place"), game.tr(render::place_name(now.level.place)),
                   [](Labyrinth& options, int step) {
                       options.level.place = cycled(options.level.place, step, count_of<Place>);
                   }),
        omen_row(desk),
    };
    add_minotaur_rows(desk, page.rows);
    page.rows.push_back(material_row(desk, game.tr("Starting rope"), &Materials::rope));
    page.rows.push_back(material_row(desk, game.tr("Starting scrap"), &Materials::scrap));
    page.rows.push_back(
        {.label = game.tr("Starting relics"),
         .value = std::to_string(now.relics.size()),
         .choose = [&desk] { desk.context.stack.push(make_starting_relics_scene(desk)); }});
    add_medal_rows(desk, page.rows);
    return page;
}

void toggle_relic(std::vector<Relic>& relics, Relic relic) {
    if (std::erase(relics, relic) > 0) return;
    // The belt has room for one.
    if (relic_traits[relic].device)
        std::erase_if(relics, [](Relic other) { return relic_traits[other].device.has_value(); });
    relics.push_back(relic);
}

Page starting_relics_page(Desk& desk) {
    const Language& tr = desk.context.tr;
    Page page{.title = tr("Starting relics"), .width = 330};
    for (const Relic relic : every<Relic>) {
        const bool held = std::ranges::count(desk.document().options().relics, relic) > 0;
        page.rows.push_back(option_row(
            desk, tr(render::relic_name(relic)),
            held ? "*" + std::string(tr("On")) + "*" : std::string(tr("Off")),
            [relic](Labyrinth& options, int /*step*/) { toggle_relic(options.relics, relic); },
            name_keys(render::relic_sentence(relic), desk.context)));
    }
    return page;
}

/// `growth` is how the frame changes for one more tile.
Row side_row(Desk& desk, const std::string& label, Rect growth, std::string note) {
    const Rect bounds = desk.document().bounds();
    const int length = growth.w != 0 ? bounds.w : bounds.h;
    const auto grow = [&desk, bounds, growth](int by) {
        if (desk.bench.reframe(
                {growth.x * by, growth.y * by, bounds.w + growth.w * by, bounds.h + growth.h * by}))
            return;
        desk.context.toasts.show(desk.context.tr(
            "A side has from {least} to {most} tiles.",
            {{"least", workshop::Document::least_side}, {"most", store::longest_side}}));
    };
    const auto keep = [grow, length](const std::string& typed) {
        const std::uint64_t wanted = store::parse_number(store::trim(typed)).value_or(0);
        grow(static_cast<int>(std::min<std::uint64_t>(wanted, store::longest_side + 1)) - length);
    };
    return {.label = label,
            .value = std::to_string(length),
            .note = std::move(note),
            .choose =
                [&game = desk.context, label, length, keep] {
                    game.stack.push(
                        make_text_entry_scene(game, label, std::to_string(length), keep));
                },
            .adjust = grow};
}

Page size_page(Desk& desk) {
    const Language& tr = desk.context.tr;
    const std::string note = tr("New tiles are wall. Undo brings back what is cut off.");
    return {.title = tr("Size"),
            .rows = {side_row(desk, tr("Width, at the right"), {0, 0, 1, 0}, note),
                     side_row(desk, tr("Height, at the bottom"), {0, 0, 0, 1}, note),
                     side_row(desk, tr("Width, at the left"), {-1, 0, 1, 0}, note),
                     side_row(desk, tr("Height, at the top"), {0, -1, 0, 1}, note)}};
}

} // namespace

void set_medals_from(Desk& desk, Ticks gold) {
    const auto looser = [gold](int per_cent) {
        const Ticks whole_seconds = gold * per_cent / 100 / ticks_per_second + 1;
        return std::min(whole_seconds * ticks_per_second, store::longest_medal);
    };
    desk.change_options([&](Labyrinth& options) {
        options.medals = {std::clamp(gold, 1, store::longest_medal), looser(130), looser(180)};
    });
}

ScenePtr make_details_scene(Desk& desk) {
    return make_page_scene(desk.context, "editor-details", [&desk] { return details_page(desk); });
}

ScenePtr make_size_scene(Desk& desk) {
    return make_page_scene(desk.context, "editor-size", [&desk] { return size_page(desk); });
}

ScenePtr make_starting_relics_scene(Desk& desk) {
    return make_page_scene(desk.context, "editor-relics",
                           [&desk] { return starting_relics_page(desk); });
}

} // namespace asterion::scenes
