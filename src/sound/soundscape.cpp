#include "asterion/sound/soundscape.hpp"

#include "asterion/world/queries.hpp"
#include "caption_list.hpp"
#include "sound_bank.hpp"

#include <algorithm>
#include <cmath>

namespace asterion::sound {
namespace {

constexpr Ticks caption_ticks = seconds(2.5);
/// He breathes aloud after this long without another sound, so he is never near and silent.
constexpr Ticks longest_silence = seconds(1.5);
constexpr Ticks between_shades = seconds(0.25);
constexpr Ticks between_whispers = seconds(2);
/// Some relics act with every step.
constexpr Ticks between_relics = seconds(3);
constexpr int fire_reach = 5;
constexpr int blaze_reach = 18;

/// The opening of the title's theme, as speeds of one plucked D.
constexpr std::array star_tune{3 / 4.F,   2 / 3.F, 3 / 4.F, 1.F,       8 / 9.F,
                               64 / 81.F, 3 / 4.F, 2 / 3.F, 16 / 27.F, 2 / 3.F};

bool is_his(Source source) {
    return source == Source::hooves || source == Source::minotaur;
}

bool has_place(Source source) {
    return source == Source::thing || source == Source::shade || is_his(source);
}

/// Words must say what loudness says.
Message words_for(EffectId effect, const Arrival& arrival) {
    if (effect->caption != msg("Hooves")) return effect->caption;
    return arrival.steps < 7    ? msg("Hooves, close")
           : arrival.steps < 14 ? msg("Hooves")
                                : msg("Hooves, far");
}

/// The player should hear how much noise he makes.
float footfall_of(Gait gait) {
    return gait == Gait::sneak ? 0.4F : gait == Gait::sprint ? 1.7F : 1;
}

platform::Placing nearest_fire(const World& world) {
    platform::Placing loudest{.gain = 0};
    const Tile here = tile_of(world.hero.position);
    for (int y = -fire_reach; y <= fire_reach; ++y) {
        for (int x = -fire_reach; x <= fire_reach; ++x) {
            const Tile tile = here + Tile{x, y};
            if (!terrain_traits[world.level.at(tile)].lamp || !in_view(world, tile)) continue;
            const platform::Placing fire =
                placing_of(arrival_from(world, centre_of(tile)), fire_reach);
            if (fire.gain > loudest.gain) loudest = fire;
        }
    }
    return loudest;
}

/// A burning hedge stands where nobody can walk, so the ground beside a flame counts.
int steps_to_flame(const World& world, const Flame& flame) {
    int fewest = steps_from_hero(world, flame.tile).value_or(any_distance);
    for (const Tile way : four_ways) {
        fewest =
            std::min(fewest, steps_from_hero(world, flame.tile + way).value_or(any_distance) + 1);
    }
    return fewest;
}

/// A fire is heard from its nearest flame, and is louder the more of it is within earshot.
struct Blaze {
    Arrival arrival;
    platform::Placing placing{.gain = 0};
};

Blaze blaze_of(const World& world) {
    Tile nearest;
    int fewest = blaze_reach;
    int count = 0;
    for (const Flame& flame : world.flames) {
        const int steps = steps_to_flame(world, flame);
        if (steps < blaze_reach) ++count;
        if (steps >= fewest) continue;
        fewest = steps;
        nearest = flame.tile;
    }
    if (count == 0) return {};
    Blaze blaze{.arrival = arrival_from(world, centre_of(nearest))};
    blaze.placing = placing_of(blaze.arrival, blaze_reach);
    blaze.placing.gain *= 1.5F + 0.25F * static_cast<float>(std::min(count, 10));
    return blaze;
}

const Shade* nearest_whisperer(const World& world) {
    const Shade* nearest = nullptr;
    int fewest = whisper_steps + 1;
    for (const Shade& shade : world.shades) {
        const int steps = steps_from_hero(world, tile_of(shade.position)).value_or(fewest);
        if (shade.state == ShadeState::dissolved || steps >= fewest) continue;
        fewest = steps;
        nearest = &shade;
    }
    return nearest;
}

} // namespace

Music bed_of(Place place) {
    static constexpr Table<Place, Music> beds{{
        {Place::palace, Music::palace},
        {Place::cisterns, Music::cisterns},
        {Place::lair, Music::lair},
        {Place::magazines, Music::magazines},
        {Place::garden, Music::garden},
        {Place::foundry, Music::foundry},
    }};
    return beds[place];
}

Music music_of(const World& world) {
    if (world.outcome != Outcome::playing) return Music::none;
    if (!world.minotaur || !is_at_large(world)) return bed_of(world.level.place);
    const Minotaur& him = *world.minotaur;
    // Once he has risen the fight's music holds until he is on his knees again.
    if (him.at_bay) return him.state == MinotaurState::kneel ? Music::vigil : Music::heart;
    return him.state == MinotaurState::retire ? Music::vigil : bed_of(world.level.place);
}

struct Soundscape::Parts {
    std::optional<SoundBank> bank;
    CaptionList captions;
    Music music = Music::none;
    Ticks last_tick = 0;
    Ticks since_heartbeat = 0;
    Ticks since_minotaur = 0;
    Ticks since_shade = between_shades;
    Ticks since_whisper = between_whispers;
    Ticks since_relic = between_relics;
    std::size_t stars = 0;

    void begin_tick(const World& world) {
        // Captions from before a seek, a retry or a stair would point at nothing.
        if (world.tick != last_tick && world.tick != last_tick + 1) captions.clear();
        last_tick = world.tick;
        captions.age();
        for (Ticks* since :
             {&since_heartbeat, &since_minotaur, &since_shade, &since_whisper, &since_relic}) {
            *since = std::min(*since + 1, seconds(60));
        }
    }

    void react(const World& world, const Event& event) {
        if (event.kind == EventKind::relic_acted) {
            if (since_relic < between_relics) return;
            since_relic = 0;
        }
        if (event.kind == EventKind::hero_died && event.as<Outcome>() == Outcome::gored) {
            sound(world, "gored", event.at);
        }
        // One throat: a howl cuts a roar short, and his last breath cuts the howl.
        if (bank && (event.kind == EventKind::wounded || event.kind == EventKind::minotaur_died)) {
            bank->stop(Source::minotaur);
        }
        if (const std::optional<EffectId> effect = effect_of(event, world)) {
            const bool step = event.kind == EventKind::footstep;
            sound(world, *effect, event.at, step ? footfall_of(world.hero.gait) : 1);
        }
        if (event.kind == EventKind::wounded && world.minotaur && world.minotaur->blow.size() > 1)
            sound(world, "chain", event.at);
    }

    void sound(const World& world, EffectId effect, Position at, float gain = 1) {
        const Source source = effect->source;
        const Arrival arrival = has_place(source) ? arrival_from(world, at) : Arrival{};
        platform::Placing placing = placing_in(world, arrival, effect->reach);
        placing.gain *= gain;
        if (placing.gain <= 0) return;

        if (!effect->caption.empty()) {
            const Message words = words_for(effect, arrival);
            captions.show(effect->caption.english,
                          {.text = words.english,
                           .bearing = compass_of(arrival),
                           .danger = is_his(source) || source == Source::shade,
                           .ticks_left = caption_ticks,
                           .message = words});
        }
        if (is_his(source)) since_minotaur = 0;
        if (source == Source::shade) {
            if (since_shade < between_shades) return;
            since_shade = 0;
        }
        // Two speakers cannot tell up from down, so north is a semitone sharp and south as flat.
        if (bank) bank->play(effect, placing, 1 - 0.06F * arrival.south);
    }

    void mind_minotaur(const World& world) {
        if (!world.minotaur) return;
        const Position at = world.minotaur->position;
        if (bank) bank->follow_minotaur(placing_in(world, arrival_from(world, at), any_distance));

        const float dread = dread_of(world);
        if (dread <= 0) return;
        if (since_minotaur >= longest_silence) sound(world, "breathe", at);
        const float beats_a_minute = std::lerp(58.0F, 150.0F, dread * dread);
        if (static_cast<float>(since_heartbeat) * beats_a_minute >= seconds(60)) {
            since_heartbeat = 0;
            sound(world, "heartbeat", at, std::lerp(0.15F, 1.0F, dread));
        }
    }

    void mind_shades(const World& world) {
        if (!world.rules->switches.things || world.outcome != Outcome::playing ||
            since_whisper < between_whispers)
            return;
        if (const Shade* shade = nearest_whisperer(world)) {
            since_whisper = 0;
            sound(world, "shade_whisper", shade->position);
        }
    }

    /// Captions it, and gives where it is heard from.
    platform::Placing mind_blaze(const World& world) {
        const Blaze blaze = blaze_of(world);
        const Message words = msg("Fire crackles");
        if (blaze.placing.gain > 0) {
            captions.show(words.english, {.text = words.english,
                                          .bearing = compass_of(blaze.arrival),
                                          .ticks_left = caption_ticks,
                                          .message = words});
        }
        return blaze.placing;
    }

    void sustain(const World& world) {
        const bool playing = world.outcome == Outcome::playing;
        music = music_of(world);
        const platform::Placing blaze = playing ? mind_blaze(world) : platform::Placing{.gain = 0};
        if (!bank) return;
        const platform::Placing brazier = nearest_fire(world);
        if (playing) bank->stop(Source::ending);
        if (world.hero.task == Task::none) bank->stop(Source::hands);
        // The hum dies away for as long as the monsters can still follow it.
        const float echo = static_cast<float>(world.hero.exposed) / world.rules->hero.thread_echo;
        const float thread = world.hero.holds_thread ? 1 : 0.4F * echo;
        // The layers would fight the metre of the heart's own music.
        const bool layered = music == bed_of(world.level.place);
        bank->sustain({.music = music,
                       .tension = layered ? tension_of(world) : Tension{},
                       .thread = playing ? thread : 0,
                       .fire = blaze.gain > brazier.gain ? blaze : brazier});
    }
};

Soundscape::Soundscape() : parts_(std::make_unique<Parts>()) {}

Soundscape::Soundscape(const std::string& folder) : Soundscape() {
    parts_->bank.emplace(folder);
}

Soundscape::Soundscape(Soundscape&&) noexcept = default;
Soundscape& Soundscape::operator=(Soundscape&&) noexcept = default;
Soundscape::~Soundscape() = default;

void Soundscape::hear(const World& world, const Events& events) {
    parts_->begin_tick(world);
    for (const Event& event : events) {
        // The heart that a thing takes must not sound like a shade's touch.
        if (event.kind == EventKind::hero_hit && events.has(EventKind::hero_hurt)) continue;
        parts_->react(world, event);
    }
    parts_->mind_shades(world);
    parts_->mind_minotaur(world);
    parts_->sustain(world);
}

void Soundscape::pause() {
    if (!parts_->bank) return;
    parts_->bank->stop(Source::hands);
    parts_->bank->sustain({.music = parts_->music, .receded = true});
}

void Soundscape::play(Music music) {
    parts_->music = music;
    parts_->captions.clear();
    if (parts_->bank) parts_->bank->sustain({.music = music});
}

void Soundscape::play(Ui sound) {
    const float speed = sound == Ui::star ? star_tune[parts_->stars++ % star_tune.size()] : 1;
    if (parts_->bank) parts_->bank->play(effect_of(sound), {}, speed);
}

void Soundscape::set_volumes(int music_volume, int effects_volume) {
    if (parts_->bank) parts_->bank->set_volumes(music_volume, effects_volume);
}

std::span<const Caption> Soundscape::captions() const {
    return parts_->captions.lines();
}

bool Soundscape::audible() const {
    return parts_->bank && parts_->bank->ready();
}

} // namespace asterion::sound
