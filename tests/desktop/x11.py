"""A private X display with a window manager, and the real game running on it."""

import os
import queue
import re
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

TOOLS = ("Xvfb", "openbox", "xdotool", "xprop", "xmessage", "setxkbmap")

# Only a failing test waits this long; a passing one goes on as soon as the game answers.
PATIENCE = 120.0


def wait_until(condition: Callable[[], bool], what: str) -> None:
    """Polls for something that the game does not log."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)


def stop(process: "subprocess.Popen[str] | subprocess.Popen[bytes]") -> None:
    process.terminate()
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

    def close(self) -> None:
        for client in reversed(self._clients):
            stop(client)
        stop(self._server)

    def start(self, *command: str) -> None:
        """Runs a program until the display closes."""
        self._clients.append(
            subprocess.Popen(command, env=self.environment, stderr=subprocess.DEVNULL)
        )

    def run(self, *command: str) -> str:
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=PATIENCE
        )
        assert done.returncode == 0, f"{command}: {done.stderr}"
        return done.stdout.strip()

    def xdotool(self, words: str) -> str:
        return self.run("xdotool", *words.split())

    def keys(self, names: str) -> None:
        self.xdotool(f"key {names}")


class Game:
    """The executable, and a cursor that moves forward through its log."""

    def __init__(
        self,
        command: Sequence[str | Path],
        environment: Mapping[str, str],
        folder: Path | None = None,
        user: int | None = None,
    ) -> None:
        self.process = subprocess.Popen(
            [*command, "--log"],
            env=environment,
            cwd=folder,
            user=user,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self.lines: list[str] = []
        self._unread: queue.Queue[str | None] = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self.process.stdout is not None
        with self.process.stdout as log:
            for line in log:
                self._unread.put(line.rstrip("\n"))
        self._unread.put(None)

    def expect(self, pattern: str, unless: str | None = None) -> re.Match[str]:
        """Reads on to the next line that starts with `pattern`; fails at one like `unless`."""
        deadline = time.monotonic() + PATIENCE
        while True:
            try:
                line = self._unread.get(timeout=max(deadline - time.monotonic(), 0))
            except queue.Empty:
                line = None
            if line is not None:
                self.lines.append(line)
                if found := re.match(pattern, line):
                    return found
            if line is None or (unless and re.match(unless, line)):
                story = [line for line in self.lines if not re.match("event (foot|hoof)", line)]
                raise AssertionError(f"no {pattern!r} after:\n" + "\n".join(story[-40:]))

    def has_logged(self, line: str) -> bool:
        """Whether a line waits to be read."""
        with self._unread.mutex:
            return line in self._unread.queue
