#include "coach.hpp"

#include "asterion/sound/soundscape.hpp"
#include "asterion/world/queries.hpp"
#include "scenes/play/session.hpp"
#include "scenes/wording.hpp"

#include <algorithm>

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
    const Session& session = context_.session;
    const Advice before = text();
    if (session.is_prologue()) {
        instruction_ = prologue_instruction(session.world());
    } else if (context_.settings.game.hints) {
        hints_.observe(session.world(), session.events());
    }
    if (!text().empty() && text() != before) context_.sound.play(sound::Ui::hint);
}

Advice Coach::text() const {
    if (context_.session.is_prologue()) return instruction_.text;
    return context_.settings.game.hints ? hints_.text() : Advice{};
}

int Coach::draw(PixelRect area) {
    if (instruction_.marker) draw_marker(*instruction_.marker);
    if (text().empty()) return 0;
    const Ui& ui = context_.ui;
    name_keys(text(), context_, named_);
    const PixelSize size = ui.balance(named_, area.w - 14);
    PixelRect plate = centred({size.w + 14, size.h + 7}, area);
    plate.y = area.y;
    const int opacity = context_.session.is_prologue() ? 255 : hints_.opacity();
    ui.plate(plate, hides_a_foe(plate) ? opacity / 4 : opacity);
    ui.paragraph(named_, {plate.x + 7, plate.y + 2, size.w, size.h},
                 {palette::ivory.with_alpha(opacity), Align::centre, render::Relief::outline});
    return plate.h;
}

bool Coach::hides_a_foe(PixelRect plate) const {
    const World& world = context_.session.world();
    if (charge_lane(world)) return true;
    // A figure stands above its feet.
    const PixelRect feet{plate.x - 8, plate.y, plate.w + 16, plate.h + 28};
    const auto hidden = [&](Position position) {
        return feet.contains(context_.session.display().view.on_canvas(position)) &&
               in_view(world, tile_of(position));
    };
    return (is_at_large(world) && hidden(world.minotaur->position)) ||
           std::ranges::any_of(world.shades, [&](const Shade& shade) {
               return shade.state != ShadeState::dissolved && hidden(shade.position);
           });
}

/// A bobbing arrow over a tile, or at the edge of the screen on the way to it.
void Coach::draw_marker(Tile tile) const {
    const PixelPoint place = context_.session.display().view.on_canvas(centre_of(tile));
    const int x = std::clamp(place.x, 14, context_.canvas.width() - 14);
    const int y = std::clamp(place.y, 90, context_.canvas.height() - 50);
    const int bob = std::abs(context_.session.world().tick / 5 % 8 - 4);
    const auto draw = [&](std::string_view arrow, PixelPoint at) {
        context_.ui.title_font().draw(context_.canvas, arrow, at - PixelPoint{0, 7},
                                      {palette::gold, Align::centre, render::Relief::outline});
    };
    if (x != place.x) {
        draw(place.x > x ? "►" : "◄", {place.x > x ? x - bob : x + bob, y});
    } else {
        draw(place.y < y ? "▲" : "▼", {x, y - 14 - bob});
    }
}

} // namespace asterion::scenes
