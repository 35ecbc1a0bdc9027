#pragma once

#include <chrono>
#include <string>
#include <vector>

/// All of the platform that differs by operating system.
namespace asterion::platform {

/// Since some fixed moment. It never goes back, and it runs on while the computer is asleep.
std::chrono::nanoseconds uptime();

/// Sleeps to the nearest millisecond, even on Windows, where other ways take steps of sixteen.
void sleep_for(std::chrono::nanoseconds time);

/// Shows a message box if the process has no standard error, as after a double click on Windows.
void alert_if_unheard(const char* message);

/// The user's languages as tags such as "pt_BR", the best first.
std::vector<std::string> system_languages();

/// Whether asking for Wayland would only make its library complain on standard error.
bool lacks_wayland();

/// On a desktop with no session bus, SDL's D-Bus library would fork to start one, and a fork beside
/// other threads can hang for ever. This forbids it. Call it before any thread starts.
void forbid_bus_launch();

/// Once a large block has been freed, glibc keeps later ones for itself: about 5 MiB of decoded
/// pictures and sounds. This has it give them back. Call it before any thread starts.
void give_back_large_blocks();

/// False only if there is surely no GPU. Asking OpenGL instead would load its emulator, which
/// takes longer than all the rest of the launch.
bool may_have_gpu();

/// SDL turns SIGTERM and SIGINT into a request to quit. This adds the closing of the terminal.
void quit_on_hangup();

} // namespace asterion::platform
