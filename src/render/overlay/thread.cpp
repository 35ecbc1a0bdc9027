#include "thread.hpp"

#include "asterion/render/palette.hpp"
#include "render/base/colour_mixing.hpp"

namespace asterion::render {
namespace {

/// A longer path has left the screen, and seldom comes back.
constexpr int most_tiles_of_thread = 160;

enum class Pass : std::uint8_t { glow, shadow, yarn };

/// Lays the thread pixel by pixel, with bright beads that run toward its end.
class Strand {
public:
    Strand(const Frame& frame, Pass pass)
        : frame_(frame), pass_(pass), last_(nearest(frame.hero)) {}

    /// From one point to another, pulled toward a third.
    void curve(Spot from, Spot bend, Spot to) {
        for (int step = 1; step <= tile_pixels; ++step) {
            const float share = fraction(step, tile_pixels);
            run_to(nearest(between(between(from, bend, share), between(bend, to, share), share)));
        }
    }

private:
    void run_to(PixelPoint to) {
        while (last_ != to) {
            last_ = {approach(last_.x, to.x, 1), approach(last_.y, to.y, 1)};
            ++laid_;
            if (frame_.tiles.contains(tile_under(last_))) lay();
        }
    }

    void lay() const {
        constexpr int spacing = 48;
        const int bead = ((laid_ - frame_.clock * 3 / 2) % spacing + spacing) % spacing;
        const float heat = fraction(bead - spacing + 12, 11);
        if (pass_ == Pass::glow) {
            frame_.canvas.fill(frame_.on_canvas({last_.x - 2, last_.y - 2, 5, 5}),
                               faded(palette::red, 0.04F + 0.08F * heat), Blend::add);
            return;
        }
        if (pass_ == Pass::shadow) return frame_.fill({last_.x, last_.y, 2, 2}, palette::gore);
        frame_.plot(last_, mixed(platform::rgb(0xff3428), palette::ivory, heat));
    }

    const Frame& frame_;
    Pass pass_;
    PixelPoint last_;
    int laid_ = 0;
};

/// How many of the path's tiles the thread has run out over.
int tiles_unwound(const Frame& frame, int held_for) {
    const int whole = static_cast<int>(frame.world.derived.thread.size());
    return std::min({whole, 1 + held_for * 3 / 2, most_tiles_of_thread});
}

} // namespace

void light_thread(const Frame& frame, int held_for, Light& light) {
    for (int i = 1; i < tiles_unwound(frame, held_for); ++i) {
        const float pulse = 0.2F + 0.07F * frame.wave(32, real(-i) / 3);
        light.add(frame, frame.world.derived.thread[static_cast<std::size_t>(i)],
                  faded(platform::rgb(0xff2818), pulse));
    }
}

void draw_thread(const Frame& frame, int held_for) {
    const std::vector<Tile>& path = frame.world.derived.thread;
    const int last = static_cast<int>(path.size()) - 1;
    if (last < 1) return;
    // Each knot is drawn toward its neighbours, which turns a staircase of tiles into a slope.
    const auto knot = [&](int index) {
        if (index <= 0) return frame.hero;
        const auto tile = [&](int i) {
            return spot_of(path[static_cast<std::size_t>(std::min(i, last))]);
        };
        if (index >= last) return tile(last);
        const Spot before = index == 1 ? frame.hero : tile(index - 1);
        const Spot after = tile(index + 1);
        const Spot along = unit(after - before);
        const float sway = 1.8F * frame.wave(70, real(last - index) * 0.21F);
        return between(tile(index), between(before, after, 0.5F), 0.5F) + square_to(along) * sway;
    };
    for (const Pass pass : {Pass::glow, Pass::shadow, Pass::yarn}) {
        Strand strand(frame, pass);
        for (int i = 0; i < tiles_unwound(frame, held_for); ++i) {
            const Spot bend = knot(i);
            strand.curve(between(knot(i - 1), bend, 0.5F), bend, between(bend, knot(i + 1), 0.5F));
        }
    }
}

} // namespace asterion::render
