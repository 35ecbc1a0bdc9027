#include "wording.hpp"

#include "asterion/scenes/context.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/store/records.hpp"
#include "asterion/text/utf8.hpp"

namespace asterion::scenes {
namespace {

void append_control(std::string_view name, const Context& context, std::string& out) {
    const std::optional<Action> action = named<Action>(name);
    out += '[';
    out += name == "move" ? context.controls.movement_prompt()
           : action       ? context.controls.prompt(*action)
                          : std::string(name);
    out += ']';
}

} // namespace

Message title_of(Mode mode) {
    static constexpr Table<Mode, Message> titles{{
        {Mode::hunt, msg("Hunt")},
        {Mode::flight, msg("Flight")},
        {Mode::daily, msg("Daily")},
        {Mode::custom, msg("Labyrinth")},
    }};
    return titles[mode];
}

Message title_of(Difficulty difficulty) {
    static constexpr Table<Difficulty, Message> titles{{
        {Difficulty::story, msg_in("difficulty", "Story")},
        {Difficulty::normal, msg_in("difficulty", "Normal")},
        {Difficulty::hard, msg_in("difficulty", "Hard")},
    }};
    return titles[difficulty];
}

Message title_of(Outcome outcome) {
    static constexpr Table<Outcome, Message> titles{{
        {Outcome::playing, msg("Given up")},
        {Outcome::won, msg("Won")},
        {Outcome::gored, msg("Gored")},
        {Outcome::haunted, msg("Haunted")},
        {Outcome::timeout, msg("Given up")},
        {Outcome::burnt, msg("Burnt")},
        {Outcome::crushed, msg("Crushed")},
        {Outcome::cut, msg("Cut down")},
    }};
    return titles[outcome];
}

std::string clock_text(std::int64_t ticks) {
    return text::clock_text(ticks / ticks_per_second);
}

std::string wounds_text(const Language& tr, int wounds) {
    return tr(plural("{count} wound", "{count} wounds"), {{"count", wounds}});
}

std::string listed(std::initializer_list<std::string_view> items) {
    std::string list;
    for (const std::string_view item : items) {
        if (!list.empty() && !item.empty()) list += " · ";
        list += item;
    }
    return list;
}

std::string shortened(std::string_view text, std::size_t most) {
    const std::string_view start = text::first_characters(text, most);
    return std::string(start) + (start.size() < text.size() ? "…" : "");
}

std::string run_summary(const Language& tr, const Run& run) {
    const bool titled = run.mode == Mode::custom && !run.title.empty();
    return listed({titled ? literal(shortened(run.title, 20)) : std::string(tr(title_of(run.mode))),
                   tr(title_of(run.difficulty())),
                   tr(has_depths(run.mode) ? depth_name(run.depth) : Message{}),
                   clock_text(run.ticks)});
}

std::string result_text(const Language& tr, const store::HistoryEntry& entry) {
    const bool fell_short = has_depths(entry.mode) && entry.outcome != Outcome::won;
    return listed({tr(title_of(entry.outcome)),
                   tr(fell_short ? depth_name(entry.depth) : Message{}), clock_text(entry.ticks)});
}

void name_keys(const Advice& advice, const Context& context, std::string& out) {
    const bool toggled = context.settings.controls.toggle_thread && !advice.if_toggled.empty();
    const text::Text words =
        context.tr(toggled ? advice.if_toggled : advice.message, {{"count", advice.count}});
    std::string_view text = words;
    out.clear();
    for (auto open = text.find('{'); open != text.npos; open = text.find('{')) {
        const auto close = text.find('}', open);
        if (close == text.npos) break;
        out.append(text.substr(0, open));
        append_control(text.substr(open + 1, close - open - 1), context, out);
        text.remove_prefix(close + 1);
    }
    out.append(text);
}

std::string name_keys(const Advice& advice, const Context& context) {
    std::string out;
    name_keys(advice, context, out);
    return out;
}

} // namespace asterion::scenes
