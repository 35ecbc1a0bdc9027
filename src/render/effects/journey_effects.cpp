#include "effects.hpp"

#include "asterion/render/palette.hpp"
#include "asterion/world/queries.hpp"

/// The part of `Effects` that shows what a journey adds.
namespace asterion::render {

/// Altars, cells and gifts.
void Effects::show_rite(const World& world, const Event& event) {
    const Spot place = spot_of(event.at);
    switch (event.kind) {
    case EventKind::relic_taken:
    case EventKind::rescued:
        spray(place, {24, palette::gold, palette::ivory, 1.6F, 12, 1, true});
        flash(place, palette::ivory);
        break;
    case EventKind::gift:
        spray(place, {16, event.value > 0 ? palette::scarlet : palette::gold, palette::ivory, 1.2F,
                      14, 2, true});
        play(glint_, place, 22, true);
        break;
    case EventKind::cell_opened:
        spray(place, {12, palette::gold, palette::silver, 1.6F, 12, 1, true});
        dust(place + Spot{0, 6}, puff_, 5, 1);
        shake(world, place, 2);
        break;
    case EventKind::sealed:
        dust(place + Spot{0, 6}, large_puff_, 7, 1.2F);
        spray(place, {16, palette::ash, palette::slate, 1.3F, 22, 2});
        break;
    case EventKind::leapt: dust(place + Spot{0, 3}, puff_, 5, 0.9F); break;
    case EventKind::sawed: spray(place, {14, palette::sand, palette::ochre, 1.2F, 6}); break;
    default: break;
    }
}

/// Talos, falling stones, the relics' devices, and the Minotaur's last tricks.
void Effects::show_upheaval(const World& world, const Event& event) {
    const Spot place = spot_of(event.at);
    switch (event.kind) {
    case EventKind::talos_stepped:
        dust(place + Spot{0, 4}, puff_, 3, 0.7F);
        if (in_view(world, tile_of(event.at))) shake(world, place, 1.2F);
        break;
    case EventKind::talos_fell: shatter(world, place, palette::amber, palette::bronze); break;
    case EventKind::stone_loosened:
        spray(place, {8, palette::sand, palette::ash, 0.3F, 50});
        shake(world, place, 2);
        break;
    case EventKind::stone_fell: shatter(world, place, palette::sand, palette::ochre); break;
    case EventKind::netted:
        dust(place, puff_, 6, 1.1F);
        shake(world, place, 3);
        stop_for(4);
        break;
    case EventKind::cow_broke:
        // Unlit, its pale wood would be lost against his hide.
        play(splinters_, place + Spot{0, 6}, 0, true);
        particles_.stain(broken_cow_, 0, place + Spot{0, 4});
        shake(world, place, 5);
        break;
    case EventKind::feinted: show_feint(world, place); break;
    case EventKind::knelt:
        dust(place, large_puff_, 8, 1.2F);
        shake(world, place, 3);
        break;
    case EventKind::rose:
        dust(place, large_puff_, 14, 2.6F);
        spray(place, {40, palette::scarlet, palette::gold, 3, 4, 2, true});
        flash(place, palette::scarlet);
        shake(world, place, 9);
        break;
    default: break;
    }
}

/// The lane that never locked blows away, in the green of his eyes.
void Effects::show_feint(const World& world, Spot place) {
    dust(place, large_puff_, 4, 1.2F);
    const Spot way = unit(spot_of(world.hero.position) - place) * tile_pixels;
    for (int step = 1; step <= 5; ++step) {
        spray(place + way * real(step), {5, palette::leaf, palette::ivory, 0.9F, 1, 2, true});
        particles_.add({.place = place + way * real(step),
                        .rise = 0.3F,
                        .life = 22 + 3 * step,
                        .color = palette::leaf,
                        .sprite = &large_puff_,
                        .glows = true});
    }
}

} // namespace asterion::render
