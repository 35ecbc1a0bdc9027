#include "asterion/core/table.hpp"
#include "asterion/render/journey_words.hpp"
#include "asterion/render/titles.hpp"
#include "asterion/sound/soundscape.hpp"
#include "scenes/advice.hpp"
#include "scenes/screens.hpp"
#include "scenes/teach/lesson_picture.hpp"
#include "scenes/trials/course.hpp"
#include "scenes/ui/backdrop.hpp"
#include "scenes/ui/painting.hpp"
#include "scenes/wording.hpp"
#include "session.hpp"

namespace asterion::scenes {
namespace {

struct PlaceCard {
    std::string_view picture;
    Message caption; ///< One line. It names no depth, since a place may come at more than one.
};

constexpr Table<Place, PlaceCard> place_cards{{
    {Place::palace, {"card-palace", msg("They built him a house, and kept the key.")}},
    {Place::cisterns, {"card-cisterns", msg("He drinks here, and never looks at the water.")}},
    {Place::lair, {"card-lair", msg("He has kept every bone. Nobody else ever stayed.")}},
    {Place::magazines, {"card-magazines", msg("Oil for a thousand feasts, and no guests.")}},
    {Place::garden, {"card-garden", msg("His mother planted the lilies. He walks round them.")}},
    {Place::foundry, {"card-foundry", msg("The smiths are dead. Nobody has told Talos.")}},
}};

struct Card {
    std::string_view name;
    Message above; ///< A small line over the title.
    Message title;
    std::string_view picture;
    std::optional<Kit> kit;         ///< Of the hero in it.
    std::optional<Message> caption; ///< Under the title.
    std::optional<Temper> lesson;   ///< Acted out beside the picture of the place.
    std::optional<Omen> omen;       ///< Explained under the title.
    Message lead;
    Message text; ///< It may name controls: see `name_keys`.
    Message prompt = msg("Begin");
    /// A press that was meant for the screen before must not skip it.
    Ticks deaf_for = SceneStack::fade_ticks;
    void (*go_on)(Context&) = [](Context& context) { context.stack.go(make_play_scene(context)); };
};

Card depth_card(const Run& run) {
    const Place place = run.world.level.place;
    Card card{.name = "depth",
              .above = depth_name(run.depth),
              .title = render::place_name(place),
              .picture = place_cards[place].picture,
              .kit = run.rules().journey.kit,
              .caption = place_cards[place].caption,
              .omen = run.world.level.omen};
    if (run.mode == Mode::flight || !run.world.minotaur) {
        card.above = title_of(run.mode);
        card.lead = msg("The gate is open. Run.");
        card.text = msg("No traps will help you. The thread {thread} shows the way, and shows "
                        "everything the way to you.");
        return card;
    }
    const Temper temper = run.world.minotaur->temper;
    card.lesson = temper;
    card.lead = render::words_for(temper).lead;
    card.text = render::words_for(temper, run.rules()).detail;
    if (const LoadedTrial* trial = trial_of(run)) {
        card.above = career::chapter_titles()[trial->chapter()];
        card.title = trial->words().title;
        card.lead = msg("Bring him down, and run for the gate.");
        card.text = trial->words().brief;
    }
    return card;
}

Card heart_card(const Run& run) {
    return {.name = "heart",
            .above = render::place_name(Place::lair),
            .title = msg("The Heart"),
            .picture = "card-heart",
            .kit = run.rules().journey.kit,
            .caption = msg("He has nowhere further in to go."),
            .lead = msg("He kneels, and waits for you."),
            .text = msg("Arm the hall while you can. He rises if you cross the ring or draw the "
                        "thread, and soon if you do neither."),
            .prompt = msg("Go on"),
            .deaf_for = seconds(1),
            .go_on = [](Context& context) { context.stack.pop(); }};
}

Card foreword_card() {
    return {.name = "foreword",
            .above = msg("Prologue"),
            .title = msg("The Labyrinth"),
            .picture = place_cards[Place::palace].picture,
            .lesson = Temper::proud,
            .lead = msg("Asterion, the Minotaur, kills at a touch."),
            .text =
                msg("You have a torch, a ball of red thread, and no weapon. Build a trap, and make "
                    "him run into it.")};
}

Card afterword_card() {
    return {.name = "afterword",
            .above = msg("End of the prologue"),
            .title = msg("He Waits Below"),
            .picture = "card-descent",
            .lead = msg("A real hunt takes more wounds, depth after depth."),
            .text = msg(
                "Down there he roams, and the thread calls him from anywhere. Draw it only with a "
                "trap set, or room to run."),
            .prompt = msg("Go on"),
            .go_on = [](Context& context) {
                context.stack.go(make_title_scene(context));
                context.stack.push(make_new_run_scene(context));
            }};
}

/// A title, pictures and a few lines. It waits to be read.
class CardScene final : public Scene {
public:
    CardScene(Context& context, const Card& card)
        : context_(context), card_(card), picture_(context.atlas, card.picture, card.kit) {
        text_.reserve(256);
        if (!card.omen) return;
        omen_ = context.tr("*{name}.* {sentence}",
                           {{"name", context.tr(render::omen_name(*card.omen), {})},
                            {"sentence", context.tr(render::omen_sentence(*card.omen), {})}});
    }

    std::string_view name() const override { return card_.name; }
    bool idle() const override { return resting_; }
    void interrupt() override { resting_ = true; }

    void tick() override {
        if (context_.input.active()) resting_ = false;
        if (++age_ < card_.deaf_for || !context_.input.any_press) return;
        context_.sound.play(sound::Ui::confirm);
        card_.go_on(context_);
    }

    void draw(float /*alpha*/) override {
        Ui& ui = context_.ui;
        draw_night(ui.canvas(), context_.atlas, age_);
        ui.dim(70);
        name_keys(card_.text, context_, text_);
        const SmallPrint crowded(ui, height(1) > ui.stage_area().h);
        const PixelRect room = ui.stage_area();
        const int scale = height(2) > room.h ? 1 : 2;
        const int gap = std::clamp((room.h - height(scale)) / 3, 2, 12);
        const int x = middle(room).x;
        int y = room.y + (room.h - height(scale) - 2 * gap) / 2;
        const auto write = [&](std::string_view words, PixelSize size, Color color) {
            y += ui.paragraph(words, placed({x - size.w / 2, y}, size), {color, Align::centre});
        };

        ui.text(context_.tr(card_.above), {x, y}, {palette::sky, Align::centre});
        y += title_height(scale);
        ui.heading(context_.tr(card_.title), y - ui.title_font().line_height(scale), scale);
        write(caption(), ui.balance(caption(), room.w), palette::sky);
        const PixelSize omen = omen_size(room.w);
        draw_omen(placed({x - omen.w / 2, y + gap / 2}, omen));
        y += omen.h + gap;

        const PixelSize picture = Ui::framed(picture_.size());
        const int beside = card_.lesson ? lesson_picture_size.w + 6 : 0;
        const PixelRect place = placed({x - (picture.w + beside) / 2, y}, picture);
        picture_.hang(ui, place, age_);
        if (card_.lesson)
            draw_lesson_picture(context_, *card_.lesson, {place.right() + 6, y}, age_, hero_);
        y += picture.h + gap;

        write(context_.tr(card_.lead), ui.balance(context_.tr(card_.lead), room.w), palette::gold);
        y += 2;
        write(text_, ui.balance(text_, text_width()), palette::ivory);
        ui.prompts({{MenuKey::confirm, context_.tr(card_.prompt)}});
    }

private:
    static constexpr int omen_indent = 22;

    std::string_view caption() const { return context_.tr(card_.caption.value_or(Message{})); }

    /// Short lines are the easier to read, so only a long text takes the whole width.
    int text_width() const {
        const Ui& ui = context_.ui;
        const int most = ui.stage_area().w;
        const int usual = std::min(most - 10, ui.line() * 28);
        return ui.measure(text_, usual).h > 2 * ui.line() ? most : usual;
    }

    int title_height(int scale) const {
        const Ui& ui = context_.ui;
        return ui.line() + ui.title_font().line_height(scale) - (scale > 1 ? 3 : 0);
    }

    /// Of all but the gaps, with the title at this scale.
    int height(int scale) const {
        const Ui& ui = context_.ui;
        const int width = ui.stage_area().w;
        return title_height(scale) + ui.measure(caption(), width).h + omen_size(width).h +
               Ui::framed(picture_.size()).h + ui.measure(context_.tr(card_.lead), width).h + 2 +
               ui.measure(text_, text_width()).h;
    }

    PixelSize omen_size(int room) const {
        if (!card_.omen) return {};
        const PixelSize words = context_.ui.balance(omen_, room - omen_indent - 4);
        return {words.w + omen_indent + 4, std::max(words.h + 2, 20)};
    }

    void draw_omen(PixelRect area) const {
        if (!card_.omen) return;
        const Ui& ui = context_.ui;
        ui.plate(area, 255, palette::blue);
        context_.atlas.draw_centred(context_.canvas, context_.atlas[render::omen_icon(*card_.omen)],
                                    {area.x + omen_indent / 2, middle(area).y});
        const PixelSize words = ui.measure(omen_, area.w - omen_indent - 4);
        ui.paragraph(omen_, placed({area.x + omen_indent, middle(area).y - words.h / 2}, words));
    }

    Context& context_;
    Card card_;
    Painting picture_;
    std::string hero_ = render::hero_figure_name(card_.kit);
    std::string text_; ///< The card's, with its keys named.
    std::string omen_;
    int age_ = 0;
    bool resting_ = false; ///< Nobody is watching.
};

} // namespace

ScenePtr make_depth_scene(Context& context) {
    return std::make_unique<CardScene>(context, depth_card(context.session.run()));
}

ScenePtr make_heart_scene(Context& context) {
    return std::make_unique<CardScene>(context, heart_card(context.session.run()));
}

ScenePtr make_foreword_scene(Context& context) {
    return std::make_unique<CardScene>(context, foreword_card());
}

ScenePtr make_afterword_scene(Context& context) {
    return std::make_unique<CardScene>(context, afterword_card());
}

} // namespace asterion::scenes
