// The part of Ui that lays out text.

#include "asterion/render/letters.hpp"
#include "asterion/scenes/ui.hpp"

namespace asterion::scenes {
namespace {

constexpr char literal_begins = '\x0e';
constexpr char literal_ends = '\x0f';

/// The smallest thing that is laid out: one letter or one key cap.
struct Atom {
    std::string_view text;
    bool key_cap = false;
    bool stressed = false;

    bool is(char character) const { return !key_cap && text[0] == character; }
};

/// A place in marked-up text. Copy it to come back.
class MarkupCursor {
public:
    explicit MarkupCursor(std::string_view text) : rest_(text) {}

    std::optional<Atom> next() {
        while (!rest_.empty() && take_mark(rest_[0])) {
            rest_.remove_prefix(1);
        }
        if (rest_.empty()) return std::nullopt;
        // The search starts past the first letter, since "]" is a key too.
        const auto close = !literal_ && rest_[0] == '[' ? rest_.find(']', 2) : rest_.npos;
        if (close != rest_.npos) return Atom{take(close + 1).substr(1, close - 1), true};
        return Atom{render::take_letter(rest_).bytes, false, stressed_};
    }

    bool done() const { return !MarkupCursor(*this).next(); }

private:
    bool take_mark(char character) {
        if (character == literal_begins || character == literal_ends) {
            literal_ = character == literal_begins;
            return true;
        }
        if (character != '*' || literal_) return false;
        stressed_ = !stressed_;
        return true;
    }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(length);
        return taken;
    }

    std::string_view rest_;
    bool stressed_ = false;
    bool literal_ = false;
};

struct TextLine {
    MarkupCursor after; ///< Where the next line begins.
    int atoms = 0;
    int width = 0;
};

int atom_width(const Ui& ui, const Atom& atom) {
    return atom.key_cap ? ui.key_cap_width(atom.text) + 1 : ui.font().width(atom.text);
}

/// Breaks at the last space that fits, or inside a word that is wider than the room.
TextLine break_line(const Ui& ui, MarkupCursor cursor, int room) {
    TextLine line{cursor};
    std::optional<TextLine> at_space;
    while (const auto atom = cursor.next()) {
        if (atom->is('\n')) return {cursor, line.atoms, line.width};
        if (atom->is(' ')) at_space = TextLine{cursor, line.atoms, line.width};
        const int width = line.width + atom_width(ui, *atom);
        if (width > room && line.atoms > 0) return at_space.value_or(line);
        line = {cursor, line.atoms + 1, width};
    }
    return line;
}

int aligned_left(int x, int room, int width, Align align) {
    if (align == Align::left) return x;
    return align == Align::centre ? x + (room - width) / 2 : x + room - width;
}

} // namespace

std::string literal(std::string_view text) {
    std::string marked(1, literal_begins);
    for (const char character : text) {
        if (character != literal_ends) marked += character;
    }
    return marked + literal_ends;
}

int Ui::text(std::string_view text, PixelPoint at, const TextStyle& style, int room) const {
    // Smaller letters are better than missing ones.
    if (font().width(text) <= room) return font().draw(canvas_, text, at, style);
    at.y += (line() - regular_.line_height()) / 2;
    return regular_.draw_within(canvas_, text, at, style, room);
}

PixelSize Ui::measure(std::string_view text, int width) const {
    PixelSize size;
    for (MarkupCursor cursor(text); !cursor.done();) {
        const TextLine next = break_line(*this, cursor, width);
        size = {std::max(size.w, next.width), size.h + line()};
        cursor = next.after;
    }
    return size;
}

PixelSize Ui::balance(std::string_view text, int width) const {
    const PixelSize widest = measure(text, width);
    PixelSize best = widest;
    while (best.h > line()) {
        const PixelSize narrower = measure(text, best.w - 6);
        if (narrower.h != widest.h || narrower.w >= best.w) break;
        best = narrower;
    }
    return best;
}

int Ui::paragraph(std::string_view text, PixelRect area, const TextStyle& style) const {
    int y = area.y;
    for (MarkupCursor cursor(text); !cursor.done(); y += line()) {
        const TextLine next = break_line(*this, cursor, area.w);
        int x = aligned_left(area.x, area.w, next.width, style.align);
        for (int i = 0; i < next.atoms; ++i) {
            const Atom atom = cursor.next().value_or(Atom{});
            if (atom.key_cap) {
                key_cap(atom.text, {x, y}, style.color.a);
            } else {
                const Color color = atom.stressed ? palette::gold : style.color;
                font().draw(canvas_, atom.text, {x, y},
                            {.color = color.with_alpha(style.color.a), .relief = style.relief});
            }
            x += atom_width(*this, atom);
        }
        cursor = next.after;
    }
    return y - area.y;
}

} // namespace asterion::scenes
