#include "asterion/render/font.hpp"

#include "asterion/render/letters.hpp"
#include "asterion/text/language.hpp"

#include <charconv>

namespace asterion::render {
namespace {

constexpr std::string_view ellipsis = "…";

std::string glyph_prefix(const Atlas& atlas, Font::Cut cut) {
    return cut == Font::Cut::large && atlas.find("large-glyph-fffd") ? "large-glyph-" : "glyph-";
}

} // namespace

Font::Font(const Atlas& atlas, Cut cut)
    : atlas_(&atlas), replacement_(&atlas[glyph_prefix(atlas, cut) + "fffd"]) {
    const std::string prefix = glyph_prefix(atlas, cut);
    // Names end in four hexadecimal digits, so their order is that of the characters.
    for (auto entry = atlas.sprites().lower_bound(prefix);
         entry != atlas.sprites().end() && entry->first.starts_with(prefix); ++entry) {
        const std::string& name = entry->first;
        std::uint32_t code = 0;
        std::from_chars(name.data() + prefix.size(), name.data() + name.size(), code, 16);
        glyphs_.push_back({code, &entry->second});
    }
}

const Sprite* Font::find(char32_t character) const {
    // The glyphs start with all of ASCII, which so needs no search.
    const std::size_t place = character - U' ';
    if (place < glyphs_.size() && glyphs_[place].character == character)
        return glyphs_[place].sprite;
    const auto found = std::ranges::lower_bound(glyphs_, character, {}, &Glyph::character);
    return found != glyphs_.end() && found->character == character ? found->sprite : nullptr;
}

const Sprite& Font::glyph(char32_t character) const {
    const Sprite* sprite = find(character);
    return sprite != nullptr ? *sprite : *replacement_;
}

bool Font::has(char32_t character) const {
    return find(character) != nullptr;
}

int Font::width(std::string_view text, int scale) const {
    int total = 0;
    while (!text.empty()) {
        total += glyph(take_letter(text).code).size.w;
    }
    return total * scale;
}

std::string_view Font::fit(std::string_view text, int room, int scale) const {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t taken = text.size() - rest.size();
        room -= glyph(take_letter(rest).code).size.w * scale;
        if (room < 0) return text.substr(0, taken);
    }
    return text;
}

int Font::draw(Canvas& canvas, std::string_view text, PixelPoint at, const TextStyle& style) const {
    const int total = width(text, style.scale);
    if (style.align == Align::centre) at.x -= total / 2;
    if (style.align == Align::right) at.x -= total;

    const auto draw_relief = [&](int dx, int dy) {
        draw_run(canvas, text, at + PixelPoint{dx * style.scale, dy * style.scale},
                 palette::night.with_alpha(style.color.a), style.scale);
    };
    if (style.relief != Relief::none) draw_relief(1, 1);
    if (style.relief == Relief::outline) {
        draw_relief(-1, 0);
        draw_relief(1, 0);
        draw_relief(0, -1);
        draw_relief(0, 1);
    }
    draw_run(canvas, text, at, style.color, style.scale);
    return total;
}

int Font::draw_within(Canvas& canvas, std::string_view text, PixelPoint at, const TextStyle& style,
                      int room) const {
    if (width(text, style.scale) <= room) return draw(canvas, text, at, style);
    text::Text cut;
    cut += fit(text, room - width(ellipsis, style.scale), style.scale);
    return draw(canvas, cut += ellipsis, at, style);
}

void Font::draw_run(Canvas& canvas, std::string_view text, PixelPoint at, Color color,
                    int scale) const {
    while (!text.empty()) {
        const char32_t character = take_letter(text).code;
        const Sprite& sprite = glyph(character);
        const PixelRect target{at.x, at.y, sprite.size.w * scale, sprite.size.h * scale};
        if (character != ' ') {
            canvas.stretch(atlas_->texture(), sprite.source(0), target, {.tint = color});
        }
        at.x += target.w;
    }
}

} // namespace asterion::render
