"""Checks that includes point the way docs/architecture.md says they do."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

RULES = {"core", "world", "generate", "game"}
BELOW_SCENES = RULES | {"text", "career", "bot", "store", "workshop", "platform", "render", "sound"}

# The other folders that each folder may include.
MAY_USE: dict[str, set[str]] = {
    "core": set(),
    "text": set(),
    "world": {"core"},
    "generate": {"core", "world"},
    "game": {"core", "world", "generate"},
    "career": {"core", "text", "world", "game"},
    "bot": RULES,
    "store": {"core", "text", "world", "game", "career"},
    "workshop": {"core", "text", "world", "store"},
    "platform": {"core"},
    "render": {"core", "text", "world", "platform"},
    "sound": {"core", "text", "world", "platform"},
    "scenes": BELOW_SCENES,
    "app": BELOW_SCENES | {"scenes"},
}

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')
SDL_HEADER = re.compile(r"(SDL2/)?SDL\w*\.h")
SYSTEM_HEADER = re.compile(r"(sys/\w+|windows|io|unistd|fcntl|dirent|dlfcn|pthread)\.h")
CLOCK_OR_FILE_HEADERS = {"ctime", "filesystem", "fstream", "iostream", "random"}


def objection(folder: str, header: str) -> str | None:
    """Why a file of `folder` may not include `header`, or None if it may."""
    parts = header.split("/")
    if ".." in parts:
        return "a path with '..' reaches past a folder's public headers"
    if parts[0] == "asterion" and parts[1] not in MAY_USE[folder] | {folder}:
        return f"{folder} may not use {parts[1]}"
    if len(parts) > 1 and parts[0] in MAY_USE and parts[0] != folder:
        return f"that header is private to {parts[0]}"
    if SDL_HEADER.fullmatch(header) and folder != "platform":
        return "only platform may use SDL"
    if SYSTEM_HEADER.fullmatch(header) and folder not in ("platform", "store"):
        return "only platform and store may use the operating system"
    if header in CLOCK_OR_FILE_HEADERS and folder in RULES:
        return "the rules use no clocks, files or standard random numbers"
    return None


def findings(root: Path) -> Iterator[str]:
    for parent in (root / "include" / "asterion", root / "src"):
        for path in sorted(parent.rglob("*.[ch]pp")):
            name = path.relative_to(root)
            folder = path.relative_to(parent).parts[0]
            if folder not in MAY_USE:
                yield f"{name}: tools/check_includes.py has no row for '{folder}'"
                continue
            for number, line in enumerate(path.read_text("utf-8").splitlines(), start=1):
                if (match := INCLUDE.match(line)) and (cause := objection(folder, match[1])):
                    yield f"{name}:{number}: {match[1]}: {cause}"


if __name__ == "__main__":
    sys.exit("\n".join(findings(Path(__file__).resolve().parent.parent)) or None)
