#pragma once

#include "asterion/platform/image.hpp"

#include <cstring>

namespace asterion::platform {

/// Remembers a picture, so as to say where the next one differs.
class Changes {
public:
    /// All of the next picture will count as changed.
    void forget() { known_ = false; }

    /// Calls `visit(run)` for runs, each one pixel high, that cover all that has changed since the
    /// last call. It allocates only when the size changes.
    template <class Visit>
    void each_run(const Image& image, Visit visit) {
        if (last_.size() != image.size()) {
            last_ = Image{image.size()};
            known_ = false;
        }
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); x += block) {
                const int start = x;
                while (x < image.width() && differs(image, {x, y})) {
                    x += block;
                }
                const int length = std::min(x, image.width()) - start;
                if (length == 0) continue;
                std::copy_n(&image.at(start, y), length, &last_.at(start, y));
                visit(PixelRect{start, y, length, 1});
            }
        }
        known_ = true;
    }

private:
    static constexpr int block = 32; ///< Pixels that are compared at once.

    bool differs(const Image& image, PixelPoint at) const {
        const std::size_t bytes = std::min(block, image.width() - at.x) * sizeof(Color);
        return !known_ || std::memcmp(&image.at(at.x, at.y), &last_.at(at.x, at.y), bytes) != 0;
    }

    Image last_;
    bool known_ = false;
};

} // namespace asterion::platform
