#pragma once

#include <memory>
#include <string_view>

namespace asterion::scenes {

/// One screen. Scenes lie in a stack: only the top one ticks.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// For logs and tests, such as "pause".
    virtual std::string_view name() const = 0;

    /// The label of the highlighted row, if the scene has rows.
    virtual std::string_view focus() const { return {}; }

    /// It has come to the top of the stack, for the first time or again.
    virtual void enter() {}
    virtual void tick() = 0;
    /// `alpha`, from 0 to 1, is how far the frame lies between the last tick and the next.
    /// The canvas may have another size on every call.
    virtual void draw(float alpha) = 0;

    /// Draws what lies behind an overlay: the scenery, with nothing that could be pressed.
    virtual void draw_backdrop() { draw(1); }

    /// An overlay is drawn over the nearest scene below it that is not one.
    virtual bool overlay() const { return false; }
    /// Nothing will change until the player does something, so the loop may sleep.
    virtual bool idle() const { return false; }
    /// The player has looked away: the window lost the focus, or the pad was unplugged.
    virtual void interrupt() {}
};

using ScenePtr = std::unique_ptr<Scene>;

} // namespace asterion::scenes
