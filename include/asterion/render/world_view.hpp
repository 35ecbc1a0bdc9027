#pragma once

#include "asterion/render/atlas.hpp"
#include "asterion/render/options.hpp"
#include "asterion/render/sighting.hpp"
#include "asterion/world/events.hpp"
#include "asterion/world/world.hpp"

#include <memory>
#include <span>

namespace asterion::render {

/// The labyrinth as the hero sees it, and all that is only show: camera, light, animation and
/// particles. It never changes the world. Only the constructor and `reset` allocate.
class WorldView {
public:
    /// Throws FileError if the atlas lacks a sprite.
    explicit WorldView(const Atlas& atlas);
    WorldView(WorldView&&) noexcept;
    WorldView& operator=(WorldView&&) noexcept;
    ~WorldView();

    /// Starts afresh. Call it whenever the world is replaced instead of stepped: a new run or
    /// depth, a retry, a loaded save, a seek.
    void reset(const World& world);

    /// Call it after each step, with that step's events. Once the run is over, go on calling it
    /// with no events, so that the last animations play out.
    void observe(const World& world, const Events& events);

    /// Ticks for which the last `observe` would like the game to stand still, to give a blow its
    /// weight. Usually 0. Reading clears it.
    int take_hit_stop();

    /// Covers the whole canvas. `blend`, from 0 to 1, is how far the moment shown lies between the
    /// last two ticks observed: give 1 while the world stands still.
    void draw(Canvas& canvas, const World& world, float blend, const ViewOptions& options);

    /// For an editor: draws with the fog lifted and no camera, signs or warnings. `origin` is the
    /// labyrinth's pixel in the canvas's corner, and `clock` moves the flames and the water.
    void survey(Canvas& canvas, const World& world, PixelPoint origin, int clock);
    /// In place of `reset`, where a world with no rooms was changed by hand only within `area`.
    void retouch(const World& world, Rect area);

    /// Where a place in the world lay on the canvas in the last `draw`.
    PixelPoint on_canvas(Position position) const;
    /// The hero, the monsters in sight and the armed things of the last `draw`.
    std::span<const Sighting> sightings() const;
    /// For a `platform::ThinScope` round whatever is drawn over the last `draw`, so that it thins
    /// over each of those.
    platform::Thinning thinning() const;
    /// After the HUD: outlines those that are well outside the rows that it leaves `free`.
    void draw_over_hud(Canvas& canvas, PixelRect free) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace asterion::render
