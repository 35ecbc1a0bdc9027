#pragma once

#include "asterion/game/run.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/sound/soundscape.hpp"
#include "asterion/text/phrase.hpp"
#include "scenes/replay/rival.hpp"

#include <string>

namespace asterion::store {
struct HistoryEntry;
struct Reel;
struct Replay;
} // namespace asterion::store

/// Every screen, each made by the file of its name, and the ways from one to another.
namespace asterion::scenes {

// Outside a run.

ScenePtr make_title_scene(Context& context);
ScenePtr make_new_run_scene(Context& context);
/// Its row that chooses the `preferred_difficulty`, which other menus show too.
Row difficulty_row(Context& context);
ScenePtr make_saved_runs_scene(Context& context);
ScenePtr make_labyrinths_scene(Context& context);

enum class RecordsPage : std::uint8_t { history, best, daily };
ScenePtr make_records_scene(Context& context, RecordsPage page = RecordsPage::history);

enum class HelpPage : std::uint8_t {
    hunt,
    controls,
    devices,
    signs,
    tempers,
    harms,
    things,
    tricks,
    journey,
    omens,
    relics
};
/// Pages from `harms` on are only for rules that have things, and from `journey` on, a journey.
ScenePtr make_help_scene(Context& context, HelpPage page = HelpPage::hunt,
                         const SharedRules& rules = rules_of(newest_rules));

/// Lies on the stack like an overlay, but covers it. The `last_moments` are the ten seconds before
/// the end, with the fog lifted.
enum class Viewing : std::uint8_t { whole, last_moments };
ScenePtr make_replay_scene(Context& context, const store::Reel& reel, Viewing viewing,
                           std::string file = {});
/// From a little before this tick of the run, as `Run::ticks` counts.
ScenePtr make_moment_scene(Context& context, const store::Reel& reel, Ticks moment);

// The editor, in workshop/workshop_scene.cpp.

/// Offers drafts, a blank, a seed or any labyrinth to begin with.
ScenePtr make_workshop_scene(Context& context);
/// Looks for its draft in an `Interlude`. A file that does not exist yet begins blank. One that
/// cannot be read gives a warning.
void edit_file(Context& context, const std::string& path);
enum class EditorPart : std::uint8_t { board, toolbox, menu, details, size, relics, beaten };
/// For pictures. The board shows the session's labyrinth; under any other part, a blank is pushed.
ScenePtr pose_editor(Context& context, EditorPart part);

// About the session's run.

/// What comes before play on a depth.
enum class Opening : std::uint8_t { none, brief, with_card };
ScenePtr make_generate_scene(Context& context, Opening opening);
/// The way down a stair: the last blow of the depth above, if there was one, and then generation.
ScenePtr make_descent_scene(Context& context);
/// The cards, in card_scene.cpp: before each depth, and before and after the prologue.
ScenePtr make_depth_scene(Context& context);
ScenePtr make_foreword_scene(Context& context);
ScenePtr make_afterword_scene(Context& context);
/// A card over play, as the hero first finds him kneeling.
ScenePtr make_heart_scene(Context& context);
ScenePtr make_play_scene(Context& context);
/// Needs `World::offer`, and closes itself once that is answered.
ScenePtr make_altar_scene(Context& context);
/// The omen, the relics held and the Athenians saved; in help_scene.cpp.
ScenePtr make_holdings_scene(Context& context);
ScenePtr make_map_scene(Context& context);
ScenePtr make_pause_scene(Context& context);
ScenePtr make_ending_scene(Context& context);
ScenePtr make_game_over_scene(Context& context);

// The ways between them, in flow.cpp.

/// Gives up the saved run of the same mode, if there is one, and starts this one.
/// With no opening, the same labyrinth again keeps its rival.
void begin_run(Context& context, Run run, Opening opening = Opening::with_card, Rival rival = {});
/// The same, but asks first if the saved run has anything to lose.
void offer_run(Context& context, Run run, Opening opening = Opening::with_card, Rival rival = {});
/// The same, but first shows what is amiss with its labyrinth, if anything is.
void warn_then_offer_run(Context& context, Run run, const std::vector<text::Phrase>& warnings,
                         Opening opening = Opening::with_card, Rival rival = {});

/// Saves the run, and then does `leave`; but if the disk would not take it, asks first.
void unless_unsaved(Context& context, const std::function<void()>& leave);

/// After an `Interlude`, takes up a saved run, paused; at the top of its depth if its hero is dead.
void continue_run(Context& context, Mode mode);
void begin_prologue(Context& context, Opening opening = Opening::with_card);
/// After a death in it, from the start of that lesson.
void retry_prologue(Context& context);
/// Saves the run, if it is still being played, and goes to the title.
void leave_run(Context& context);

// Files that the player chose or dropped, in open_file.cpp. They are read in an `Interlude`.

/// Offers to play a labyrinth file, or shows a code or a replay. A bad file gives a warning.
void open_file(Context& context, const std::string& path);
/// Reads the replay of a past run, and then uses it. One that is gone or damaged gives a warning.
void open_record(Context& context, const store::HistoryEntry& entry,
                 void (*use)(Context&, store::Replay&));
/// A replay recorded under other rules gives a warning instead.
void watch_replay(Context& context, store::Replay replay, std::string file = {});

// What a run starts from, in run_choices.cpp.

/// A generated run under the newest rules, with a kit and a year if they are open. Unless its seed
/// was typed, a Hunt draws only on the relics and omens that are open too.
Run new_run(const Context& context, const Seed& seed, bool typed_seed, Mode mode,
            Difficulty difficulty, std::optional<Kit> kit, int year);
/// A random seed, whose cells hold those who are still to be saved.
Seed promising_seed(const Context& context);

/// `run` as it began. A generated one of rules 1 starts under the newest rules instead.
Run restarted(const Run& run);

Difficulty preferred_difficulty(const Context& context);
void copy_seed(Context& context, const std::string& seed);

} // namespace asterion::scenes
