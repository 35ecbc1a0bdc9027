#include "asterion/scenes/controls.hpp"
#include "asterion/scenes/menu.hpp"
#include "help_table.hpp"
#include "help_theatre.hpp"
#include "scenes/play/session.hpp"
#include "scenes/ui/idle_timer.hpp"

#include <algorithm>

namespace asterion::scenes {
namespace {

/// What Help and the list of holdings have in common: a page over the game, which Back closes.
class OverlayPage : public Scene {
public:
    explicit OverlayPage(Context& context) : context_(context) {}

    bool overlay() const final { return true; }
    bool idle() const final { return idle_timer_.run_out(); }

    void tick() final {
        const MenuInput& input = context_.input;
        idle_timer_.tick(input);
        if (!idle()) animate();
        if (input.pressed(MenuKey::back)) {
            context_.sound.play(sound::Ui::back);
            context_.stack.pop();
        } else if (input.active()) {
            steer();
        }
    }

protected:
    virtual void animate() = 0;
    virtual void steer() = 0;

    Context& context() const { return context_; }

    PixelSize largest_frame() const {
        const PixelRect room = context_.ui.stage_area();
        return {std::min(room.w, 440), std::min(room.h, 21 * context_.ui.line())};
    }

    static PixelRect view_in(PixelRect inside) {
        return {inside.x - 2, inside.y - 2, inside.w + 4, inside.h + 4};
    }

private:
    Context& context_;
    IdleTimer idle_timer_;
};

class HelpScene final : public OverlayPage {
public:
    HelpScene(Context& context, HelpPage page, SharedRules rules)
        : OverlayPage(context), rules_(std::move(rules)), page_(page),
          table_(context, style_of(page)), theatre_(context) {}

    std::string_view name() const override { return "help"; }
    std::string_view focus() const override {
        if (!shows_plays()) return {};
        return context().tr(entries_[theatre_.chosen()].heading);
    }

    void enter() override {
        entries_ = help_entries(page_, *rules_, context().controls.using_pad());
        std::vector<std::string_view> labels;
        for (const Message title : help_titles(*rules_)) {
            labels.emplace_back(context().tr(title));
        }
        tabs_.set({std::move(labels), static_cast<int>(page_), [this](int tab) {
                       page_ = static_cast<HelpPage>(tab);
                       table_.restyle(style_of(page_));
                       theatre_.choose(0);
                   }});
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context().ui;
        const text::Language& tr = context().tr;
        ui.dim();
        const PixelRect view =
            view_in(tabs_.draw_frame(ui, centred(largest_frame(), ui.stage_area())));
        if (shows_plays()) {
            theatre_.draw(entries_, view);
        } else {
            table_.draw(entries_, view, age_);
        }
        const std::array<Prompt, 5> prompts{
            {{MenuKey::up, {}},
             {MenuKey::down, shows_plays() ? tr("Choose") : tr("Scroll")},
             {MenuKey::left, {}},
             {MenuKey::right, tr("Page")},
             {MenuKey::back, tr("Back")}}};
        ui.prompts(std::span(prompts).subspan(shows_plays() || table_.scrolls() ? 0 : 2));
    }

private:
    static HelpTable::Style style_of(HelpPage page) {
        return {.paired = page == HelpPage::controls || page == HelpPage::signs,
                .under_controls = page == HelpPage::controls};
    }

    bool shows_plays() const { return !entries_.empty() && entries_.front().play != nullptr; }

    void animate() override {
        ++age_;
        theatre_.play_on();
    }

    void steer() override {
        tabs_.tick(context());
        enter(); // The page, or the device in the player's hands, may have changed.
        if (shows_plays()) {
            theatre_.steer(entries_);
        } else {
            table_.steer();
        }
    }

    SharedRules rules_;
    HelpPage page_;
    TabBar tabs_;
    std::vector<HelpEntry> entries_;
    HelpTable table_;
    HelpTheatre theatre_;
    Ticks age_ = 0;
};

class HoldingsScene final : public OverlayPage {
public:
    explicit HoldingsScene(Context& context)
        : OverlayPage(context), entries_(holdings_of(context.session.world())),
          table_(context, {}) {}

    std::string_view name() const override { return "holdings"; }

    void draw(float /*alpha*/) override {
        Ui& ui = context().ui;
        const text::Language& tr = context().tr;
        ui.dim();
        PixelSize size = largest_frame();
        const int gaps = 4 * static_cast<int>(entries_.size());
        size.h = std::min(size.h, table_.height_of(entries_, size.w - 2 * Ui::padding) + gaps +
                                      ui.titled_frame_height());
        const PixelRect frame = centred(size, ui.stage_area());
        table_.draw(entries_, view_in(ui.titled_frame(frame, tr("Relics and omen"))), age_);
        const std::array<Prompt, 3> prompts{
            {{MenuKey::up, {}}, {MenuKey::down, tr("Scroll")}, {MenuKey::back, tr("Back")}}};
        ui.prompts(std::span(prompts).subspan(table_.scrolls() ? 0 : 2));
    }

private:
    void animate() override { ++age_; }
    void steer() override { table_.steer(); }

    std::vector<HelpEntry> entries_;
    HelpTable table_;
    Ticks age_ = 0;
};

} // namespace

ScenePtr make_help_scene(Context& context, HelpPage page, const SharedRules& rules) {
    return std::make_unique<HelpScene>(context, page, rules);
}

ScenePtr make_holdings_scene(Context& context) {
    return std::make_unique<HoldingsScene>(context);
}

} // namespace asterion::scenes
