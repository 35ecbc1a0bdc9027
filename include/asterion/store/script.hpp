#pragma once

#include "asterion/game/key_state.hpp"
#include "asterion/game/run.hpp"
#include "asterion/store/files.hpp"

namespace asterion::store {

inline constexpr std::size_t script_size_limit = 8 * mebibyte;
inline constexpr Ticks longest_script = 24 * 60 * 60 * ticks_per_second;

/// A line of an input script.
struct ScriptLine {
    static constexpr std::size_t most_actions = index_of(Action::device1) + device_actions.size();

    Ticks ticks = 0;
    std::array<Action, most_actions> actions{};
    std::uint8_t count = 0;
    std::int8_t pick = 0; ///< As in `Command`, for the first tick alone.

    /// In the order pressed.
    [[nodiscard]] std::span<const Action> held() const { return {actions.data(), count}; }
};
using Script = std::vector<ScriptLine>;

/// Throws FileError, naming the line and the cause.
Script parse_script(std::string_view bytes, const std::string& file);

/// Presses and releases keys as the script says, until it or the run ends.
void play_script(const Script& script, const KeyOptions& options, Run& run);

} // namespace asterion::store
