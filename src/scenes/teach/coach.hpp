#pragma once

#include "asterion/scenes/context.hpp"
#include "hints.hpp"
#include "prologue.hpp"

namespace asterion::scenes {

/// What the game says to the player during play: the prologue's instructions, or else the hints.
class Coach {
public:
    explicit Coach(Context& context);

    /// Call when play begins or resumes.
    void resume();
    /// Call after each step of the session's world.
    void observe();

    /// Replaces the HUD's objective, unless it is empty.
    std::string_view objective() const { return context_.tr(instruction_.objective); }
    /// Draws over the world, and along the top of `area`. Returns the height taken there.
    int draw(PixelRect area);

private:
    Advice text() const;
    /// Or may hide the lane of a charge.
    bool hides_a_foe(PixelRect plate) const;
    void draw_marker(Tile tile) const;

    Context& context_;
    Hints hints_;
    Instruction instruction_;
    std::string named_; ///< Kept, so that naming keys in each frame allocates nothing.
};

} // namespace asterion::scenes
