"""Compiles each source and each public header by itself. scripts/lint calls this.

A unity build lets one file lean on the includes of the file before it. Only the syntax is checked
here, which finds the same faults as a whole build in a fraction of its time.
"""

import argparse
import json
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def commands_of(build: Path) -> dict[Path, list[str]]:
    entries = json.loads((build / "compile_commands.json").read_text())
    commands = {Path(entry["file"]): shlex.split(entry["command"]) for entry in entries}
    compiler = next(iter(commands.values()))[0]
    # A public header gets no flag that a program using it would lack.
    for header in sorted((ROOT / "include").rglob("*.hpp")):
        flags = ["-std=c++20", f"-I{ROOT / 'include'}", "-include", str(header)]
        commands[header] = [compiler, *flags, "-x", "c++", "/dev/null"]
    return commands


def compiles(build: Path, command: list[str]) -> bool:
    result = subprocess.run([*command, "-fsyntax-only"], cwd=build, capture_output=True, text=True)
    print(result.stderr.replace(f"{ROOT}/", ""), end="", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("build", type=Path)
    parser.add_argument("folders", type=Path, nargs="+")
    arguments = parser.parse_args()
    folders = [folder.resolve() for folder in arguments.folders]

    def is_chosen(file: Path) -> bool:
        generated = file.is_relative_to(arguments.build.resolve())
        return not generated and any(map(file.is_relative_to, folders))

    commands = commands_of(arguments.build)
    if any(file.parent.name == "Unity" for file in commands):
        sys.exit(f"{arguments.build} is a unity build, which would prove nothing")
    chosen = [line for file, line in commands.items() if is_chosen(file)]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = list(pool.map(lambda command: compiles(arguments.build, command), chosen))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
