#include "wording.hpp"

#include "asterion/career/athenians.hpp"
#include "asterion/career/trials.hpp"
#include "asterion/store/labyrinth.hpp"
#include "asterion/store/records.hpp"
#include "asterion/text/utf8.hpp"

namespace asterion::scenes {
namespace {

/// The prologue, and the first two lines of each file in assets/labyrinths.
constexpr Message example_words[] = {
    msg("Prologue"),
    msg("The Double Axe"),
    msg("Two blades and a haft. Each blade has a way out by its lower tip, so he can never corner "
        "you."),
    msg("The Drowned Court"),
    msg("The short way is through the water, where he hears every splash. The dry way is long."),
    msg("Three Rings"),
    msg("Each ring lies inside the last, and he waits at the heart. Tread round the bones."),
};

} // namespace

Message title_of(Mode mode) {
    static constexpr Table<Mode, Message> titles{{
        {Mode::hunt, msg("Hunt")},
        // Translators: the mode in which you flee. Nothing flies.
        {Mode::flight, msg("Flight")},
        {Mode::daily, msg("Daily")},
        {Mode::custom, msg("Labyrinth")},
    }};
    return titles[mode];
}

Message title_of(Difficulty difficulty) {
    return career::difficulty_name(difficulty);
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

std::string fine_time_text(const Language& tr, Ticks ticks) {
    std::string time = store::format_medal_time(ticks);
    // Translators: between seconds and hundredths, as in 1:07.50. Most languages want a comma.
    return time.replace(time.find('.'), 1, tr(msg_in("decimal mark", ".")));
}

std::string date_text(const Language& tr, std::int64_t unix_time) {
    const std::string date = daily_seed(unix_time).text; // A day's seed is its date.
    const auto part = [&](std::size_t from, std::size_t size) {
        return std::string_view(date).substr(from, size);
    };
    // Translators: a date in figures. Use your own order and marks, such as {day}.{month}.{year}
    return tr("{year}-{month}-{day}",
              {{"year", part(0, 4)}, {"month", part(5, 2)}, {"day", part(8, 2)}});
}

std::string_view labyrinth_words(const Language& tr, std::string_view stored) {
    for (const career::Trial& trial : career::trials()) {
        if (trial.title.english == stored) return tr(trial.title);
    }
    const auto* example = std::ranges::find(example_words, stored, &Message::english);
    return example != std::end(example_words) ? tr(*example) : stored;
}

std::string size_text(int width, int height) {
    return std::to_string(width) + "×" + std::to_string(height);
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
    return listed({titled ? literal(shortened(labyrinth_words(tr, run.title), 26))
                          : std::string(tr(title_of(run.mode))),
                   tr(title_of(run.difficulty())),
                   tr(has_depths(run.mode) ? depth_name(run.depth) : Message{}),
                   clock_text(run.ticks)});
}

std::string result_text(const Language& tr, const store::HistoryEntry& entry) {
    const bool fell_short = has_depths(entry.mode) && entry.outcome != Outcome::won;
    return listed({tr(title_of(entry.outcome)),
                   tr(fell_short ? depth_name(entry.depth) : Message{}), clock_text(entry.ticks)});
}

} // namespace asterion::scenes
