"""A private X display whose pixels are watched from outside, to time any program alike."""

import ctypes
import mmap
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from x11 import Display

# A byte has changed when it moves by more than the first, and has arrived within the second.
CHANGED = 24
ARRIVED = 16


class Screen:
    """Xvfb keeps its pixels in a file in `home`."""

    def __init__(self, display: Display, home: Path) -> None:
        self.display = display
        self.home = home
        with (home / "Xvfb_screen0").open("rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def _picture(self) -> bytes:
        """A sparse sample of the middle rows, which leave out a window's title bar."""
        size = len(self._pixels)
        return self._pixels[size // 4 : size * 3 // 4 : 509]

    def stopwatch(self) -> "Stopwatch":
        return Stopwatch(self._picture)


class Stopwatch:
    """Runs from its making until the screen has changed."""

    def __init__(self, picture: Callable[[], bytes]) -> None:
        self._picture = picture
        self._before = picture()
        self._began = time.monotonic()

    def seconds_to_settle(self, watch: float) -> float:
        """Until the screen first looks as it does after `watch` seconds.

        A picture may move, so it is enough that four fifths of what changes has arrived.
        """
        pictures = [(0.0, self._before)]
        while time.monotonic() < self._began + watch:
            time.sleep(0.001)
            if (picture := self._picture()) != pictures[-1][1]:
                pictures.append((time.monotonic() - self._began, picture))
        last = pictures[-1][1]
        changed = [i for i, value in enumerate(last) if abs(value - self._before[i]) > CHANGED]
        assert changed, "nothing was shown"
        return next(
            moment
            for moment, picture in pictures
            if sum(abs(picture[i] - last[i]) <= ARRIVED for i in changed) >= 0.8 * len(changed)
        )


class Keyboard:
    """Presses keys from this process: starting xdotool would take most of a frame."""

    ESCAPE = 9

    def __init__(self, display_name: str) -> None:
        self._x11 = ctypes.CDLL("libX11.so.6")
        self._xtest = ctypes.CDLL("libXtst.so.6")
        self._x11.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x11.XOpenDisplay(display_name.encode()))
        assert self._display, f"cannot open the display {display_name}"

    def tap(self, key_code: int) -> None:
        for down in (1, 0):
            self._xtest.XTestFakeKeyEvent(self._display, key_code, down, ctypes.c_ulong(0))
        self._x11.XFlush(self._display)

    def close(self) -> None:
        self._x11.XCloseDisplay(self._display)


@contextmanager
def watched_screen(window: tuple[int, int]) -> Iterator[Screen]:
    """With room for a window of that size, and its frame."""
    with tempfile.TemporaryDirectory() as folder:
        size = f"{window[0] + 128}x{window[1] + 120}"
        display = Display(Path(folder), size, ["-fbdir", folder])
        try:
            yield Screen(display, Path(folder))
        finally:
            display.close()
