#pragma once

#include "asterion/world/world.hpp"
#include "scenes/wording.hpp"

#include <bitset>
#include <optional>
#include <span>
#include <string_view>

namespace asterion::store {
class DataFolder;
}

namespace asterion::scenes {

/// One thing to teach, and the moment at which it first matters.
struct Hint {
    std::string_view name; ///< What the records remember it by.
    Advice text;
    bool (*matters)(const World& world, const Events& events);
    /// It is about what has just happened or is about to, so it pushes a calmer hint aside.
    bool urgent = false;
    /// Something that only a player who knows it already would do.
    std::optional<EventKind> outgrown_by{};
    /// Once this happens its words are no longer true, or have been obeyed.
    std::optional<EventKind> ended_by{};
    /// Where there are things, it goes as soon as it no longer matters.
    bool lapses = false;
};

/// The most pressing first.
std::span<const Hint> all_hints();

/// Chooses the hint to show. Each shows once in a player's life; one that is cut short before it
/// could be read comes again, and one that the player has outgrown never does.
class Hints {
public:
    explicit Hints(store::DataFolder& data) : data_(data) {}

    /// Reads again which hints have been seen, since the settings can forget them.
    void recall();
    /// Call after each step.
    void observe(const World& world, const Events& events);

    /// Empty if none is showing.
    Advice text() const { return shown_ != nullptr ? shown_->text : Advice{}; }
    /// From 0 to 255, as it fades in and out.
    int opacity() const;

private:
    void show(const Hint* hint);
    void age();
    void retire(const Hint& hint);
    void retire_the_moot(const Events& events);
    bool is_out_of_place(const World& world, const Events& events) const;

    store::DataFolder& data_;
    std::bitset<64> seen_;
    const Hint* shown_ = nullptr;
    Ticks age_ = 0; ///< Of the hint showing, or of the rest since the last.
};

} // namespace asterion::scenes
