#include "bare_loop.hpp"

#include "asterion/core/random.hpp"

#include <stdexcept>
#include <vector>

namespace asterion::bench {
namespace {

constexpr int tile = 16;
constexpr int columns = BareLoop::canvas_width / tile;
constexpr int rows = BareLoop::canvas_height / tile + 1;
constexpr int sprite_count = 1500;
constexpr int atlas_tiles = 16;

template <class Resource>
Resource* checked(Resource* resource) {
    if (resource == nullptr) throw std::runtime_error(SDL_GetError());
    return resource;
}

} // namespace

BareLoop::BareLoop(int scale) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) throw std::runtime_error(SDL_GetError());
    window_ =
        checked(SDL_CreateWindow("bare", 0, 0, canvas_width * scale, canvas_height * scale, 0));
    renderer_ = checked(SDL_CreateRenderer(window_, -1, SDL_RENDERER_SOFTWARE));
    canvas_ = checked(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888,
                                        SDL_TEXTUREACCESS_TARGET, canvas_width, canvas_height));
    SDL_SetTextureBlendMode(canvas_, SDL_BLENDMODE_NONE);
    atlas_ = noise_texture(atlas_tiles * tile, atlas_tiles * tile, SDL_BLENDMODE_BLEND);
    floor_ = noise_texture(columns, rows, SDL_BLENDMODE_NONE);
    fog_ = noise_texture(columns, rows, SDL_BLENDMODE_MOD);
}

BareLoop::~BareLoop() {
    SDL_DestroyRenderer(renderer_);
    SDL_DestroyWindow(window_);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

/// Random colours in runs that are clear or opaque, as a sprite's rows are.
SDL_Texture* BareLoop::noise_texture(int width, int height, SDL_BlendMode blend) {
    Random random{1};
    std::vector<Uint32> pixels(static_cast<std::size_t>(width) * height);
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const bool margin = i % tile < 3 || i % tile >= tile - 3;
        pixels[i] = (margin ? 0 : 0xff000000U) | static_cast<Uint32>(random.below(1 << 24));
    }
    SDL_Texture* const texture = checked(SDL_CreateTexture(
        renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING, width, height));
    SDL_UpdateTexture(texture, nullptr, pixels.data(), width * static_cast<int>(sizeof(Uint32)));
    SDL_SetTextureBlendMode(texture, blend);
    return texture;
}

void BareLoop::frame() {
    SDL_PumpEvents();
    SDL_SetRenderTarget(renderer_, canvas_);
    SDL_RenderCopy(renderer_, floor_, nullptr, nullptr);
    for (int i = 0; i < sprite_count; ++i) {
        const int picture = (i + frames_) % (atlas_tiles * atlas_tiles);
        const SDL_Rect source{picture % atlas_tiles * tile, picture / atlas_tiles * tile, tile,
                              tile};
        const SDL_Rect target{i % columns * tile, i / columns % rows * tile, tile, tile};
        SDL_RenderCopy(renderer_, atlas_, &source, &target);
    }
    SDL_RenderCopy(renderer_, fog_, nullptr, nullptr);
    SDL_SetRenderTarget(renderer_, nullptr);
    SDL_RenderCopy(renderer_, canvas_, nullptr, nullptr);
    SDL_RenderPresent(renderer_);
    ++frames_;
}

} // namespace asterion::bench
