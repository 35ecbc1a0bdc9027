#pragma once

#include <sys/resource.h>

#include <csignal>

namespace asterion::test {

/// For as long as it lives, no file can grow beyond a size.
class FullDisk {
public:
    explicit FullDisk(rlim_t room = 50) {
        static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit full{room, usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &usual_); }

private:
    rlimit usual_{};
};

} // namespace asterion::test
