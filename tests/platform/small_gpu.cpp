#include "small_gpu.hpp"

#include <SDL.h>
#include <dlfcn.h>

namespace {

const asterion::test::SmallGpu* small_gpu = nullptr;

template <class Function>
Function* real(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

// The program's own definitions come before the library's.

SDL_Texture* SDL_CreateTexture(SDL_Renderer* renderer, Uint32 format, int access, int w, int h) {
    if (small_gpu != nullptr && (w > small_gpu->limit || h > small_gpu->limit)) return nullptr;
    return real<decltype(SDL_CreateTexture)>("SDL_CreateTexture")(renderer, format, access, w, h);
}

int SDL_GetRendererInfo(SDL_Renderer* renderer, SDL_RendererInfo* info) {
    const int result = real<decltype(SDL_GetRendererInfo)>("SDL_GetRendererInfo")(renderer, info);
    if (small_gpu != nullptr && small_gpu->honest) {
        info->max_texture_width = info->max_texture_height = small_gpu->limit;
    }
    return result;
}

namespace asterion::test {

SmallGpu::SmallGpu(int largest, bool owns_up) : limit(largest), honest(owns_up) {
    small_gpu = this;
}

SmallGpu::~SmallGpu() {
    small_gpu = nullptr;
}

} // namespace asterion::test
