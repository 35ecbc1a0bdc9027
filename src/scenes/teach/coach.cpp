#include "coach.hpp"

#include "asterion/sound/soundscape.hpp"
#include "asterion/world/queries.hpp"
#include "scenes/advice.hpp"
#include "scenes/play/session.hpp"
#include "scenes/wording.hpp"

#include <algorithm>
#include <utility>

namespace asterion::scenes {

Coach::Coach(Context& context) : context_(context), hints_(context.data) {
    named_.reserve(256);
}

void Coach::resume() {
    hints_.recall();
    if (context_.session.is_prologue())
        instruction_ = prologue_instruction(context_.session.world());
}

void Coach::observe() {
    Session& session = context_.session;
    if (session.is_prologue()) {
        instruction_ = prologue_instruction(session.world());
    } else if (context_.settings.game.hints) {
        hints_.observe(session.world(), session.events(), session.display().hud.urgency());
    }
    if (speaks() && std::exchange(last_announced_, text()) != text())
        context_.sound.play(sound::Ui::hint);
}

Advice Coach::text() const {
    Session& session = context_.session;
    if (!session.is_prologue()) return context_.settings.game.hints ? hints_.text() : Advice{};
    const bool answered = session.display().hud.urgency() == render::Urgency::answer;
    return answered && !charge_lane(session.world()) ? Advice{} : words_of(instruction_.lesson);
}

int Coach::draw(PixelRect area) {
    const World& world = context_.session.world();
    if (instruction_.marker && instruction_.marker != tile_of(world.hero.position))
        draw_marker(*instruction_.marker, 14);
    if (!speaks()) return 0;
    if (const std::optional<Tile> subject = hints_.subject()) draw_marker(*subject, 28);
    const Ui& ui = context_.ui;
    name_keys(text(), context_, named_);
    constexpr PixelSize padding{12, 6};
    const PixelRect header = render::Hud::header_area(context_.canvas.size(), world);
    const bool fits = ui.measure(named_, header.w - padding.w).h <= 2 * ui.line();
    // Under the header, the omen's name would be in the way.
    const bool hemmed_in = world.level.omen && !context_.settings.video.large_text;
    const PixelRect room = fits || hemmed_in ? header : area;
    const PixelSize size = ui.balance(named_, room.w - padding.w);
    const int width = size.w + padding.w;
    const PixelRect plate{std::clamp((context_.canvas.width() - width) / 2, room.x,
                                     std::max(room.x, room.right() - width)),
                          room.y, width, size.h + padding.h};
    ui.plate(plate);
    ui.paragraph(named_, {plate.x + padding.w / 2, plate.y + 2, size.w, size.h},
                 {palette::ivory, Align::centre, render::Relief::outline});
    return std::max(0, plate.bottom() - area.y);
}

/// A bobbing arrow over a tile, or at the edge of the screen on the way to it.
void Coach::draw_marker(Tile tile, int height) const {
    const PixelPoint place = context_.session.display().view.on_canvas(centre_of(tile));
    const int x = std::clamp(place.x, 14, context_.canvas.width() - 14);
    const int y = std::clamp(place.y, 60 + height, context_.canvas.height() - 50);
    const int bob = std::abs(context_.session.world().tick / 5 % 8 - 4);
    const auto draw = [&](std::string_view arrow, PixelPoint at) {
        context_.ui.title_font().draw(context_.canvas, arrow, at - PixelPoint{0, 7},
                                      {palette::gold, Align::centre, render::Relief::outline});
    };
    if (x != place.x) {
        draw(place.x > x ? "►" : "◄", {place.x > x ? x - bob : x + bob, y});
    } else {
        draw(place.y < y ? "▲" : "▼", {x, y - height - bob});
    }
}

} // namespace asterion::scenes
