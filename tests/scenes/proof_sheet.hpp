#pragma once

#include "asterion/render/palette.hpp"
#include "platform/paint/painter.hpp"
#include "support/real_atlas.hpp"

#include <algorithm>
#include <map>

namespace asterion::test {

/// A painter that paints nothing, and reads the letters that it is asked for: it finds those that
/// are cut off, run into others, or lie under a panel or across its edge.
class ProofSheet final : public platform::Painter {
public:
    using PixelRect = platform::PixelRect;

    ProofSheet() {
        const render::Atlas& atlas = real_atlas();
        for (const auto& [name, sprite] : atlas.sprites()) {
            if (name.find("glyph-") == std::string::npos) continue;
            const PixelRect source = sprite.source(0);
            const int code = std::stoi(name.substr(name.size() - 4), nullptr, 16);
            glyphs_[{source.x, source.y}] = {code, ink_of(atlas.texture().image(), source)};
        }
    }

    /// What is wrong since the last call. In a list that `scrolls`, a line may be half in view.
    std::vector<std::string> take_faults(bool scrolls) {
        std::vector<std::string> faults;
        for (std::size_t i = 0; i < letters_.size(); ++i) {
            const Letter& letter = letters_[i];
            const char* fault = letter.fault;
            if (letter.code == 0x2026) fault = "ellipsis";
            if (letter.shown.w != letter.ink.w || (!scrolls && letter.shown != letter.ink)) {
                fault = scrolls && letter.shown.h <= 0 ? nullptr : "cut off";
            }
            if (fault != nullptr) faults.push_back(std::string(fault) + ": " + words_up_to(i));
        }
        letters_.clear();
        edges_.clear();
        return faults;
    }

    void resize(platform::PixelSize /*size*/) override {}
    platform::Image read() override { return {}; }

    void fill(PixelRect area, platform::Color color, platform::Blend /*blend*/) override {
        if (color.a < 200) return;
        for (Letter& letter : letters_) {
            if (!intersect(letter.shown, area).empty()) letter.fault = "covered";
        }
        std::erase_if(edges_, [&](PixelRect edge) { return intersect(edge, area) == edge; });
        const bool thin_and_long = std::min(area.w, area.h) == 1 && std::max(area.w, area.h) > 20;
        if (thin_and_long && color == render::palette::bronze) edges_.push_back(area);
    }

    void stamp(const platform::Texture& texture, const platform::Stamp& stamp) override {
        const auto glyph = glyphs_.find({stamp.source.x, stamp.source.y});
        const bool relief = stamp.style.tint.with_alpha(255) == render::palette::night;
        if (&texture != &real_atlas().texture() || glyph == glyphs_.end() || relief) return;
        const int scale = stamp.target.w / stamp.source.w;
        const PixelRect in_cell = glyph->second.ink;
        const PixelRect ink{stamp.target.x + in_cell.x * scale, stamp.target.y + in_cell.y * scale,
                            in_cell.w * scale, in_cell.h * scale};
        Letter letter{glyph->second.code, ink, intersect(ink, stamp.visible)};
        const auto meets = [&](PixelRect other) { return !intersect(other, letter.shown).empty(); };
        if (std::ranges::any_of(letters_, meets, &Letter::shown)) letter.fault = "overlaps";
        if (std::ranges::any_of(edges_, meets)) letter.fault = "across an edge";
        letters_.push_back(letter);
    }

private:
    struct Glyph {
        int code;
        PixelRect ink; ///< Within its cell.
    };

    struct Letter {
        int code;
        PixelRect ink;
        PixelRect shown;
        const char* fault = nullptr;
    };

    static PixelRect ink_of(const platform::Image& atlas, PixelRect cell) {
        platform::PixelPoint least{cell.w, cell.h};
        platform::PixelPoint most{-1, -1};
        for (int i = 0; i < cell.w * cell.h; ++i) {
            const platform::PixelPoint at{i % cell.w, i / cell.w};
            if (atlas.at(cell.x + at.x, cell.y + at.y).a == 0) continue;
            least = {std::min(least.x, at.x), std::min(least.y, at.y)};
            most = {std::max(most.x, at.x), std::max(most.y, at.y)};
        }
        return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
    }

    std::string words_up_to(std::size_t last) const {
        std::string words;
        for (std::size_t i = last - std::min<std::size_t>(last, 24); i <= last; ++i) {
            words += letters_[i].code < 0x80 ? static_cast<char>(letters_[i].code) : '?';
        }
        return words;
    }

    std::map<std::pair<int, int>, Glyph> glyphs_; ///< By place in the atlas.
    std::vector<Letter> letters_;
    std::vector<PixelRect> edges_;
};

} // namespace asterion::test
