#include "asterion/career/feats.hpp"
#include "ship.hpp"
#include "showcase.hpp"

namespace asterion::scenes {
namespace {

class FeatsScene final : public ShowcaseScene {
public:
    using ShowcaseScene::ShowcaseScene;

    std::string_view name() const override { return "feats"; }

private:
    Page page() override {
        const text::Language& tr = context().tr;
        Page page{.title = tr("Feats"),
                  .width = 350,
                  .fills_height = true,
                  .aside = {84, 88},
                  .confirm_label = tr("Next")};
        for (const career::Feat& feat : career::feats()) {
            Row row = button_row(tr(feat.title), read_on(), tr(feat.sentence));
            const int done = career::progress_of(book().progress, feat);
            if (done == feat.goal) {
                row.value = "*★*";
            } else if (feat.goal > 1) {
                row.value = std::to_string(done) + "/" + std::to_string(feat.goal);
            }
            page.rows.push_back(std::move(row));
        }
        return page;
    }

    /// Its seal, over a bar with a notch for each step.
    void draw_aside(PixelRect area) override {
        const Ui& ui = context().ui;
        const career::Feat& feat = career::feats()[static_cast<std::size_t>(menu().selected())];
        const int done = career::progress_of(book().progress, feat);
        draw_exhibit({area.x, area.y, area.w, area.w},
                     done == feat.goal ? "grade-laurel" : "grade-clay", true);
        const PixelRect bar{area.x + 1, area.y + area.w + 5, area.w - 1, 5};
        for (int step = 0; step < feat.goal; ++step) {
            const int left = bar.w * step / feat.goal;
            ui.canvas().fill(
                {bar.x + left, bar.y, bar.w * (step + 1) / feat.goal - left - 1, bar.h},
                step < done ? palette::amber : palette::iron);
        }
        ui.text(context().tr("{done} of {goal}", {{"done", done}, {"goal", feat.goal}}),
                {middle(bar).x, bar.bottom() + 2}, {palette::silver, Align::centre}, area.w);
    }
};

} // namespace

ScenePtr make_feats_scene(Context& context, const Logbook& book) {
    return std::make_unique<FeatsScene>(context, book);
}

} // namespace asterion::scenes
