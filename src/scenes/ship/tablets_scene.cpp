#include "asterion/render/device_words.hpp"
#include "asterion/render/journey_words.hpp"
#include "ship.hpp"
#include "showcase.hpp"
#include "tablet_pictures.hpp"

namespace asterion::scenes {
namespace {

using career::Tablet;
using career::TabletKind;

struct TabletShelf {
    Message label;
    Message how_found;
};

constexpr Table<TabletKind, TabletShelf> tablet_shelves{{
    {TabletKind::thing, {msg("Things"), msg("You have not seen this yet.")}},
    {TabletKind::device, {msg("Devices"), msg("You have not made this yet.")}},
    {TabletKind::relic, {msg("Relics"), msg("No altar has offered you this yet.")}},
    {TabletKind::omen, {msg("Omens"), msg("You have not gone down under this yet.")}},
    // Translators: what happens when two things meet, such as oil and fire.
    {TabletKind::meeting, {msg("Meetings"), msg("You have not brought this about yet.")}},
}};

/// Its title, and the line that says what it does.
std::pair<Message, Message> heading_of(const Tablet& tablet) {
    switch (tablet.kind) {
    case TabletKind::device:
        return {render::device_title(tablet.as<DeviceKind>()),
                render::device_summary(tablet.as<DeviceKind>(), *rules_of(newest_rules))};
    case TabletKind::relic:
        return {render::relic_name(tablet.as<Relic>()), render::relic_sentence(tablet.as<Relic>())};
    case TabletKind::omen:
        return {render::omen_name(tablet.as<Omen>()), render::omen_sentence(tablet.as<Omen>())};
    default: return {tablet.title, tablet.fact};
    }
}

class TabletsScene final : public ShowcaseScene {
public:
    using ShowcaseScene::ShowcaseScene;

    std::string_view name() const override { return "tablets"; }

private:
    Row row_for(const Tablet& tablet) {
        const text::Language& tr = context().tr;
        if (!career::is_seen(book().progress, tablet))
            return button_row("· · ·", read_on(), tr(tablet_shelves[tablet.kind].how_found));
        const auto [title, fact] = heading_of(tablet);
        // Translators: what a thing does, and then what Daedalus wrote of it.
        return button_row(
            tr(title), read_on(),
            tr("{fact}\n*“{remark}”*", {{"fact", tr(fact)}, {"remark", tr(tablet.remark)}}));
    }

    Page page() override {
        Page page{.title = context().tr("Tablets"),
                  .width = 390,
                  .fills_height = true,
                  .aside = puppet_theatre_size,
                  .tabs = {{},
                           static_cast<int>(kind_),
                           [this](int tab) { kind_ = static_cast<TabletKind>(tab); }},
                  .confirm_label = context().tr("Next")};
        for (const TabletShelf& shelf : tablet_shelves) {
            page.tabs.labels.push_back(context().tr(shelf.label));
        }
        shown_.clear();
        for (const Tablet& tablet : career::tablets()) {
            if (tablet.kind != kind_) continue;
            shown_.push_back(&tablet);
            page.rows.push_back(row_for(tablet));
        }
        return page;
    }

    void draw_aside(PixelRect area) override {
        const Tablet& tablet = *shown_[static_cast<std::size_t>(menu().selected())];
        const TabletPicture picture = picture_of(tablet);
        const bool seen = career::is_seen(book().progress, tablet);
        const platform::ClipScope inside(context().canvas, area);
        const PixelRect frame = centred(puppet_theatre_size, area);
        if (seen && picture.play != nullptr) {
            // A play begins in the dark, which would blink as the list is run through.
            draw_puppet_play(context(), *picture.play, {frame.x, frame.y}, age() + 13);
        } else {
            draw_exhibit(frame, picture.sprite, seen);
        }
    }

    TabletKind kind_ = TabletKind::thing;
    std::vector<const Tablet*> shown_; ///< By row.
};

} // namespace

ScenePtr make_tablets_scene(Context& context, const Logbook& book) {
    return std::make_unique<TabletsScene>(context, book);
}

} // namespace asterion::scenes
