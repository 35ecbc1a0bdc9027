#include "settings_keys.hpp"

#include "asterion/store/text.hpp"
#include "asterion/text/languages.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace asterion::store {
namespace {

using Complaint = std::optional<text::Phrase>;

/// The names of choices and buttons hold nothing that needs escaping.
std::string toml_string(std::string_view word) {
    return fmt::format("\"{}\"", word);
}

// People put quotes round numbers and flags, and write 60%. None of it is ambiguous.

std::optional<bool> flag_in(const SettingValue& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag;
    const auto* text = std::get_if<std::string>(&value);
    const std::string word = text ? lower_case(trim(*text)) : "";
    if (word != "true" && word != "false") return {};
    return word == "true";
}

std::optional<std::int64_t> number_in(const SettingValue& value) {
    if (const auto* number = std::get_if<std::int64_t>(&value)) return *number;
    const auto* text = std::get_if<std::string>(&value);
    std::string_view digits = text ? trim(*text) : "";
    if (digits.ends_with('%')) digits.remove_suffix(1);
    const std::optional<std::uint64_t> number = parse_number(trim(digits));
    if (!number) return {};
    return static_cast<std::int64_t>(*number);
}

std::optional<int> coordinate_in(std::string_view text) {
    text = trim(text);
    const int sign = text.starts_with('-') ? -1 : 1;
    const std::optional<std::uint64_t> size = parse_number(text.substr(sign < 0 ? 1 : 0));
    return size && *size <= 100'000 ? std::optional(sign * static_cast<int>(*size)) : std::nullopt;
}

/// Makes the keys of one section, whose values are the members of `Part`.
template <typename Part>
struct Section {
    std::vector<SettingKey>& keys;
    std::string_view title;
    Part Settings::*part;

    void flag(std::string_view key, bool Part::*member, std::string comment) const {
        const auto print = [part = part, member](const Settings& s) -> std::string {
            return s.*part.*member ? "true" : "false";
        };
        const auto read = [part = part, member](Settings& s,
                                                const SettingValue& value) -> Complaint {
            const std::optional<bool> on = flag_in(value);
            if (!on) return msg("must be true or false");
            s.*part.*member = *on;
            return {};
        };
        keys.push_back({title, key, std::move(comment), print, read});
    }

    void number(std::string_view key, int Part::*member, Range range, std::string_view what) const {
        const auto print = [part = part, member](const Settings& s) {
            return std::to_string(s.*part.*member);
        };
        const auto read = [part = part, member, range](Settings& s,
                                                       const SettingValue& value) -> Complaint {
            const std::optional<std::int64_t> n = number_in(value);
            if (!n || *n < range.least || *n > range.most) {
                return text::Phrase{msg("must be a whole number from {least} to {most}"),
                                    {{"least", range.least}, {"most", range.most}}};
            }
            s.*part.*member = static_cast<int>(*n);
            return {};
        };
        keys.push_back(
            {title, key, fmt::format("{}, {} to {}", what, range.least, range.most), print, read});
    }

    template <typename T>
    void choice(std::string_view key, T Part::*member,
                const std::vector<std::pair<std::string_view, T>>& choices) const {
        std::string others;
        for (const auto& option : std::span(choices).first(choices.size() - 1)) {
            others += (others.empty() ? "" : ", ") + toml_string(option.first);
        }
        const text::Phrase list{msg("{others} or {last}"),
                                {{"others", others}, {"last", toml_string(choices.back().first)}}};
        const auto print = [part = part, member, choices](const Settings& s) {
            for (const auto& [word, meaning] : choices) {
                if (meaning == s.*part.*member) return toml_string(word);
            }
            return toml_string(choices.front().first);
        };
        const auto read = [part = part, member, choices,
                           list](Settings& s, const SettingValue& value) -> Complaint {
            const auto* text = std::get_if<std::string>(&value);
            for (const auto& [word, meaning] : choices) {
                if (!text || lower_case(trim(*text)) != word) continue;
                s.*part.*member = meaning;
                return {};
            }
            return text::Phrase{msg("must be {choices}"), {{"choices", list}}};
        };
        keys.push_back({title, key, list.english(), print, read});
    }
};

Complaint read_buttons(std::vector<Button>& bound, const SettingValue& value, bool pad) {
    std::vector<std::string> given;
    if (const auto* one = std::get_if<std::string>(&value)) {
        given = {*one};
    } else if (const auto* digit = std::get_if<std::int64_t>(&value)) {
        given = {std::to_string(*digit)};
    } else if (const auto* many = std::get_if<std::vector<std::string>>(&value)) {
        given = *many;
    } else {
        return msg("must be a list of names in quotes");
    }
    if (given.size() > Bindings::most_per_control) {
        return text::Phrase{plural("takes at most {count} name", "takes at most {count} names"),
                            {{"count", Bindings::most_per_control}}};
    }
    std::vector<Button> buttons;
    for (const std::string& text : given) {
        const std::optional<Button> button = parse_button(trim(text));
        if (!button || is_pad(*button) != pad) {
            return text::Phrase{pad ? msg("has no button named {name}")
                                    : msg("has no key named {name}"),
                                {{"name", quote(text)}}};
        }
        if (is_reserved(*button))
            return text::Phrase{msg("cannot use {name}, which belongs to the window"),
                                {{"name", quote(text)}}};
        if (std::ranges::find(buttons, *button) == buttons.end()) buttons.push_back(*button);
    }
    bound = std::move(buttons);
    return {};
}

void add_bindings(std::vector<SettingKey>& keys, std::string_view title, Bindings Settings::*part) {
    for (std::size_t i = 0; i < count_of<Action>; ++i) {
        const auto print = [part, i](const Settings& s) {
            std::string list;
            for (const Button bound : (s.*part).buttons[i]) {
                list += (list.empty() ? "" : ", ") + toml_string(button_name(bound));
            }
            return "[" + list + "]";
        };
        const auto read = [part, i](Settings& s, const SettingValue& value) {
            return read_buttons((s.*part).buttons[i], value, part == &Settings::pad);
        };
        keys.push_back({title, all_names<Action>[i], "", print, read});
    }
}

void add_controls(std::vector<SettingKey>& keys) {
    using Controls = Settings::Controls;
    const Section<Controls> controls{keys, "controls", &Settings::controls};
    const std::vector<std::pair<std::string_view, bool>> holding{{"hold", false}, {"toggle", true}};
    controls.choice<bool>("movement", &Controls::four_way,
                          {{"eight-way", false}, {"four-way", true}});
    controls.choice("sprint", &Controls::toggle_sprint, holding);
    controls.choice("sneak", &Controls::toggle_sneak, holding);
    controls.choice("thread", &Controls::toggle_thread, holding);
    controls.number("dead_zone", &Controls::dead_zone, dead_zone_range,
                    "per cent of the stick's travel");
    controls.flag("rumble", &Controls::rumble, "the pad shakes with the blows");
}

void add_audio(std::vector<SettingKey>& keys) {
    using Audio = Settings::Audio;
    const Section<Audio> audio{keys, "audio", &Settings::audio};
    audio.number("master", &Audio::master, percent_range, "per cent");
    audio.number("music", &Audio::music, percent_range, "per cent");
    audio.number("effects", &Audio::effects, percent_range, "per cent");
    audio.flag("captions", &Audio::captions, "name each sound, with its direction");
}

SettingKey position_key() {
    const auto print = [](const Settings& s) {
        const auto& at = s.video.position;
        return toml_string(at ? fmt::format("{},{}", (*at)[0], (*at)[1]) : "centre");
    };
    const auto read = [](Settings& s, const SettingValue& value) -> Complaint {
        const auto* text = std::get_if<std::string>(&value);
        const std::string word = text != nullptr ? lower_case(trim(*text)) : "";
        const std::size_t comma = word.find(',');
        const auto x = coordinate_in(word.substr(0, comma));
        const auto y = coordinate_in(word.substr(comma + 1));
        if (word == "centre" || word == "center") {
            s.video.position.reset();
        } else if (comma != std::string::npos && x && y) {
            s.video.position = {*x, *y};
        } else {
            return msg("must be \"centre\", or pixels as in \"100,80\"");
        }
        return {};
    };
    return {"video", "position", "\"centre\", or \"X,Y\" in pixels", print, read};
}

void add_video(std::vector<SettingKey>& keys) {
    using Video = Settings::Video;
    const Section<Video> video{keys, "video", &Settings::video};
    video.flag("fullscreen", &Video::fullscreen, "fill the screen");
    video.number("width", &Video::width, width_range, "of the window in pixels");
    video.number("height", &Video::height, height_range, "of the window in pixels");
    keys.push_back(position_key());
    video.flag("maximised", &Video::maximised, "the window, when it is not fullscreen");
    video.flag("vsync", &Video::vsync, "draw in step with the display");
    video.choice<RendererChoice>("renderer", &Video::renderer,
                                 {{"auto", RendererChoice::automatic},
                                  {"gpu", RendererChoice::gpu},
                                  {"software", RendererChoice::software}});
    video.number("brightness", &Video::brightness, brightness_range, "per cent");
    video.flag("large_text", &Video::large_text, "larger letters");
    video.flag("shake", &Video::shake, "the screen shakes with the blows");
    video.flag("flashes", &Video::flashes, "the screen flashes with the blows");
    video.flag("smooth_fog", &Video::smooth_fog, "blend the squares of the fog");
    video.flag("wide_view", &Video::wide_view, "smaller pixels, and more of the labyrinth");
}

SettingKey language_key() {
    const auto print = [](const Settings& s) { return toml_string(s.game.language); };
    const auto read = [](Settings& s, const SettingValue& value) -> Complaint {
        const auto* given = std::get_if<std::string>(&value);
        const std::string_view tag = given != nullptr ? trim(*given) : "";
        const bool automatic = lower_case(tag) == "auto";
        if (!automatic && !text::is_language_tag(tag))
            return msg("must be \"auto\", or a language's tag such as \"fr\" or \"pt_BR\"");
        s.game.language = automatic ? "auto" : tag;
        return {};
    };
    return {"game", "language", R"("auto" follows the system; or a tag such as "fr" or "pt_BR")",
            print, read};
}

void add_game(std::vector<SettingKey>& keys) {
    using Game = Settings::Game;
    const Section<Game> game{keys, "game", &Settings::game};
    game.number("speed", &Game::speed, speed_range, "noted in the records; per cent");
    game.flag("hints", &Game::hints, "a line of help when each thing first matters");
    game.choice<std::string>("difficulty", &Game::difficulty,
                             {{"story", "story"}, {"normal", "normal"}, {"hard", "hard"}});
    game.flag("ghost", &Game::ghost, "race your best in a labyrinth, Flight or a Daily");
    game.flag("open_everything", &Game::open_everything, "every kit, year, relic and omen");
    keys.push_back(language_key());
}

} // namespace

const std::vector<SettingKey>& setting_keys() {
    static const std::vector<SettingKey> all = [] {
        std::vector<SettingKey> keys;
        add_controls(keys);
        add_audio(keys);
        add_video(keys);
        add_game(keys);
        add_bindings(keys, "keys", &Settings::keys);
        add_bindings(keys, "pad", &Settings::pad);
        return keys;
    }();
    return all;
}

} // namespace asterion::store
