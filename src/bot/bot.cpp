#include "asterion/bot/bot.hpp"

#include "policy.hpp"

namespace asterion::bot {
namespace {

/// Fingers are not quicker than this.
constexpr Ticks between_decisions = 4;

Command consult(Kind kind, Knowledge& known, Intent& intent) {
    if (known.rules->switches.things && (kind == Kind::lurer || kind == Kind::camper)) {
        return hunt_with_things(known, intent,
                                kind == Kind::camper ? Manner::lazy : Manner::careful);
    }
    if (kind == Kind::camper) return camp(known, intent);
    return kind == Kind::circler ? circle(known, intent) : lure(known, intent);
}

} // namespace

struct Bot::Brain {
    Kind kind = Kind::lurer;
    Orders orders;
    std::optional<Knowledge> known;
    int depth = 0;
    int retries = 0;
    Intent intent;
    Command held;
};

Bot::Bot(Kind kind) : Bot(kind, {}) {}
Bot::Bot(Kind kind, Orders orders) : brain_(std::make_unique<Brain>()) {
    brain_->kind = kind;
    brain_->orders = orders;
}
Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Command Bot::decide(const Run& run) {
    Brain& brain = *brain_;
    if (!brain.known || brain.depth != run.depth || brain.retries != run.retries) {
        brain.known.emplace(run.world);
        brain.depth = run.depth;
        brain.retries = run.retries;
        brain.intent = {.orders = brain.orders};
        brain.held = {};
    }
    Knowledge& known = *brain.known;
    known.observe(run.world);
    if (known.offer) return {.pick = choose_relic(known)};
    if (run.world.tick % between_decisions != 0) return brain.held;

    const Command command = consult(brain.kind, known, brain.intent);
    brain.held = {.x = command.x,
                  .y = command.y,
                  .sprint = command.sprint,
                  .sneak = command.sneak,
                  .thread = command.thread};
    return command;
}

} // namespace asterion::bot
