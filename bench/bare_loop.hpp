#pragma once

#include <SDL.h>

namespace asterion::bench {

/// The least that a game like ours could ask of SDL's software renderer: 1,500 sprites,
/// two scaled overlays and an enlargement, with each known trap avoided.
class BareLoop {
public:
    static constexpr int canvas_width = 480;
    static constexpr int canvas_height = 270;

    /// A `scale` of 4 makes 1080p. Throws std::runtime_error if SDL fails.
    explicit BareLoop(int scale);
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
