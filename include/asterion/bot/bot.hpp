#pragma once

#include "asterion/game/run.hpp"

#include <functional>
#include <memory>

namespace asterion::bot {

/// `plodder` knows only jaw traps, as `lurer` does under rules 1.
enum class Kind : std::uint8_t { lurer, camper, circler, plodder };
constexpr auto names_of(Kind /*tag*/) {
    return names("lurer", "camper", "circler", "plodder");
}

/// Choices that an experiment makes for a bot, in place of its own judgement.
struct Orders {
    std::optional<bool> rescues;      ///< Every Athenian, or none.
    std::optional<std::size_t> stair; ///< Always the first, or the second.
};

/// Plays through the same commands as a player, knowing only what a player could, and learning
/// of monsters 250 ms late.
class Bot {
public:
    explicit Bot(Kind kind = Kind::lurer);
    Bot(Kind kind, Orders orders);
    Bot(Bot&& other) noexcept;
    Bot& operator=(Bot&& other) noexcept;
    Bot(const Bot&) = delete;
    Bot& operator=(const Bot&) = delete;
    ~Bot();

    /// Call once before each tick of one run.
    Command decide(const Run& run);

private:
    struct Brain;
    std::unique_ptr<Brain> brain_;
};

inline constexpr Ticks time_limit = 40 * 60 * ticks_per_second;

/// The wounds that fell together.
struct Blow {
    Ticks tick = 0;
    int depth = 1;
    std::vector<Weapon> sources;
};

/// How one run went.
struct Report {
    Seed seed;
    Outcome outcome = Outcome::playing;
    int depth = 1;
    int wounds = 0;
    Ticks ticks = 0;
    std::uint64_t digest = 0;
    std::optional<Ticks> warning_ticks; ///< Unbroken warning before he killed.
    Ticks longest_quiet_ticks = 0;      ///< Without warning of him, while he was at large.
    std::vector<Ticks> wound_ticks{};   ///< When each blow wounded him.
    std::array<int, count_of<DeviceKind>> wounds_by_device{};
    std::array<int, count_of<DeviceKind>> devices_used{}; ///< Set or thrown.
    Ticks longest_chase_ticks = 0; ///< The longest that he hunted without losing the hero.
    int faults = 0; ///< Ticks with an actor stuck or inside a wall, or the run unwinnable.
    std::vector<Blow> blows{};
    std::vector<Ticks> lure_ticks{}; ///< From each call of the thread to his coming within 6 steps.
    std::optional<Ticks> least_hurt_warning_ticks{}; ///< Of a fire or a thing that hurt the hero.
    std::vector<Way> path{};
    std::vector<Relic> relics{};
    int rescued = 0;
    std::array<int, count_of<Relic>> relic_moments{}; ///< How often each was shown acting.
};

/// Called after each tick with the command that was played.
using Witness = std::function<void(const Run&, const Command&)>;

/// Lets a bot play `run` to its end, or to `time_limit`.
Report play(Run& run, Kind kind, const Witness& witness = {});
Report play(Run& run, Kind kind, Orders orders, const Witness& witness = {});

} // namespace asterion::bot
