#include "policy.hpp"

namespace asterion::bot {
namespace {

/// A point on the ring round a column, a little way on from the hero and away from him.
Position round_the_column(const Knowledge& known, Position column, Position threat) {
    const Vec mine = known.hero.position - column;
    const Vec his = threat - column;
    const Vec onward = cross(his, mine) >= 0 ? Vec{-mine.y, mine.x} : Vec{mine.y, -mine.x};
    const bool opposite = dot(with_length(his, tile_length), with_length(mine, tile_length)) <
                          -std::int64_t{tile_length} * tiles(0.95);
    return column + with_length(opposite ? mine : mine + onward, tiles(1.1));
}

} // namespace

// Finds a column, calls him, and tries to keep it between them. If the column falls it takes
// another, and with none to hand it runs the labyrinth's loops.
Command circle(Knowledge& known, Intent& intent) {
    if (intent.column && known.ground.at(*intent.column) != Terrain::column) intent.column.reset();
    if (!intent.column && known.tick >= intent.next_survey) {
        intent.column = free_column(known, 30);
        intent.next_survey = known.tick + seconds(0.5);
    }
    const Glimpse& glimpse = known.monsters();
    const std::optional<Position> threat = known.threat();
    if (!intent.column) {
        return threat && glimpse.hunted ? evade(known, intent, *threat) : forage(known, intent);
    }

    const Position column = centre_of(*intent.column);
    if (!within(known.hero.position, column, tiles(2.5))) {
        return steer(known, {centre_of(*intent.column + Tile{0, -1})});
    }
    const bool close = glimpse.seen && threat && within(*threat, column, tiles(2.5));
    const Position place =
        round_the_column(known, column, threat.value_or(column + Vec{0, tile_length}));
    Command command = steer(known, {place, close ? Gait::sprint : Gait::walk});
    command.thread = !glimpse.seen;
    return command;
}

} // namespace asterion::bot
