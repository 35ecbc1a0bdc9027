#pragma once

#include "asterion/career/progress.hpp"
#include "asterion/game/loadout.hpp"
#include "asterion/game/run.hpp"
#include "asterion/text/message.hpp"

/// The fourteen, what saving each of them opens, and so what a player may bring to a run.
namespace asterion::career {

struct Athenian {
    std::string_view name; ///< In files. Players read `render::athenian_name`.
    std::optional<Kit> kit;
    std::vector<Relic> relics;
    std::optional<Omen> omen;
};

/// By `Captive::who`: seven youths, then seven maidens.
const std::array<Athenian, athenian_count>& athenians();

bool is_saved(const Progress& progress, int who);
int saved_count(const Progress& progress);

/// Who is played as with this kit.
int athenian_of(Kit kit);

bool is_open(const Progress& progress, Kit kit);
bool is_open(const Progress& progress, Relic relic);
bool is_open(const Progress& progress, Omen omen);

Message kit_name(Kit kit);
/// Its gift, and then its price.
Message kit_sentence(Kit kit);
Message year_name(Year year);
/// What it adds to the years before it.
Message year_sentence(Year year);
Message difficulty_name(Difficulty difficulty);

/// What a player asks for.
struct Choices {
    std::optional<Kit> kit;
    int year = 0;
    bool open_everything = false; ///< The setting `game.open_everything`.
};

/// Only a Hunt takes a kit and a year, and only those that are open. Only a Hunt whose seed was not
/// typed draws on less than the whole pool, so that a seed means the same to everyone.
Loadout loadout_for(const Progress& progress, Mode mode, bool typed_seed, const Choices& choices);

/// In place of a random seed, one close after it whose cells hold those who are still to be saved.
Seed seed_for(const Progress& progress, const Seed& random);

/// A generated run under the newest rules, by `loadout_for`.
Run start_run_for(const Progress& progress, const Seed& seed, bool typed_seed, Mode mode,
                  Difficulty difficulty, const Choices& choices);

/// Whether the run began with what the player has not earned, or changed a race that is the same
/// for everyone. It then sets no record and earns nothing.
bool is_aided(const Progress& progress, const Run& run, bool open_everything);

} // namespace asterion::career
