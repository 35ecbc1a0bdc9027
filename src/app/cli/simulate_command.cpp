#include "asterion/store/labyrinth.hpp"
#include "asterion/store/script.hpp"
#include "asterion/world/queries.hpp"
#include "commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace asterion::app {
namespace {

double in_tiles(Length length) {
    return static_cast<double>(length) / tile_length;
}

double stamina_share(const World& world) {
    return static_cast<double>(world.hero.stamina) / world.rules->hero.full_stamina;
}

std::vector<std::string> terrain_rows(const Grid<Terrain>& terrain) {
    std::vector<std::string> rows(static_cast<std::size_t>(terrain.height()));
    terrain.each_tile([&](Tile tile) {
        rows[static_cast<std::size_t>(tile.y)] += store::symbol_of(terrain[tile]);
    });
    return rows;
}

/// In the order in which they caught.
Line burning_tiles(const World& world) {
    Line pairs = Line::array();
    for (const Flame& flame : world.flames) {
        pairs.push_back({flame.tile.x, flame.tile.y});
    }
    return pairs;
}

template <class Enum>
std::string names_or_none(const std::vector<Enum>& values) {
    return values.empty() ? "none" : fmt::format("{}", fmt::join(names_in(values), ", "));
}

std::vector<Relic> offered_relics(const World& world) {
    return world.offer ? world.offer->relics : std::vector<Relic>{};
}

void add_journey_fields(const World& world, Line& line) {
    const Satchel& satchel = world.hero.satchel;
    line["place"] = name_of(world.level.place);
    line["omen"] = name_field(world.level.omen);
    line["wounds_to_beat"] = wounds_to_beat(world);
    line["relics"] = names_in(satchel.relics);
    line["offer"] = names_in(offered_relics(world));
    line["rescued"] = satchel.rescued.size();
}

void print_journey(const World& world, std::ostream& out) {
    const Level& level = world.level;
    out << fmt::format("place     {}\nomen      {}\nrelics    {}\noffer     {}\nrescued   {}\n",
                       name_of(level.place), level.omen ? name_of(*level.omen) : "none",
                       names_or_none(world.hero.satchel.relics),
                       names_or_none(offered_relics(world)), world.hero.satchel.rescued.size());
}

void print_things(const World& world, std::ostream& out) {
    out << "armour    " << (world.minotaur ? names_or_none(world.minotaur->armour) : "none")
        << "\nburning  ";
    for (const Flame& flame : world.flames) {
        out << fmt::format(" {},{}", flame.tile.x, flame.tile.y);
    }
    out << (world.flames.empty() ? " none\n" : "\n");
}

Line state_fields(const Run& run) {
    const Hero& hero = run.world.hero;
    Line line{{"ticks", run.ticks}, {"outcome", name_of(run.outcome())}, {"depth", run.depth}};
    line["hero"] = {{"x", in_tiles(hero.position.x)},
                    {"y", in_tiles(hero.position.y)},
                    {"hearts", hero.hearts},
                    {"stamina", stamina_share(run.world)},
                    {"rope", hero.satchel.materials.rope},
                    {"scrap", hero.satchel.materials.scrap},
                    {"facing", name_of(hero.facing)}};
    line["minotaur"] = nullptr;
    if (const auto& minotaur = run.world.minotaur) {
        line["minotaur"] = {{"x", in_tiles(minotaur->position.x)},
                            {"y", in_tiles(minotaur->position.y)},
                            {"state", name_of(minotaur->state)},
                            {"wounds", minotaur->wounds},
                            {"armour", names_in(minotaur->armour)}};
    }
    line["digest"] = store::digest_text(digest(run));
    line["rows"] = terrain_rows(run.world.level.terrain);
    line["burning"] = burning_tiles(run.world);
    if (run.rules().switches.journey) add_journey_fields(run.world, line);
    return line;
}

void print_state(const Run& run, std::ostream& out) {
    const Hero& hero = run.world.hero;
    out << fmt::format("ticks     {}\noutcome   {}\ndepth     {}\n", run.ticks,
                       name_of(run.outcome()), run.depth);
    out << fmt::format(
        "hero      at {:.3f},{:.3f}, facing {}, hearts {}, stamina {:.2f}, rope {}, scrap {}\n",
        in_tiles(hero.position.x), in_tiles(hero.position.y), name_of(hero.facing), hero.hearts,
        stamina_share(run.world), hero.satchel.materials.rope, hero.satchel.materials.scrap);
    if (const auto& minotaur = run.world.minotaur) {
        out << fmt::format("minotaur  at {:.3f},{:.3f}, state {}, wounds {}\n",
                           in_tiles(minotaur->position.x), in_tiles(minotaur->position.y),
                           name_of(minotaur->state), minotaur->wounds);
    } else {
        out << "minotaur  none\n";
    }
    if (run.rules().switches.things) print_things(run.world, out);
    if (run.rules().switches.journey) print_journey(run.world, out);
    out << "digest    " << store::digest_text(digest(run)) << '\n';
}

} // namespace

void simulate_command(const Options& options, Console console) {
    const RunStarter starter(options, console);
    const store::Script script = store::parse_script(
        store::read_file(options.input, store::script_size_limit), options.input);
    Run run = starter.start(Seeds(options)[0]);
    store::play_script(script, store::key_options(given_settings(options, console)), run);
    if (options.format == Format::json) {
        print_json(state_fields(run), console);
    } else {
        print_state(run, console.out);
    }
}

} // namespace asterion::app
