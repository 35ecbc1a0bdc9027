#pragma once

#include "asterion/career/feats.hpp"
#include "asterion/career/tablets.hpp"
#include "asterion/game/run.hpp"

#include <bitset>

namespace asterion::career {

/// The wounds that fell together.
struct Blow {
    int wounds = 0;
    int depth = 1;
    Ticks first = 0; ///< When its first and its last wound fell, as `Run::ticks` counts.
    Ticks last = 0;
    std::array<Weapon, count_of<Harm>> weapons{};

    [[nodiscard]] std::span<const Weapon> sources() const {
        return std::span(weapons).first(static_cast<std::size_t>(wounds));
    }
    bool operator==(const Blow&) const = default;
};

/// What has happened over a depth, or over a run.
struct Deeds {
    std::array<int, count_of<EventKind>> events{};
    std::array<int, count_of<Weapon>> wounds{};
    int chains = 0;
    Ticks ticks = 0;
    bool sprinted = false;
    bool whole = true; ///< Every tick of it was watched, so what is not here did not happen.

    [[nodiscard]] int of(EventKind kind) const { return events[index_of(kind)]; }
    [[nodiscard]] int of(Weapon weapon) const { return wounds[index_of(weapon)]; }
};

/// What feats are judged by. A retry takes it back to the top of the depth.
struct Notes {
    Deeds run;
    Deeds depth;
    Blow blow; ///< The one that is still falling.
    std::array<std::optional<Ticks>, count_of<EventKind>> latest{};
};

/// Watches one run, tick by tick, and allocates nothing to do so. It is in no save:
/// `store::chronicle_of` makes it again from the recording.
class Chronicle {
public:
    Chronicle() = default;
    /// Starts watching here.
    explicit Chronicle(const Run& run);

    /// Call after each `advance`. A `retry` needs no call.
    void observe(const Run& run, const Events& events);

    /// The one with the most wounds; of those, the latest.
    [[nodiscard]] std::optional<Blow> best_blow() const;
    /// Those who got away, even if the depth was then tried again.
    [[nodiscard]] std::vector<int> saved() const;

    /// All that the run has earned so far, under the name `id`.
    [[nodiscard]] Earnings earnings(const Run& run, std::string id) const;

private:
    void catch_up(const Run& run);
    void note(const Run& run, const Event& event);
    void note_wound(const Run& run, Weapon weapon);
    void look_around(const World& world);

    Notes notes_;
    Deeds above_; ///< `notes_.run` as this depth began.
    Ticks ticks_ = 0;
    int retries_ = 0;
    Blow best_;
    std::array<int, feat_count> feats_{};
    std::array<int, count_of<Weapon>> wounds_{};
    std::array<int, count_of<Outcome>> deaths_{};
    std::bitset<athenian_count> saved_;
    /// By `TabletKind` and subject.
    std::array<std::bitset<128>, count_of<TabletKind>> seen_{};
};

} // namespace asterion::career
