"""A private X display with a window manager, and the real game running on it."""

import os
import re
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

TOOLS = ("Xvfb", "openbox", "xdotool", "xmessage", "setxkbmap", "wmctrl")

# Only a failing test waits this long; a passing one goes on as soon as the game answers.
PATIENCE = 120.0
POLL = 0.02


def wait_until(condition: Callable[[], bool], what: str) -> None:
    """Polls for something that the game does not log."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(POLL)


def stop(process: "subprocess.Popen[str] | subprocess.Popen[bytes]") -> None:
    process.terminate()
    if process.stdin:
        process.stdin.close()
    try:
        process.wait(PATIENCE)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()


def bare_environment() -> dict[str, str]:
    """This process's environment, without the developer's own desktop, home and sound."""
    theirs = ("DISPLAY", "WAYLAND_", "XDG_", "HOME", "SDL_", "ASTERION_", "DBUS_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(theirs)}
    return kept | {
        "LC_ALL": "C.UTF-8",
        "SDL_AUDIODRIVER": "dummy",
        "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT": "0x0000/0x0000",
        "ASAN_OPTIONS": "detect_leaks=0",  # X11's own libraries leak.
    }


class Display:
    """Xvfb and Openbox."""

    def __init__(self, home: Path, size: str = "1280x800", options: Sequence[str] = ()) -> None:
        self._server = subprocess.Popen(
            [*f"Xvfb -displayfd 1 -screen 0 {size}x24 -nolisten tcp -noreset".split(), *options],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self._server.stdout is not None
        with self._server.stdout as announcement:
            number = announcement.readline().strip()
        assert number, "Xvfb did not start"
        self.environment = bare_environment() | {"DISPLAY": f":{number}", "HOME": str(home)}
        self._clients: list[subprocess.Popen[bytes]] = []
        # Openbox can miss a window that opens while it is still starting.
        ready = home / "openbox-is-ready"
        self.start("openbox", "--sm-disable", "--startup", f"touch '{ready}'")
        wait_until(ready.exists, "the window manager")

    def crash(self) -> None:
        self._server.kill()

    def close(self) -> None:
        for client in reversed(self._clients):
            stop(client)
        stop(self._server)

    def start(self, *command: str) -> None:
        """Runs a program until the display closes."""
        self._clients.append(
            subprocess.Popen(
                command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
            )
        )

    def run(self, *command: str) -> str:
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        )
        assert done.returncode == 0, f"{command}: {done.stderr}"
        return done.stdout.strip()

    def xdotool(self, words: str) -> str:
        return self.run("xdotool", *words.split())

    def active_window(self) -> str:
        """A window has the focus a moment before the window manager says so."""
        command = ["xdotool", "getactivewindow"]

        def is_named() -> bool:
            asked = subprocess.run(command, env=self.environment, capture_output=True)
            return asked.returncode == 0

        wait_until(is_named, "an active window")
        return self.run(*command)

    def keys(self, names: str) -> None:
        self.xdotool(f"key {names}")


class Game:
    """The executable, and a cursor that moves forward through its log.

    In lockstep its time passes only while a line is expected, and stops at that very frame, so a
    slow machine changes nothing that happens in it.
    """

    def __init__(
        self,
        command: Sequence[str | Path],
        environment: Mapping[str, str],
        folder: Path | None = None,
        lockstep: bool = True,
    ) -> None:
        self.process = subprocess.Popen(
            [*command, "--log", *["--lockstep"] * lockstep],
            env=environment,
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.log: list[str] = []
        self._cursor = 0
        self._lockstep = lockstep
        self._waiting = threading.Event()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as lines:
            for line in lines:
                if line == "waiting\n":
                    self._waiting.set()
                else:
                    self.log.append(line.rstrip("\n"))

    def story(self) -> str:
        told = [line for line in self.log if not re.match("event (foot|hoof)", line)]
        return "\n".join(told[-60:])

    def _read_on_to(self, pattern: str) -> bool:
        """Reads what has come so far, and stops after a line that starts with `pattern`."""
        ended = not self._listener.is_alive()
        while self._cursor < len(self.log):
            line = self.log[self._cursor]
            self._cursor += 1
            if re.match(pattern, line):
                return True
            assert not line.startswith("event hero_died"), f"died first:\n{self.story()}"
        assert not ended, f"the game ended before {pattern!r}:\n{self.story()}"
        return False

    def _finish_frame(self) -> None:
        if self._lockstep:
            wait_until(lambda: self._waiting.wait(POLL) or not self._listener.is_alive(), "a frame")

    def step(self) -> None:
        """Lets one more frame pass."""
        self._finish_frame()
        if not self._waiting.is_set():
            time.sleep(POLL)
            return
        self._waiting.clear()
        assert self.process.stdin is not None
        os.write(self.process.stdin.fileno(), b"\n")
        self._finish_frame()

    def expect(self, pattern: str, meanwhile: Callable[[], None] = lambda: None) -> str:
        """Reads on past the next line that starts with `pattern`, and returns it."""
        deadline = time.monotonic() + PATIENCE
        self._finish_frame()
        while not self._read_on_to(pattern):
            assert time.monotonic() < deadline, f"no {pattern!r} after:\n{self.story()}"
            meanwhile()
            self.step()
        return self.log[self._cursor - 1]

    def expect_ever(self, pattern: str) -> None:
        """For a line whose place among the others is up to the window manager."""
        cursor, self._cursor = self._cursor, 0
        self.expect(pattern)
        self._cursor = cursor

    def run_until(self, condition: Callable[[], bool], what: str) -> None:
        """For something that the game does not log."""

        def holds() -> bool:
            self.step()
            return condition()

        wait_until(holds, what)

    def let_run(self) -> None:
        assert self.process.stdin is not None
        self.process.stdin.close()

    def expect_exit(self, expected: int = 0) -> None:
        self.let_run()
        code = self.process.wait(PATIENCE)
        self._listener.join()
        assert code == expected, f"exit code {code} after:\n{self.story()}"
