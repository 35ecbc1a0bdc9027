#include "camera.hpp"

namespace asterion::render {
namespace {

/// Small enough that `tuning::fairness::on_screen` holds on the least canvas.
constexpr Spot most_lead{26, 12};

/// The lead grows with the distance walked and not with time, so the picture only ever scrolls
/// the way that the hero moves, and stops dead when he does.
float led(float lead, float step, float most) {
    return lead + (std::copysign(most, step) - lead) * std::abs(step) / 90;
}

} // namespace

void Camera::follow(Spot step) {
    lead_.move_to({led(lead_.now.x, step.x, most_lead.x), led(lead_.now.y, step.y, most_lead.y)});
    jolt_ = toward(real(random_.below(360)) * full_turn / 360) * shake_;
    shake_ = shake_ < 0.5F ? 0 : shake_ * 0.86F;
}

PixelPoint Camera::origin(Spot subject, PixelSize canvas, float blend, bool shakes) const {
    // Rounding each part alone keeps the hero from trembling against the canvas.
    return nearest(subject) + nearest(lead_.at(blend)) + (shakes ? nearest(jolt_) : PixelPoint{}) -
           PixelPoint{canvas.w / 2, canvas.h / 2 + 4};
}

} // namespace asterion::render
