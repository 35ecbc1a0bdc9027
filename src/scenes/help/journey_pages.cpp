// Help about a whole run, and the same words about what the hero has.

#include "asterion/render/journey_words.hpp"
#include "asterion/world/relics.hpp"
#include "help_pages.hpp"

namespace asterion::scenes {
namespace {

HelpEntry entry_for(Relic relic) {
    return {.sprite = render::relic_icon(relic),
            .text = render::relic_sentence(relic),
            .name = render::relic_name(relic)};
}

HelpEntry entry_for(Omen omen) {
    return {.sprite = render::omen_icon(omen),
            .text = render::omen_sentence(omen),
            .name = render::omen_name(omen)};
}

} // namespace

std::vector<HelpEntry> journey_help(const Rules& rules) {
    return {
        {"altar", msg("*Altars* offer relics. Press {use} beside one, and take one for the rest of "
                      "the run. Taking is loud.")},
        {.sprite = "athenian-7-call",
         .text = msg(
             "*Athenians.* Open a cell with {use}, then draw the thread {thread} for "
             "{count} s in all. They leave a gift, and change the ending. The third angers him."),
         .count = rules.journey.rescue_for / ticks_per_second},
        {"cell-sealed",
         msg("A depth's *last wound* seals its altars and its cell. Visit them first.")},
        {"stair-open", msg("*Two stairs* lead down. Stand near them to read the place and the "
                           "omen of each.")},
        {"molten",
         msg("*Molten bronze.* Stoke it with {use}, and make him charge into it: a burn.")},
        {"emblem-foundry", msg("*Talos* treads on whatever is on his track. Loosen his nail with "
                               "{use}, and lead the Minotaur past him: a crush.")},
        {"ring-stud",
         msg("*The heart.* For the last wound of all he kneels there. Arm the hall; he "
             "rises if you cross the ring, draw the thread, or take too long.")},
    };
}

std::vector<HelpEntry> omens_help() {
    std::vector<HelpEntry> entries;
    entries.reserve(count_of<Omen>);
    for (const Omen omen : every<Omen>) {
        entries.push_back(entry_for(omen));
    }
    return entries;
}

std::vector<HelpEntry> relics_help() {
    std::vector<HelpEntry> entries;
    entries.reserve(count_of<Relic>);
    for (const Relic relic : every<Relic>) {
        entries.push_back(entry_for(relic));
    }
    return entries;
}

std::vector<HelpEntry> holdings_of(const World& world) {
    std::vector<HelpEntry> entries;
    if (world.level.omen) entries.push_back(entry_for(*world.level.omen));
    for (const Relic relic : world.hero.satchel.relics) {
        entries.push_back(entry_for(relic));
        entries.back().spent = is_spent(world, relic);
    }
    for (const int who : world.hero.satchel.rescued) {
        entries.push_back({.sprite = render::athenian_icon(who % athenian_count),
                           .text = msg("Safe, and waiting at the ship."),
                           .name = render::athenian_name(who)});
    }
    if (entries.empty()) entries.push_back({"altar", msg("Nothing yet. Altars offer relics.")});
    return entries;
}

} // namespace asterion::scenes
