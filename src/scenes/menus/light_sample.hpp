#pragma once

#include "asterion/render/world_view.hpp"
#include "asterion/scenes/context.hpp"

namespace asterion::scenes {

/// A corner of a labyrinth, drawn as play would be, so that brightness and fog are set by eye.
class LightSample {
public:
    static constexpr PixelSize size = Ui::framed({136, 96});

    explicit LightSample(const render::Atlas& atlas);

    /// In a frame that fills `area`.
    void draw(const Context& context, PixelRect area);

private:
    World world_;
    render::WorldView view_;
    Canvas screen_{platform::least_canvas};
    platform::Texture picture_;
};

} // namespace asterion::scenes
