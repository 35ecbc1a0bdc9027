// What the choices before a run are called.

#include "asterion/career/athenians.hpp"
#include "asterion/core/table.hpp"

namespace asterion::career {
namespace {

struct Label {
    Message name;
    Message sentence;
};

constexpr Table<Kit, Label> kit_labels{{
    {Kit::smith,
     {msg_in("kit", "Smith"),
      msg("Crafts at once anywhere, but is always louder, and oil costs dear.")}},
    {Kit::leaper,
     {msg_in("kit", "Leaper"), msg("Vaults over his charge, but pays more for jaw traps.")}},
    {Kit::lamp_bearer,
     {msg_in("kit", "Lamp-bearer"),
      msg("Has embers and cheap oil, but is seen from afar, and deadfalls cost dear.")}},
    {Kit::weaver,
     {msg_in("kit", "Weaver"), msg("Ties for nothing, but tires sooner, and horns cost dear.")}},
    {Kit::thief,
     {msg_in("kit", "Thief"),
      msg("Is silent and wakes few shades, but has one heart, and tying costs dear.")}},
}};

constexpr Table<Year, Label> year_labels{{
    {Year::armoured,
     {msg("Year of Bronze"), msg("He starts every depth in all the armour that he can wear.")}},
    {Year::long_echo,
     {msg("Year of the Echo"), msg("The thread exposes you for longer after you let go.")}},
    {Year::crowded, {msg("Year of the Dead"), msg("Every depth has more shades.")}},
    {Year::lean, {msg("Year of Want"), msg("Every depth has less rope and scrap.")}},
    {Year::two_relics, {msg("Year of Silence"), msg("Altars offer only two relics.")}},
    {Year::no_rest, {msg("Year of No Rest"), msg("Stairs heal nothing.")}},
    {Year::swift, {msg("Year of the Hoof"), msg("He is faster on foot.")}},
    {Year::wary_host, {msg("Year of Memory"), msg("He is Wary from the first depth.")}},
    {Year::last_stand, {msg("Year of the Tribute"), msg("The Lair takes more wounds.")}},
}};

constexpr Table<Difficulty, Message> difficulty_names{{
    {Difficulty::story, msg_in("difficulty", "Story")},
    {Difficulty::normal, msg_in("difficulty", "Normal")},
    {Difficulty::hard, msg_in("difficulty", "Hard")},
}};

} // namespace

Message kit_name(Kit kit) {
    return kit_labels[kit].name;
}

Message kit_sentence(Kit kit) {
    return kit_labels[kit].sentence;
}

Message year_name(Year year) {
    return year_labels[year].name;
}

Message year_sentence(Year year) {
    return year_labels[year].sentence;
}

Message difficulty_name(Difficulty difficulty) {
    return difficulty_names[difficulty];
}

} // namespace asterion::career
