#include "showcase.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace asterion::scenes {

void ShowcaseScene::tick() {
    const int before = menu().selected();
    if (context().input.active()) resting_ = false;
    MenuScene::tick();
    if (menu().selected() != before) age_ = 0;
    if (!resting_) ++age_;
}

std::function<void()> ShowcaseScene::read_on() {
    return [this] {
        if (!context().input.click)
            menu().select(cycled(menu().selected(), 1, menu().rows().size()));
    };
}

void ShowcaseScene::draw_exhibit(PixelRect area, std::string_view sprite_name, bool known) const {
    const Context& game = context();
    const PixelRect niche = inset(area, Ui::border_width);
    const PixelPoint centre = middle(niche);
    {
        const platform::ClipScope inside(game.canvas, niche);
        game.canvas.fill(niche, palette::coal);
        for (int radius = 14; radius <= 56; radius += 14) {
            for (int row = -radius; row <= radius; ++row) {
                const auto half = static_cast<int>(std::sqrt(radius * radius - row * row));
                game.canvas.fill({centre.x - half, centre.y + row, 2 * half, 1},
                                 (known ? palette::amber : palette::sky).with_alpha(20));
            }
        }
        const render::Sprite& sprite = game.atlas[sprite_name];
        const int scale = std::clamp((niche.h - 8) / sprite.size.h, 1, 3);
        PixelRect target = centred({sprite.size.w * scale, sprite.size.h * scale}, niche);
        // What has no motion of its own floats.
        constexpr std::array heights{0, 1, 2, 2, 1, 0, -1, -1};
        if (known && sprite.period() == 1) target.y -= heights[age_ / 14 % heights.size()];
        game.canvas.stretch(
            game.atlas.texture(sprite), sprite.source(known ? sprite.frame_at(age_) : 0), target,
            {.tint = known ? platform::white : platform::black, .flip_x = sprite.mirrored});
    }
    game.ui.border(area);
}

} // namespace asterion::scenes
