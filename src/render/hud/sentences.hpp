#pragma once

#include "asterion/render/miss.hpp"
#include "asterion/text/language.hpp"
#include "asterion/world/queries.hpp"

/// What the HUD says. In English every line fits the least canvas in the regular font.
namespace asterion::render {

/// A message with what fills it in. It becomes words only when it is drawn.
struct Sentence {
    Message message{};
    int count = 1;
    Materials lacking{};
    Message remedy{}; ///< A second row, which says what to do about it.
    Message name{};   ///< What "{name}" stands for.

    [[nodiscard]] bool empty() const { return message.empty(); }
    [[nodiscard]] text::Text in(const text::Language& tr) const;
};

/// What a rescue gives.
Message reward_words(bool heart);

Sentence objective_sentence(const World& world);

/// What the use key would do.
Sentence deed_sentence(const World& world, const Plan& plan);

/// Why the chosen device cannot be made or set.
Sentence refusal_sentence(const World& world, Refusal refusal, DeviceKind kind);

/// Why a plan that is refused cannot be carried out.
Sentence refusal_sentence(const World& world, const Plan& plan);

/// Why what can be set or armed there would not wound him. Empty if it would.
Sentence doubt_sentence(const World& world, const Plan& plan);

/// What an event means for the player. Empty for most.
Sentence news_sentence(const World& world, const Event& event);
/// Whether what `news_sentence` said of it is still so.
bool is_still_news(const World& world, const Event& event);

Sentence miss_sentence(Miss miss);

} // namespace asterion::render
