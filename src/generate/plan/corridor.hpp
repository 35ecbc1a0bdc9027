#pragma once

#include "space_claims.hpp"

#include <optional>
#include <vector>

namespace asterion::layout {

/// A recess in the side of a corridor, to dodge into.
struct Niche {
    Box box;
    Box leg;
};

struct Corridor {
    /// One to three straight stretches from room to room. Each shares its corner with the next.
    std::vector<Box> legs;
    std::vector<Niche> niches;
};

struct Survey {
    std::optional<Corridor> corridor;
    Box area; ///< Holds both rooms, and all that was considered.
};

/// Finds the plainest corridor between two rooms that keeps its distance from everything else in
/// the claims, niches included. It is `width` tiles wide if that fits, else 2.
/// Corridors never meet, so the links between rooms are the whole truth about the carved tiles.
Survey survey_corridor(const SpaceClaims& claims, const Box& from, const Box& to, int width);

void claim_corridor(SpaceClaims& claims, const Corridor& corridor);

/// Makes niches two tiles deep where the rock allows. Call it when all corridors are dug: a deep
/// niche is a luxury that must not stand in a corridor's way.
void deepen_niches(SpaceClaims& claims, Corridor& corridor);

} // namespace asterion::layout
