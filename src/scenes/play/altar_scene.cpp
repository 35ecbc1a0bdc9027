#include "asterion/render/journey_words.hpp"
#include "asterion/scenes/controls.hpp"
#include "asterion/sound/soundscape.hpp"
#include "offer_cards.hpp"
#include "scenes/screens.hpp"
#include "scenes/ui/idle_timer.hpp"
#include "session.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace asterion::scenes {
namespace {

/// The choice at an altar. The world is not stepped while the player reads: only the answer is a
/// tick, so it is recorded like any other command and the clock does not run.
class AltarScene final : public Scene {
public:
    explicit AltarScene(Context& context) : context_(context) {}

    std::string_view name() const override { return "altar"; }
    std::string_view focus() const override {
        return lit_ < relics().size() ? context_.tr(render::relic_name(relics()[lit_]))
                                      : std::string_view{};
    }
    bool overlay() const override { return true; }
    bool idle() const override { return idle_timer_.run_out(); }
    void enter() override { deaf_for_ = deaf_ticks; }
    void interrupt() override { context_.session.save(); }

    void tick() override {
        const MenuInput& input = context_.input;
        idle_timer_.tick(input);
        if (!idle()) ++age_;
        deaf_for_ = std::max(deaf_for_ - 1, 0);
        if (input.pressed(MenuKey::back) || relics().empty()) {
            context_.sound.play(sound::Ui::back);
            answer({.use = true});
        } else if (input.pressed(MenuKey::pause)) {
            context_.session.save();
            context_.stack.push(make_pause_scene(context_));
        } else if (input.pressed(MenuKey::extra)) {
            context_.stack.push(make_holdings_scene(context_));
        } else if (steer()) {
            take();
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        const text::Language& tr = context_.tr;
        const std::optional<Offer>& offer = context_.session.world().offer;
        if (!offer) return;
        ui.dim();
        cards_.draw(context_, relics(), lit_,
                    tr(offer->taken > 0 ? msg("Take one more") : msg("Take one relic")),
                    ui.stage_area(), age_);
        ui.prompts({{MenuKey::left, {}},
                    {MenuKey::right, tr("Choose")},
                    {MenuKey::confirm, tr("Take")},
                    // Translators: a key that shows the relics that you already hold.
                    {MenuKey::extra, tr("Yours")},
                    {MenuKey::back, offer->taken > 0 ? tr("Leave") : tr("Not yet")}});
    }

private:
    static constexpr Ticks deaf_ticks = seconds(0.35);

    std::span<const Relic> relics() const {
        const std::optional<Offer>& offer = context_.session.world().offer;
        return offer ? std::span(offer->relics) : std::span<const Relic>{};
    }

    /// Moves the light, and returns whether the player asks for the lit relic.
    bool steer() {
        const MenuInput& input = context_.input;
        const std::size_t count = relics().size();
        const std::optional<std::size_t> pointed =
            input.pointer_moved || input.click ? cards_.card_at(input.pointer) : std::nullopt;
        constexpr std::array digits{Button::digit1, Button::digit2, Button::digit3};
        const auto typed = static_cast<std::size_t>(
            std::ranges::find(digits, context_.controls.pressed()) - digits.begin());
        std::size_t wanted =
            pointed.value_or(cycled(lit_, input.axis(MenuKey::left, MenuKey::right), count));
        if (typed < std::min(count, digits.size())) wanted = typed;
        if (wanted >= count) return false;
        if (wanted != lit_) context_.sound.play(sound::Ui::move);
        lit_ = wanted;
        return input.pressed(MenuKey::confirm) || (input.click && pointed) || typed == wanted;
    }

    void take() {
        // The key that opened the altar also takes, so drumming on it must never get through.
        if (std::exchange(deaf_for_, deaf_ticks) > 0) return;
        answer({.pick = static_cast<std::int8_t>(lit_ + 1)});
        lit_ = 0;
    }

    void answer(const Command& command) {
        Session& session = context_.session;
        if (session.world().offer) {
            session.step(command, context_.settings.game.speed);
            context_.sound.hear(session.world(), session.events());
        }
        if (!session.world().offer) context_.stack.pop();
    }

    Context& context_;
    OfferCards cards_;
    std::size_t lit_ = 0;
    Ticks deaf_for_ = deaf_ticks;
    IdleTimer idle_timer_;
    int age_ = 0;
};

} // namespace

ScenePtr make_altar_scene(Context& context) {
    return std::make_unique<AltarScene>(context);
}

} // namespace asterion::scenes
