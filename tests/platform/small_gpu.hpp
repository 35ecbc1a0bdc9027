#pragma once

namespace asterion::test {

/// While it lives, SDL refuses a texture with a side over `limit`, and may own up to that.
struct SmallGpu {
    SmallGpu(int largest, bool owns_up);
    SmallGpu(const SmallGpu&) = delete;
    SmallGpu& operator=(const SmallGpu&) = delete;
    ~SmallGpu();

    int limit;
    bool honest;
};

} // namespace asterion::test
