#pragma once

#include "asterion/platform/image.hpp"

#include <SDL.h>

#include <memory>

namespace asterion::platform {

struct SdlRelease {
    void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
    void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
    void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
    void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
    void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
    void operator()(char* text) const { SDL_free(text); }
};

template <typename T>
using SdlOwned = std::unique_ptr<T, SdlRelease>;

/// Keeps one of SDL's subsystems started. SDL counts the users of each.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag), started_(SDL_InitSubSystem(flag) == 0) {}
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;
    ~Subsystem() {
        if (started_) SDL_QuitSubSystem(flag_);
    }

    bool started() const { return started_; }

private:
    Uint32 flag_;
    bool started_;
};

/// The layout of Color, on any byte order.
inline constexpr Uint32 image_format = SDL_PIXELFORMAT_RGBA32;

inline int pitch_of(const Image& image) {
    return image.width() * static_cast<int>(sizeof(Color));
}

/// A surface that borrows the image's pixels.
SdlOwned<SDL_Surface> surface_over(const Image& image);

/// Takes over a string that SDL allocated. Null gives "".
inline std::string take_string(char* text) {
    const SdlOwned<char> owned{text};
    return owned ? owned.get() : "";
}

} // namespace asterion::platform
