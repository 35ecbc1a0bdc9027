#pragma once

#include "asterion/render/hud.hpp"
#include "sentences.hpp"

namespace asterion::render {

/// Chooses the one thing that the HUD says: an answer to what the player has just tried, or news,
/// or a doubt about what he stands by, or else the objective. Each goes when it stops being true.
class Voice {
public:
    enum class Tone : std::uint8_t { objective, doubt, news, refusal, miss };

    struct Line {
        Sentence sentence;
        Tone tone = Tone::objective;
    };

    void reset(const World& world);
    void observe(const World& world, const Events& events);

    [[nodiscard]] Line line(const World& world) const;
    [[nodiscard]] Urgency urgency() const;

private:
    void steady_objective(const World& world);
    void notice_altar(const World& world);
    void hear(const World& world, const Event& event);

    Line answer_;
    Ticks answer_left_ = 0;
    Tile refused_at_;
    Sentence news_;
    Event news_of_;
    Ticks news_left_ = 0;
    Ticks still_for_ = 0;
    bool heard_call_ = false;
    bool noticed_altar_ = false;
    Sentence objective_;
    Ticks objective_stays_ = 0;
};

} // namespace asterion::render
