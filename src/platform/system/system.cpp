#include "asterion/platform/system.hpp"

#include <SDL.h>

#include <csignal>
#include <cstdio>
#include <ctime>
#include <filesystem>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace asterion::platform {

std::chrono::nanoseconds uptime() {
#ifdef __linux__
    // Here the steady clock stops while the computer sleeps.
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec};
#else
    return std::chrono::steady_clock::now().time_since_epoch();
#endif
}

void give_back_large_blocks() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}

void sleep_for(std::chrono::nanoseconds time) {
    const auto milliseconds = std::chrono::round<std::chrono::milliseconds>(time).count();
    if (milliseconds > 0) SDL_Delay(static_cast<Uint32>(milliseconds));
}

void alert_if_unheard([[maybe_unused]] const char* message) {
#ifdef _WIN32
    if (_fileno(stderr) < 0) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Asterion", message, nullptr);
    }
#endif
}

std::vector<std::string> system_languages() {
    std::vector<std::string> tags;
    SDL_Locale* locales = SDL_GetPreferredLocales();
    for (const SDL_Locale* each = locales; each != nullptr && each->language != nullptr; ++each) {
        tags.emplace_back(each->language);
        if (each->country != nullptr) tags.back().append("_").append(each->country);
    }
    SDL_free(locales);
    return tags;
}

bool lacks_wayland() {
#ifdef __linux__
    return SDL_getenv("XDG_RUNTIME_DIR") == nullptr && SDL_getenv("WAYLAND_DISPLAY") == nullptr;
#else
    return false;
#endif
}

void forbid_bus_launch() {
#ifdef __linux__
    const char* runtime = SDL_getenv("XDG_RUNTIME_DIR");
    std::error_code ignored;
    if (runtime != nullptr && std::filesystem::exists(std::string(runtime) + "/bus", ignored))
        return;
    SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", /*overwrite=*/0);
#endif
}

bool may_have_gpu() {
#ifdef __linux__
    // Mesa's devices, Nvidia's, and the one that WSL lends.
    for (const char* device : {"/dev/dri", "/dev/nvidiactl", "/dev/dxg"}) {
        std::error_code ignored;
        if (std::filesystem::exists(device, ignored)) return true;
    }
    return false;
#else
    return true;
#endif
}

void quit_on_hangup() {
#ifdef SIGHUP
    const auto before = std::signal(SIGHUP, [](int) { static_cast<void>(std::raise(SIGTERM)); });
    // Under nohup it was ignored on purpose.
    if (before == SIG_IGN) static_cast<void>(std::signal(SIGHUP, SIG_IGN));
#endif
}

} // namespace asterion::platform
