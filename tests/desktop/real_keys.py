"""Plays the real executable by real key presses, on an X display of its own.

Usage: real_keys.py EXECUTABLE [SUITE | SUITE.test_name]...
Exits with 77, which ctest reports as skipped, if Xvfb or another tool is missing.

The game runs in lockstep with the tests, which wait on its log and never on the clock.
"""

import re
import resource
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
PLACE_OF_CAPS_LOCK = 66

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
        self.assertEqual(self.saved_run()["mode"], "hunt", "the first run is still kept")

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


class Workshop(OnADisplay):
    def test_a_labyrinth_is_drawn_beaten_and_played_by_a_friend_from_its_code(self) -> None:
        author = self.launch("edit")
        author.expect("scene workshop")
        self.choose(author, "An empty room")
        author.expect("scene editor")
        # The start is on tile 2,6. Rope goes next to it by keys, and the way out by the mouse.
        self.display.keys("e e e e e e Right space")
        self.click(author, 101, 213)
        self.click(author, 96, 126)
        self.press(author, "p", "play")
        self.walk_out(author)
        author.expect("scene beaten")
        self.choose(author, "Copy code")
        author.expect("notice Copied")
        author.let_run()  # On X, whoever copied must be awake to hand the text over.

        elsewhere = self.home / "friend"
        friend = self.launch("--data-dir", elsewhere)
        self.choose(friend, "Labyrinths")
        friend.expect("scene labyrinths")
        self.press(friend, "ctrl+v", "code")
        self.end(author)
        self.choose(friend, "Play")
        self.insist(friend, "Return", "play")
        self.walk_out(friend)
        friend.expect("scene game-over")
        self.end(friend)
        self.assertIn("My labyrinth", (elsewhere / "records.json").read_text(encoding="utf-8"))

    def click(self, game: Game, x: int, y: int) -> None:
        self.display.xdotool(f"mousemove --window {self.window} {x} {y} click 1")
        for _ in range(3):
            game.step()

    def walk_out(self, game: Game) -> None:
        self.display.xdotool("keydown Right")
        game.expect(r"event picked_up 3\.50 6\.50")
        game.expect(r"event escaped [45]\.")
        self.display.xdotool("keyup Right")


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

    def test_losing_the_display_saves_the_run(self) -> None:
        game = self.play(CROSS)
        self.display.xdotool("keydown Up")
        game.expect("event footstep")
        self.display.crash()
        game.let_run()
        game.process.wait(PATIENCE)
        self.assertNotEqual(self.saved_run()["ticks"], 0)

    def test_a_run_that_cannot_be_saved_at_the_end_is_a_failure_that_is_told(self) -> None:
        game = self.play(CROSS)
        game.run_until((self.data / "run.json").exists, "the first save")
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (100, 100))
        game.process.terminate()
        game.expect_exit(1)
        self.assertIn("asterion: Cannot save the run (run.json: cannot write", game.story())


class Placing(OnADisplay):
    def open(self) -> Game:
        return self.adopt(Game([EXECUTABLE], self.display.environment))

    def state(self) -> str:
        return self.display.run("xprop", "-id", self.window, "_NET_WM_STATE")

    def area(self) -> list[int]:
        facts = self.display.run("xwininfo", "-id", self.window)
        return [int(it) for it in re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", facts)]

    def ask(self, *request: str) -> None:
        self.display.run("wmctrl", "-i", "-r", self.window, *request)

    def move(self, game: Game) -> list[int]:
        self.ask("-e", "0,100,80,800,480")
        game.expect("canvas 400x240")
        game.step()
        return self.area()

    def test_the_place_and_the_maximised_state_last_through_f11_and_a_relaunch(self) -> None:
        game = self.open()
        moved = self.move(game)
        self.ask("-b", "add,maximized_vert,maximized_horz")
        game.expect("canvas 427x")
        self.display.keys("F11")
        game.expect("canvas 427x267")
        self.display.keys("F11")
        game.expect("canvas 427x26[^7]")
        self.assertIn("MAXIMIZED", self.state())
        self.end(game)

        game = self.open()
        game.run_until(lambda: "MAXIMIZED" in self.state(), "it to be maximised")
        self.ask("-b", "remove,maximized_vert,maximized_horz")
        game.run_until(lambda: self.area() == moved, "its old place")

    def test_one_f11_ends_the_window_managers_fullscreen_whose_size_is_not_kept(self) -> None:
        game = self.open()
        moved = self.move(game)
        self.ask("-b", "add,fullscreen")
        game.expect("canvas 427x267")
        game.step()
        self.display.keys("F11")
        game.expect("canvas 400x240")
        game.run_until(lambda: self.area() == moved, "its old place")
        self.end(game)
        self.assertIn("width = 800", (self.data / "settings.toml").read_text(encoding="utf-8"))

    def test_a_window_that_is_cut_down_to_fit_leaves_room_for_its_title_bar(self) -> None:
        self.data.mkdir(parents=True)
        (self.data / "settings.toml").write_text("[video]\nheight = 2000\n", encoding="utf-8")
        game = self.open()
        game.run_until(lambda: self.area()[3] < 800, "it to shrink")
        game.run_until(lambda: self.area()[1] > 10 and sum(self.area()[1::2]) <= 800, "it to fit")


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
        (self.home / "cross.txt").write_text(CROSS, encoding="utf-8")
        game = self.launch("--map", self.home / "cross.txt", lockstep=False)
        game.expect("scene play")
        game.process.send_signal(signal.SIGSTOP)
        time.sleep(3)
        game.process.send_signal(signal.SIGCONT)
        game.expect_ever("window stalled")
        game.expect("scene pause")

    def test_escape_is_wherever_the_layout_puts_it(self) -> None:
        self.display.run("setxkbmap", "-option", "caps:swapescape")
        game = self.play(CROSS)
        self.press(game, str(PLACE_OF_CAPS_LOCK), "pause")
        self.press(game, str(PLACE_OF_CAPS_LOCK), "play")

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
