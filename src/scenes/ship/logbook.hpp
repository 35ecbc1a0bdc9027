#pragma once

#include "asterion/career/athenians.hpp"
#include "asterion/scenes/context.hpp"
#include "asterion/store/records.hpp"

namespace asterion::scenes {

/// What the player has done, as the ship's screens show it. It is a copy, so a pose can forge one.
struct Logbook {
    career::Progress progress;
    std::optional<store::HistoryEntry> last_run; ///< In a generated labyrinth.
    career::Choices choices;                     ///< At first, those of the latest Hunt.
    bool sail_dyed = false; ///< The ending has only now told of a scarlet sail.

    bool may_play(Kit kit) const {
        return choices.open_everything || career::is_open(progress, kit);
    }
    bool has_kits() const;
    /// The latest that may be played, or 0.
    int years() const { return choices.open_everything ? last_year : career::years_open(progress); }
    /// Whether the ship has anything to show.
    bool has_begun() const;
};

Logbook logbook_of(const Context& context);

/// For poses: a career in which this many have been saved, and as great a part of all else done.
Logbook sample_logbook(int saved);

/// `number` is from 1 to `last_year`.
constexpr Year year_numbered(int number) {
    return static_cast<Year>(number - 1);
}

/// Such as "Smith · Year 3". Empty for the plain hero in no year.
std::string loadout_text(const text::Language& tr, std::optional<Kit> kit, int year);

/// With no kit, these are the plain hero's.
Message hero_name(std::optional<Kit> kit);
Message hero_sentence(std::optional<Kit> kit);
/// Its name and what it adds, as wrapped text; for 0, that nothing is added.
std::string year_note(const text::Language& tr, int year);

} // namespace asterion::scenes
