#pragma once

#include "asterion/scenes/scene.hpp"

#include <functional>
#include <vector>

namespace asterion::scenes {

/// The state machine. A scene asks for changes while it ticks, and they happen when the tick is
/// over, so no scene is destroyed while its code runs.
class SceneStack {
public:
    static constexpr int fade_ticks = 12;

    /// Lays a scene on top. Unless it is an overlay it fades in, as what it covered will later.
    void push(ScenePtr scene);
    /// Removes the top scene, unless it is the only one.
    void pop();
    /// Fades to black, replaces the whole stack, and fades in. Scenes pushed meanwhile lie on it.
    /// `in_the_dark` changes what the old scenes must not see change.
    void go(ScenePtr scene, std::function<void()> in_the_dark = {});
    /// Like `go`, with no fade.
    void cut(ScenePtr scene);

    /// Ticks the top scene, unless it is fading out, and then makes the changes asked for.
    void tick();
    /// Makes the changes asked for, but for those that wait on a fade. Not for use inside a tick.
    void settle();
    /// Like `settle`, but a fade to black is over at once.
    void hurry();
    void draw(float alpha);
    /// Passes `Scene::interrupt` to the top scene; during a fade, to the one that follows.
    void interrupt();

    bool empty() const { return scenes_.empty(); }
    /// The stack must not be empty.
    const Scene& top() const { return *scenes_.back(); }
    bool idle() const;
    /// A change has been asked for, and not yet made.
    bool changing() const { return !changes_.empty(); }
    /// How black the fade is, from 0 to 255.
    int darkness() const { return fade_ * 255 / fade_ticks; }

private:
    struct Change {
        enum class Kind { push, pop, go, cut } kind;
        ScenePtr scene;
        std::function<void()> in_the_dark{};
    };

    bool leaving() const;
    void apply(Change change);

    std::vector<ScenePtr> scenes_;
    std::vector<Change> changes_;
    int fade_ = 0;
    bool interrupted_ = false;
};

} // namespace asterion::scenes
