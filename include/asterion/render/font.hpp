#pragma once

#include "asterion/render/atlas.hpp"
#include "asterion/render/palette.hpp"

#include <string_view>
#include <vector>

namespace asterion::render {

enum class Align : std::uint8_t { left, centre, right };

/// What sets text off from its background.
enum class Relief : std::uint8_t {
    none,
    shadow,  ///< Below and to the right.
    outline, ///< All round, for text over the world.
};

struct TextStyle {
    Color color = palette::ivory; ///< Its alpha fades the relief too.
    Align align = Align::left;    ///< Which part of the line lies at the given x.
    Relief relief = Relief::shadow;
    int scale = 1;
};

/// One cut of the pixel font. Text is one line of UTF-8; a character that the font lacks, or a
/// broken sequence, shows as the replacement glyph. Only the constructor allocates.
class Font {
public:
    enum class Cut : std::uint8_t { regular, large };

    /// Throws FileError if the atlas lacks the cut's replacement glyph.
    explicit Font(const Atlas& atlas, Cut cut = Cut::regular);

    int line_height(int scale = 1) const { return replacement_->size.h * scale; }
    int width(std::string_view text, int scale = 1) const;
    /// The longest start of `text` that is at most `room` pixels wide. It splits no character.
    std::string_view fit(std::string_view text, int room, int scale = 1) const;
    bool has(char32_t character) const;

    /// `at.y` is the top of the line. Returns the width drawn.
    int draw(Canvas& canvas, std::string_view text, PixelPoint at,
             const TextStyle& style = {}) const;

    /// The same, but text that is wider than `room` ends in an ellipsis.
    int draw_within(Canvas& canvas, std::string_view text, PixelPoint at, const TextStyle& style,
                    int room) const;

private:
    struct Glyph {
        char32_t character;
        const Sprite* sprite;
    };

    const Sprite* find(char32_t character) const;
    const Sprite& glyph(char32_t character) const;
    void draw_run(Canvas& canvas, std::string_view text, PixelPoint at, Color color,
                  int scale) const;

    const Atlas* atlas_;
    const Sprite* replacement_;
    std::vector<Glyph> glyphs_; ///< In order of character.
};

} // namespace asterion::render
