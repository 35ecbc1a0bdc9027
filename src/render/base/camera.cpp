#include "camera.hpp"

namespace asterion::render {
namespace {

/// Small enough that `tuning::fairness::on_screen` holds on the least canvas.
constexpr Spot most_lead{26, 12};
/// In pixels a tick. It outruns a charge.
constexpr float fastest_pan = 5;

/// The lead grows with the distance walked and not with time, so the picture only ever scrolls
/// the way that the hero moves, and stops dead when he does.
float led(float lead, float step, float most) {
    return lead + (std::copysign(most, step) - lead) * std::abs(step) / 90;
}

/// A share of the way to `goal`, and never so little that the last pixels would come one by one.
float glided(float from, float goal, float share, float least_step) {
    return approach(from, goal, std::clamp(std::abs(goal - from) * share, least_step, fastest_pan));
}

} // namespace

void Camera::settle(const Shot& shot) {
    aim_ = shot.nearest_to(lead_ + shot.lean) - lead_;
    pull_ = aim_;
    offset_ = {lead_ + pull_, lead_ + pull_};
}

void Camera::follow(Spot step, const Shot& shot) {
    lead_ = {led(lead_.x, step.x, most_lead.x), led(lead_.y, step.y, most_lead.y)};
    // Eased twice, so that a pan starts as gently as it stops.
    const Spot wish = shot.nearest_to(lead_ + shot.lean) - lead_;
    aim_ = {glided(aim_.x, wish.x, 0.07F, 0.2F), glided(aim_.y, wish.y, 0.07F, 0.2F)};
    const Spot eased{glided(pull_.x, aim_.x, 0.14F, 0.2F), glided(pull_.y, aim_.y, 0.14F, 0.2F)};
    // What would be cut off cannot wait for that.
    const Spot needed = shot.nearest_to(lead_ + eased) - lead_;
    const auto hurried = [](float from, float gently, float goal) {
        return approach(from, glided(gently, goal, 0.3F, 1.5F),
                        std::min(fastest_pan, std::abs(goal - from)));
    };
    pull_ = {hurried(pull_.x, eased.x, needed.x), hurried(pull_.y, eased.y, needed.y)};
    offset_.move_to(lead_ + pull_);
    jolt_ = toward(real(random_.below(360)) * full_turn / 360) * shake_;
    shake_ = shake_ < 0.5F ? 0 : shake_ * 0.86F;
}

PixelPoint Camera::origin(Spot hero, PixelSize canvas, float blend, bool shakes) const {
    // Rounding each part alone keeps the hero from trembling against the canvas.
    return nearest(hero) + nearest(offset_.at(blend)) + (shakes ? nearest(jolt_) : PixelPoint{}) -
           middle_of(canvas);
}

} // namespace asterion::render
