#pragma once

#include "player.hpp"

namespace asterion::test {

inline Run quiet_room() {
    return start_run(labyrinth_of({"##########", //
                                   "#@......>#", //
                                   "##########"}));
}

inline Run dead_end(Difficulty difficulty = Difficulty::normal) {
    return start_run(labyrinth_of({"##############", //
                                   "#@.......M..>#", //
                                   "##############"}),
                     difficulty);
}

/// A hunt with nothing in it to fear, whose hero stands one step below the open goal.
inline Run at_the_goal_of(int depth) {
    Run run = start_run(parse_seed("ariadne"));
    run.depth = depth;
    run.world.terms.last_depth = depth == tuning::depth_count;
    run.world.shades.clear();
    run.world.minotaur.reset();
    run.world.goal_open = true;
    run.world.hero.position = centre_of(run.world.level.goal + Tile{0, 1});
    rebuild(run.world);
    return run;
}

/// A player who goes from screen to screen.
class Journey : public Player {
protected:
    void walk_until(Button way, std::string_view next_scene) {
        hold(way);
        const bool arrived = wait_until([&] { return scene() == next_scene; });
        let_go(way);
        settle();
        ASSERT_TRUE(arrived) << "still in " << scene();
    }

    void die() {
        walk_until(Button::f, "game-over");
        wait(20);
    }

    void type(const std::string& text) {
        controls.feed({.kind = Kind::text, .text = text});
        wait(1);
    }

    void shortcut(Button letter) {
        controls.feed({.kind = Kind::press, .button = letter, .shortcut = true});
        let_go(letter);
        settle();
    }
};

} // namespace asterion::test
