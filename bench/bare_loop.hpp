#pragma once

#include <SDL.h>

namespace asterion::bench {

/// The least that a game like ours could ask of SDL's software renderer at 1080p: 1,500 sprites,
/// two scaled overlays and a 4x enlargement, with each known trap avoided.
class BareLoop {
public:
    /// Throws std::runtime_error if SDL fails.
    BareLoop();
    BareLoop(const BareLoop&) = delete;
    BareLoop& operator=(const BareLoop&) = delete;
    ~BareLoop();

    void frame();

private:
    SDL_Texture* noise_texture(int width, int height, SDL_BlendMode blend);

    SDL_Window* window_ = nullptr;
    SDL_Renderer* renderer_ = nullptr; ///< Owns the textures.
    SDL_Texture* canvas_ = nullptr;
    SDL_Texture* atlas_ = nullptr;
    SDL_Texture* floor_ = nullptr;
    SDL_Texture* fog_ = nullptr;
    int frames_ = 0;
};

} // namespace asterion::bench
