#include "corridor.hpp"

#include <cstdlib>
#include <limits>
#include <utility>

namespace asterion::layout {
namespace {

constexpr int niche_period = 6;
constexpr int niche_length = 2;
/// A niche is this far from the ends of its leg, which keeps the rock there thick enough.
constexpr int niche_inset = 3;

/// One straight stretch.
struct Leg {
    Axis axis = east_west;
    /// The part that has walls on both sides, which leaves out the corners.
    Span walled;
    Span lane;
    /// With its corners.
    Span whole;

    Box box() const { return box_on(axis, whole, lane); }
};

constexpr Span between(Span a, Span b) {
    return {std::min(a.end, b.end), std::max(a.begin, b.begin)};
}

/// The leg from the wall of a room that covers `room` to a corner that covers `corner`.
Leg leg_to_corner(Axis axis, Span room, Span corner, Span lane) {
    const Span walled = between(room, corner);
    return {axis, walled, lane, hull(walled, corner)};
}

/// Weighs every corridor of each shape between two rooms, and keeps the cheapest that fits.
class Surveyor {
public:
    Surveyor(const SpaceClaims& claims, const Box& from, const Box& to)
        : claims_(claims), from_(from), to_(to), extent_{hull(from[east_west], to[east_west]),
                                                         hull(from[north_south], to[north_south])} {
    }

    /// Covers every leg considered so far, and the niches beside it.
    Box area() const {
        const auto [x, y] = extent_;
        return {{{x.begin - 1, x.end + 1}, {y.begin - 1, y.end + 1}}};
    }

    std::optional<Corridor> survey(int width) {
        width_ = width;
        for (const auto shape : {&Surveyor::straight, &Surveyor::one_bend, &Surveyor::two_bends}) {
            (this->*shape)(east_west);
            (this->*shape)(north_south);
            if (best_) break;
        }
        return std::move(best_);
    }

private:
    /// Calls `visit(lane, cost)` for each doorway in a wall. Doorways look best in the middle,
    /// and worst in a corner, which furniture needs.
    template <class Visit>
    void for_each_doorway(Span wall, Visit visit) const {
        for (int begin = wall.begin; begin + width_ <= wall.end; ++begin) {
            const Span lane{begin, begin + width_};
            visit(lane, doorway_cost(wall, lane));
        }
    }

    static int doorway_cost(Span wall, Span lane) {
        const bool in_corner = lane.begin == wall.begin || lane.end == wall.end;
        return std::abs(lane.twice_middle() - wall.twice_middle()) + (in_corner ? 8 : 0);
    }

    void straight(Axis axis) {
        const Span walled = between(from_[axis], to_[axis]);
        const Span far_wall = to_[across(axis)];
        for_each_doorway(from_[across(axis)], [&](Span lane, int cost) {
            if (lane.begin < far_wall.begin || lane.end > far_wall.end) return;
            consider({{axis, walled, lane, walled}}, cost + doorway_cost(far_wall, lane));
        });
    }

    void one_bend(Axis axis) {
        const Axis other = across(axis);
        for_each_doorway(from_[other], [&](Span out, int out_cost) {
            if (gap(out, to_[other]) < wall_thickness[other]) return;
            for_each_doorway(to_[axis], [&](Span in, int in_cost) {
                if (gap(in, from_[axis]) < wall_thickness[axis]) return;
                consider({leg_to_corner(axis, from_[axis], in, out),
                          leg_to_corner(other, to_[other], out, in)},
                         out_cost + in_cost);
            });
        });
    }

    /// A dog-leg between the rooms, or a way round beside them both.
    void two_bends(Axis axis) {
        const int rock = wall_thickness[axis];
        const Span both = hull(from_[axis], to_[axis]);
        const Span inner = between(from_[axis], to_[axis]);
        for (int begin = inner.begin + rock; begin + width_ + rock <= inner.end; ++begin) {
            const Span middle{begin, begin + width_};
            bend_twice_at(axis, middle, std::abs(middle.twice_middle() - inner.twice_middle()));
        }
        bend_twice_at(axis, {both.begin - rock - width_, both.begin - rock}, 0);
        bend_twice_at(axis, {both.end + rock, both.end + rock + width_}, 0);
    }

    void bend_twice_at(Axis axis, Span middle, int cost) {
        const Axis other = across(axis);
        extent_[axis] = hull(extent_[axis], middle);
        // Where rooms are crowded most end legs are blocked, so each is tried alone before pairs
        // are.
        const auto is_blocked = [&](const Box& room, Span lane) {
            const Box leg = leg_to_corner(axis, room[axis], middle, lane).box();
            return !claims_.has_room(leg, wall_thickness, {&room, 1});
        };
        ways_in_.clear();
        for_each_doorway(to_[other], [&](Span in, int in_cost) {
            if (!is_blocked(to_, in)) ways_in_.emplace_back(in, in_cost);
        });
        for_each_doorway(from_[other], [&](Span out, int out_cost) {
            if (ways_in_.empty() || is_blocked(from_, out)) return;
            for (const auto& [in, in_cost] : ways_in_) {
                if (gap(out, in) < 0) continue;
                consider({leg_to_corner(axis, from_[axis], middle, out),
                          {other, between(out, in), middle, hull(out, in)},
                          leg_to_corner(axis, to_[axis], middle, in)},
                         cost + out_cost + in_cost);
            }
        });
    }

    void consider(std::initializer_list<Leg> legs, int cost) {
        for (const Leg& leg : legs) {
            cost += leg.whole.length();
        }
        if (cost >= best_cost_ || !fit(legs)) return;
        Corridor corridor;
        for (const Leg& leg : legs) {
            corridor.legs.push_back(leg.box());
        }
        for (const Leg& leg : legs) {
            if (!add_niches(leg, corridor)) return;
        }
        best_ = std::move(corridor);
        best_cost_ = cost;
    }

    bool fit(std::span<const Leg> legs) const {
        const std::array rooms{from_, to_};
        if (legs.size() == 1) return claims_.has_room(legs[0].box(), wall_thickness, rooms);
        const Box first = legs.front().box();
        const Box last = legs.back().box();
        if (legs.size() == 2) {
            return claims_.has_room(first, wall_thickness, {&from_, 1}) &&
                   claims_.has_room(last, wall_thickness, {&to_, 1});
        }
        // `bend_twice_at` has tried the two ends.
        const bool doubles_back = gap(legs[0].walled, legs[2].walled) < 0;
        return (!doubles_back || apart(first, last)) && claims_.has_room(legs[1].box());
    }

    /// Spaces niches evenly along the leg, on alternate sides where there is a choice.
    bool add_niches(const Leg& leg, Corridor& corridor) const {
        const int room = leg.walled.length() - 2 * niche_inset;
        if (room <= 0) return true;
        const int length = std::min(room, niche_length);
        const int count = (room - length) / niche_period + 1;
        int begin = leg.walled.begin + niche_inset + (room - length) % niche_period / 2;
        const std::array<Span, 2> sides{
            {{leg.lane.begin - 1, leg.lane.begin}, {leg.lane.end, leg.lane.end + 1}}};
        for (int i = 0; i < count; ++i, begin += niche_period) {
            const Span along{begin, begin + length};
            Niche niche{box_on(leg.axis, along, sides[i % 2]), leg.box()};
            if (!fits(niche, corridor)) niche.box = box_on(leg.axis, along, sides[1 - i % 2]);
            if (!fits(niche, corridor)) return false;
            corridor.niches.push_back(niche);
        }
        return true;
    }

    bool fits(const Niche& niche, const Corridor& corridor) const {
        const auto spares_leg = [&](const Box& leg) {
            return leg == niche.leg || apart(leg, niche.box);
        };
        const auto spares_niche = [&](const Niche& other) { return apart(other.box, niche.box); };
        return claims_.has_room(niche.box) && std::ranges::all_of(corridor.legs, spares_leg) &&
               std::ranges::all_of(corridor.niches, spares_niche);
    }

    const SpaceClaims& claims_;
    Box from_;
    Box to_;
    Box extent_;
    int width_ = 0;
    std::vector<std::pair<Span, int>> ways_in_; ///< Lanes and their costs.
    std::optional<Corridor> best_;
    int best_cost_ = std::numeric_limits<int>::max();
};

} // namespace

Survey survey_corridor(const SpaceClaims& claims, const Box& from, const Box& to, int width) {
    Surveyor surveyor(claims, from, to);
    std::optional<Corridor> corridor = surveyor.survey(width);
    if (!corridor && width > 2) corridor = surveyor.survey(2);
    return {std::move(corridor), surveyor.area()};
}

void claim_corridor(SpaceClaims& claims, const Corridor& corridor) {
    for (const Box& leg : corridor.legs) {
        claims.claim(leg);
    }
    for (const Niche& niche : corridor.niches) {
        claims.claim(niche.box);
    }
}

void deepen_niches(SpaceClaims& claims, Corridor& corridor) {
    for (Niche& niche : corridor.niches) {
        const Axis out =
            gap(niche.box[east_west], niche.leg[east_west]) == 0 ? east_west : north_south;
        Box deeper = niche.box;
        if (deeper[out].end == niche.leg[out].begin) {
            --deeper[out].begin;
        } else {
            ++deeper[out].end;
        }
        if (!claims.has_room(deeper, wall_thickness, std::array{niche.box, niche.leg})) continue;
        claims.claim(deeper);
        niche.box = deeper;
    }
}

} // namespace asterion::layout
