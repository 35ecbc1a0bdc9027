#include "asterion/render/parchment.hpp"
#include "asterion/sound/soundscape.hpp"
#include "scenes/screens.hpp"
#include "scenes/wording.hpp"
#include "session.hpp"

namespace asterion::scenes {
namespace {

/// The parchment, inked once on opening. The world stands still beneath it.
class MapScene final : public Scene {
public:
    explicit MapScene(Context& context) : context_(context) {}

    std::string_view name() const override { return "map"; }
    bool overlay() const override { return true; }
    bool idle() const override { return age_ >= unroll_ticks; }

    void enter() override {
        context_.sound.pause();
        context_.sound.play(sound::Ui::map_open);
    }

    void tick() override {
        age_ = std::min(age_ + 1, unroll_ticks);
        const MenuInput& input = context_.input;
        if (input.pressed(MenuKey::map) || input.pressed(MenuKey::back) ||
            input.pressed(MenuKey::pause) || input.click) {
            context_.sound.play(sound::Ui::map_close);
            context_.stack.pop();
        }
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        PixelSize size = render::Parchment::size_for(ui.canvas().size());
        size.h = std::min(size.h, ui.stage_area().bottom());
        if (size != parchment_.size()) ink(size);

        ui.dim(80 + 120 * age_ / unroll_ticks);
        const PixelRect sheet =
            centred(size, {0, 2, ui.canvas().width(), ui.stage_area().bottom()});
        const int rolled = unroll_ticks - age_;
        const int hidden = sheet.w * rolled * rolled / (unroll_ticks * unroll_ticks + 8);
        {
            const platform::ClipScope open(ui.canvas(),
                                           centred({sheet.w - hidden, sheet.h}, sheet));
            parchment_.draw(ui.canvas(), {sheet.x, sheet.y});
        }
        ui.prompts({{MenuKey::map, context_.tr("Close")}});
    }

private:
    static constexpr int unroll_ticks = 8;

    void ink(PixelSize size) {
        const Run& run = context_.session.run();
        std::string title = context_.tr(render::place_name(run.world.level.place));
        if (run.mode == Mode::custom) title = labyrinth_words(context_.tr, run.title);
        if (has_depths(run.mode)) {
            title = listed({context_.tr(depth_name(run.depth)), title});
        }
        parchment_ = {
            context_.atlas,
            run.world,
            size,
            {.large_text = context_.settings.video.large_text, .title = title, .tr = context_.tr}};
    }

    Context& context_;
    render::Parchment parchment_;
    int age_ = 0;
};

} // namespace

ScenePtr make_map_scene(Context& context) {
    return std::make_unique<MapScene>(context);
}

} // namespace asterion::scenes
