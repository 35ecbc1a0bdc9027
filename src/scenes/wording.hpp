#pragma once

#include "asterion/game/run.hpp"
#include "asterion/render/titles.hpp"

#include <string>
#include <string_view>

namespace asterion::store {
struct HistoryEntry;
}

/// What screens call things.
namespace asterion::scenes {

struct Context;

/// Whether runs of this mode go down three depths.
constexpr bool has_depths(Mode mode) {
    return mode == Mode::hunt || mode == Mode::daily;
}

std::string_view title_of(Mode mode);
std::string_view title_of(Difficulty difficulty);
std::string_view title_of(Temper temper);
/// "Won", "Gored", "Haunted"; a run that never ended is "Given up".
std::string_view title_of(Outcome outcome);

using render::depth_title;
/// "6:05" or "1:06:05".
std::string clock_text(std::int64_t ticks);
/// "1 wound", "3 wounds".
std::string counted(int count, std::string_view thing);
/// The mode, or a hand-made labyrinth's title, and the difficulty; as wrapped text.
std::string run_title(const Run& run);
/// The same, with how far the run has come.
std::string run_summary(const Run& run);
/// "Won · 12:30" or "Gored · Depth II · 4:02".
std::string result_text(const store::HistoryEntry& entry);
/// Cut to `most` characters with an ellipsis, for text that a player chose.
std::string shortened(std::string_view text, std::size_t most);

/// What he has learnt, and what the player must do about it.
struct Lesson {
    std::string_view motto;
    std::string_view detail;
};
Lesson lesson_of(Temper temper);

/// How a run ended, in one sentence.
std::string_view cause_of_end(const World& world);
/// One tip that fits how the hero died. It may name controls: see `name_keys`.
std::string_view tip_for_death(const World& world);

/// Replaces `out` with `text`, in which each control in braces, such as "{thread}" or "{move}",
/// has become the cap of what is bound to it. "{Hold}" is the verb for drawing the thread, which
/// may be a toggle. It allocates only if `out` lacks the capacity.
void name_keys(std::string_view text, const Context& context, std::string& out);
std::string name_keys(std::string_view text, const Context& context);

} // namespace asterion::scenes
