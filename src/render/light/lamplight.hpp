#pragma once

#include "render/base/frame.hpp"
#include "render/ground/decor.hpp"
#include "shine.hpp"

namespace asterion::render {

/// The light of the lamps that never move. It is summed once a depth, and again only where the
/// ground changes, so a frame costs the same however many there are.
class Lamplight {
public:
    void reset(const World& world, const std::vector<Lamp>& lamps);
    /// The same, where the ground and the lamps are others only within `changed`.
    void relamp(const World& world, const std::vector<Lamp>& lamps, Rect changed);
    /// Catches up with braziers that have gone out, and walls that have gone, near this frame.
    void follow(const Frame& frame);
    /// Moves the flames on to this frame.
    void flicker(const Frame& frame);

    /// The tile must be in the labyrinth, for both.
    Shine steady(Tile tile) const { return shine_of(cells_[tile].half) * 2; }
    /// About 1: what a tile's steady light is multiplied by in this frame.
    float dance(Tile tile) const;
    /// The same for the hero's torch.
    float torch_dance() const { return flickers_.back(); }

private:
    struct Cell {
        Color half{0, 0, 0, 0}; ///< At half strength, for headroom. Alpha is the strongest's share.
        std::uint8_t rhythm = 0;        ///< The strongest's. 0 is steady.
        Terrain ground = Terrain::rock; ///< As it was last seen.
    };
    static constexpr int rhythms = 8;

    void bake(const World& world, Rect area);
    void bake(const World& world, const Lamp& lamp, Rect area);

    std::vector<Lamp> lamps_;
    int longest_ = 0; ///< Of their reaches.
    FieldOfView line_of_sight_;
    Grid<Cell> cells_;
    std::array<float, rhythms + 1> flickers_{1};
};

} // namespace asterion::render
