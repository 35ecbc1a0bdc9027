#pragma once

#include "asterion/platform/pixels.hpp"
#include "ghost.hpp"
#include "rival.hpp"

#include <string>
#include <vector>

namespace asterion::store {
class DataFolder;
struct HistoryEntry;
} // namespace asterion::store

/// Races against a ghost.
///
/// To start a labyrinth with a replay file as its ghost, such as a trial's gold:
///
///     offer_run(context, start_run(labyrinth, difficulty), Opening::brief,
///               rival_in_file(context, path, msg("Gold")));
///
/// `begin_run` takes one too. A ghost that was recorded elsewhere, or on another difficulty, is
/// left out. A run that is given none races the player's best there, if the settings say so.
namespace asterion::scenes {

/// The medals and the time to beat that a recording was played for, and no ghost.
Rival authors_rival(const store::Replay& replay);

struct Context;
struct Row;

/// For a bad file it gives a warning, and a rival with no replay.
Rival rival_in_file(Context& context, const std::string& path, text::Message name);

/// Offers the run that the replay began with, against its ghost.
void race_replay(Context& context, store::Replay replay);
void race_record(Context& context, const store::HistoryEntry& entry);
/// A menu's row that races the best Flight, on whatever seed, if there is one.
void add_best_flight_row(Context& context, std::vector<Row>& rows);

/// Reads the replay of the player's best in this labyrinth, Flight or Daily. Nothing is pending if
/// none is kept, and the result is null if its file is gone or damaged.
Errand<std::shared_ptr<const store::Replay>>
fetch_best_replay(Errands& errands, store::DataFolder& data, const Run& run);

/// Over the session's view, as it was last drawn.
void draw_ghost(const Context& context, float blend);
/// For a few seconds after a wound, the time gained or lost, at the bottom of `area`.
void draw_split(const Context& context, platform::PixelRect area);

/// "-1.25" or "+1:02.50".
std::string split_text(Ticks lost, const text::Language& tr = {});
/// How a won run ended against its rival; empty if there was none.
std::string race_verdict(const Context& context);

} // namespace asterion::scenes
