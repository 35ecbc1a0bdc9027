#pragma once

#include "asterion/scenes/menu.hpp"
#include "logbook.hpp"

namespace asterion::scenes {

/// A page of the ship: a list, and a moving picture of whatever is highlighted.
class ShowcaseScene : public MenuScene {
public:
    ShowcaseScene(Context& context, Logbook book) : MenuScene(context), book_(std::move(book)) {}

    bool idle() const override { return resting_; }
    void interrupt() override { resting_ = true; }
    void tick() override;

protected:
    const Logbook& book() const { return book_; }
    /// Ticks since the highlight moved.
    int age() const { return age_; }
    /// For a row that is only there to be read: choosing it with a key goes on to the next.
    std::function<void()> read_on();

    /// A sprite, enlarged, in a framed niche. One that is not `known` is a silhouette.
    void draw_exhibit(PixelRect area, std::string_view sprite_name, bool known) const;

private:
    Logbook book_;
    int age_ = 0;
    bool resting_ = false;
};

} // namespace asterion::scenes
