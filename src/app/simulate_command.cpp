#include "asterion/store/labyrinth.hpp"
#include "asterion/store/script.hpp"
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

double stamina_share(const Hero& hero) {
    return static_cast<double>(hero.stamina) / tuning::hero::full_stamina;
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

std::vector<std::string_view> armour_names(const Minotaur& minotaur) {
    std::vector<std::string_view> harms;
    harms.reserve(minotaur.armour.size());
    for (const Harm harm : minotaur.armour) {
        harms.push_back(name_of(harm));
    }
    return harms;
}

void print_things(const World& world, std::ostream& out) {
    const bool armoured = world.minotaur && !world.minotaur->armour.empty();
    out << "armour    "
        << (armoured ? fmt::format("{}", fmt::join(armour_names(*world.minotaur), ", ")) : "none")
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
                    {"stamina", stamina_share(hero)},
                    {"rope", hero.satchel.materials.rope},
                    {"scrap", hero.satchel.materials.scrap},
                    {"facing", name_of(hero.facing)}};
    line["minotaur"] = nullptr;
    if (const auto& minotaur = run.world.minotaur) {
        line["minotaur"] = {{"x", in_tiles(minotaur->position.x)},
                            {"y", in_tiles(minotaur->position.y)},
                            {"state", name_of(minotaur->state)},
                            {"wounds", minotaur->wounds},
                            {"armour", armour_names(*minotaur)}};
    }
    line["digest"] = store::digest_text(digest(run));
    line["rows"] = terrain_rows(run.world.level.terrain);
    line["burning"] = burning_tiles(run.world);
    return line;
}

void print_state(const Run& run, std::ostream& out) {
    const Hero& hero = run.world.hero;
    out << fmt::format("ticks     {}\noutcome   {}\ndepth     {}\n", run.ticks,
                       name_of(run.outcome()), run.depth);
    out << fmt::format(
        "hero      at {:.3f},{:.3f}, facing {}, hearts {}, stamina {:.2f}, rope {}, scrap {}\n",
        in_tiles(hero.position.x), in_tiles(hero.position.y), name_of(hero.facing), hero.hearts,
        stamina_share(hero), hero.satchel.materials.rope, hero.satchel.materials.scrap);
    if (const auto& minotaur = run.world.minotaur) {
        out << fmt::format("minotaur  at {:.3f},{:.3f}, state {}, wounds {}\n",
                           in_tiles(minotaur->position.x), in_tiles(minotaur->position.y),
                           name_of(minotaur->state), minotaur->wounds);
    } else {
        out << "minotaur  none\n";
    }
    if (run.rules().switches.things) print_things(run.world, out);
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
