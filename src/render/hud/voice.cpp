#include "voice.hpp"

#include "asterion/render/miss.hpp"
#include "asterion/render/titles.hpp"
#include "render/base/timers.hpp"
#include "render/looks/journey_views.hpp"
#include "sheet.hpp"
#include "thing_words.hpp"

#include <algorithm>
#include <utility>

namespace asterion::render {
namespace {

constexpr Ticks news_ticks = seconds(4);
constexpr Ticks refusal_ticks = seconds(2.5);
constexpr Ticks miss_ticks = seconds(5);
/// So that a turn or a short halt does not make the line flicker.
constexpr Ticks doubts_after = seconds(0.3);
/// Nor does a step back and forth across the edge of some reach.
constexpr Ticks least_objective = seconds(0.6);

/// After any of these a refusal is about something that the player has left behind.
constexpr std::array moves_on{EventKind::chose,     EventKind::picked_up, EventKind::began_craft,
                              EventKind::began_set, EventKind::threw,     EventKind::armed,
                              EventKind::released,  EventKind::wound_up};

/// Where there are things, Use may have meant one of them rather than the chosen device.
Sentence explain(const World& world, Refusal refusal) {
    if (world.rules->switches.things) {
        const Plan plan = plan_use(world);
        if (plan.refusal == refusal) return refusal_sentence(world, plan);
    }
    return refusal_sentence(world, refusal, world.hero.satchel.chosen);
}

} // namespace

void Voice::reset(const World& world) {
    *this = {};
    if (is_at_large(world) && world.tick < ticks_per_second && !world.terms.flight) {
        news_ = {words_for(world.minotaur->temper, *world.rules).news};
        // What he wore down the stair may stop the very trap that the news speaks of.
        if (const auto& armour = world.minotaur->armour; !armour.empty())
            news_.remedy = armour_words[armour.back()].stops;
        news_left_ = news_.empty() ? 0 : 2 * news_ticks;
    }
}

void Voice::observe(const World& world, const Events& events) {
    count_down(answer_left_);
    count_down(news_left_);
    still_for_ = world.hero.gait == Gait::still ? std::min(still_for_ + 1, doubts_after) : 0;
    if (!is_still_news(world, news_of_)) news_left_ = 0;
    if (answer_.tone == Tone::refusal &&
        !within(world.hero.position, centre_of(refused_at_), tiles(2))) {
        answer_left_ = 0;
    }
    steady_objective(world);
    for (const Event& event : events) {
        hear(world, event);
    }
    notice_altar(world);
    if (const std::optional<Miss> miss = miss_in(world, events)) {
        answer_ = {miss_sentence(*miss), Tone::miss};
        answer_left_ = miss_ticks;
    }
}

void Voice::steady_objective(const World& world) {
    count_down(objective_stays_);
    const Sentence now = objective_sentence(world);
    if (now.message != objective_.message) {
        if (objective_stays_ > 0 && !charge_lane(world)) return;
        objective_stays_ = objective_.empty() ? 0 : least_objective;
    }
    objective_ = now;
}

/// Once on a depth, and never over other news.
void Voice::notice_altar(const World& world) {
    if (noticed_altar_ || news_left_ > 0 || world.tick % ticks_per_second != 0) return;
    if (!beckoning_altar(world)) return;
    noticed_altar_ = true;
    news_ = {msg("The gold star points to an altar")};
    news_of_ = {};
    news_left_ = news_ticks;
}

void Voice::hear(const World& world, const Event& event) {
    // A captive calls again and again, which is news only once, and never over other news.
    if (event.kind == EventKind::captive_called &&
        (news_left_ > 0 || std::exchange(heard_call_, true)))
        return;
    const bool struck = event.kind == EventKind::wounded || event.kind == EventKind::armour_torn;
    if (struck || (answer_.tone == Tone::refusal && std::ranges::count(moves_on, event.kind) > 0)) {
        answer_left_ = 0;
    }
    if (event.kind == EventKind::refused) {
        answer_ = {explain(world, event.as<Refusal>()), Tone::refusal};
        answer_left_ = refusal_ticks;
        refused_at_ = tile_of(world.hero.position);
    }
    if (event.kind == EventKind::gift) news_.remedy = reward_words(event.value != 0);
    if (const Sentence news = news_sentence(world, event); !news.empty()) {
        news_ = news;
        news_of_ = event;
        news_left_ = news_ticks;
    }
}

Urgency Voice::urgency() const {
    if (answer_left_ > 0) return Urgency::answer;
    return news_left_ > news_ticks / 2 ? Urgency::news : Urgency::none;
}

Voice::Line Voice::line(const World& world) const {
    if (answer_left_ > 0) return answer_;
    // Stale news gives way to the thread's count of steps.
    if (news_left_ > (world.hero.holds_thread ? news_ticks / 2 : 0)) return {news_, Tone::news};
    if (still_for_ == doubts_after && !world.hero.holds_thread && !charge_lane(world)) {
        const Plan plan = plan_use(world);
        // Whoever waits by an ambush is not thinking of the device in his hand.
        const bool meant = plan.rig || plan.deed == Deed::take_back ||
                           world.hero.task != Task::none || objective_of(world) != Objective::lure;
        const Sentence doubt =
            meant && plan.refusal == Refusal::none ? doubt_sentence(world, plan) : Sentence{};
        if (!doubt.empty()) return {doubt, Tone::doubt};
    }
    return {objective_stays_ > 0 ? objective_ : objective_sentence(world)};
}

} // namespace asterion::render
