"""Plays the real executable by real key presses, on an X display of its own.

Usage: real_keys.py EXECUTABLE [SUITE | SUITE.test_name]...
Exits with 77, which ctest reports as skipped, if Xvfb or another tool is missing.

The tests wait on the game's log and never on the clock. Every walk ends against a wall, so they
depend neither on how long a key is held nor on how fast anybody moves.
"""

import shutil
import signal
import subprocess
import sys
import time
import unittest
from pathlib import Path

from on_a_display import EXECUTABLE, SMALL, OnADisplay
from x11 import PATIENCE, TOOLS, Game, bare_environment

# X's codes for the keys in the places of W and S, whatever the layout.
PLACE_OF_W = 25
PLACE_OF_S = 39

CROSS = """\
#######
###.###
###.###
###.###
#..@.>#
###.###
###.###
###.###
#######
"""

# The trap goes in the corner, and the hero waits up the passage behind it.
AMBUSH = """\
################################################
#>##############################################
#.##############################################
#.##############################################
#.##############################################
#%R%R%@.......................................M#
################################################
"""


class WholeRun(OnADisplay):
    def test_from_the_menu_through_a_wound_and_death_to_victory(self) -> None:
        self.start_a_run_from_the_menu()

        game = self.play(AMBUSH)
        self.trap_him(game)
        game.expect("event hero_died")  # The thread is still held, and there is no second trap.
        self.display.xdotool("keyup f keyup Up keyup Left")
        game.expect("scene game-over")
        self.insist(game, "Return", "play")
        self.display.xdotool("keydown Left")
        game.expect("event picked_up")  # So the labyrinth is as it was.
        self.display.xdotool("keyup Left")
        self.end(game)
        self.assertNotIn('"won"', self.records())

        game = self.play(CROSS)
        self.display.xdotool("keydown Right")
        game.expect("event escaped")
        game.expect("scene game-over")
        self.end(game)
        self.assertIn('"won"', self.records())
        self.assertFalse((self.data / "run.json").exists())

    def records(self) -> str:
        return (self.data / "records.json").read_text(encoding="utf-8")

    def start_a_run_from_the_menu(self) -> None:
        game = self.launch()
        game.expect("scene menu")
        self.choose(game, "New run")
        game.expect("scene new-run")
        self.choose(game, "Begin")
        game.expect("scene generate")
        self.insist(game, "Return", "play")
        self.press(game, "Tab", "map")
        self.press(game, "Tab", "play")
        self.press(game, "Escape", "pause")
        self.choose(game, "Save and leave")
        game.expect("scene menu")
        self.choose(game, "Quit")
        game.expect_exit()
        self.assertEqual(self.saved_run()["depth"], 1)

    def trap_him(self, game: Game) -> None:
        self.display.xdotool("keydown Left")
        game.expect(r"event picked_up 1\.50 5\.50")
        self.display.xdotool("keyup Left key r")
        game.expect("event crafted")
        self.display.keys("space")
        game.expect(r"event set 1\.50 5\.50")
        self.display.xdotool("keydown Left keydown Up")
        game.expect(r"event footstep 1\.\d+ [1-3]\.")
        self.display.xdotool("keydown f")
        game.expect(r"event trap_sprung 1\.50 5\.50")
        game.expect("event wounded")


class Saving(OnADisplay):
    def test_closing_the_window_or_a_signal_saves_the_run_and_it_continues(self) -> None:
        for how in (None, signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            game = self.play(CROSS)
            self.display.xdotool("keydown Up")
            game.expect("event footstep")
            self.display.xdotool("keyup Up")
            if how is None:
                self.display.keys("alt+F4")
                game.expect_exit()
            else:
                self.end(game, how)
            saved = self.saved_run()
            self.assertNotEqual(saved["ticks"], 0, how)

        game = self.launch()
        self.choose(game, "Continue")
        game.expect("scene pause")
        self.end(game)
        self.assertEqual(self.saved_run()["digest"], saved["digest"])


class Manners(OnADisplay):
    def come_back(self, game: Game) -> None:
        self.display.xdotool(f"windowactivate --sync {self.window}")
        game.expect("window focused")

    def test_alt_tab_pauses_and_leaves_no_key_held(self) -> None:
        game = self.play(CROSS)
        self.display.xdotool("keydown f")
        game.expect("event thread_drawn")
        self.display.start("xmessage", "another program")
        game.expect("scene pause")
        self.display.xdotool("keyup f")
        self.come_back(game)
        self.press(game, "space", "play")
        game.expect("event thread_dropped")
        self.end(game)
        self.assertNotIn("event refused", game.story(), "the Space that resumed also fired")

    def test_minimising_pauses_and_restoring_wakes(self) -> None:
        game = self.play(CROSS)
        self.display.xdotool(f"windowminimize {self.window}")
        game.expect("scene pause")
        game.expect_ever("window minimised")
        self.come_back(game)
        self.press(game, "Escape", "play")

    def test_a_process_that_was_stopped_wakes_paused(self) -> None:
        game = self.play(CROSS)
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        game.process.send_signal(signal.SIGCONT)
        game.expect("window stalled")
        game.expect("scene pause")

    def test_the_keys_in_the_place_of_wasd_move_and_are_named_in_any_layout(self) -> None:
        game = self.play(CROSS)
        for layout, names, key, rows in (
            ("fr", "ZQSD", PLACE_OF_W, "123"),
            ("ru", "WASD", PLACE_OF_S, "567"),  # A Russian keyboard bears the US letters too.
        ):
            self.display.run("setxkbmap", layout)
            self.display.xdotool(f"keydown {key}")
            game.expect(rf"event footstep 3\.50 [{rows}]\.")
            self.display.xdotool(f"keyup {key}")
            self.assertEqual([it for it in game.log if "prompt" in it][-1], f"prompt {names}")

    def test_a_typed_seed_comes_out_right_in_any_layout(self) -> None:
        for layout, seed in (("fr", "qzamé2"), ("ru", 'фцйж2"')):
            shutil.rmtree(self.data, ignore_errors=True)
            self.display.run("setxkbmap", layout)
            game = self.launch()
            self.choose(game, "New run")
            game.expect("scene new-run")
            self.choose(game, "Seed")
            game.expect("scene text-entry")
            # The places of A, W, Q and the semicolon, then of 2 alone and with Shift.
            self.press(game, "BackSpace " * 10 + "38 25 24 47 11 shift+11 Return", "new-run")
            self.choose(game, "Begin")
            game.expect("scene generate")
            self.end(game)
            self.assertEqual(self.saved_run()["seed_text"], seed)

    def test_resizing_and_fullscreen_lay_out_again_on_either_renderer(self) -> None:
        for renderer in ("software", "gpu"):
            game = self.launch("--renderer", renderer)
            self.display.xdotool(f"windowsize {self.window} 1000 500")
            game.expect("canvas 500x250")
            self.display.keys("F11")
            game.expect("canvas 427x267")
            self.display.keys("alt+Return")
            game.expect("canvas 500x250")
            self.end(game)
        game = self.adopt(Game([EXECUTABLE], self.display.environment))
        self.assertIn("1000x500", self.display.xdotool(f"getwindowgeometry {self.window}"))
        self.assertIn("renderer software", game.log, "Xvfb's OpenGL is emulated")


class Surroundings(OnADisplay):
    def install(self) -> Path:
        """Lays the game out as a package does, and returns its assets' folder."""
        prefix = self.home / "prefix"
        (prefix / "bin").mkdir(parents=True)
        shutil.copy(EXECUTABLE, prefix / "bin")
        assets = prefix / "share/asterion"
        shutil.copytree(EXECUTABLE.parent / "assets", assets, ignore=shutil.ignore_patterns("art"))
        return assets

    def files(self) -> set[tuple[Path, int]]:
        return {(path, path.stat().st_mtime_ns) for path in self.home.rglob("*") if path.is_file()}

    def refusal(self, executable: Path, environment: dict[str, str]) -> str:
        done = subprocess.run(
            [executable], env=environment, capture_output=True, text=True, timeout=PATIENCE
        )
        self.assertEqual((done.returncode, done.stderr.count("\n")), (1, 1), done.stderr)
        return done.stderr

    def test_runs_read_only_through_a_link_and_writes_only_to_the_data_folder(self) -> None:
        self.install()
        self.display.run("chmod", "-R", "a-w", str(self.home / "prefix"))
        self.addCleanup(self.display.run, "chmod", "-R", "u+w", str(self.home / "prefix"))
        elsewhere, user = self.home / "elsewhere", self.home / "Ариадна 迷宮"
        elsewhere.mkdir()
        (user / ".local/share").mkdir(parents=True)
        (elsewhere / "link").symlink_to(self.home / "prefix/bin/asterion")
        before = self.files()
        environment = self.display.environment | {"HOME": str(user)}
        game = self.adopt(Game(["./link", *SMALL, "--seed", "1"], environment, elsewhere))
        game.expect("scene play")
        self.display.keys("F12")
        game.expect("notice Screenshot saved")
        self.end(game)
        data = user / ".local/share/asterion"
        self.assertTrue((data / "run.json").exists())
        self.assertEqual([new for new, _ in self.files() - before if data not in new.parents], [])

    def test_plays_with_no_home_and_no_sound_and_says_that_it_cannot_save(self) -> None:
        environment = self.display.environment | {"SDL_AUDIODRIVER": "none"}
        del environment["HOME"]
        game = self.adopt(Game([EXECUTABLE, *SMALL, "--seed", "1"], environment))
        game.expect_ever("No sound device")
        game.expect_ever("notice .*saved")
        game.expect("scene play")
        self.press(game, "m", "map")
        self.end(game)

    def test_says_so_when_there_is_no_display(self) -> None:
        environment = bare_environment() | {"HOME": str(self.home)}
        self.assertIn("no display", self.refusal(EXECUTABLE, environment))

    def test_names_a_missing_or_damaged_asset(self) -> None:
        assets = self.install()
        installed = self.home / "prefix/bin/asterion"
        sound = min((assets / "sound").glob("*.ogg"))
        for asset in (sound, assets / "atlas.png", assets / "atlas.txt"):
            whole = asset.read_bytes()
            asset.write_text("damaged", encoding="utf-8")
            self.assertIn(asset.name, self.refusal(installed, self.display.environment))
            asset.unlink()
            self.assertIn(asset.name, self.refusal(installed, self.display.environment))
            asset.write_bytes(whole)
        shutil.rmtree(assets)
        self.assertIn("share/asterion", self.refusal(installed, self.display.environment))


if __name__ == "__main__":
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        print("skipped: needs", ", ".join(missing))
        sys.exit(77)
    # Under nohup or in the background these are ignored, and the game would inherit that.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
