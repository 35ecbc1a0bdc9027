#include "gpu_painter.hpp"

#include <utility>

namespace asterion::platform {
namespace {

SDL_Rect to_sdl(PixelRect rect) {
    return {rect.x, rect.y, rect.w, rect.h};
}

SDL_BlendMode to_sdl(Blend blend) {
    switch (blend) {
    case Blend::alpha: return SDL_BLENDMODE_BLEND;
    case Blend::multiply: return SDL_BLENDMODE_MOD;
    case Blend::add: return SDL_BLENDMODE_ADD;
    case Blend::replace: break;
    }
    return SDL_BLENDMODE_NONE;
}

/// A copy has a spare row for its swatch; but not a smoothed one, whose edge it would bleed into.
PixelRect swatch_of(PixelSize image, Filter filter) {
    return filter == Filter::nearest ? PixelRect{0, image.h, 1, 1} : PixelRect{};
}

/// The part of a stamp whose texels lie on a page, counted from the page's corner.
Stamp part_on(PixelRect page, const Stamp& whole) {
    const auto& [source, target, visible, style] = whole;
    const PixelRect part = intersect(source, page);
    const int left = style.flip_x ? source.right() - part.right() : part.x - source.x;
    const int top = style.flip_y ? source.bottom() - part.bottom() : part.y - source.y;
    const PixelPoint first{left * target.w / source.w, top * target.h / source.h};
    const PixelRect shown{target.x + first.x, target.y + first.y,
                          (left + part.w) * target.w / source.w - first.x,
                          (top + part.h) * target.h / source.h - first.y};
    return {{part.x - page.x, part.y - page.y, part.w, part.h},
            shown,
            intersect(shown, visible),
            style};
}

} // namespace

GpuPainter::GpuPainter(SDL_Renderer* renderer, PixelSize largest) : renderer_(renderer) {
    constexpr int no_limit = 1 << 20;
    page_size_ = {largest.w > 0 ? largest.w : no_limit, (largest.h > 0 ? largest.h : no_limit) - 1};
}

void GpuPainter::resize(PixelSize size) {
    size_ = size;
    target_.reset();
    aimed_ = false;
}

void GpuPainter::fill(PixelRect area, Color color, Blend blend) {
    if (swatch_.texture != nullptr) {
        draw({swatch_.texture, blend}, swatch_.texel, area, {.tint = color});
        return;
    }
    join({nullptr, blend});
    const SDL_Rect rect = to_sdl(area);
    SDL_SetRenderDrawBlendMode(renderer_, to_sdl(blend));
    SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(renderer_, &rect);
}

void GpuPainter::stamp(const Texture& texture, const Stamp& stamp) {
    const Copy& copy = copy_of(texture, stamp.style.filter);
    for (const Page& page : copy.pages) {
        if (intersect(page.area, stamp.source).empty()) continue;
        const Stamp part = part_on(page.area, stamp);
        if (!part.visible.empty()) stamp_page(page, copy.filter, part);
    }
}

void GpuPainter::stamp_page(const Page& page, Filter filter, const Stamp& stamp) {
    const auto& [source, target, visible, style] = stamp;
    const PixelRect texel = swatch_of({page.area.w, page.area.h}, filter);
    swatch_ = {texel.empty() ? nullptr : page.texture.get(), texel};

    Batch batch{page.texture.get(), style.blend};
    if (stamp.cuts_between_texels()) {
        draw(batch, stamp.visible_source(), visible, style);
        return;
    }
    // A stretched texel cannot be cut. The canvas's own edge needs no clip, though.
    if (visible != intersect(target, {0, 0, size_.w, size_.h})) batch.clip = visible;
    draw(batch, source, target, style);
}

void GpuPainter::draw(const Batch& batch, PixelRect source, PixelRect target,
                      const DrawStyle& style) {
    join(batch);
    SDL_SetTextureBlendMode(batch.texture, to_sdl(batch.blend));
    SDL_SetTextureColorMod(batch.texture, style.tint.r, style.tint.g, style.tint.b);
    SDL_SetTextureAlphaMod(batch.texture, style.tint.a);
    const SDL_Rect from = to_sdl(source);
    const SDL_Rect to = to_sdl(target);
    const int flip =
        (style.flip_x ? SDL_FLIP_HORIZONTAL : 0) | (style.flip_y ? SDL_FLIP_VERTICAL : 0);
    SDL_RenderCopyEx(renderer_, batch.texture, &from, &to, 0, nullptr,
                     static_cast<SDL_RendererFlip>(flip));
}

void GpuPainter::join(const Batch& batch) {
    aim();
    if (batch == batch_ && batches_ > 0) return;
    if (batch.clip != batch_.clip) {
        const SDL_Rect clip = to_sdl(batch.clip);
        SDL_RenderSetClipRect(renderer_, batch.clip.empty() ? nullptr : &clip);
    }
    batch_ = batch;
    ++batches_;
}

void GpuPainter::aim() {
    if (std::exchange(aimed_, true)) return;
    if (!target_) target_ = create(size_, SDL_TEXTUREACCESS_TARGET, Filter::nearest);
    check(SDL_SetRenderTarget(renderer_, target_.get()) == 0); // It also ends any clip.
    batch_ = {};
}

Image GpuPainter::read() {
    aim();
    Image image{size_};
    SDL_RenderReadPixels(renderer_, nullptr, image_format, image.pixels().data(), pitch_of(image));
    return image;
}

void GpuPainter::present(int scale) {
    aim();
    SDL_SetRenderTarget(renderer_, nullptr);
    aimed_ = false;
    const SDL_Rect whole{0, 0, size_.w * scale, size_.h * scale};
    SDL_SetRenderDrawColor(renderer_, 0, 0, 0, 255);
    SDL_RenderClear(renderer_);
    SDL_RenderCopy(renderer_, target_.get(), nullptr, &whole);
    SDL_RenderPresent(renderer_);

    batches_presented_ = std::exchange(batches_, 0) + 1;
    swatch_ = {};
    std::erase_if(copies_, [](const Copy& copy) { return copy.content.expired(); });
}

void GpuPainter::forget_textures() {
    swatch_ = {};
    copies_.clear();
    resize(size_);
}

SdlOwned<SDL_Texture> GpuPainter::create(PixelSize size, int access, Filter filter) {
    SdlOwned<SDL_Texture> texture{
        SDL_CreateTexture(renderer_, image_format, access, size.w, size.h)};
    check(texture != nullptr);
    SDL_SetTextureScaleMode(texture.get(),
                            filter == Filter::smooth ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
    SDL_SetTextureBlendMode(texture.get(), SDL_BLENDMODE_NONE);
    return texture;
}

/// Each filter has a copy of its own, since changing it would affect draws still in a batch.
const GpuPainter::Copy& GpuPainter::copy_of(const Texture& texture, Filter filter) {
    const auto content = texture.content().lock();
    auto copy = std::ranges::find_if(copies_, [&](const Copy& known) {
        return known.filter == filter && !known.content.owner_before(content) &&
               !content.owner_before(known.content);
    });
    if (copy == copies_.end()) copy = copies_.insert(copy, Copy{content, filter});
    if (copy->pages.empty() || copy->revision != content->revision) upload(*copy, *content);
    return *copy;
}

void GpuPainter::upload(Copy& copy, const Texture::Content& content) {
    const Image& image = content.image;
    if (copy.pages.empty() || copy.size != image.size()) {
        copy.size = image.size();
        copy.pages.clear();
        swatch_ = {};
        for (int y = 0; y < image.height(); y += page_size_.h) {
            for (int x = 0; x < image.width(); x += page_size_.w) {
                const PixelRect area =
                    intersect({x, y, page_size_.w, page_size_.h}, image.bounds());
                const SDL_Rect swatch = to_sdl(swatch_of({area.w, area.h}, copy.filter));
                auto texture =
                    create({area.w, area.h + swatch.h}, SDL_TEXTUREACCESS_STATIC, copy.filter);
                if (swatch.h > 0)
                    check(SDL_UpdateTexture(texture.get(), &swatch, &white, sizeof white) == 0);
                copy.pages.push_back({area, std::move(texture)});
            }
        }
    }
    for (const Page& page : copy.pages) {
        const SDL_Rect whole{0, 0, page.area.w, page.area.h};
        check(SDL_UpdateTexture(page.texture.get(), &whole, &image.at(page.area.x, page.area.y),
                                pitch_of(image)) == 0);
    }
    copy.revision = content.revision;
}

} // namespace asterion::platform
