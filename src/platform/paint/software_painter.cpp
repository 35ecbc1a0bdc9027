#include "software_painter.hpp"

#include "blending.hpp"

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
        if (source_length == target_length) return static_cast<int>(centre);
        return static_cast<int>(centre * source_length / target_length);
    }

    int nearest(int pixel) const { return texel(place(pixel) >> 8); }

    /// The first pixel whose centre falls past the texel at `index`.
    int end_of(int index) const {
        const std::int64_t edge = std::int64_t{index + 1} * target_length * 2;
        return target_start + static_cast<int>((edge + source_length - 1) / (source_length * 2LL));
    }
};

void sample_nearest(std::span<Color> row, const Color* texels, const StampAxis& axis, int first) {
    const int count = static_cast<int>(row.size());
    if (axis.source_length >= axis.target_length) {
        for (int x = 0; x < count; ++x) {
            row[x] = texels[axis.nearest(first + x)];
        }
        return;
    }
    for (int x = 0, index = axis.place(first) >> 8; x < count; ++index) {
        const int end = std::min(axis.end_of(index) - first, count);
        std::fill(row.begin() + x, row.begin() + end, texels[axis.texel(index)]);
        x = end;
    }
}

/// `weight` is the share of `b`, in 256ths.
Color between(Color a, Color b, int weight) {
    const auto mix = [weight](int from, int to) {
        return static_cast<std::uint8_t>((from * (256 - weight) + to * weight + 128) >> 8);
    };
    return {mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.a, b.a)};
}

void sample_smooth(std::span<Color> row, const Image& image, const StampAxis& across,
                   const StampAxis& down, PixelPoint first) {
    const int v = down.place(first.y) - 128;
    const auto column = [&](int index) {
        const int x = across.texel(index);
        return between(image.at(x, down.texel(v >> 8)), image.at(x, down.texel((v >> 8) + 1)),
                       v & 255);
    };
    int known = -2;
    Color left;
    Color right;
    for (Color& pixel : row) {
        const int u = across.place(first.x++) - 128;
        if (u >> 8 != known) {
            known = u >> 8;
            left = column(known);
            right = column(known + 1);
        }
        pixel = between(left, right, u & 255);
    }
}

} // namespace

void SoftwarePainter::resize(PixelSize size) {
    image_ = Image{size};
    row_.resize(size.w);
}

void SoftwarePainter::fill(PixelRect area, Color color, Blend blend) {
    if (blend == Blend::alpha && color.a == 255) blend = Blend::replace;
    const std::span row = std::span{row_}.first(area.w);
    std::ranges::fill(row, color);
    for (int y = area.y; y < area.bottom(); ++y) {
        blend_row({&image_.at(area.x, y), row.size()}, row, blend);
    }
}

void SoftwarePainter::stamp(const Texture& texture, const Stamp& stamp) {
    const auto& [source, target, visible, style] = stamp;
    const Image& image = texture.image();
    const StampAxis across{source.x, source.w, target.x, target.w, style.flip_x};
    const StampAxis down{source.y, source.h, target.y, target.h, style.flip_y};
    const std::span row = std::span{row_}.first(visible.w);
    const bool stretched = source.w != target.w || source.h != target.h;
    const bool smooth = stretched && style.filter == Filter::smooth;
    const bool straight = source.w == target.w && !style.flip_x;
    const bool tinted = style.tint != white;
    const int first_texel = across.nearest(visible.x);

    int sampled = -1; // The texture's row that `row` holds: an enlargement uses each many times.
    for (int y = visible.y; y < visible.bottom(); ++y) {
        const std::span pixels{&image_.at(visible.x, y), row.size()};
        const int texel_row = down.nearest(y);
        if (straight && !smooth && !tinted) {
            blend_row(pixels, {&image.at(first_texel, texel_row), row.size()}, style.blend);
            continue;
        }
        if (smooth || texel_row != sampled) {
            if (smooth) {
                sample_smooth(row, image, across, down, {visible.x, y});
            } else if (straight) {
                std::copy_n(&image.at(first_texel, texel_row), row.size(), row.begin());
            } else {
                sample_nearest(row, &image.at(0, texel_row), across, visible.x);
            }
            if (tinted) tint_row(row, style.tint);
            sampled = texel_row;
        }
        blend_row(pixels, row, style.blend);
    }
}

} // namespace asterion::platform
