#include "asterion/platform/canvas.hpp"

#include "software_painter.hpp"

#include <cstdlib>

namespace asterion::platform {

Texture::Texture(Image image) : content_(std::make_shared<Content>(Content{std::move(image)})) {}

const Image& Texture::image() const {
    static const Image nothing;
    return content_ ? content_->image : nothing;
}

Image& Texture::edit() {
    if (!content_) content_ = std::make_shared<Content>();
    ++content_->revision;
    return content_->image;
}

Layout layout_for(PixelSize window) {
    return layout_for(window, false);
}

Layout layout_for(PixelSize window, bool wide) {
    const PixelSize least = wide ? least_wide_canvas : least_canvas;
    const int scale = std::max(1, std::min(window.w / least.w, window.h / least.h));
    // A tiling desktop may ignore the window's least size. The picture is then cut, not crushed.
    return {scale,
            {std::max((window.w + scale - 1) / scale, least_canvas.w),
             std::max((window.h + scale - 1) / scale, least_canvas.h)}};
}

Canvas::Canvas(PixelSize size) : Canvas(std::make_unique<SoftwarePainter>(), size) {}

Canvas::Canvas(std::unique_ptr<Painter> painter, PixelSize size) : painter_(std::move(painter)) {
    resize(size);
}

Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;
Canvas::~Canvas() = default;

void Canvas::resize(PixelSize size) {
    size_ = {std::max(size.w, 0), std::max(size.h, 0)};
    painter_->resize(size_);
    reset_clip();
}

void Canvas::clear(Color color) {
    if (!bounds().empty()) painter_->fill(bounds(), color, Blend::replace);
}

void Canvas::fill(PixelRect area, Color color, Blend blend) {
    const PixelRect visible = intersect(area, clip_);
    if (!visible.empty()) painter_->fill(visible, thinned(color, visible, blend), blend);
}

// Bresenham's line, so that a GPU draws the same pixels as the software painter.
void Canvas::line(PixelPoint from, PixelPoint to, Color color, Blend blend) {
    const int dx = std::abs(to.x - from.x);
    const int dy = std::abs(to.y - from.y);
    if (dx == 0 || dy == 0) {
        fill({std::min(from.x, to.x), std::min(from.y, to.y), dx + 1, dy + 1}, color, blend);
        return;
    }
    const PixelPoint step{from.x < to.x ? 1 : -1, from.y < to.y ? 1 : -1};
    for (int error = dx - dy; from != to;) {
        plot(from, color, blend);
        const int doubled = 2 * error;
        if (doubled >= -dy) {
            error -= dy;
            from.x += step.x;
        }
        if (doubled <= dx) {
            error += dx;
            from.y += step.y;
        }
    }
    plot(to, color, blend);
}

void Canvas::outline(PixelRect area, Color color, Blend blend) {
    if (area.w <= 2 || area.h <= 2) return fill(area, color, blend);
    fill({area.x, area.y, area.w, 1}, color, blend);
    fill({area.x, area.bottom() - 1, area.w, 1}, color, blend);
    fill({area.x, area.y + 1, 1, area.h - 2}, color, blend);
    fill({area.right() - 1, area.y + 1, 1, area.h - 2}, color, blend);
}

void Canvas::stretch(const Texture& texture, PixelRect source, PixelRect target,
                     const DrawStyle& style) {
    const PixelRect visible = intersect(target, clip_);
    if (visible.empty() || source.empty() || intersect(source, texture.bounds()) != source) return;
    Stamp stamp{source, target, visible, style};
    if (!thinning_.areas.empty()) stamp.style.tint = thinned(style.tint, visible, style.blend);
    painter_->stamp(texture, stamp);
}

Color Canvas::thinned(Color color, PixelRect area, Blend blend) const {
    constexpr int faintest = 22; // Per cent.
    if (thinning_.areas.empty() || blend != Blend::alpha) return color;
    int gap = thinning_.feather;
    for (const PixelRect kept : thinning_.areas) {
        gap = std::min(gap, std::max({kept.x - area.right(), area.x - kept.right(),
                                      kept.y - area.bottom(), area.y - kept.bottom(), -1}) +
                                1);
    }
    return color.with_alpha(color.a * (faintest + (100 - faintest) * gap / thinning_.feather) /
                            100);
}

Image Canvas::read() const {
    return painter_->read();
}

} // namespace asterion::platform
