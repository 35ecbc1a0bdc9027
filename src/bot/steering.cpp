#include "steering.hpp"

#include "forecast.hpp"

#include <algorithm>

namespace asterion::bot {
namespace {

Command command_for(Move move) {
    return {.x = static_cast<std::int8_t>(move.keys.x * Command::full_push),
            .y = static_cast<std::int8_t>(move.keys.y * Command::full_push),
            .sprint = move.gait == Gait::sprint,
            .sneak = move.gait == Gait::sneak};
}

} // namespace

Command steer(Knowledge& known, const Destination& destination) {
    const Route route(known, destination.place);
    const Gait fastest = known.hero.winded ? Gait::walk : Gait::sprint;
    const Gait wanted = std::min(destination.gait, fastest);
    Move best{route.keys_at(known.hero.position), 1, wanted};

    const Forecast forecast(known, destination);
    if (forecast.is_calm()) return command_for(best);
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    const Forecast::Outlook straight_on = forecast.imagine(best, route, least);
    if (straight_on.danger == 0) return command_for(best);

    least = straight_on.danger + route.left_at(straight_on.end);
    const Length at_best = std::max(route.left_at(known.hero.position) - tiles(6.5), 0);
    const auto consider = [&](Move move) {
        // Breath is worth more than the ground that it gains.
        const Length price = move.gait > std::max(wanted, Gait::walk) ? tiles(2.5) : 0;
        const Forecast::Outlook outlook = forecast.imagine(move, route, least - price - at_best);
        const std::int64_t cost = outlook.danger + route.left_at(outlook.end) + price;
        if (cost >= least) return;
        least = cost;
        best = move;
    };
    consider({{}, Forecast::strides_ahead, Gait::walk});
    for (int i = 0; i < 9; ++i) {
        const Tile keys{i % 3 - 1, i / 3 - 1};
        if (keys == Tile{}) continue;
        for (const int strides : {2, 5, Forecast::strides_ahead}) {
            if (wanted != Gait::sprint) consider({keys, strides, Gait::walk});
            if (fastest == Gait::sprint) consider({keys, strides, Gait::sprint});
        }
    }
    return command_for(best);
}

} // namespace asterion::bot
