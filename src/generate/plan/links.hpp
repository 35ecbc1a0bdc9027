#pragma once

#include "asterion/core/kruskal.hpp"
#include "floor_plan.hpp"

#include <unordered_map>

namespace asterion::layout {

/// Links the rooms of one plan, and again after each repair. A repair changes little of a large
/// plan, so the linker keeps what it has worked out; the result is that of starting afresh.
class Linker {
public:
    /// Gives the plan its links and corridors, dug in claims that hold just its rooms: Kruskal's
    /// tree, and then loops. If it cannot, it returns the links that could not be dug, or else
    /// those that are still bridges. Then it may be called again, and meanwhile rooms may be taken
    /// out, and added at the end.
    std::vector<Link> link_rooms(FloorPlan& plan, SpaceClaims& claims);

private:
    /// It holds good while the claims in its area have this fingerprint.
    struct KeptSurvey {
        Survey survey;
        std::uint64_t fingerprint = 0;
    };

    void update_pairs(const std::vector<Box>& rooms);
    bool dig_link(FloorPlan& plan, SpaceClaims& claims, const Link& link);
    std::vector<Link> dig_loops(FloorPlan& plan, SpaceClaims& claims,
                                const std::vector<Edge>& tree);

    std::vector<Box> rooms_;
    std::vector<Edge> near_pairs_;                          ///< Of `rooms_`, lightest first.
    std::unordered_map<std::uint64_t, KeptSurvey> surveys_; ///< By the corners of the two rooms.
    std::vector<Corridor*> dug_;                            ///< One for each link so far.
};

} // namespace asterion::layout
