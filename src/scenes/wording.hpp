#pragma once

#include "asterion/game/run.hpp"
#include "asterion/render/titles.hpp"
#include "asterion/text/language.hpp"

#include <string>
#include <string_view>

namespace asterion::store {
struct HistoryEntry;
}

/// What screens call things.
namespace asterion::scenes {

using text::Language;

/// Whether runs of this mode go down several depths.
constexpr bool has_depths(Mode mode) {
    return mode == Mode::hunt || mode == Mode::daily;
}

Message title_of(Mode mode);
Message title_of(Difficulty difficulty);
/// "Won", "Gored", "Haunted"; a run that never ended is "Given up".
Message title_of(Outcome outcome);

using render::depth_name;

/// "6:05" or "1:06:05".
std::string clock_text(std::int64_t ticks);

/// "1:07.50", with the language's decimal mark.
std::string fine_time_text(const Language& tr, Ticks ticks);

/// The day, in UTC, as the language writes one.
std::string date_text(const Language& tr, std::int64_t unix_time);

/// Files hold the title and the note of a labyrinth that comes with the game in English. This
/// translates those, and leaves any others as they are.
std::string_view labyrinth_words(const Language& tr, std::string_view stored);

/// "24×11".
std::string size_text(int width, int height);

std::string wounds_text(const Language& tr, int wounds);

/// Items that each stand alone, with a dot between them.
std::string listed(std::initializer_list<std::string_view> items);

/// The mode, or a hand-made labyrinth's title, the difficulty and how far the run has come; as
/// wrapped text.
std::string run_summary(const Language& tr, const Run& run);

/// "Won · 12:30" or "Gored · Depth II · 4:02".
std::string result_text(const Language& tr, const store::HistoryEntry& entry);

/// Cut to `most` characters with an ellipsis, for text that a player chose.
std::string shortened(std::string_view text, std::size_t most);

} // namespace asterion::scenes
