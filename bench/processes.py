"""Measures whole processes from outside: launch, memory, idle CPU and the answer to a key."""

import random
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from screen import Keyboard, Screen
from x11 import Game, stop

LAUNCHES = 21
PRESSES = 21
IDLE_SECONDS = 4.0
PLAY_SECONDS = 25.0  # Long enough for an automatic save.
CRAWL = [
    "/usr/games/crawl-tiles",
    *("-extra-opt-first", "tile_skip_title=true"),
    *("-extra-opt-first", "tile_full_screen=false"),
    *("-extra-opt-first", "tile_window_width=1280"),
    *("-extra-opt-first", "tile_window_height=720"),
]


def mebibytes(pid: int, field: str) -> float:
    """VmRSS is what is resident now, and VmHWM the most that ever was."""
    found = re.search(rf"{field}:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) / 1024


def cpu_per_cent(pid: int) -> float:
    """Of one core, over all threads, once any fade has finished."""

    def spent() -> int:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    time.sleep(1.5)
    before, began = spent(), time.monotonic_ns()
    time.sleep(IDLE_SECONDS)
    return 100 * (spent() - before) / (time.monotonic_ns() - began)


class Processes:
    """Runs the game and Crawl in windows of one size."""

    def __init__(self, screen: Screen, asterion: Path) -> None:
        self._screen = screen
        self._display = screen.display
        self._asterion = asterion

    def _as_a_new_user(self) -> list[str]:
        data = tempfile.mkdtemp(dir=self._screen.home)
        options = ["--renderer", "software", "--window", "1280x720", "--data-dir", data]
        return [str(self._asterion), *options]

    @contextmanager
    def _running(self, command: Sequence[str]) -> Iterator[int]:
        process = subprocess.Popen(
            command,
            env=self._display.environment,
            cwd=self._screen.home,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            yield process.pid
            assert process.poll() is None, f"{command[0]} ended early"
        finally:
            process.kill()
            process.wait()

    @contextmanager
    def _playing(self, *options: str) -> Iterator[Game]:
        command = [*self._as_a_new_user(), "--seed", "1", "--difficulty", "story", *options]
        game = Game(command, self._display.environment, lockstep=False)
        try:
            game.expect("scene play")
            game.expect_ever("window focused")
            yield game
        finally:
            stop(game.process)

    def _seconds_to_menu(self, command: Sequence[str], watch: float) -> float:
        time.sleep(0.3)  # For the last window to go.
        stopwatch = self._screen.stopwatch()
        with self._running(command):
            return stopwatch.seconds_to_settle(watch)

    def launch_seconds(self, beside: "Processes") -> dict[str, float]:
        """Medians, taken turn about in a random order, so that any load falls on all."""
        self._seconds_to_menu(CRAWL, 25)  # Its first launch builds caches.
        returning = self._as_a_new_user()
        self._seconds_to_menu(returning, 1)
        times: dict[str, list[float]] = {"crawl": [], "first": [], "later": [], "1.0.0": []}
        for _ in range(LAUNCHES):
            launches = {
                "crawl": (CRAWL, 2.5),
                "first": (self._as_a_new_user(), 1),
                "later": (returning, 1),
                "1.0.0": (beside._as_a_new_user(), 1),
            }
            for name in random.sample(list(launches), len(launches)):
                times[name].append(self._seconds_to_menu(*launches[name]))
        return {name: statistics.median(each) for name, each in times.items()}

    def crawl_mebibytes(self) -> float:
        with self._running(CRAWL) as pid:
            time.sleep(4)
            return mebibytes(pid, "VmRSS")

    def peak_mebibytes_in_play(self) -> float:
        with self._playing() as game:
            for scene in ("map", "play"):
                self._display.keys("Tab")
                game.expect(f"scene {scene}")
            time.sleep(PLAY_SECONDS)
            return mebibytes(game.process.pid, "VmHWM")

    def idle_per_cent(self, *options: str) -> dict[str, float]:
        figures = {}
        with self._playing(*options) as game:
            for scene, key in (("map", "Tab"), ("pause", "Escape")):
                self._display.keys(key)
                game.expect(f"scene {scene}")
                figures[scene] = cpu_per_cent(game.process.pid)
                self._display.keys(key)
                game.expect("scene play")
            self._display.xdotool(f"windowminimize {self._display.active_window()}")
            game.expect("window minimised")
            figures["minimised"] = cpu_per_cent(game.process.pid)
        return figures

    def answer_seconds(self) -> list[float]:
        """From pressing Escape in play, at any moment of a frame, to the pause on the screen."""
        times = []
        keyboard = Keyboard(self._display.environment["DISPLAY"])
        with closing(keyboard), self._playing() as game:
            time.sleep(1)
            for _ in range(PRESSES):
                time.sleep(random.uniform(0.2, 0.3))
                stopwatch = self._screen.stopwatch()
                keyboard.tap(Keyboard.ESCAPE)
                times.append(stopwatch.seconds_to_settle(0.2))
                game.expect("scene pause")
                keyboard.tap(Keyboard.ESCAPE)
                game.expect("scene play")
        return times
