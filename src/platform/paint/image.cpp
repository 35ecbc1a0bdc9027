#include "asterion/platform/image.hpp"

#include "asterion/core/error.hpp"
#include "pixel_ops.hpp"
#include "platform/sdl.hpp"

#include <SDL_image.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

namespace asterion::platform {
namespace {

/// SDL's own message names the file again, and leaves out the cause.
std::string system_cause() {
    return errno != 0 ? std::generic_category().message(errno) : SDL_GetError();
}

} // namespace

SdlOwned<SDL_Surface> surface_over(const Image& image) {
    // SDL has no read-only surface. NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
    auto* pixels = const_cast<Color*>(image.pixels().data());
    return SdlOwned<SDL_Surface>{SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, image.width(), image.height(), 32, pitch_of(image), image_format)};
}

Image load_png(const std::string& path) {
    errno = 0;
    SDL_RWops* file = SDL_RWFromFile(path.c_str(), "rb");
    if (file == nullptr) throw FileError(path, "cannot be read: " + system_cause());
    SdlOwned<SDL_Surface> surface{IMG_isPNG(file) != 0 ? IMG_LoadPNG_RW(file) : nullptr};
    SDL_RWclose(file);
    if (surface && surface->format->format != image_format) {
        surface.reset(SDL_ConvertSurfaceFormat(surface.get(), image_format, 0));
    }
    if (!surface) throw FileError(path, "is not a whole PNG picture");

    Image image{{surface->w, surface->h}};
    SDL_ConvertPixels(surface->w, surface->h, image_format, surface->pixels, surface->pitch,
                      image_format, image.pixels().data(), pitch_of(image));
    return image;
}

void save_png(const Image& image, const std::string& path) {
    errno = 0;
    SDL_RWops* file = SDL_RWFromFile(path.c_str(), "wb");
    if (file == nullptr) throw FileError(path, "cannot be written: " + system_cause());
    const bool written = IMG_SavePNG_RW(surface_over(image).get(), file, 0) == 0;
    // On a full disk only the closing may fail.
    const bool closed = SDL_RWclose(file) == 0;
    if (written && closed) return;
    const std::string cause = system_cause();
    // Part of a picture is no picture. But the path may be a device's.
    const std::filesystem::path part{std::u8string(path.begin(), path.end())};
    std::error_code ignored;
    if (std::filesystem::is_regular_file(std::filesystem::symlink_status(part, ignored)))
        std::filesystem::remove(part, ignored);
    throw FileError(path, "cannot be written: " + cause);
}

Image enlarged(const Image& image, int scale, PixelSize size) {
    Image result{size};
    fastest_pixel_ops().enlarge({rows_of(result), rows_of(image), size, scale});
    return result;
}

} // namespace asterion::platform
