#include "software_painter.hpp"

#include <algorithm>
#include <bit>

namespace asterion::platform {
namespace {

/// Maps the pixels of a target to the texels of a source, along one axis.
struct StampAxis {
    int source_start;
    int source_length;
    int target_start;
    int target_length;
    bool flipped;

    /// The texel that is `index` along the source, in the direction of drawing.
    int texel(int index) const {
        index = std::clamp(index, 0, source_length - 1);
        return source_start + (flipped ? source_length - 1 - index : index);
    }

    /// Where a pixel's centre falls along the source, in 256ths of a texel.
    int place(int pixel) const {
        const std::int64_t centre = std::int64_t{pixel - target_start} * 256 + 128;
        return static_cast<int>(centre * source_length / target_length);
    }

    int nearest(int pixel) const { return texel(place(pixel) >> 8); }
};

StampAxis axis_across(const Stamp& stamp) {
    return {stamp.source.x, stamp.source.w, stamp.target.x, stamp.target.w, stamp.style.flip_x};
}

StampAxis axis_down(const Stamp& stamp) {
    return {stamp.source.y, stamp.source.h, stamp.target.y, stamp.target.h, stamp.style.flip_y};
}

/// `weight` is the share of `b`, in 256ths. Two channels are mixed at once, each in half a word.
Color between(Color a, Color b, std::uint32_t weight) {
    constexpr std::uint32_t pair = 0x00ff00ffU;
    const auto mix = [weight](std::uint32_t from, std::uint32_t to) {
        return ((from & pair) * (256 - weight) + (to & pair) * weight + 0x00800080U) & ~pair;
    };
    const auto from = std::bit_cast<std::uint32_t>(a);
    const auto to = std::bit_cast<std::uint32_t>(b);
    return std::bit_cast<Color>(mix(from, to) >> 8 | mix(from >> 8, to >> 8));
}

} // namespace

void SoftwarePainter::resize(PixelSize size) {
    image_ = Image{size};
    row_.resize(size.w);
    columns_.resize(size.w);
}

void SoftwarePainter::fill(PixelRect area, Color color, Blend blend) {
    if (blend == Blend::alpha && color.a == 255) blend = Blend::replace;
    std::fill_n(row_.begin(), area.w, color);
    lay_row(area, blend, white);
}

void SoftwarePainter::lay_row(PixelRect area, Blend blend, Color tint) {
    ops_.lay({rows_of(image_, {area.x, area.y}), {row_.data(), 0}, {area.w, area.h}, blend, tint});
}

void SoftwarePainter::stamp(const Texture& texture, const Stamp& stamp) {
    const auto& [source, target, visible, style] = stamp;
    if (style.tint.a == 0 && (style.blend == Blend::alpha || style.blend == Blend::add)) return;
    const Image& texels = texture.image();
    if (source.w != target.w || source.h != target.h) {
        return style.filter == Filter::smooth ? stretch_smoothly(texels, stamp)
                                              : stretch(texels, stamp);
    }
    const PixelRect shown = stamp.visible_source();
    PixelRows rows = rows_of(texels, {shown.x, shown.y});
    if (style.flip_y) rows = {rows[shown.h - 1], -rows.pitch};
    ops_.lay({rows_of(image_, {visible.x, visible.y}),
              rows,
              {visible.w, visible.h},
              style.blend,
              style.tint,
              style.flip_x});
}

void SoftwarePainter::stretch(const Image& texels, const Stamp& stamp) {
    const PixelRect visible = stamp.visible;
    const StampAxis across = axis_across(stamp);
    const StampAxis down = axis_down(stamp);
    const std::span columns = std::span{columns_}.first(visible.w);
    for (int x = 0; x < visible.w; ++x) {
        columns[x] = across.nearest(visible.x + x);
    }
    // An enlargement lays each row of texels many times.
    for (int top = visible.y; top < visible.bottom();) {
        const int texel_row = down.nearest(top);
        int bottom = top + 1;
        while (bottom < visible.bottom() && down.nearest(bottom) == texel_row) {
            ++bottom;
        }
        std::ranges::transform(columns, row_.begin(),
                               [row = &texels.at(0, texel_row)](int x) { return row[x]; });
        lay_row({visible.x, top, visible.w, bottom - top}, stamp.style.blend, stamp.style.tint);
        top = bottom;
    }
}

void SoftwarePainter::stretch_smoothly(const Image& texels, const Stamp& stamp) {
    const PixelRect visible = stamp.visible;
    const StampAxis across = axis_across(stamp);
    const StampAxis down = axis_down(stamp);
    const std::span columns = std::span{columns_}.first(visible.w);
    for (int x = 0; x < visible.w; ++x) {
        columns[x] = across.place(visible.x + x) - 128;
    }
    for (int y = visible.y; y < visible.bottom(); ++y) {
        const int v = down.place(y) - 128;
        const auto column = [&](int index) {
            const int x = across.texel(index);
            return between(texels.at(x, down.texel(v >> 8)), texels.at(x, down.texel((v >> 8) + 1)),
                           v & 255);
        };
        int known = -2;
        Color left;
        Color right;
        Color* pixel = row_.data();
        for (const int u : columns) {
            if (u >> 8 != known) {
                known = u >> 8;
                left = column(known);
                right = column(known + 1);
            }
            *pixel++ = between(left, right, u & 255);
        }
        lay_row({visible.x, y, visible.w, 1}, stamp.style.blend, stamp.style.tint);
    }
}

} // namespace asterion::platform
