#include "asterion/platform/system.hpp"

#include "support/scratch_folder.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace asterion::platform {
namespace {

TEST(SessionBus, IsUsedIfThereIsOneButNeverStarted) {
    constexpr const char* address = "DBUS_SESSION_BUS_ADDRESS";
    const test::ScratchFolder runtime;
    setenv("XDG_RUNTIME_DIR", runtime.path().c_str(), 1);

    setenv(address, "unix:path=theirs", 1);
    forbid_bus_launch();
    EXPECT_STREQ(std::getenv(address), "unix:path=theirs");

    unsetenv(address);
    forbid_bus_launch();
    EXPECT_STREQ(std::getenv(address), "disabled:");

    unsetenv(address);
    runtime.write("bus", "");
    forbid_bus_launch();
    EXPECT_EQ(std::getenv(address), nullptr);
}

} // namespace
} // namespace asterion::platform
