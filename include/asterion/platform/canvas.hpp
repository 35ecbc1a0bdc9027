#pragma once

#include "asterion/platform/image.hpp"

#include <memory>
#include <span>
#include <utility>

namespace asterion::platform {

/// How what is drawn (s, with alpha a) meets what is already there (d).
enum class Blend : std::uint8_t {
    alpha,    ///< d = s * a + d * (1 - a)
    replace,  ///< d = s; the cheapest
    multiply, ///< d = s * d; alpha plays no part
    add,      ///< d = s * a + d
};

/// How a texture is sampled when it is stretched.
enum class Filter : std::uint8_t { nearest, smooth };

/// An image that can be drawn, on any canvas.
///
/// It owns its pixels; a copy on the GPU is only a cache, which the canvas makes and makes again.
/// So a texture outlives a lost device, a resize and the window itself, with nothing to rebuild.
class Texture {
public:
    /// Empty: drawing it draws nothing.
    Texture() = default;
    explicit Texture(Image image);
    Texture(Texture&&) noexcept = default;
    Texture& operator=(Texture&&) noexcept = default;
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture() = default;

    const Image& image() const;
    PixelSize size() const { return image().size(); }
    PixelRect bounds() const { return image().bounds(); }

    /// For streaming: call it again before each round of changes. Allocates only when empty.
    Image& edit();

    /// What a painter needs to know whether its cached copy is still good.
    struct Content {
        Image image;
        std::uint64_t revision = 0;
    };
    std::weak_ptr<const Content> content() const { return content_; }

private:
    std::shared_ptr<Content> content_;
};

struct DrawStyle {
    Color tint = white; ///< Multiplies every channel; its alpha is the opacity.
    Blend blend = Blend::alpha;
    Filter filter = Filter::nearest;
    bool flip_x = false;
    bool flip_y = false;
};

/// How a window's pixels are divided into logical ones.
struct Layout {
    int scale = 1;     ///< The largest whole scale that leaves at least `least_canvas`.
    PixelSize logical; ///< Rounded up, so the last column and row may be partly off the window.
};

inline constexpr PixelSize least_canvas{400, 240};

/// What the wider view asks for. A window smaller than this still gets every pixel that it has.
inline constexpr PixelSize least_wide_canvas{480, 330};

Layout layout_for(PixelSize window);
Layout layout_for(PixelSize window, bool wide);

/// Parts of a canvas that must stay visible. Whatever is drawn over one is faint, as a whole, and
/// comes back to full strength over a gap of `feather` pixels.
struct Thinning {
    std::span<const PixelRect> areas;
    int feather = 1;
};

class Painter;

/// A surface of logical pixels. Drawing is clipped, allocates nothing and cannot fail.
class Canvas {
public:
    /// A windowless software canvas of `size` logical pixels, transparent at first: for tests,
    /// screenshots, and pictures that are composed once and kept as `Texture{canvas.read()}`.
    explicit Canvas(PixelSize size);
    /// The window's canvas.
    Canvas(std::unique_ptr<Painter> painter, PixelSize size);
    Canvas(Canvas&&) noexcept;
    Canvas& operator=(Canvas&&) noexcept;
    ~Canvas();

    /// A window's canvas may have another size in every frame.
    PixelSize size() const { return size_; }
    int width() const { return size_.w; }
    int height() const { return size_.h; }
    PixelRect bounds() const { return {0, 0, size_.w, size_.h}; }

    /// Loses the picture and the clip.
    void resize(PixelSize size);

    /// Sets every pixel, whatever the clip.
    void clear(Color color);
    void fill(PixelRect area, Color color, Blend blend = Blend::alpha);
    void plot(PixelPoint at, Color color, Blend blend = Blend::alpha) {
        fill({at.x, at.y, 1, 1}, color, blend);
    }
    /// One pixel thick, with both ends.
    void line(PixelPoint from, PixelPoint to, Color color, Blend blend = Blend::alpha);
    /// One pixel thick, just inside `area`.
    void outline(PixelRect area, Color color, Blend blend = Blend::alpha);

    /// Draws the part `source` of a texture with its top left corner at `at`.
    /// A source that is not wholly inside the texture draws nothing.
    void draw(const Texture& texture, PixelRect source, PixelPoint at,
              const DrawStyle& style = {}) {
        stretch(texture, source, {at.x, at.y, source.w, source.h}, style);
    }
    /// Stretches `source` over `target`. At a whole ratio every texel is an equal rectangle, even
    /// where the canvas's edge cuts it.
    void stretch(const Texture& texture, PixelRect source, PixelRect target,
                 const DrawStyle& style = {});

    PixelRect clip() const { return clip_; }
    void set_clip(PixelRect area) { clip_ = intersect(area, bounds()); }
    void reset_clip() { clip_ = bounds(); }

    /// Returns the one that it replaces. It affects only `Blend::alpha`.
    Thinning set_thinning(Thinning thinning) { return std::exchange(thinning_, thinning); }

    /// The logical pixels drawn so far.
    Image read() const;

private:
    Color thinned(Color color, PixelRect area, Blend blend) const;

    std::unique_ptr<Painter> painter_;
    Thinning thinning_;
    PixelSize size_;
    PixelRect clip_;
};

/// Narrows a canvas's clip for as long as it lives.
class ClipScope {
public:
    ClipScope(Canvas& canvas, PixelRect area) : canvas_(canvas), outer_(canvas.clip()) {
        canvas.set_clip(intersect(area, outer_));
    }
    ClipScope(const ClipScope&) = delete;
    ClipScope& operator=(const ClipScope&) = delete;
    ~ClipScope() { canvas_.set_clip(outer_); }

private:
    Canvas& canvas_;
    PixelRect outer_;
};

/// Sets a canvas's thinning for as long as it lives. The areas must outlive it.
class ThinScope {
public:
    ThinScope(Canvas& canvas, Thinning thinning)
        : canvas_(canvas), outer_(canvas.set_thinning(thinning)) {}
    ThinScope(const ThinScope&) = delete;
    ThinScope& operator=(const ThinScope&) = delete;
    ~ThinScope() { canvas_.set_thinning(outer_); }

private:
    Canvas& canvas_;
    Thinning outer_;
};

} // namespace asterion::platform
