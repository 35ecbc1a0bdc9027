#include "system.hpp"

#include <csignal>
#include <filesystem>

namespace asterion::platform {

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
