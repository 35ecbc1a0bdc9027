#pragma once

#include "asterion/scenes/context.hpp"
#include "hints.hpp"
#include "prologue.hpp"
#include "scenes/advice.hpp"

namespace asterion::scenes {

/// What the game teaches during play: the prologue's instructions, or else the hints. It takes
/// turns with the HUD, and speaks in the same place.
class Coach {
public:
    explicit Coach(Context& context);

    /// Call when play begins or resumes.
    void resume();
    /// Call after each step of the session's world.
    void observe();

    /// While it does, the HUD must be silent.
    bool speaks() const { return !text().empty(); }
    /// Draws over the world, in the HUD's header or else along the top of `area`. Returns the
    /// height taken in `area`.
    int draw(PixelRect area);

private:
    Advice text() const;
    void draw_marker(Tile tile, int height) const;

    Context& context_;
    Hints hints_;
    Instruction instruction_;
    Advice last_announced_;
    std::string named_; ///< Kept, so that naming keys in each frame allocates nothing.
};

} // namespace asterion::scenes
