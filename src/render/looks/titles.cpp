#include "asterion/render/titles.hpp"

#include "asterion/world/rules.hpp"

#include <algorithm>

namespace asterion::render {

Message place_name(Place place) {
    static constexpr Table<Place, Message> titles{{
        {Place::palace, msg("The Palace")},
        {Place::cisterns, msg("The Cisterns")},
        {Place::lair, msg("The Lair")},
        {Place::magazines, msg("The Magazines")},
        {Place::garden, msg("The Garden")},
        {Place::foundry, msg("The Foundry")},
    }};
    return titles[place];
}

Message depth_name(int depth) {
    static constexpr std::array titles{msg("Depth I"), msg("Depth II"), msg("Depth III"),
                                       msg("Depth IV")};
    return titles[std::clamp<std::size_t>(std::max(depth, 1), 1, titles.size()) - 1];
}

std::string_view place_title(Place place) {
    return place_name(place).english;
}

std::string_view depth_title(int depth) {
    return depth_name(depth).english;
}

const TemperWords& words_for(Temper temper) {
    static constexpr Table<Temper, TemperWords> words{{
        {Temper::proud,
         {.title = msg("Proud"),
          .name = msg("Proud Asterion"),
          .lead = msg("Wound the Minotaur until he flees down the stair."),
          .lure = msg("Make him chase you across the trap"),
          .motto = msg("*Proud:* Lure him"),
          .detail = msg("He steps over traps when he is calm. Set one, stand behind it, and make "
                        "him run at you.")}},
        {Temper::wary,
         {.title = msg("Wary"),
          .name = msg("Wary Asterion"),
          .lead = msg("He has learnt, and now he is Wary."),
          .news = msg("He is wary now: hide your traps"),
          .lure = msg("Lead him round a corner into the trap"),
          .motto = msg("*Wary:* Hide it round a corner"),
          .detail = msg("He wrecks any trap that he has time to see. Hide it just round a corner, "
                        "and lead him in.")}},
        {Temper::raging,
         {.title = msg("Raging"),
          .name = msg("Raging Asterion"),
          .lead = msg("He has learnt, and now he is Raging."),
          .news = msg("He rages: only a charge springs a trap"),
          .lure = msg("Bait a charge across the trap, and dodge"),
          .motto = msg("*Raging:* Bait the charge, and dodge"),
          .detail = msg("Only a charge springs a trap, and it will not stop him. Wait behind one, "
                        "and step aside as he charges.")}},
        {Temper::cunning,
         {.title = msg("Cunning"),
          .name = msg("Cunning Asterion"),
          .lead = msg("He has learnt, and now he is Cunning."),
          .news = msg("He is cunning now: he feints and flanks"),
          .lure = msg("Lead him round a corner into the trap"),
          .motto = msg("*Cunning:* Wait for the red lane"),
          .detail = msg("His first wind-up is a feint, and he comes round the other way. Hide your "
                        "traps, and dodge only a red lane.")}},
    }};
    return words[temper];
}

TemperWords words_for(Temper temper, const Rules& rules) {
    TemperWords words = words_for(temper);
    if (rules.switches.things && temper_traits[temper].springs == Springs::none) {
        words.news = msg("He rages: he must charge, trip or slide");
        words.detail = msg("Nothing catches him unless he charges, trips or slides. Taunt him from "
                           "behind a trap, and dodge once his lane is red.");
    }
    return words;
}

} // namespace asterion::render
