#include "asterion/platform/desktop.hpp"
#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "clip.hpp"
#include "replay_menu.hpp"
#include "scenes/wording.hpp"

namespace asterion::scenes {
namespace {

/// Shows the clip as it is made, and then where it went. Leaving early saves nothing.
class ClipScene final : public MenuScene {
public:
    ClipScene(Context& context, const Watched& watched)
        : MenuScene(context), clip_(context, watched.replay, watched.position, watched.options) {}

    std::string_view name() const override { return "clip"; }
    bool idle() const override { return over_; }

    void tick() override {
        if (!over_) {
            if (const std::optional<std::string> bytes = clip_.work()) save(*bytes);
        }
        MenuScene::tick();
    }

private:
    static constexpr PixelSize picture_size{platform::least_canvas.w / 3,
                                            platform::least_canvas.h / 3};

    void save(const std::string& bytes) {
        over_ = true;
        std::string path = context().data.new_screenshot_path();
        if (path.empty()) return context().stack.pop(); // The data folder says why.
        path.replace(path.rfind('.'), std::string::npos, ".gif");
        try {
            store::write_file(path, bytes);
            path_ = store::absolute_path(path);
            refresh();
        } catch (const FileError& error) {
            context().toasts.warn(store::brief_phrase(error, path).in(context().tr));
            context().stack.pop();
        }
    }

    void copy_path() {
        context().desktop.set_clipboard(path_);
        context().toasts.show(context().tr("Copied {path}", {{"path", path_}}));
    }

    void draw_aside(PixelRect area) override {
        Canvas& canvas = context().canvas;
        const PixelRect frame = centred(Ui::framed(picture_size), area);
        const PixelRect inside = inset(frame, Ui::border_width);
        canvas.fill(inside, platform::black);
        canvas.stretch(clip_.picture(), clip_.picture().bounds(), inside,
                       {.filter = platform::Filter::smooth});
        context().ui.border(frame);
        if (over_) return;
        canvas.fill({inside.x, inside.bottom() - 4, inside.w, 4}, palette::slate);
        canvas.fill({inside.x, inside.bottom() - 4, inside.w * clip_.per_cent_done() / 100, 4},
                    palette::gold);
    }

    Page page() override {
        const Language& tr = context().tr;
        Page page{.title = tr("Animated picture"),
                  .width = 340,
                  .text_lines = 2,
                  .aside = Ui::framed(picture_size)};
        if (path_.empty()) {
            page.text = tr("Drawing it. This takes a few seconds.");
            page.rows.push_back(button_row(tr("Cancel"), [this] { back(); }));
            return page;
        }
        page.text = tr("Saved in *screenshots*, in your data folder, as\n*{file}*",
                       {{"file", literal(store::file_name(path_))}});
        page.rows.push_back(button_row(tr("Copy its path"), [this] { copy_path(); }));
        page.rows.push_back(button_row(tr("Back"), [this] { back(); }));
        return page;
    }

    Clip clip_;
    std::string path_;
    bool over_ = false;
};

} // namespace

ScenePtr make_clip_scene(Context& context, const Watched& watched) {
    return std::make_unique<ClipScene>(context, watched);
}

} // namespace asterion::scenes
