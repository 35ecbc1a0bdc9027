#include "asterion/scenes/scene_stack.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {

void SceneStack::push(ScenePtr scene) {
    changes_.push_back({Change::Kind::push, std::move(scene)});
}

void SceneStack::pop() {
    changes_.push_back({Change::Kind::pop, nullptr});
}

void SceneStack::go(ScenePtr scene, std::function<void()> in_the_dark) {
    changes_.push_back({Change::Kind::go, std::move(scene), std::move(in_the_dark)});
}

void SceneStack::cut(ScenePtr scene) {
    // It replaces whatever was on its way, too.
    changes_.clear();
    changes_.push_back({Change::Kind::cut, std::move(scene)});
}

bool SceneStack::leaving() const {
    return std::ranges::any_of(changes_,
                               [](const Change& each) { return each.kind == Change::Kind::go; });
}

void SceneStack::tick() {
    settle();
    if (leaving()) {
        fade_ = std::min(fade_ + 1, fade_ticks);
    } else if (!empty()) {
        fade_ = std::max(fade_ - 1, 0);
        scenes_.back()->tick();
    }
    settle();
}

void SceneStack::settle() {
    // While a fade is under way the picture stays as it was, overlays and all.
    if (changes_.empty() || (leaving() && fade_ < fade_ticks)) return;
    for (Change& change : std::exchange(changes_, {})) {
        apply(std::move(change));
        if (!empty()) scenes_.back()->enter();
    }
    if (std::exchange(interrupted_, false)) interrupt();
}

void SceneStack::hurry() {
    if (leaving()) fade_ = fade_ticks;
    settle();
}

void SceneStack::apply(Change change) {
    if (change.kind == Change::Kind::pop) {
        if (scenes_.size() <= 1) return;
        if (!top().overlay()) fade_ = fade_ticks;
        scenes_.pop_back();
        return;
    }
    if (change.kind == Change::Kind::push && !change.scene->overlay()) fade_ = fade_ticks;
    if (change.kind == Change::Kind::cut) fade_ = 0;
    if (change.kind != Change::Kind::push) scenes_.clear();
    if (change.in_the_dark) change.in_the_dark();
    scenes_.push_back(std::move(change.scene));
}

void SceneStack::draw(float alpha) {
    if (empty()) return;
    const auto base = std::find_if(scenes_.rbegin(), scenes_.rend(),
                                   [](const ScenePtr& scene) { return !scene->overlay(); });
    if (base != scenes_.rbegin() && base != scenes_.rend()) (*base)->draw_backdrop();
    // A scene that has stopped ticking would shiver between its last two ticks.
    scenes_.back()->draw(leaving() ? 1.0F : alpha);
}

void SceneStack::interrupt() {
    if (!changes_.empty()) {
        interrupted_ = true;
    } else if (!empty()) {
        scenes_.back()->interrupt();
        settle();
    }
}

bool SceneStack::idle() const {
    return fade_ == 0 && changes_.empty() && !empty() && top().idle();
}

} // namespace asterion::scenes
