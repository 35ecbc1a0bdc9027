#include "space_claims.hpp"

#include "asterion/core/random.hpp"

namespace asterion::layout {
namespace {

/// About one room with its corridors.
constexpr int cell_size = 16;

} // namespace

SpaceClaims::SpaceClaims(const Box& bounds)
    : bounds_(bounds), columns_(bounds[east_west].end / cell_size + 1),
      cells_(static_cast<std::size_t>(columns_) * (bounds[north_south].end / cell_size + 1)) {}

Box SpaceClaims::cells_under(const Box& box, Clearance margin) const {
    Box cells;
    for (const Axis axis : {east_west, north_south}) {
        const int first = std::max(box[axis].begin - margin[axis], 0);
        const int last = std::min(box[axis].end + margin[axis], bounds_[axis].end) - 1;
        cells[axis] = {first / cell_size, last / cell_size + 1};
    }
    return cells;
}

void SpaceClaims::claim(const Box& box) {
    const std::uint64_t hash = mix(number_of(box));
    const auto [columns, rows] = cells_under(box, {0, 0});
    for (int row = rows.begin; row < rows.end; ++row) {
        for (int column = columns.begin; column < columns.end; ++column) {
            Cell& cell = cells_[row * columns_ + column];
            cell.claims.push_back(box);
            cell.fingerprint += hash;
        }
    }
}

void SpaceClaims::start_over(std::span<const Box> rooms) {
    for (Cell& cell : cells_) {
        cell.claims.clear();
        cell.fingerprint = 0;
    }
    for (const Box& room : rooms) {
        claim(room);
    }
}

std::uint64_t SpaceClaims::fingerprint(const Box& area) const {
    std::uint64_t sum = 0;
    const auto [columns, rows] = cells_under(area, wall_thickness);
    for (int row = rows.begin; row < rows.end; ++row) {
        for (int column = columns.begin; column < columns.end; ++column) {
            sum += cells_[row * columns_ + column].fingerprint;
        }
    }
    return sum;
}

bool SpaceClaims::has_room(const Box& box, Clearance rock, std::span<const Box> opens_into) const {
    for (const Axis axis : {east_west, north_south}) {
        if (box[axis].begin < bounds_[axis].begin || box[axis].end > bounds_[axis].end) {
            return false;
        }
    }
    const auto [columns, rows] = cells_under(box, rock);
    for (int row = rows.begin; row < rows.end; ++row) {
        for (int column = columns.begin; column < columns.end; ++column) {
            for (const Box& claim : cells_[row * columns_ + column].claims) {
                if (apart(box, claim, rock)) continue;
                if (std::ranges::find(opens_into, claim) == opens_into.end()) return false;
            }
        }
    }
    return true;
}

} // namespace asterion::layout
