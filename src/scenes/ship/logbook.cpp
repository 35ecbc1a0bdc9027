#include "logbook.hpp"

#include "asterion/career/summary.hpp"
#include "asterion/store/data_folder.hpp"
#include "scenes/wording.hpp"

#include <algorithm>

namespace asterion::scenes {

bool Logbook::has_kits() const {
    return std::ranges::any_of(every<Kit>, [this](Kit kit) { return may_play(kit); });
}

bool Logbook::has_begun() const {
    return years() > 0 || career::saved_count(progress) > 0 ||
           career::figures_of(progress).runs > 0;
}

Logbook logbook_of(const Context& context) {
    Logbook book{.progress = context.data.progress(),
                 .choices = {.open_everything = context.settings.game.open_everything}};
    const auto& history = context.data.records().history;
    const auto last = std::ranges::find_if(
        history, [](const store::HistoryEntry& entry) { return entry.mode != Mode::custom; });
    if (last != history.end()) book.last_run = *last;
    const auto hunt = std::ranges::find(history, Mode::hunt, &store::HistoryEntry::mode);
    if (hunt != history.end()) {
        if (hunt->kit && book.may_play(*hunt->kit)) book.choices.kit = hunt->kit;
        book.choices.year = std::clamp(hunt->year, 0, book.years());
    }
    return book;
}

Logbook sample_logbook(int saved) {
    Logbook book;
    career::Progress& progress = book.progress;
    // Five is prime to fourteen, so that what is done is spread evenly.
    const auto is_done = [saved](int index) { return (index * 5 + 13) % athenian_count < saved; };
    const auto open = [&](career::Prize prize, std::size_t count) {
        for (int index = 0; index < static_cast<int>(count); ++index) {
            if (is_done(index)) progress.highs[career::key_of({prize, index})] = last_year + 1;
        }
    };
    open(career::Prize::athenian, athenian_count);
    open(career::Prize::feat, career::feat_count);
    open(career::Prize::tablet, career::tablets().size());
    if (saved == 0) return book;
    progress.highs.merge(career::highs_of_win(saved * (last_year - 1) / athenian_count, {}));
    progress.highs["best_chain"] = 3;
    progress.totals = {{"runs", 3 * saved},
                       {"wins", saved},
                       {"ticks", saved * seconds(1900)},
                       {"deaths.gored", 2 * saved}};
    for (const Weapon weapon : every<Weapon>) {
        const int share = 1 + (static_cast<int>(weapon) * 7 + 8) % 9;
        progress.totals["wounds." + std::string(name_of(weapon))] = saved * share / 2;
    }
    if (book.may_play(Kit::lamp_bearer)) book.choices.kit = Kit::lamp_bearer;
    book.choices.year = book.years();
    return book;
}

std::string loadout_text(const text::Language& tr, std::optional<Kit> kit, int year) {
    const std::string when = year > 0 ? tr("Year {number}", {{"number", year}}) : std::string();
    return listed({kit ? std::string(tr(career::kit_name(*kit))) : std::string(), when});
}

Message hero_name(std::optional<Kit> kit) {
    return kit ? career::kit_name(*kit) : msg("Theseus");
}

Message hero_sentence(std::optional<Kit> kit) {
    return kit ? career::kit_sentence(*kit) : msg("A torch and a thread. No gift, and no price.");
}

std::string year_note(const text::Language& tr, int year) {
    if (year == 0) return tr("The labyrinth as you first found it.");
    const Year which = year_numbered(year);
    return tr("*{name}.* {sentence}", {{"name", tr(career::year_name(which))},
                                       {"sentence", tr(career::year_sentence(which))}});
}

} // namespace asterion::scenes
