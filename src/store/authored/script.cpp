#include "asterion/store/script.hpp"

#include "asterion/core/error.hpp"
#include "asterion/store/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace asterion::store {
namespace {

constexpr auto pick_words = names("pick1", "pick2", "pick3");
static_assert(pick_words.size() == Command::most_picks);

/// All that come before the devices, and then those.
bool is_script_action(Action action) {
    return action < Action::device1 || std::ranges::count(device_actions, action) > 0;
}

std::string script_action_names() {
    std::string list;
    for (const Action action : every<Action>) {
        if (is_script_action(action)) list += fmt::format("{} ", name_of(action));
    }
    return fmt::format("{}{}", list, fmt::join(pick_words, " "));
}

bool holds(const ScriptLine& line, Action action) {
    return std::ranges::count(line.held(), action) > 0;
}

void read_actions(std::string_view words, ScriptLine& line, const std::string& file, int number) {
    for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
        const std::string name = lower_case(word);
        if (const auto pick = std::ranges::find(pick_words, name); pick != pick_words.end()) {
            line.pick = static_cast<std::int8_t>(pick - pick_words.begin() + 1);
            continue;
        }
        const std::optional<Action> action = named<Action>(name);
        if (!action || !is_script_action(*action)) {
            throw FileError(file, number,
                            fmt::format("unknown action {}; the actions are {}", quote(word),
                                        script_action_names()));
        }
        if (!holds(line, *action)) line.actions[line.count++] = *action;
    }
}

/// Checks every line, and hands each to `take`.
template <class Take>
void read_script(std::string_view text, const std::string& file, Take take) {
    Ticks total = 0;
    for (Lines lines(text); lines.next();) {
        std::string_view words = lines.text().substr(0, lines.text().find(';'));
        const std::string_view count = take_word(words);
        if (count.empty()) continue;
        const std::optional<std::uint64_t> ticks = parse_number(count);
        if (!ticks) {
            throw FileError(file, lines.number(),
                            "expected a whole number of ticks, but found " + quote(count));
        }
        if (*ticks > static_cast<std::uint64_t>(longest_script - total)) {
            throw FileError(
                file, lines.number(),
                fmt::format("the script is longer than the limit of {} ticks", longest_script));
        }
        ScriptLine line{.ticks = static_cast<Ticks>(*ticks)};
        total += line.ticks;
        read_actions(words, line, file, lines.number());
        take(line);
    }
}

} // namespace

Script parse_script(std::string_view bytes, const std::string& file) {
    check_size(bytes.size(), script_size_limit, file);
    const std::string text = decode_text(bytes, file);
    // Counting first means that a script which is refused costs no memory.
    std::size_t count = 0;
    read_script(text, file, [&](const ScriptLine&) { ++count; });
    Script script;
    script.reserve(count);
    read_script(text, file, [&](const ScriptLine& line) { script.push_back(line); });
    return script;
}

void play_script(const Script& script, const KeyOptions& options, Run& run) {
    KeyState keys;
    keys.options = options;
    Events events;
    ScriptLine before;
    std::int8_t pick = 0;
    for (const ScriptLine& line : script) {
        for (const Action action : before.held()) {
            if (!holds(line, action)) keys.release(action);
        }
        for (const Action action : line.held()) {
            if (!holds(before, action)) keys.press(action);
        }
        if (line.pick > 0) pick = line.pick;
        for (Ticks tick = 0; tick < line.ticks && run.outcome() == Outcome::playing; ++tick) {
            Command command = keys.take_command();
            command.pick = std::exchange(pick, std::int8_t{0});
            advance(run, command, events);
        }
        before = line;
    }
}

} // namespace asterion::store
