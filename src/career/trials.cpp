#include "asterion/career/trials.hpp"

#include <array>

namespace asterion::career {
namespace {

constexpr std::array<Message, chapter_count> chapter_table{
    msg("School"), msg_in("chapter of trials", "Craft"), msg("Gifts"), msg("Ordeals")};

constexpr std::array<Trial, trial_count> trial_table{{
    // The school: one rule each.
    {"soft-feet", msg("Soft Feet"),
     msg("The rope for the pit lies by his bed. Sneak {sneak} to it, and keep still in reeds.")},
    {"red-rag", msg("The Red Rag"),
     msg("Arm the horns and stand before them. Pull the thread {thread} in his sight, and dodge.")},
    {"once-bitten", msg("Once Bitten"),
     msg("He puts on armour against what last hurt him. Change the harm in each hall.")},
    {"loose-ends", msg("Loose Ends"),
     msg("Tie up a gate or an axe {use}. When he chases you under it, let go {use}.")},
    {"lamp-oil", msg("Lamp Oil"),
     msg("Throw a flask on the spilt oil, call him across it, and light it {use} as he slides.")},
    {"one-two-three", msg("One, Two, Three"),
     msg("Arm the horns and the jar, and oil his way to them. Three harms at once are a chain.")},
    // Craft: one thing each.
    {"sluices", msg("The Sluices"),
     msg("Every way through has a gate. He hears you in the water, so let him.")},
    {"skittles", msg("Skittles"),
     msg("A great jar rolls at him if it can see him. Choose a long aisle.")},
    {"bronze-man", msg("The Bronze Man"),
     msg("Loosen the nail in the heel of Talos, and bring the two of them together.")},
    {"colonnade", msg("The Colonnade"),
     msg("He is Wary, and walks round traps. Make him charge, and bring the house down.")},
    {"dry-land", msg("Dry Land"),
     msg("The flood slows him, and every step splashes. Fight from island to island.")},
    {"casting-floor", msg("Casting Floor"),
     msg("Stoke a channel of bronze, stand on its brink, and do not be there when he comes.")},
    // Gifts: one relic each.
    {"wooden-cow", msg("The Wooden Cow"),
     msg("Build the cow before something sharp, and let it take the charge for you.")},
    {"bull-leaper", msg("Bull-Leaper"),
     msg("The ring has nowhere to hide. Sprint {sprint} straight at his charge, and vault it.")},
    {"burning-water", msg("Burning Water"),
     msg("With naphtha, every pool carries the flame. Mind where you stand.")},
    {"pendulum", msg("Pendulum"),
     msg("With the pulley, tying takes no rope, and what misses ties itself again.")},
    {"lethe", msg("Lethe"),
     msg("One room, four wounds. He forgets where he bled, but not what hurt him.")},
    {"procession", msg("Procession"),
     msg("The dead leave scrap as they dissolve. Lead them to him, and they cling.")},
    // Ordeals.
    {"new-moon", msg("New Moon"),
     msg("The braziers are cold, the hedges loop, and his first charge is a lie.")},
    {"earth-shaker", msg("Earth-Shaker"),
     msg("The roof is falling, and each crash of his lets go all that you have tied.")},
    {"panoply", msg("Panoply"),
     msg("He comes in all his armour. Find the harm that it leaves out, or tear it off.")},
    {"black-sail", msg("Black Sail"),
     msg("One heart, and a store full of oil. Your own fire is as deadly as he is.")},
    {"narrows", msg("The Narrows"),
     msg("Raging, he charges down corridors too. Know where the next alcove is.")},
    {"asterion", msg("Asterion"),
     msg("Six wounds, in his own house, with empty hands. Use all that you have learnt.")},
}};

} // namespace

std::span<const Trial, trial_count> trials() {
    return trial_table;
}

std::span<const Message, chapter_count> chapter_titles() {
    return chapter_table;
}

std::optional<Medal> medal_for(std::span<const Ticks> times, Ticks ticks) {
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (ticks <= times[i]) return static_cast<Medal>(i);
    }
    return std::nullopt;
}

} // namespace asterion::career
