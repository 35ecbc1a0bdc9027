#include "interlude.hpp"

#include "asterion/sound/soundscape.hpp"
#include "asterion/store/files.hpp"
#include "notices.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {

void draw_pending(const Ui& ui, std::string_view words, PixelPoint centre,
                  std::optional<int> per_cent) {
    const int width = std::max(ui.font().width(words), 60) + 16;
    const int height = ui.line() + (per_cent ? 14 : 8);
    const PixelRect plate{centre.x - width / 2, centre.y - height / 2, width, height};
    ui.plate(plate);
    ui.text(words, {centre.x, plate.y + 3}, {palette::gold, Align::centre});
    if (!per_cent) return;
    const PixelRect bar{plate.x + 8, plate.bottom() - 8, plate.w - 16, 3};
    ui.canvas().fill(bar, palette::iron);
    ui.canvas().fill({bar.x, bar.y, bar.w * *per_cent / 100, bar.h}, palette::gold);
}

void Interlude::begin(Context& context, std::string path, std::function<Sequel()> read) {
    path_ = std::move(path);
    errand_ = context.errands.start(
        [work = std::move(read)](const Unwanted& /*unwanted*/) { return work(); });
}

bool Interlude::tick(Context& context) {
    if (!pending()) return true;
    if (context.input.pressed(MenuKey::back)) {
        context.sound.play(sound::Ui::back);
        errand_ = {};
        return false;
    }
    try {
        if (const std::optional<Sequel> sequel = errand_.take()) (*sequel)(context);
    } catch (const FileError& error) {
        warn_of(context, error, path_);
    }
    return !pending();
}

void Interlude::draw(Context& context) const {
    if (!errand_.slow()) return;
    context.ui.dim();
    draw_pending(context.ui, context.tr(reading_label), middle(context.ui.stage_area()));
}

} // namespace asterion::scenes
