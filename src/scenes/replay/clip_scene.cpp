#include "asterion/scenes/menu.hpp"
#include "asterion/store/data_folder.hpp"
#include "clip.hpp"
#include "projector.hpp"
#include "replay_menu.hpp"
#include "scenes/ui/interlude.hpp"
#include "scenes/ui/notices.hpp"
#include "scenes/wording.hpp"

#include <utility>

namespace asterion::scenes {
namespace {

/// Shows the clip as it is made, and then where it went. Leaving while it is drawn saves nothing.
class ClipScene final : public MenuScene {
public:
    ClipScene(Context& context, Watched watched)
        : MenuScene(context), watched_(std::move(watched)) {}

    std::string_view name() const override { return "clip"; }
    bool idle() const override { return saved_; }

    void tick() override {
        await_saving();
        MenuScene::tick();
        if (!std::exchange(begun_, true)) draw_on(nullptr);
        std::optional<Stint> stint = drawing_.take();
        if (!stint) return;
        picture_.edit() = stint->clip->picture();
        per_cent_ = stint->clip->per_cent_done();
        if (stint->file) {
            save(std::move(*stint->file));
        } else {
            draw_on(std::move(stint->clip));
        }
    }

private:
    static constexpr PixelSize picture_size{platform::least_canvas.w / 3,
                                            platform::least_canvas.h / 3};
    /// The clip comes back to be looked at after this many slices.
    static constexpr int slices_a_stint = 3;

    struct Stint {
        std::unique_ptr<Clip> clip;
        std::optional<std::string> file;
    };

    /// With no clip, it begins one.
    void draw_on(std::unique_ptr<Clip> clip) {
        drawing_ =
            context().errands.start([&atlas = context().atlas, watched = watched_,
                                     sent = std::move(clip)](const Unwanted& unwanted) mutable {
                if (!sent)
                    sent = std::make_unique<Clip>(atlas, watched.reel, watched.position,
                                                  watched.options);
                Stint stint{std::move(sent), {}};
                for (int slices = 0; slices < slices_a_stint && !stint.file && !unwanted;) {
                    stint.file = stint.clip->work();
                    if (stint.clip->picture().size().w > 0) ++slices;
                }
                return stint;
            });
    }

    void save(std::string bytes) {
        path_ = context().data.new_screenshot_path();
        if (path_.empty()) return give_up(); // The data folder says why.
        path_.replace(path_.rfind('.'), std::string::npos, ".gif");
        saving_ = context().errands.start(
            [path = path_, file = std::move(bytes)](const Unwanted& /*unwanted*/) {
                store::write_file(path, file);
                return store::absolute_path(path);
            });
    }

    void await_saving() {
        try {
            const std::optional<std::string> path = saving_.take();
            if (!path) return;
            path_ = *path;
            saved_ = true;
            refresh();
        } catch (const FileError& error) {
            warn_of(context(), error, path_);
            give_up();
        }
    }

    /// Once only, though the player may cancel in the very tick that it fails.
    void give_up() {
        if (!std::exchange(leaving_, true)) context().stack.pop();
    }

    void back() override {
        if (!std::exchange(leaving_, true)) MenuScene::back();
    }

    void draw_aside(PixelRect area) override {
        Canvas& canvas = context().canvas;
        const PixelRect frame = centred(Ui::framed(picture_size), area);
        const PixelRect inside = inset(frame, Ui::border_width);
        canvas.fill(inside, platform::black);
        canvas.stretch(picture_, picture_.bounds(), inside, {.filter = platform::Filter::smooth});
        context().ui.border(frame);
        if (saved_) return;
        if (drawing_.slow() && picture_.size().w == 0)
            draw_pending(context().ui, context().tr(seeking_label), middle(inside));
        canvas.fill({inside.x, inside.bottom() - 4, inside.w, 4}, palette::slate);
        canvas.fill({inside.x, inside.bottom() - 4, inside.w * per_cent_ / 100, 4}, palette::gold);
    }

    Page page() override {
        const Language& tr = context().tr;
        Page page{.title = tr("Animated picture"),
                  .width = 340,
                  .text_lines = 2,
                  .aside = Ui::framed(picture_size)};
        if (!saved_) {
            page.text = tr("Drawing it. This takes a few seconds.");
            page.rows.push_back(button_row(tr("Cancel"), [this] { back(); }));
            return page;
        }
        page.text = tr("Saved in *screenshots*, in your data folder, as\n*{file}*",
                       {{"file", literal(store::file_name(path_))}});
        page.rows.push_back(
            button_row(tr("Copy its path"), [this] { copy_path(context(), path_); }));
        page.rows.push_back(button_row(tr("Back"), [this] { back(); }));
        return page;
    }

    Watched watched_;
    Errand<Stint> drawing_;
    Errand<std::string> saving_;
    platform::Texture picture_;
    int per_cent_ = 0;
    std::string path_;
    bool begun_ = false;
    bool saved_ = false;
    bool leaving_ = false;
};

} // namespace

ScenePtr make_clip_scene(Context& context, const Watched& watched) {
    return std::make_unique<ClipScene>(context, watched);
}

} // namespace asterion::scenes
