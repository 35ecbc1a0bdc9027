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

/// The texels that the visible part of an unstretched stamp shows.
PixelRect visible_source(const Stamp& stamp) {
    const auto& [source, target, visible, style] = stamp;
    return {source.x + (style.flip_x ? target.right() - visible.right() : visible.x - target.x),
            source.y + (style.flip_y ? target.bottom() - visible.bottom() : visible.y - target.y),
            visible.w, visible.h};
}

} // namespace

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
    const auto& [source, target, visible, style] = stamp;
    const Copy& copy = copy_of(texture, style.filter);
    const PixelRect texel = swatch_of(copy.size, copy.filter);
    swatch_ = {texel.empty() ? nullptr : copy.texture.get(), texel};

    Batch batch{copy.texture.get(), style.blend};
    if (source.w == target.w && source.h == target.h) {
        draw(batch, visible_source(stamp), visible, style);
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
    SDL_SetRenderTarget(renderer_, target_.get()); // It also ends any clip.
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
    if (!copy->texture || copy->revision != content->revision) upload(*copy, *content);
    return *copy;
}

void GpuPainter::upload(Copy& copy, const Texture::Content& content) {
    const Image& image = content.image;
    if (!copy.texture || copy.size != image.size()) {
        copy.size = image.size();
        const SDL_Rect swatch = to_sdl(swatch_of(copy.size, copy.filter));
        copy.texture =
            create({copy.size.w, copy.size.h + swatch.h}, SDL_TEXTUREACCESS_STATIC, copy.filter);
        SDL_UpdateTexture(copy.texture.get(), &swatch, &white, sizeof white);
    }
    const SDL_Rect whole = to_sdl(image.bounds());
    SDL_UpdateTexture(copy.texture.get(), &whole, image.pixels().data(), pitch_of(image));
    copy.revision = content.revision;
}

} // namespace asterion::platform
