#include "hints.hpp"

#include "asterion/scenes/ui.hpp"
#include "asterion/store/data_folder.hpp"
#include "asterion/world/foresight.hpp"
#include "asterion/world/queries.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

constexpr Ticks rest_before_a_step = seconds(1.5);
/// Long enough that the objective is read between two of them.
constexpr Ticks rest_before_lore = seconds(4);
constexpr Ticks read_after = seconds(2.5);
/// On screen and clear of the HUD, in the smallest window.
constexpr Tile noticed_within{6, 4};

std::size_t number_of(const Hint& hint) {
    return static_cast<std::size_t>(&hint - all_hints().data());
}

bool interrupts(const Hint& hint) {
    return hint.kind <= HintKind::lesson;
}

bool passes(Hint::Test test, const World& world, const Events& events) {
    return test == nullptr || test(world, events);
}

/// He is far off, and there is still a hunt in which to use what is learnt.
bool is_time_for_lore(const World& world) {
    return is_calm(world) && (!world.minotaur || is_at_large(world));
}

bool is_still_true(const Hint& hint, const World& world, const Events& events) {
    switch (hint.kind) {
    case HintKind::alarm: return passes(hint.matters, world, events);
    case HintKind::lesson: return passes(hint.holds, world, events);
    case HintKind::step: return !is_climax(world) && passes(hint.matters, world, events);
    case HintKind::lore: break;
    }
    return is_time_for_lore(world) && passes(hint.holds, world, events);
}

/// A weapon that could not wound him now would be bad advice.
bool is_of_use(const World& world, Tile tile) {
    const std::optional<Weapon> weapon = weapon_of(world.level.at(tile));
    return !weapon || spoiler_of(world, {*weapon, centre_of(tile)}) == Spoiler::none;
}

std::optional<Tile> nearest_in_sight(const World& world, Terrain terrain) {
    const Tile here = tile_of(world.hero.position);
    const auto how_far = [&](Tile tile) { return distance(centre_of(tile), world.hero.position); };
    std::optional<Tile> nearest;
    for (int y = -noticed_within.y; y <= noticed_within.y; ++y) {
        for (int x = -noticed_within.x; x <= noticed_within.x; ++x) {
            const Tile tile = here + Tile{x, y};
            if (world.level.at(tile) != terrain || !in_view(world, tile) || !is_of_use(world, tile))
                continue;
            if (!nearest || how_far(tile) < how_far(*nearest)) nearest = tile;
        }
    }
    return nearest;
}

} // namespace

bool is_calm(const World& world) {
    return !world.minotaur || !is_at_large(world) ||
           world.minotaur->state == MinotaurState::waking || world.minotaur->warning == 0;
}

bool is_climax(const World& world) {
    if (!world.minotaur) return false;
    const StateTraits& state = state_traits[world.minotaur->state];
    return state.aiming || state.hurtling || state.held || world.minotaur->blow_left > 0;
}

Hints::Hints(store::DataFolder& data) : data_(data), read_for_(all_hints().size()) {}

void Hints::recall() {
    for (const Hint& hint : all_hints()) {
        read_for_[number_of(hint)] = store::has_seen(data_.records(), hint.name) ? read_after : 0;
    }
}

void Hints::retire(const Hint& hint) {
    if (read_for_[number_of(hint)] == read_after) return;
    read_for_[number_of(hint)] = read_after;
    data_.mark_seen(hint.name);
}

void Hints::show(const Hint* hint, std::optional<Tile> subject) {
    shown_ = hint;
    subject_ = subject;
    age_ = 0;
}

void Hints::age() {
    if (shown_ != nullptr && muted_) return;
    ++age_;
    if (shown_ == nullptr) return;
    Ticks& read_for = read_for_[number_of(*shown_)];
    if (read_for + 1 < read_after) {
        ++read_for;
    } else {
        retire(*shown_);
    }
    if (age_ >= reading_ticks(shown_->text.message.english) + seconds(1)) show(nullptr);
}

bool Hints::may_start(const Hint& hint, const World& world) const {
    if (read_for_[number_of(hint)] == read_after) return false;
    if (interrupts(hint)) return true;
    if (hint.cuts_in && (shown_ == nullptr || shown_->kind == HintKind::lore))
        return is_time_for_lore(world);
    if (shown_ != nullptr || is_climax(world)) return false;
    if (hint.kind == HintKind::step) return age_ >= rest_before_a_step;
    return age_ >= rest_before_lore && is_time_for_lore(world);
}

void Hints::choose(const World& world, const Events& events) {
    for (const Hint& hint : all_hints()) {
        // Nothing gives way to a hint that is less pressing than itself.
        if (&hint == shown_) return;
        if (!may_start(hint, world) || !passes(hint.matters, world, events)) continue;
        const std::optional<Tile> subject =
            hint.about ? nearest_in_sight(world, *hint.about) : std::nullopt;
        if (hint.about && !subject) continue;
        show(&hint, subject);
        return;
    }
}

void Hints::observe(const World& world, const Events& events, render::Urgency rival) {
    age();
    for (const Hint& hint : all_hints()) {
        const bool outgrown = (hint.outgrown_by && events.has(*hint.outgrown_by)) ||
                              (hint.mastered != nullptr && hint.mastered(world, events));
        if (!outgrown) continue;
        retire(hint);
        if (&hint == shown_) show(nullptr);
    }
    if (shown_ != nullptr && !is_still_true(*shown_, world, events)) show(nullptr);
    // An opened cell or a spent altar must not go on asking for it.
    if (shown_ != nullptr && subject_ && world.level.at(*subject_) != shown_->about) show(nullptr);
    if (subject_ && !in_view(world, *subject_)) subject_.reset();
    choose(world, events);
    using render::Urgency;
    muted_ = shown_ != nullptr &&
             rival > (interrupts(*shown_) && !shown_->yields ? Urgency::news : Urgency::none);
}

} // namespace asterion::scenes
