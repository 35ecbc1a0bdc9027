#pragma once

#include "asterion/world/foresight.hpp"
#include "render/base/frame.hpp"

namespace asterion::render {

/// Where the glyph of each armed thing goes in one frame: over it, or beside it if another thing
/// or glyph is there. Actors come and go too fast to give way to, so glyphs thin over them.
class GlyphLayout {
public:
    explicit GlyphLayout(const Frame& frame);

    /// In the labyrinth's pixels. Something that is not yet armed is given a place too.
    PixelPoint place_of(const Snare& snare);
    /// Outlines whatever a glyph had to lie across, for want of room.
    void outline_what_is_under() const;

private:
    struct Placed {
        Snare snare;
        PixelPoint at;
    };

    PixelPoint free_place_for(const Snare& snare) const;

    const Frame& frame_;
    Sightings taken_; ///< The things, and the glyphs placed so far.
    std::array<Placed, Sightings::capacity / 2> placed_{};
    std::size_t count_ = 0;
};

} // namespace asterion::render
