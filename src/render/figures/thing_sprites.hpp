#pragma once

#include "depth_sort.hpp"
#include "render/base/latest.hpp"
#include "render/base/named_sprites.hpp"
#include "render/looks/terrain_looks.hpp"

namespace asterion::render {

/// The things that can be armed, hidden in or burnt away: at rest, armed and in motion.
class ThingSprites {
public:
    ThingSprites(const Atlas& atlas, const Light& light);

    void reset(const World& world);
    void observe(const World& world, const Events& events);
    /// Whether what broke on this tile is still shown whole, so that its remains must wait.
    bool is_striking(Tile tile) const;
    void line_up(const Frame& frame, DepthSort& figures) const;

private:
    /// Something that has just happened to a gate.
    struct Jolt {
        EventKind kind = EventKind::gate_dropped;
        Tile tile;
        int age = 0;
    };
    /// A thing that has hit him. The rules break it at once, and the picture a moment later.
    struct Stroke {
        Rig rig;
        int age = 0;
    };
    /// For what lies west to east, then north to south.
    using Pair = std::array<const Sprite*, 2>;

    Pair pair_named(std::string_view across, std::string_view along) const {
        return {&atlas_[across], &atlas_[along]};
    }
    Figure at_rest(const Frame& frame, Tile tile) const;
    Figure plant_or_wall(const Frame& frame, Tile tile) const;
    Figure gate(const Frame& frame, Tile tile, const Rig* rig) const;
    Figure armed(const Frame& frame, const Rig& rig) const;
    Figure rolling(const Frame& frame, const Rig& jar) const;
    Figure sweeping(const Rig& axe) const;
    void line_up(const Frame& frame, const Rig& rig, DepthSort& figures) const;
    void line_up(const Frame& frame, const Stroke& stroke, DepthSort& figures) const;
    void line_up_posts(const Frame& frame, Tile tile, DepthSort& figures) const;
    void line_up_rim(const Frame& frame, Tile tile, DepthSort& figures) const;
    void remember_rigs(const World& world);

    const Atlas& atlas_;
    const Light& light_;
    TerrainSprites resting_{atlas_};
    std::array<const Sprite*, count_of<Weapon>> armed_{};
    Pair open_ = pair_named("portcullis-open-across", "portcullis-open-along");
    Pair shut_ = pair_named("portcullis-shut-across", "portcullis-shut-along");
    Pair dropping_ = pair_named("portcullis-drop-across", "portcullis-drop-along");
    Pair rolling_ = pair_named("great-jar-roll-across", "great-jar-roll-along");
    Pair sweeping_ = pair_named("axe-sweep", "axe-sweep-along");
    const Sprite& shadow_ = atlas_["shadow-wide"];
    const Sprite& post_ = atlas_["portcullis-post"];
    const Sprite& pit_rim_ = atlas_["pit-rim"];
    const Sprite& oil_rim_ = atlas_["oil-rim"];
    Latest<Jolt, 8> jolts_;
    Latest<Stroke, 4> strokes_;
    Latest<Rig, 64> whole_; ///< What could strike and break, as it was a tick ago.
};

} // namespace asterion::render
