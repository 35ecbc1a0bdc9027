#include "segment_json.hpp"

#include "asterion/store/text.hpp"
#include "snapshot_json.hpp"

#include <fmt/format.h>

// Commands and pulse are lists of short texts, so that hours of play pass no limit on a list or a
// value, and cost the parser little.

namespace asterion::store {
namespace {

Json write_commands(const std::vector<Stretch>& commands) {
    constexpr std::size_t per_line = 100;
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < commands.size(); ++i) {
        if (i % per_line == 0) lines.emplace_back();
        fmt::format_to(std::back_inserter(lines.back()), "{}{}x{}", i % per_line == 0 ? "" : " ",
                       commands[i].ticks, commands[i].command);
    }
    return lines;
}

Stretch read_stretch(std::string_view word) {
    const std::size_t times = word.find('x');
    const std::uint64_t ticks = parse_number(word.substr(0, times)).value_or(0);
    const auto command = parse_number(word.substr(times + 1));
    if (ticks < 1 || ticks > Segment::longest || times == std::string_view::npos || !command ||
        *command > std::numeric_limits<std::uint32_t>::max()) {
        throw Mismatch(fmt::format("has {}, which is not ticks, x and a command", quote(word)));
    }
    return {static_cast<Ticks>(ticks), static_cast<std::uint32_t>(*command)};
}

/// Returns how many ticks they last.
Ticks read_commands(const Json& lines, Segment& segment) {
    Ticks ticks = 0;
    with_items(lines, {}, [&](const Json& item, std::size_t /*index*/) {
        std::string line;
        read_value(item, line);
        std::string_view words = line;
        for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
            const Stretch stretch = segment.commands.emplace_back(read_stretch(word));
            ticks += stretch.ticks;
            if (ticks > Segment::longest) throw Mismatch("passes the limit of 4 hours");
            if (segment.start && !unpack(stretch.command))
                throw Mismatch(fmt::format("has the unknown command {}", stretch.command));
        }
    });
    return ticks;
}

Json write_pulse(std::string_view pulse) {
    Json lines = Json::array();
    for (std::size_t at = 0; at < pulse.size(); at += Segment::digest_every) {
        lines.push_back(pulse.substr(at, Segment::digest_every));
    }
    return lines;
}

void read_pulse(const Json& lines, std::string& pulse) {
    with_items(lines, {}, [&](const Json& item, std::size_t /*index*/) {
        std::string line;
        read_value(item, line);
        pulse += line;
        if (std::ssize(pulse) > Segment::longest) throw Mismatch("passes the limit of 4 hours");
    });
}

void read_start(const Json& json, Segment& segment) {
    if (!can_play_rules(segment.rules)) {
        segment.foreign_start = json.dump();
        return;
    }
    segment.start = read_snapshot(json, segment.rules);
    if (segment.start->ticks != segment.first_tick) throw Mismatch("is not at the first tick");
}

} // namespace

Json write_value(const Segment& segment) {
    Json json;
    json["rules"] = segment.rules;
    json["release"] = segment.release;
    json["first_tick"] = segment.first_tick;
    json["start"] =
        segment.start ? write_snapshot(*segment.start) : Json::parse(segment.foreign_start);
    json["commands"] = write_commands(segment.commands);
    json["digests"] = write_value(segment.digests);
    json["pulse"] = write_pulse(segment.pulse);
    return json;
}

void read_value(const Json& json, Segment& segment) {
    constexpr Ticks latest_start = std::numeric_limits<Ticks>::max() - Segment::longest;
    read_member(json, "rules", segment.rules);
    read_member(json, "release", segment.release);
    with_member(json, "first_tick", [&](const Json& tick) {
        segment.first_tick = static_cast<Ticks>(read_integer(tick, 0, latest_start));
    });
    with_member(json, "start", [&](const Json& start) { read_start(start, segment); });
    Ticks ticks = 0;
    with_member(json, "commands",
                [&](const Json& lines) { ticks = read_commands(lines, segment); });
    read_member(json, "digests", segment.digests);
    with_member(json, "pulse", [&](const Json& lines) { read_pulse(lines, segment.pulse); });
    if (segment.length() != ticks || std::ssize(segment.digests) != ticks / Segment::digest_every)
        throw Mismatch("has commands, pulse and digests that differ in length");
}

} // namespace asterion::store
