#include "wording.hpp"

#include "asterion/scenes/context.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/store/records.hpp"
#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

std::string two_digits(std::int64_t value) {
    return (value < 10 ? "0" : "") + std::to_string(value);
}

void append_control(std::string_view name, const Context& context, std::string& out) {
    if (name == "Hold") {
        out += context.settings.controls.toggle_thread ? "Press" : "Hold";
        return;
    }
    const std::optional<Action> action = named<Action>(name);
    out += '[';
    out += name == "move" ? context.controls.movement_prompt()
           : action       ? context.controls.prompt(*action)
                          : std::string(name);
    out += ']';
}

bool died_by_charge(const World& world) {
    return world.minotaur && world.minotaur->state == MinotaurState::charge;
}

bool died_on_own_trap(const World& world) {
    return std::ranges::any_of(world.devices, [&](const Device& device) {
        return device.kind == DeviceKind::jaw_trap && is_slack(world, device);
    });
}

std::string_view tip_for_haunting(const World& world) {
    if (world.hero.exposed > 0) {
        return "The thread calls every shade to you. Draw it for a glance, then move on.";
    }
    if (world.shades_woken) {
        return "Woken shades notice you from afar. Save your breath to sprint {sprint} past them.";
    }
    return "Shades are slow, and slow to turn. Let one come at you, then sidestep it.";
}

} // namespace

std::string_view title_of(Mode mode) {
    return names("Hunt", "Flight", "Daily", "Labyrinth")[index_of(mode)];
}

std::string_view title_of(Difficulty difficulty) {
    return names("Story", "Normal", "Hard")[index_of(difficulty)];
}

std::string_view title_of(Temper temper) {
    return names("Proud", "Wary", "Raging")[index_of(temper)];
}

std::string_view title_of(Outcome outcome) {
    return names("Given up", "Won", "Gored", "Haunted", "Given up")[index_of(outcome)];
}

std::string clock_text(std::int64_t ticks) {
    const std::int64_t total = ticks / ticks_per_second;
    const std::int64_t minutes = total / 60;
    const std::string start = minutes < 60
                                  ? std::to_string(minutes)
                                  : std::to_string(minutes / 60) + ":" + two_digits(minutes % 60);
    return start + ":" + two_digits(total % 60);
}

std::string counted(int count, std::string_view thing) {
    return std::to_string(count) + " " + std::string(thing) + (count == 1 ? "" : "s");
}

std::string shortened(std::string_view text, std::size_t most) {
    std::size_t characters = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool starts_character = (text[i] & 0xc0) != 0x80;
        if (starts_character && characters++ == most) return std::string(text.substr(0, i)) + "…";
    }
    return std::string(text);
}

std::string run_title(const Run& run) {
    const bool titled = run.mode == Mode::custom && !run.title.empty();
    return (titled ? literal(shortened(run.title, 20)) : std::string(title_of(run.mode))) + " · " +
           std::string(title_of(run.difficulty()));
}

std::string run_summary(const Run& run) {
    const std::string depth =
        has_depths(run.mode) ? " · " + std::string(depth_title(run.depth)) : "";
    return run_title(run) + depth + " · " + clock_text(run.ticks);
}

std::string result_text(const store::HistoryEntry& entry) {
    const bool fell_short = has_depths(entry.mode) && entry.outcome != Outcome::won;
    return std::string(title_of(entry.outcome)) +
           (fell_short ? " · " + std::string(depth_title(entry.depth)) : "") + " · " +
           clock_text(entry.ticks);
}

Lesson lesson_of(Temper temper) {
    constexpr std::array<Lesson, count_of<Temper>> lessons{{
        {"Lure him", "He steps over traps when he is calm. Set one, stand behind it, and make "
                     "him run at you."},
        {"Hide it round a corner", "He wrecks any trap that he has time to see. Hide it just "
                                   "round a corner, and lead him in."},
        {"Bait the charge, and dodge", "Only a charge springs a trap, and it will not stop him. "
                                       "Wait behind one, and step aside as he charges."},
    }};
    return lessons[index_of(temper)];
}

std::string_view cause_of_end(const World& world) {
    if (world.outcome == Outcome::haunted) return "The shades took your last heart.";
    if (world.outcome != Outcome::won) {
        return died_by_charge(world) ? "The Minotaur's charge ran you down."
                                     : "The Minotaur caught you.";
    }
    if (!world.minotaur) return "You found the way out.";
    return world.terms.flight ? "You outran the Minotaur to the gate."
                              : "The Minotaur is dead, and you walk free.";
}

std::string_view tip_for_death(const World& world) {
    if (world.outcome == Outcome::haunted || !world.minotaur) return tip_for_haunting(world);
    const Minotaur& him = *world.minotaur;
    if (died_by_charge(world)) {
        return "He cannot turn in a charge. When his lane stops following you, step out sideways.";
    }
    if (him.state == MinotaurState::withdraw || him.state == MinotaurState::flee) {
        return "He kills at a touch even as he limps away. Keep out of his path.";
    }
    if (him.on_guard > 0) {
        return "Just after a wound he springs no traps. Run while he is held, and lose him.";
    }
    if (died_on_own_trap(world)) {
        return "A trap is slack while you stand on it. Wait a few steps behind it.";
    }
    if (world.hero.task != Task::none) {
        return "Crafting is loud, and you must stand still. Work when his hooves have faded.";
    }
    if (world.hero.winded) {
        return "You ran out of breath. Sprint {sprint} in bursts, to reach a corner before he "
               "does.";
    }
    if (world.hero.exposed > 0) {
        return world.terms.flight
                   ? "The thread shows him where you are. Draw it for a glance, then move on."
                   : "The thread brings him to you. Set a trap in his way first.";
    }
    if (him.state != MinotaurState::hunt) {
        return "The ripple points to him. Keep out of his sight, and sneak with {sneak}.";
    }
    return "He outruns your walk. Sprint {sprint} round a corner, then sneak {sneak} until he "
           "loses you.";
}

void name_keys(std::string_view text, const Context& context, std::string& out) {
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

std::string name_keys(std::string_view text, const Context& context) {
    std::string out;
    name_keys(text, context, out);
    return out;
}

} // namespace asterion::scenes
