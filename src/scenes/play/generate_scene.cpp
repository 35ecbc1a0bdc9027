#include "asterion/sound/soundscape.hpp"
#include "scenes/screens.hpp"
#include "scenes/trials/course.hpp"
#include "scenes/ui/backdrop.hpp"
#include "scenes/ui/constellation.hpp"
#include "scenes/wording.hpp"
#include "session.hpp"

namespace asterion::scenes {
namespace {

/// The generator at work: rooms come out as stars, Kruskal's edges join them in the order that they
/// were chosen, and then the loops. It shows no wall, and neither start nor goal.
class GenerateScene final : public Scene {
public:
    GenerateScene(Context& context, Opening opening) : context_(context), opening_(opening) {}

    std::string_view name() const override { return "generate"; }

    void enter() override {
        const Run& run = context_.session.run();
        title_ = context_.tr(has_depths(run.mode) ? depth_name(run.depth) : title_of(run.mode));
        if (run.mode == Mode::custom) title_ = labyrinth_words(context_.tr, run.title);
        context_.sound.play(sound::bed_of(level().place));
    }

    void tick() override {
        const int before = links_drawn(age_++);
        if (links_drawn(age_) != before && age_ - last_note_ >= 4) {
            context_.sound.play(sound::Ui::star);
            last_note_ = age_;
        }
        // A warning is read here, where it covers nothing.
        const bool done = age_ >= duration && !context_.toasts.warning();
        if (!done && !context_.input.any_press) return;
        const Run& run = context_.session.run();
        const bool card = opening_ == Opening::with_card &&
                          (run.mode != Mode::custom || trial_of(run) != nullptr);
        context_.stack.go(card ? make_depth_scene(context_) : make_play_scene(context_));
        // Play must not begin by itself while the player is in another window.
        if (interrupted_ && age_ >= duration) context_.stack.interrupt();
    }

    void interrupt() override { interrupted_ = true; }

    void draw(float /*alpha*/) override {
        const Ui& ui = context_.ui;
        draw_night(ui.canvas(), context_.atlas, age_);
        PixelRect area = inset(ui.stage_area(), 8);
        ui.heading(title_, area.y - 4);
        area.y += 20;
        area.h -= 30;
        if (level().rooms.empty()) {
            draw_bull_constellation(ui.canvas(), context_.atlas, middle(area), linking(age_), age_);
        } else {
            draw_rooms(area);
        }
        ui.paragraph(context_.session.run().mode == Mode::custom
                         ? context_.tr("A labyrinth made by hand")
                         : context_.tr("Daedalus joins the stars"),
                     {0, ui.stage_area().bottom(), ui.canvas().width(), ui.line()},
                     {palette::sky, Align::centre});
    }

private:
    // With the fade after it, this comes to under two seconds.
    static constexpr int stars_until = 26;
    static constexpr int links_until = 86;
    static constexpr int duration = 104;

    const Level& level() const { return context_.session.world().level; }

    static float linking(int age) {
        return std::clamp(static_cast<float>(age - stars_until) / (links_until - stars_until), 0.0F,
                          1.0F);
    }

    int links_drawn(int age) const {
        return static_cast<int>(linking(age) * static_cast<float>(level().links.size()));
    }

    void draw_rooms(PixelRect area) const {
        const std::vector<Room>& rooms = level().rooms;
        const int width = level().terrain.width();
        const int height = level().terrain.height();
        const PixelRect sky =
            centred({std::min(area.w, area.h * width / height * 5 / 4), area.h}, area);
        const auto place = [&](std::size_t room) {
            const Rect tiles = rooms[room].area;
            return PixelPoint{sky.x + (2 * tiles.x + tiles.w) * sky.w / (2 * width),
                              sky.y + (2 * tiles.y + tiles.h) * sky.h / (2 * height)};
        };
        float part = linking(age_) * static_cast<float>(level().links.size());
        for (const Link& link : level().links) {
            const Color settled = link.tree ? palette::sand : palette::scarlet;
            draw_star_link(context_.canvas, place(link.a), place(link.b), part,
                           part < 2 ? palette::ivory : settled,
                           link.tree ? Stroke::solid : Stroke::dotted);
            part -= 1;
        }
        for (std::size_t i = 0; i < rooms.size(); ++i) {
            draw_star(context_.canvas, place(i),
                      age_ - static_cast<int>(i * stars_until / rooms.size()));
        }
    }

    Context& context_;
    Opening opening_;
    std::string title_;
    int age_ = 0;
    int last_note_ = 0;
    bool interrupted_ = false;
};

} // namespace

ScenePtr make_generate_scene(Context& context, Opening opening) {
    return std::make_unique<GenerateScene>(context, opening);
}

} // namespace asterion::scenes
