#pragma once

/// All of the platform that differs by operating system.
namespace asterion::platform {

/// False only if there is surely no GPU. Asking OpenGL instead would load its emulator, which
/// takes longer than all the rest of the launch.
bool may_have_gpu();

/// SDL turns SIGTERM and SIGINT into a request to quit. This adds the closing of the terminal.
void quit_on_hangup();

} // namespace asterion::platform
