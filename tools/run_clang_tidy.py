"""Runs clang-tidy over the unity files of a configured build. scripts/lint calls this.

Most of clang-tidy's time goes on library headers, so one unity file a folder is several times
quicker than one run a source. The price is two ways of passing in silence, and both are guarded:
a source that no unity file includes, and a header filter that hides the included sources.
"""

import argparse
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CODE_FOLDERS = ("src", "tests", "bench", "tools")
TIDY = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]


def sources_of(unit: Path) -> list[Path]:
    """The project's sources that are compiled when `unit` is."""
    if unit.parent.name != "Unity":
        return [unit]
    return [Path(name) for name in re.findall(r'#include "(.+)"', unit.read_text())]


def read_units(build: Path) -> dict[Path, list[Path]]:
    commands = json.loads((build / "compile_commands.json").read_text())
    return {Path(entry["file"]): sources_of(Path(entry["file"])) for entry in commands}


def inside(path: Path, folders: list[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def reports_included_sources(build: Path) -> bool:
    """Plants a fault in an included source and sees whether clang-tidy finds it."""
    (build / "planted.cpp").write_text("typedef int Planted;\n")
    (build / "planted_unity.cxx").write_text('#include "planted.cpp"\n')
    result = subprocess.run(
        [*TIDY, str(build / "planted_unity.cxx"), "--"], capture_output=True, text=True
    )
    return result.returncode != 0 and "modernize-use-using" in result.stdout


def passes(build: Path, unit: Path) -> bool:
    result = subprocess.run([*TIDY, "-p", str(build), str(unit)], capture_output=True, text=True)
    if result.returncode != 0:
        print((result.stdout or result.stderr).replace(f"{ROOT}/", ""), end="", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("build", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    folders = [folder.resolve() for folder in arguments.folders]

    if not reports_included_sources(build):
        sys.exit(".clang-tidy: a fault planted in an included source was not reported")

    units = read_units(build)
    wanted = {
        source
        for top in CODE_FOLDERS
        for source in (ROOT / top).rglob("*.cpp")
        if inside(source, folders)
    }
    unseen = wanted.difference(*units.values())
    for source in sorted(unseen):
        print(f"{source.relative_to(ROOT)}: no target of the lint preset compiles this file")

    # The largest go first, so that no core is left with a long one at the end.
    chosen = [unit for unit, sources in units.items() if wanted.intersection(sources)]
    chosen.sort(key=lambda unit: -sum(source.stat().st_size for source in units[unit]))
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = list(pool.map(lambda unit: passes(build, unit), chosen))
    return 0 if all(results) and not unseen else 1


if __name__ == "__main__":
    sys.exit(main())
