#include "sound_bank.hpp"

#include <algorithm>
#include <cmath>

namespace asterion::sound {
namespace {

/// The mixer's samples are these, then every take of every effect.
constexpr auto loop_files = names("search", "hunt", "flight", "thread_hum_1", "fire_1");
/// In the order of `Music`, after `none`.
constexpr auto stream_files = names("title", "palace", "cisterns", "lair", "magazines", "garden",
                                    "foundry", "vigil", "heart", "ship");
static_assert(stream_files.size() == index_of(Music::ship));

constexpr auto first_takes = [] {
    std::array<std::size_t, effects.size()> firsts{};
    std::size_t next = loop_files.size();
    for (std::size_t i = 0; i < effects.size(); ++i) {
        firsts[i] = next;
        next += static_cast<std::size_t>(effects[i].takes);
    }
    return firsts;
}();

std::string ogg_in(const std::string& folder, std::string_view name) {
    return folder + "/" + std::string(name) + ".ogg";
}

std::vector<std::string> oggs_in(const std::string& folder,
                                 std::span<const std::string_view> files) {
    std::vector<std::string> paths;
    for (const std::string_view name : files) {
        paths.push_back(ogg_in(folder, name));
    }
    return paths;
}

std::vector<std::string> samples_in(const std::string& folder) {
    std::vector<std::string> paths = oggs_in(folder, loop_files);
    for (const Effect& effect : effects) {
        for (int take = 1; take <= effect.takes; ++take) {
            paths.push_back(ogg_in(folder, std::string(effect.name) + "_" + std::to_string(take)));
        }
    }
    return paths;
}

platform::Priority priority_of(Source source) {
    switch (source) {
    case Source::body:
    case Source::shade: return platform::Priority::low;
    case Source::hooves:
    case Source::minotaur: return platform::Priority::vital;
    default: return platform::Priority::normal;
    }
}

/// Half the setting sounds about half as loud, which is 10 dB down.
float gain_of_setting(int per_cent) {
    return std::pow(static_cast<float>(std::clamp(per_cent, 0, 100)) / 100, 1.66F);
}

/// Layers rush in and linger, so that a moment out of his sight does not stop the drums.
platform::Loop layer(float level, bool receded) {
    const float fade = level > 0 || receded ? 0.8F : 5;
    return {.placing = {.gain = receded ? 0 : level}, .fade_seconds = fade, .is_music = true};
}

} // namespace

SoundBank::SoundBank(const std::string& folder)
    : mixer_(samples_in(folder), oggs_in(folder, stream_files)) {}

void SoundBank::play(EffectId effect, platform::Placing placing, float speed) {
    if (effect->source != Source::screen && effect->source != Source::ending) {
        speed *= static_cast<float>(random_.between(970, 1030)) / 1000;
        placing.gain *= static_cast<float>(random_.between(88, 100)) / 100;
    }
    const platform::Shot shot{.placing = placing,
                              .speed = speed,
                              .priority = priority_of(effect->source),
                              .tag = static_cast<int>(effect->source)};
    const platform::Sample take = mixer_.sample(first_takes[effect.index] + next_take(effect));
    mixer_.voices()->play(take, shot);
    if (effect->source == Source::ending) mixer_.rest_during(take);
}

void SoundBank::follow_minotaur(platform::Placing placing) {
    mixer_.voices()->move(static_cast<int>(Source::minotaur), placing);
}

void SoundBank::stop(Source source) {
    mixer_.voices()->stop(static_cast<int>(source));
}

void SoundBank::sustain(const Backdrop& backdrop) {
    backdrop_ = backdrop;
    mixer_.recover();

    const Tension& tension = backdrop.tension;
    const bool crowded = tension.hunt > 0 || tension.flight > 0;
    // Music that is turned off is not decoded either.
    const int stream =
        music_on_ ? static_cast<int>(backdrop.music) - 1 : platform::Mixer::no_stream;
    mixer_.stream(stream, backdrop.receded || crowded ? 0.55F : 1);

    const bool hushed = backdrop.receded || backdrop.music == Music::none || !music_on_;
    const std::array<platform::Loop, loop_files.size()> loops{
        layer(tension.search, hushed),
        layer(tension.hunt, hushed),
        layer(tension.flight, hushed),
        {.placing = {.gain = backdrop.thread}, .fade_seconds = 0.25F},
        {.placing = backdrop.fire, .fade_seconds = 0.5F},
    };
    const platform::Mixer::Desk voices = mixer_.voices();
    for (std::size_t slot = 0; slot < loops.size(); ++slot) {
        voices->loop(slot, mixer_.sample(slot), loops[slot]);
    }
}

void SoundBank::set_volumes(int music_volume, int effects_volume) {
    mixer_.voices()->set_volumes(gain_of_setting(music_volume), gain_of_setting(effects_volume));
    music_on_ = music_volume > 0;
    sustain(backdrop_);
}

std::size_t SoundBank::next_take(EffectId effect) {
    int& take = last_takes_[effect.index];
    if (effect->takes > 1) take = (take + 1 + random_.below(effect->takes - 1)) % effect->takes;
    return static_cast<std::size_t>(take);
}

} // namespace asterion::sound
