#pragma once

#include "asterion/scenes/context.hpp"
#include "errands.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace asterion::scenes {

// Translators: shown while a large file is being read.
inline constexpr Message reading_label = msg("Reading…");

/// A plate that says what is being waited for, with a bar if it is known how far that has come.
void draw_pending(const Ui& ui, std::string_view words, PixelPoint centre,
                  std::optional<int> per_cent = {});

/// The wait for a file or a save that the player chose. The scenes stand still; Back gives up.
class Interlude {
public:
    /// What to do with what was read, back on the window's thread.
    using Sequel = std::function<void(Context&)>;

    /// Runs `read` as an errand, in place of any other. A FileError from it gives a warning.
    void begin(Context& context, std::string path, std::function<Sequel()> read);

    bool pending() const { return errand_.pending(); }
    /// Returns whether the scenes may have this tick.
    bool tick(Context& context);
    void draw(Context& context) const;

private:
    Errand<Sequel> errand_;
    std::string path_;
};

} // namespace asterion::scenes
