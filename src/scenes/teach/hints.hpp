#pragma once

#include "asterion/render/hud.hpp"
#include "asterion/world/world.hpp"
#include "scenes/advice.hpp"
#include "scenes/wording.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace asterion::store {
class DataFolder;
}

namespace asterion::scenes {

/// When a hint may speak, and when it must stop.
enum class HintKind : std::uint8_t {
    alarm,  ///< Of what is happening. It interrupts, and goes when that is over.
    lesson, ///< Of what has just happened. It interrupts, and stays while `holds`.
    step,   ///< What to do next. It waits its turn, and goes when it no longer matters.
    lore,   ///< What a thing is. It waits until he is not near, and goes if he comes.
};

/// One thing to teach, and the moment at which it first matters.
struct Hint {
    using Test = bool (*)(const World& world, const Events& events);

    std::string_view name; ///< What the records remember it by.
    HintKind kind = HintKind::lore;
    Advice text;
    Test matters = nullptr; ///< Always, if there is none.
    /// Something that only a player who knows it already would do.
    std::optional<EventKind> outgrown_by{};
    /// Whether the words of a lesson or of lore are still true. Always, if there is none.
    Test holds = nullptr;
    /// It waits until ground of this kind is near and in sight, and points at it.
    std::optional<Terrain> about{};
    /// As `outgrown_by`, for what no one kind of event tells.
    Test mastered = nullptr;
    /// Lore of something rare, for which other lore is broken off.
    bool cuts_in = false;
    /// An alarm that lets fresh news be read first, such as that of a rescue, which sets it off.
    bool yields = false;
};

/// The most pressing first; in hint_table.cpp.
std::span<const Hint> all_hints();

/// Whether he is out of earshot, or harmless.
bool is_calm(const World& world);
/// Whether a charge or a blow is under way, so that the player has eyes for nothing else.
bool is_climax(const World& world);

/// Chooses the hint to show. Each shows once in a player's life; one that is cut short before it
/// could be read comes again, and one that the player has outgrown never does.
class Hints {
public:
    explicit Hints(store::DataFolder& data);

    /// Reads again which hints have been seen, since the settings can forget them.
    void recall();
    /// Call after each step, with the urgency of what the HUD would say instead.
    void observe(const World& world, const Events& events,
                 render::Urgency rival = render::Urgency::none);

    /// Empty if none is showing.
    Advice text() const { return shown_ != nullptr && !muted_ ? shown_->text : Advice{}; }
    /// Where the thing that it speaks of stands.
    std::optional<Tile> subject() const { return text().empty() ? std::nullopt : subject_; }

private:
    void show(const Hint* hint, std::optional<Tile> subject = std::nullopt);
    void age();
    void retire(const Hint& hint);
    void choose(const World& world, const Events& events);
    bool may_start(const Hint& hint, const World& world) const;

    store::DataFolder& data_;
    std::vector<Ticks> read_for_; ///< By row of the table, over all its showings.
    const Hint* shown_ = nullptr;
    std::optional<Tile> subject_;
    Ticks age_ = 0; ///< Of the hint showing, or of the rest since the last.
    bool muted_ = false;
};

} // namespace asterion::scenes
