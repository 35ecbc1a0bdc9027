#include "asterion/render/font.hpp"

#include <charconv>

namespace asterion::render {
namespace {

constexpr char32_t replacement_character = 0xfffd;

/// Takes one character off the front of `text`, which must not be empty.
char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    if (lead < 0xc2 || lead > 0xf4) return replacement_character;
    int following = 1 + int{lead >= 0xe0} + int{lead >= 0xf0};
    char32_t character = lead & (0x3fU >> following);
    for (; following > 0; --following) {
        if (text.empty() || (text.front() & 0xc0) != 0x80) return replacement_character;
        character = character << 6 | static_cast<char32_t>(text.front() & 0x3f);
        text.remove_prefix(1);
    }
    return character;
}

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
        total += glyph(take_character(text)).size.w;
    }
    return total * scale;
}

std::string_view Font::fit(std::string_view text, int room, int scale) const {
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t taken = text.size() - rest.size();
        room -= glyph(take_character(rest)).size.w * scale;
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

void Font::draw_run(Canvas& canvas, std::string_view text, PixelPoint at, Color color,
                    int scale) const {
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const Sprite& sprite = glyph(character);
        const PixelRect target{at.x, at.y, sprite.size.w * scale, sprite.size.h * scale};
        if (character != ' ') {
            canvas.stretch(atlas_->texture(), sprite.source(0), target, {.tint = color});
        }
        at.x += target.w;
    }
}

} // namespace asterion::render
