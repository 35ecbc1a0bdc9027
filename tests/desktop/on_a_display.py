"""What the tests of the real executable share: a display, a home folder and a player's hands."""

import json
import shutil
import signal
import sys
import tempfile
import unittest
from pathlib import Path

from x11 import Display, Game, stop

EXECUTABLE = Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else Path("asterion")
SMALL = ("--window", "400x240")


class OnADisplay(unittest.TestCase):
    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="asterion-"))
        self.addCleanup(shutil.rmtree, self.home)
        self.display = Display(self.home)
        self.addCleanup(self.display.close)
        self.data = self.home / ".local/share/asterion"

    def adopt(self, game: Game) -> Game:
        self.addCleanup(stop, game.process)
        game.expect_ever("window focused")
        game.expect_ever("canvas")
        self.window = self.display.active_window()
        return game

    def launch(self, *arguments: str | Path, lockstep: bool = True) -> Game:
        command: list[str | Path] = [EXECUTABLE, *SMALL, *arguments]
        return self.adopt(Game(command, self.display.environment, lockstep=lockstep))

    def play(self, labyrinth: str) -> Game:
        """Starts a run in `labyrinth`, and agrees to give up any other that is saved."""
        file = self.home / "labyrinth.txt"
        file.write_text(labyrinth, encoding="utf-8")
        asks = (self.data / "run.json").exists() and self.saved_run()["mode"] == "custom"
        game = self.launch("--map", file)
        if asks:
            game.expect("scene question")
            self.display.keys("Down Return")
        game.expect("scene play")
        return game

    def press(self, game: Game, keys: str, scene: str) -> None:
        self.display.keys(keys)
        game.expect(f"scene {scene}$")

    def choose(self, game: Game, row: str) -> None:
        """Picks a row of the menu that has just opened."""
        passed: set[str] = set()
        while (line := game.expect("row ")) != f"row {row}":
            self.assertNotIn(line, passed, f"no row is called {row}")
            passed.add(line)
            self.display.keys("Down")
        self.display.keys("Return")

    def insist(self, game: Game, key: str, scene: str) -> None:
        """Some screens ignore keys for a moment, so that a stray press cannot dismiss them."""
        game.expect(f"scene {scene}$", meanwhile=lambda: self.display.keys(key))

    def end(self, game: Game, how: signal.Signals = signal.SIGTERM) -> None:
        game.process.send_signal(how)
        game.expect_exit()

    def saved_run(self) -> dict[str, object]:
        command = [EXECUTABLE, "inspect", self.data / "run.json", "--format", "json"]
        summary: dict[str, object] = json.loads(self.display.run(*map(str, command)))
        return summary
