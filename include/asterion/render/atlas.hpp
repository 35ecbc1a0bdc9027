#pragma once

#include "asterion/platform/canvas.hpp"
#include "asterion/render/sprite.hpp"

#include <map>
#include <string>
#include <string_view>

namespace asterion::render {

using platform::Canvas;
using platform::DrawStyle;

/// Every picture of the game, in one texture. It must outlive whatever holds its sprites, and so
/// it can be neither copied nor moved.
class Atlas {
public:
    /// Reads atlas.png and atlas.txt. Throws FileError.
    explicit Atlas(const std::string& assets_folder);
    /// `index` is the text of an atlas.txt, and errors call it `index_path`. Throws FileError.
    Atlas(platform::Image image, std::string_view index, std::string index_path);
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;
    ~Atlas() = default;

    /// Throws FileError if there is no such sprite. It allocates nothing, but it is a search:
    /// keep the reference.
    const Sprite& operator[](std::string_view name) const;
    /// Null if there is no such sprite.
    const Sprite* find(std::string_view name) const;

    using Sprites = std::map<std::string, Sprite, std::less<>>;
    const Sprites& sprites() const { return sprites_; }
    const platform::Texture& texture() const { return texture_; }

    /// Draws one frame with the sprite's anchor at `at`.
    void draw(Canvas& canvas, const Sprite& sprite, PixelPoint at, int frame = 0,
              DrawStyle style = {}) const {
        style.flip_x = style.flip_x != sprite.mirrored;
        canvas.draw(texture_, sprite.source(frame), at - sprite.anchor, style);
    }
    /// Draws one frame with its middle at `centre`, whatever its anchor.
    void draw_centred(Canvas& canvas, const Sprite& sprite, PixelPoint centre, int frame = 0,
                      const DrawStyle& style = {}) const {
        const PixelPoint half{sprite.size.w / 2, sprite.size.h / 2};
        draw(canvas, sprite, centre - half + sprite.anchor, frame, style);
    }

private:
    void read_index(std::string_view index);

    platform::Texture texture_;
    std::string index_path_;
    Sprites sprites_;
};

} // namespace asterion::render
