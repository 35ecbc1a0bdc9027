"""Plays the real executable by real key presses, on an X display of its own.

Usage: real_keys.py EXECUTABLE [SUITE | SUITE.test_name]...
Exits with 77, which ctest reports as skipped, if Xvfb or another tool is missing.
"""

import json
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from x11 import PATIENCE, TOOLS, Display, Game, bare_environment, stop, wait_until

EXECUTABLE = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else Path("asterion")
SMALL = ("--window", "400x240")

# X's codes for the keys in the places of W and S, whatever the layout.
PLACE_OF_W = 25
PLACE_OF_S = 39

CROSS = """\
#######
###.###
###.###
#..@..#
###.###
###>###
#######
"""

# Every walk ends against a wall, so it does not matter for how long a key is held. The hero's own
# trap goes in the corner, and is the last of three between him and the Minotaur.
GAUNTLET = """\
############################################################
#>##########################################################
#.##########################################################
#.##########################################################
#.##########################################################
#%%R@......^.........^....................................M#
############################################################
"""


class OnADisplay(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="asterion-"))
        self.addCleanup(shutil.rmtree, self.home)
        self.display = Display(self.home)
        self.addCleanup(self.display.close)
        self.data = self.home / ".local/share/asterion"

    def adopt(self, game: Game) -> Game:
        self.addCleanup(stop, game.process)
        game.expect("window focused")
        self.window = self.display.xdotool("getactivewindow")
        return game

    def launch(self, *arguments: str | Path) -> Game:
        return self.adopt(Game([EXECUTABLE, *SMALL, *arguments], self.display.environment))

    def play(self, labyrinth: str, *arguments: str) -> Game:
        file = self.home / "labyrinth.txt"
        file.write_text(labyrinth, encoding="utf-8")
        game = self.launch("--map", file, *arguments)
        game.expect("scene play")
        return game

    def press(self, game: Game, keys: str, scene: str) -> None:
        self.display.keys(keys)
        game.expect(f"scene {scene}$")

    def end(self, game: Game, how: signal.Signals = signal.SIGTERM) -> None:
        game.process.send_signal(how)
        self.assertEqual(game.process.wait(PATIENCE), 0)

    def saved_run(self) -> dict[str, object]:
        command = [EXECUTABLE, "inspect", self.data / "run.json", "--format", "json"]
        summary: dict[str, object] = json.loads(self.display.run(*map(str, command)))
        return summary


class WholeRun(OnADisplay):
    def test_from_the_menu_through_death_to_victory(self) -> None:
        game = self.launch()
        self.press(game, "Down Return", "new-run")
        self.press(game, "Return", "generate")
        game.expect("scene depth")
        self.until_heeded(game, "Return", "play")
        self.press(game, "Tab", "map")
        self.press(game, "Tab", "play")
        self.press(game, "Escape", "pause")
        self.press(game, "Up Return", "menu")
        self.end(game)
        self.assertEqual(self.saved_run()["depth"], 1)

        (self.home / "gauntlet.txt").write_text(GAUNTLET, encoding="utf-8")
        game = self.launch("--map", self.home / "gauntlet.txt")
        self.press(game, "Down Return", "generate")  # Yes, replace the saved run.
        game.expect("scene play")
        self.die(game)
        self.until_heeded(game, "Return", "play")
        self.set_a_trap_and_hide(game)

        self.display.xdotool("keydown f")
        game.expect(r"event trap_sprung 1\.50 5\.50", unless="event hero_died")
        game.expect("event wounded")
        game.expect("event goal_opened", unless="event hero_died")
        game.expect("event escaped")
        game.expect("scene game-over")
        self.display.xdotool("keyup f keyup Up keyup Left")
        self.end(game)
        self.assertIn('"won"', (self.data / "records.json").read_text(encoding="utf-8"))

    def until_heeded(self, game: Game, key: str, scene: str) -> None:
        """Some screens ignore keys for a moment, so that a stray press cannot dismiss them."""

        def arrived() -> bool:
            self.display.keys(key)
            return game.has_logged(f"scene {scene}")

        wait_until(arrived, f"the scene {scene}")
        game.expect(f"scene {scene}")

    def die(self, game: Game) -> None:
        self.display.xdotool("keydown Shift_L keydown Right")
        game.expect("event hero_died")
        self.display.xdotool("keyup Right keyup Shift_L")
        game.expect("scene game-over")

    def set_a_trap_and_hide(self, game: Game) -> None:
        self.display.xdotool("keydown Left")
        for _ in range(3):
            game.expect("event picked_up")
        self.display.xdotool("keyup Left key r")
        game.expect("event crafted", unless="event refused")
        self.display.keys("space")
        game.expect(r"event set 1\.50 5\.50", unless="event refused")
        self.display.xdotool("keydown Left keydown Up")
        game.expect(r"event footstep 1\.\d+ [12]\.")


class Manners(OnADisplay):
    def test_alt_tab_pauses_and_leaves_no_key_held(self) -> None:
        game = self.play(CROSS)
        self.display.xdotool("keydown f")
        game.expect("event thread_drawn")
        self.display.start("xmessage", "another program")
        game.expect("scene pause")
        self.display.xdotool("keyup f")
        self.display.xdotool(f"windowactivate --sync {self.window}")
        game.expect("window focused")
        self.press(game, "space", "play")
        game.expect("event thread_dropped", unless="event refused")

    def test_minimising_pauses_and_restoring_wakes(self) -> None:
        game = self.play(CROSS)
        self.display.xdotool(f"windowminimize {self.window}")
        game.expect("window minimised")
        self.display.xdotool(f"windowactivate --sync {self.window}")
        game.expect("window focused")
        self.assertIn("scene pause", game.lines)
        self.press(game, "Escape", "play")

    def test_a_process_that_was_stopped_wakes_paused(self) -> None:
        game = self.play(CROSS)
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(2.5)
        game.process.send_signal(signal.SIGCONT)
        game.expect("scene pause")

    def test_the_keys_in_the_place_of_wasd_move_in_any_layout(self) -> None:
        game = self.play(CROSS)
        for layout, key, step in (("fr", PLACE_OF_W, r"3\.50 [12]\."), ("ru", PLACE_OF_S, r"3\.50 [45]\.")):
            self.display.run("setxkbmap", layout)
            self.display.xdotool(f"keydown {key}")
            game.expect(f"event footstep {step}")
            self.display.xdotool(f"keyup {key}")

    def test_a_seed_typed_in_french_comes_out_right_and_a_signal_saves_it(self) -> None:
        self.display.run("setxkbmap", "fr")
        game = self.launch()
        self.press(game, "Down Return", "new-run")
        self.press(game, "Down Down Down Return", "text-entry")
        # The places of A, W, Q and M, then of 2 alone and with Shift.
        self.press(game, "BackSpace " * 10 + "38 25 24 47 11 shift+11 Return", "new-run")
        self.press(game, "Up Up Up Return", "generate")
        game.expect("scene depth")
        self.end(game, signal.SIGHUP)
        self.assertEqual(self.saved_run()["seed"], "qzamé2")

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
        self.adopt(game := Game([EXECUTABLE], self.display.environment))
        self.assertIn("Geometry: 1000x500", self.display.xdotool("getactivewindow getwindowgeometry"))
        self.assertIn("renderer software", game.lines, "Xvfb's OpenGL is emulated")

    def test_closing_the_window_saves_the_run(self) -> None:
        game = self.play(CROSS)
        self.display.xdotool("keydown Left")
        game.expect("event footstep")
        self.display.keys("alt+F4")
        self.assertEqual(game.process.wait(PATIENCE), 0)
        self.assertNotEqual(self.saved_run()["ticks"], 0)


class Surroundings(OnADisplay):
    def install(self) -> Path:
        """Lays the game out as a package does, and returns its assets' folder."""
        prefix = self.home / "prefix"
        (prefix / "bin").mkdir(parents=True)
        shutil.copy(EXECUTABLE, prefix / "bin")
        assets = prefix / "share/asterion"
        shutil.copytree(EXECUTABLE.parent / "assets", assets, ignore=shutil.ignore_patterns("art"))
        return assets

    def files(self) -> set[Path]:
        return {path for path in self.home.rglob("*") if path.is_file()}

    def refusal(self, executable: Path, environment: dict[str, str]) -> str:
        done = subprocess.run(
            [executable], env=environment, capture_output=True, text=True, timeout=PATIENCE
        )
        self.assertEqual(done.returncode, 1, done.stderr)
        return done.stderr

    def test_runs_through_a_link_from_anywhere_and_writes_only_to_the_data_folder(self) -> None:
        self.install()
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
        self.assertEqual([new for new in self.files() - before if data not in new.parents], [])

    def test_plays_with_no_home_and_no_sound_and_says_that_it_cannot_save(self) -> None:
        environment = self.display.environment | {"SDL_AUDIODRIVER": "none"}
        del environment["HOME"]
        game = self.adopt(Game([EXECUTABLE, *SMALL, "--seed", "1"], environment))
        game.expect("scene play")
        self.assertRegex("\n".join(game.lines), "notice .*saved")
        self.press(game, "m", "map")
        self.end(game)

    def test_says_so_when_there_is_no_display(self) -> None:
        environment = bare_environment() | {"HOME": str(self.home)}
        self.assertIn("no display", self.refusal(EXECUTABLE, environment))

    def test_names_a_missing_asset(self) -> None:
        assets = self.install()
        installed = self.home / "prefix/bin/asterion"
        for asset in (min((assets / "sound").glob("*.ogg")), assets / "atlas.png"):
            asset.unlink()
            self.assertIn(asset.name, self.refusal(installed, self.display.environment))
        shutil.rmtree(assets)
        self.assertIn("share/asterion", self.refusal(installed, self.display.environment))


if __name__ == "__main__":
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        print("skipped: needs", ", ".join(missing))
        sys.exit(77)
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
