#pragma once

#include "asterion/render/miss.hpp"
#include "asterion/world/world.hpp"

#include <array>
#include <optional>

namespace asterion::scenes {

/// What happened in the last ten seconds, which the world itself forgets.
class LastMoments {
public:
    static constexpr Ticks span = seconds(10);

    /// Call after each step.
    void observe(const World& world, const Events& events) {
        if (events.has(EventKind::descended)) *this = {};
        ++now_;
        for (const Event& event : events) {
            happened_at_[index_of(event.kind)] = now_;
        }
        if (world.hero.holds_thread) thread_at_ = now_;
        if (const std::optional<render::Miss> miss = render::miss_in(world, events)) {
            miss_ = *miss;
            missed_at_ = now_;
        }
        // A jar that passes him by may still burst into a fire that does not.
        if (events.has(EventKind::wounded) || events.has(EventKind::armour_torn))
            missed_at_.reset();
    }

    [[nodiscard]] bool had(EventKind kind) const { return is_recent(happened_at_[index_of(kind)]); }
    [[nodiscard]] bool had_the_thread() const { return is_recent(thread_at_); }
    [[nodiscard]] std::optional<render::Miss> miss() const {
        return is_recent(missed_at_) ? std::optional(miss_) : std::nullopt;
    }

private:
    using Moment = std::optional<Ticks>;

    [[nodiscard]] bool is_recent(Moment moment) const { return moment && now_ - *moment < span; }

    Ticks now_ = 0;
    std::array<Moment, count_of<EventKind>> happened_at_{};
    Moment thread_at_;
    Moment missed_at_;
    render::Miss miss_ = render::Miss::unheeding;
};

} // namespace asterion::scenes
