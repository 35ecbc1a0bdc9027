#pragma once

#include "route.hpp"
#include "steering.hpp"

namespace asterion::bot {

/// Holding some keys for a while, and then going on by the route.
struct Move {
    Tile keys;
    int strides = 0;
    Gait gait = Gait::walk;
};

/// The monsters near enough to matter, as they probably are by now, and what they will do.
class Forecast {
public:
    static constexpr int strides_ahead = 10;

    Forecast(const Knowledge& known, const Destination& destination);

    [[nodiscard]] bool is_calm() const { return count_ == 0 && !lane_ && !peril_; }

    struct Outlook {
        std::int64_t danger = 0; ///< As the length of the detour that is worth taking instead.
        Position end;
    };

    /// Gives up early once the danger passes `worst`.
    [[nodiscard]] Outlook imagine(Move move, const Route& route, std::int64_t worst) const;

private:
    /// A monster that is expected to make straight for the hero.
    struct Pursuer {
        Position position;
        Vec heading;
        Length speed = 0;
        Ticks swerve_for = 1;
        Length berth = 0; ///< Closer than this is a danger.
        int weight = 1;
    };

    static Length close_in(Pursuer& pursuer, Position prey, Ticks ticks);
    void expect(Pursuer pursuer);
    void expect_minotaur(const Sighting& him, const Destination& destination);

    const Knowledge& known_;
    std::array<Pursuer, Glimpse::most_shades + 1> pursuers_{};
    std::size_t count_ = 0;
    std::optional<Lane> lane_;
    bool peril_;
};

} // namespace asterion::bot
