"""Measures whole processes from outside: launch, memory and idle CPU, beside crawl-tiles."""

import mmap
import os
import re
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from x11 import Display, Game, stop, wait_until

LAUNCHES = 7
IDLE_SECONDS = 4.0
PLAY_SECONDS = 25.0  # Long enough for an automatic save.
CRAWL = [
    "/usr/games/crawl-tiles",
    *("-extra-opt-first", "tile_skip_title=true"),
    *("-extra-opt-first", "tile_full_screen=false"),
    *("-extra-opt-first", "tile_window_width=1280"),
    *("-extra-opt-first", "tile_window_height=720"),
]


def peak_mebibytes(pid: int) -> float:
    found = re.search(r"VmHWM:\s*(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) / 1024


def resident_mebibytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * mmap.PAGESIZE / 2**20


def cpu_per_cent(pid: int) -> float:
    """Of one core, over all threads, once any fade has finished."""

    def spent() -> int:
        threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads)

    time.sleep(1.5)
    before, began = spent(), time.monotonic_ns()
    time.sleep(IDLE_SECONDS)
    return 100 * (spent() - before) / (time.monotonic_ns() - began)


class Bench:
    """Runs programs on a display whose pixels can be watched through a file."""

    def __init__(self, display: Display, home: Path, asterion: Path) -> None:
        self._display = display
        self._home = home
        self._asterion = [str(asterion), "--renderer", "software", "--window", "1280x720"]
        with (home / "Xvfb_screen0").open("rb") as file:
            self._screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def _picture(self) -> bytes:
        """A sparse sample of the screen's middle rows, which leave out a window's title bar."""
        size = len(self._screen)
        return self._screen[size // 4 : size * 3 // 4 : 509]

    @contextmanager
    def _running(self, command: Sequence[str]) -> Iterator["subprocess.Popen[bytes]"]:
        process = subprocess.Popen(
            command,
            env=self._display.environment,
            cwd=self._home,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            yield process
        finally:
            process.kill()
            process.wait()

    def _seconds_to_menu(self, command: Sequence[str], watch: float) -> float:
        """Until the screen first looks as it does `watch` seconds after the launch.

        A menu may move, so four fifths of the lit samples being right is enough.
        """
        time.sleep(0.3)
        empty = self._picture()
        pictures = [(0.0, empty)]
        began = time.monotonic()
        with self._running(command) as process:
            while time.monotonic() < began + watch:
                time.sleep(0.002)
                if (picture := self._picture()) != pictures[-1][1]:
                    pictures.append((time.monotonic() - began, picture))
            assert process.poll() is None, f"{command[0]} ended early"
        menu = pictures[-1][1]
        lit = [i for i, value in enumerate(menu) if abs(value - empty[i]) > 24]
        assert lit, f"{command[0]} showed nothing"
        return next(
            moment
            for moment, picture in pictures
            if sum(abs(picture[i] - menu[i]) <= 16 for i in lit) >= 0.8 * len(lit)
        )

    def launches(self) -> dict[str, float]:
        """Medians, taken turn about so that any load falls on both."""
        self._seconds_to_menu(CRAWL, 25)  # Its first launch builds caches.
        times: dict[str, list[float]] = {"crawl": [], "first": [], "later": []}
        for _ in range(LAUNCHES):
            ours = [*self._asterion, "--data-dir", tempfile.mkdtemp(dir=self._home)]
            times["crawl"].append(self._seconds_to_menu(CRAWL, 2.5))
            times["first"].append(self._seconds_to_menu(ours, 1))
            times["later"].append(self._seconds_to_menu(ours, 1))
        return {name: statistics.median(each) for name, each in times.items()}

    def crawl_mebibytes(self) -> float:
        with self._running(CRAWL) as process:
            time.sleep(4)
            return resident_mebibytes(process.pid)

    @contextmanager
    def _playing(self, *options: str) -> Iterator[Game]:
        data = tempfile.mkdtemp(dir=self._home)
        command = [*self._asterion, "--seed", "1", "--data-dir", data, *options]
        game = Game(command, self._display.environment)
        try:
            game.expect_ever("window focused")
            wait_until(lambda: self._skip_to_play(game), "play to begin")
            yield game
        finally:
            stop(game.process)

    def _skip_to_play(self, game: Game) -> bool:
        if "scene play" in game.log:
            return True
        self._display.keys("c")
        time.sleep(0.5)
        return False

    def play_mebibytes(self) -> dict[str, float]:
        with self._playing() as game:
            time.sleep(PLAY_SECONDS)
            pid = game.process.pid
            return {"resident": resident_mebibytes(pid), "peak": peak_mebibytes(pid)}

    def idle_per_cent(self, *options: str) -> dict[str, float]:
        figures = {}
        with self._playing(*options) as game:
            for scene, key in (("map", "Tab"), ("pause", "Escape")):
                self._display.keys(key)
                game.expect(f"scene {scene}")
                figures[scene] = cpu_per_cent(game.process.pid)
                self._display.keys(key)
                game.expect("scene play")
            self._display.xdotool("getactivewindow windowminimize")
            game.expect("window minimised")
            figures["minimised"] = cpu_per_cent(game.process.pid)
        return figures


@contextmanager
def watched_display() -> Iterator[tuple[Display, Path]]:
    """A display with room for a 1080p window, and the home folder that holds its pixels."""
    with tempfile.TemporaryDirectory() as folder:
        display = Display(Path(folder), "2048x1200", ["-fbdir", os.fspath(folder)])
        try:
            yield display, Path(folder)
        finally:
            display.close()
