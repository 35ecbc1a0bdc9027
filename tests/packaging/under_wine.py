"""Tries the Windows zip under Wine. scripts/check-windows runs this.

Usage: under_wine.py ZIP LINUX_EXECUTABLE WORK_FOLDER
"""

import json
import shutil
import subprocess
import sys
import unittest
import zipfile
from pathlib import Path

from x11 import PATIENCE, Display, Game, stop

ZIP, LINUX_GAME, WORK = (Path(argument).resolve() for argument in sys.argv[1:4])
USER = "Ариадна"
REPLAYS = 50  # Under each version of the rules.
RULES = ("1", "2")


class UnderWine(unittest.TestCase):
    display: Display
    folder: Path

    @classmethod
    def setUpClass(cls) -> None:
        shutil.rmtree(WORK, ignore_errors=True)
        WORK.mkdir(parents=True)
        cls.display = Display(WORK)
        cls.addClassCleanup(cls.display.close)
        environment = cls.display.environment
        environment |= {
            "USER": USER,
            "WINEPREFIX": str(WORK / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",
        }
        # The server holds whatever pipes its first client had, so it starts without any.
        (WORK / "prefix").mkdir()
        subprocess.run(["wineserver", "--persistent"], env=environment, check=True)
        cls.addClassCleanup(lambda: cls.display.run("wineserver", "--kill"))
        subprocess.run(["wineboot"], env=environment, stderr=subprocess.DEVNULL, check=True)

        games = WORK / "prefix/drive_c/Игры 迷宮"
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(games)
        (cls.folder,) = games.iterdir()

    def results(self, *command: str | Path) -> list[dict[str, object]]:
        done = subprocess.run(
            [*command, "--format", "json"],
            env=self.display.environment,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def launch(self, *arguments: str) -> Game:
        command: list[str | Path] = ["wine", self.folder / "asterion.exe", *arguments]
        game = Game(command, self.display.environment, lockstep=False)
        self.addCleanup(stop, game.process)
        game.expect("window focused")
        return game

    def walk(self, game: Game, key: str) -> None:
        self.display.xdotool(f"keydown {key}")
        game.expect("event footstep")
        self.display.xdotool(f"keyup {key}")

    def close(self, game: Game) -> dict[str, object]:
        """Returns the saved run as the Linux build reads it."""
        self.display.keys("alt+F4")
        self.assertEqual(game.process.wait(PATIENCE), 0)
        save = WORK / "prefix/drive_c/users" / USER / "AppData/Roaming/asterion/run.json"
        return self.results(LINUX_GAME, "inspect", save)[0]

    def test_unpacks_to_16_mebibytes_at_most(self) -> None:
        with zipfile.ZipFile(ZIP) as archive:
            self.assertLessEqual(sum(file.file_size for file in archive.infolist()), 16 * 2**20)

    def test_a_failure_reaches_the_prompt(self) -> None:
        done = subprocess.run(
            ["wine", "asterion.com", "replay", "нет.json"],
            env=self.display.environment,
            cwd=self.folder,
            capture_output=True,
            encoding="utf-8",
        )
        self.assertEqual(done.returncode, 1)
        self.assertIn("нет.json", done.stderr)

    def test_opens_takes_keys_saves_and_continues(self) -> None:
        game = self.launch("--seed", "нить", "--window", "800x480")
        game.expect("scene play")
        self.walk(game, "Right")
        window = self.display.active_window()
        self.display.run("import", "-window", window, str(WORK / "window.png"))
        first = self.close(game)
        self.assertEqual(first["seed_text"], "нить")

        game = self.launch()
        self.display.keys("Return")
        game.expect("scene pause")
        self.display.keys("Escape")
        game.expect("scene play")
        self.walk(game, "Left")
        second = self.close(game)
        self.assertEqual(second["seed_text"], "нить")
        self.assertGreater(int(str(second["ticks"])), int(str(first["ticks"])))

    def test_verifies_replays_recorded_on_linux(self) -> None:
        for rules in RULES:
            record = ("--rules", rules, "--record", self.folder / "записи" / rules)
            runs = self.results(LINUX_GAME, "autoplay", "--seeds", f"1..{REPLAYS}", *record)
            self.assertEqual(len(runs), REPLAYS)
            for run in runs:
                file = f"записи\\{rules}\\lurer-hunt-normal-{run['seed']}.json"
                (result,) = self.results("wine", "asterion.com", "replay", file)
                verdict = result["verified"], result["digest"]
                self.assertEqual(verdict, (True, run["digest"]), file)

    def test_generates_and_plays_a_seed_as_linux_does(self) -> None:
        for rules in RULES:
            command = ("autoplay", "--seeds", "1..4", "--rules", rules)
            self.assertEqual(
                self.results("wine", "asterion.com", *command), self.results(LINUX_GAME, *command)
            )


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], "--verbose", *sys.argv[4:]])
