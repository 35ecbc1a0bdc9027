#pragma once

#include "asterion/render/palette.hpp"
#include "asterion/text/utf8.hpp"
#include "platform/paint/painter.hpp"
#include "support/real_atlas.hpp"

#include <utf8.h>

#include <algorithm>
#include <functional>
#include <unordered_map>
#include <utility>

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
            const auto code =
                static_cast<char32_t>(std::stoi(name.substr(name.size() - 4), nullptr, 16));
            const PixelRect ink = ink_of(atlas.texture().image(), source);
            if (ink.empty()) continue;
            const Glyph& first =
                glyphs_.try_emplace(place_of(source), Glyph{code, ink}).first->second;
            if (first.code != code) twins_[code] = first.code;
        }
    }

    /// Letters of different scripts that share a glyph are read as the first of them.
    std::string as_read(std::string_view words) const {
        std::string read;
        while (!words.empty()) {
            const char32_t code = text::take_character(words).code;
            const auto twin = twins_.find(code);
            utf8::append(twin != twins_.end() ? twin->second : code, std::back_inserter(read));
        }
        return read;
    }

    struct Reading {
        std::string words; ///< All that was drawn, with a space wherever the pen jumped.
        std::vector<std::string> faults;
    };

    /// What was drawn since the last call. In a list that `scrolls`, a line may be half in view.
    /// An ellipsis is a fault unless `is_meant` knows the word that it ends.
    Reading take(bool scrolls = false, const std::function<bool(std::string_view)>& is_meant = {}) {
        Reading reading;
        std::size_t quiet_until = 0;
        for (const Letter& letter : letters_) {
            const char* fault = letter.fault;
            if (letter.shown.w != letter.ink.w || (!scrolls && letter.shown != letter.ink)) {
                fault = scrolls && letter.shown.h <= 0 ? nullptr : "cut off";
            }
            const std::string_view so_far = std::string_view(words_).substr(0, letter.end);
            if (so_far.ends_with("…") &&
                !(is_meant && is_meant(so_far.substr(so_far.rfind(' ') + 1))))
                fault = "ellipsis";
            if (fault == nullptr || letter.end < quiet_until) continue;
            reading.faults.push_back(std::string(fault) + ": " + words_around(letter.end));
            quiet_until = letter.end + 150;
        }
        reading.words = std::exchange(words_, {});
        letters_.clear();
        edges_.clear();
        return reading;
    }

    /// On a map, which is made of faint dots, even one over a letter is a fault.
    bool inked = false;

    void resize(platform::PixelSize /*size*/) override {}
    platform::Image read() override { return {}; }

    void fill(PixelRect area, platform::Color color, platform::Blend /*blend*/) override {
        if (inked) each_letter_in(area, [](Letter& letter) { letter.fault = "inked over"; });
        // Single dots are the outline of a figure that passes behind the HUD.
        if (color.a < 200 || area.w * area.h == 1) return;
        each_letter_in(area, [](Letter& letter) { letter.fault = "covered"; });
        if (std::max(area.w, area.h) <= 20) return;
        std::erase_if(edges_, [&](PixelRect edge) { return intersect(edge, area) == edge; });
        if (std::min(area.w, area.h) == 1 && color == render::palette::bronze)
            edges_.push_back(area);
    }

    void stamp(const platform::Texture& texture, const platform::Stamp& stamp) override {
        const bool relief = stamp.style.tint.with_alpha(255) == render::palette::night;
        if (relief || &texture != &real_atlas().texture()) return;
        const auto glyph = glyphs_.find(place_of(stamp.source));
        if (glyph == glyphs_.end()) return;
        const int scale = stamp.target.w / stamp.source.w;
        const PixelRect in_cell = glyph->second.ink;
        const PixelRect ink{stamp.target.x + in_cell.x * scale, stamp.target.y + in_cell.y * scale,
                            in_cell.w * scale, in_cell.h * scale};
        if (stamp.target.x != pen_.x || stamp.target.y != pen_.y || words_.empty()) words_ += ' ';
        pen_ = {stamp.target.right(), stamp.target.y};
        utf8::append(glyph->second.code, std::back_inserter(words_));
        Letter letter{words_.size(), ink, intersect(ink, stamp.visible)};
        each_letter_in(letter.shown, [&](Letter& /*other*/) { letter.fault = "overlaps"; });
        const auto meets = [&](const PixelRect& edge) { return meet(edge, letter.shown); };
        if (std::ranges::any_of(edges_, meets)) letter.fault = "across an edge";
        letters_.push_back(letter);
    }

private:
    struct Glyph {
        char32_t code;
        PixelRect ink; ///< Within its cell.
    };

    struct Letter {
        std::size_t end; ///< In `words_`.
        PixelRect ink;
        PixelRect shown;
        const char* fault = nullptr;
    };

    static int place_of(PixelRect source) { return source.y * 65536 + source.x; }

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

    /// Whole words, with a bar at that place.
    std::string words_around(std::size_t at) const {
        const std::size_t from = words_.rfind(' ', at - std::min<std::size_t>(at, 45)) + 1;
        return words_.substr(from, at - from) + "|" +
               words_.substr(at, words_.find(' ', at + 20) - at);
    }

    /// Spelt out, since this runs for each pair of letters, and tests are built unoptimised.
    static bool meet(const PixelRect& a, const PixelRect& b) {
        return a.y < b.y + b.h && b.y < a.y + a.h && a.x < b.x + b.w && b.x < a.x + a.w &&
               a.h > 0 && b.h > 0;
    }

    template <class Visit>
    void each_letter_in(const PixelRect& area, Visit visit) {
        for (Letter *letter = letters_.data(), *end = letter + letters_.size(); letter != end;
             ++letter) {
            if (meet(letter->shown, area)) visit(*letter);
        }
    }

    std::unordered_map<char32_t, char32_t> twins_;
    std::string words_;
    platform::PixelPoint pen_;
    std::unordered_map<int, Glyph> glyphs_; ///< By place in the atlas.
    std::vector<Letter> letters_;
    std::vector<PixelRect> edges_;
};

} // namespace asterion::test
