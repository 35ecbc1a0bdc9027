#include "light_sample.hpp"

#include "asterion/store/labyrinth.hpp"
#include "scenes/play/world_display.hpp"

namespace asterion::scenes {
namespace {

constexpr std::string_view sample_hall = R"(
################
################
################
#.@..U..O......#
#..............#
#...O..R.##....#
#........##...>#
################
)";

/// The hero stands near the sample's edge, so that it shows light falling off into the dark.
constexpr PixelPoint hero_in_sample{12, 46};

} // namespace

LightSample::LightSample(const render::Atlas& atlas)
    : world_(start_run(store::parse_labyrinth(sample_hall, "sample")).world), view_(atlas) {
    view_.reset(world_);
}

void LightSample::draw(const Context& context, PixelRect area) {
    view_.draw(screen_, world_, 1, view_options(context));
    picture_.edit() = screen_.read();

    const PixelRect inside = inset(area, Ui::border_width);
    const PixelPoint corner = view_.on_canvas(world_.hero.position) - hero_in_sample;
    context.canvas.draw(picture_, {corner.x, corner.y, inside.w, inside.h}, {inside.x, inside.y});
    context.ui.border(area);
}

} // namespace asterion::scenes
