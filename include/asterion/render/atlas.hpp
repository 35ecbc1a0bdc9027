#pragma once

#include "asterion/platform/canvas.hpp"
#include "asterion/render/sprite.hpp"

#include <atomic>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace asterion::render {

using platform::Canvas;
using platform::DrawStyle;

/// Every picture of the game, on a few sheets. The common sheet is always in memory. Any other,
/// such as a place's, is read when it is first wanted, by whichever thread is drawing.
///
/// It must outlive whatever holds its sprites, and so it can be neither copied nor moved.
class Atlas {
public:
    /// Reads atlas.png and atlas.txt. Throws FileError.
    explicit Atlas(const std::string& assets_folder);
    /// `index` is the text of an atlas.txt, and errors call it `index_path`. Throws FileError.
    Atlas(platform::Image image, std::string_view index, std::string index_path);
    /// Gives the picture in a file, whose name is counted from the assets folder.
    using SheetReader = std::function<platform::Image(const std::string& file)>;
    Atlas(SheetReader reader, std::string_view index, std::string index_path);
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

    /// The common sheet, which has the font.
    const platform::Texture& texture() const { return *sheets_.front()->texture; }
    /// The sheet that a sprite is on, good until `release_idle`. Throws FileError if it has to be
    /// read and cannot be, as does whatever draws.
    const platform::Texture& texture(const Sprite& sprite) const {
        Sheet& sheet = *sheets_[sprite.sheet];
        if (!sheet.loaded.load(std::memory_order_acquire)) load(sheet);
        sheet.wanted.store(true, std::memory_order_relaxed);
        return *sheet.texture;
    }

    using Hold = std::shared_ptr<const platform::Texture>;
    /// Reads a sprite's sheet now, and keeps it in memory for as long as the result lives.
    Hold hold(const Sprite& sprite) const;
    /// Frees each sheet that nobody holds, and that has not been wanted since the last call.
    /// No other thread may be drawing.
    void release_idle();

    /// Draws one frame with the sprite's anchor at `at`.
    void draw(Canvas& canvas, const Sprite& sprite, PixelPoint at, int frame = 0,
              DrawStyle style = {}) const {
        style.flip_x = style.flip_x != sprite.mirrored;
        canvas.draw(texture(sprite), sprite.source(frame), at - sprite.anchor, style);
    }
    /// Draws one frame with its middle at `centre`, whatever its anchor.
    void draw_centred(Canvas& canvas, const Sprite& sprite, PixelPoint centre, int frame = 0,
                      const DrawStyle& style = {}) const {
        const PixelPoint half{sprite.size.w / 2, sprite.size.h / 2};
        draw(canvas, sprite, centre - half + sprite.anchor, frame, style);
    }

private:
    struct Sheet {
        std::string file;
        PixelSize size;
        Hold texture{}; ///< Null while it is not in memory.
        std::atomic<bool> loaded = false;
        std::atomic<bool> wanted = false;
        std::mutex loading;
    };

    Sheet& add_sheet(std::string_view file, PixelSize size);
    void read_index(std::string_view index);
    void load(Sheet& sheet) const;

    SheetReader reader_;
    std::vector<std::unique_ptr<Sheet>> sheets_;
    std::string index_path_;
    Sprites sprites_;
};

} // namespace asterion::render
