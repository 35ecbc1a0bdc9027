"""Runs the benchmarks, and prints each figure beside its peer and its target as Markdown."""

import argparse
import json
import math
import statistics
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from processes import Processes
from screen import watched_screen

# Figures by (contender, subject), then by counter; "cpu_time" is in microseconds.
Results = Mapping[tuple[str, str], Mapping[str, float]]

SCALES = ("depth-3", "depth-3-x10", "depth-3-x100")
RULES = {"1.0.0": "Release 1.0.0", "ours": "Rules 1", "rules-2": "Rules 2"}
FRAME_MS = 16.7
# These are measured in release 1.0.0 too, by its own benchmarks.
BESIDE_RELEASED = ("field", "view", "generate", "rules", "frame")
REPETITIONS = {"field": 5, "view": 5, "stall": 2}


def run_suite(
    command: list[str], measure: str, environment: Mapping[str, str], only: str = ""
) -> Results:
    """Each benchmark's quickest of several repetitions, since other work can only add time.

    They run in a random order, so that drift favours nobody.
    """
    output = subprocess.run(
        [
            *command,
            f"--benchmark_filter=^{measure}/{only}",
            f"--benchmark_repetitions={REPETITIONS.get(measure, 3)}",
            "--benchmark_enable_random_interleaving",
            "--benchmark_min_time=0.05",
            "--benchmark_format=json",
        ],
        env=environment,
        stdout=subprocess.PIPE,
        check=False,
    )
    if output.returncode != 0:
        sys.exit(output.returncode)
    results: dict[tuple[str, str], dict[str, float]] = {}
    for run in json.loads(output.stdout)["benchmarks"]:
        if run.get("error_occurred"):
            sys.exit(f"{run['name']}: {run['error_message']}")
        _, contender, subject = run["run_name"].split("/")[:3]
        best = results.get((contender, subject), {"cpu_time": math.inf})
        if run["run_type"] == "iteration" and run["cpu_time"] < best["cpu_time"]:
            results[contender, subject] = run
    return results


def table(head: str, rows: Iterable[str]) -> None:
    print(f"\n| {head} |\n|{' --- |' * (head.count('|') + 1)}")
    for row in rows:
        print(f"| {row} |")
    print(flush=True)


def verdict(what: str, figure: float, unit: str, least: float = 0, most: float = 0) -> None:
    target = f"at least {least:g}" if least else f"at most {most:g}"
    met = figure >= least if least else figure <= most
    shown = f"{figure:.0f}" if figure >= 1000 else f"{figure:.3g}"
    print(f"- {what}: {shown}{unit} ({target}{unit}: {'met' if met else 'MISSED'})", flush=True)


def speed_ups(results: Results, peer: str, of: str = "ours") -> dict[str, float]:
    return {
        subject: figures["cpu_time"] / results[of, subject]["cpu_time"]
        for (contender, subject), figures in sorted(results.items())
        if contender == peer
    }


def report_field(results: Results) -> None:
    tcod, boost = speed_ups(results, "libtcod"), speed_ups(results, "boost")
    before = speed_ups(results, "libtcod", of="1.0.0")

    def row(name: str) -> str:
        time, tiles = results["ours", name]["cpu_time"], results["ours", name]["reached"]
        return (
            f"{name} | {tiles:,.0f} | {time:.1f} | {1000 * time / tiles:.2f}"
            f" | {tcod[name]:.1f}x | {before[name]:.1f}x | {boost[name]:.1f}x"
        )

    head = "Map | Tiles | µs | ns a tile | Over libtcod | 1.0.0 over libtcod | Over Boost"
    table(head, map(row, tcod))
    verdict("Over libtcod, geometric mean", statistics.geometric_mean(tcod.values()), "x", 25)
    print(f"- The same in 1.0.0: {statistics.geometric_mean(before.values()):.1f}x")
    own = min(tcod[f"depth-{depth}"] for depth in (1, 2, 3))
    verdict("Over libtcod, worst of the game's own maps", own, "x", 18)
    verdict("Over libtcod, worst map", min(tcod.values()), "x", 10)
    verdict("Over Boost, geometric mean", statistics.geometric_mean(boost.values()), "x", 6)


def report_view(results: Results) -> None:
    tcod, before = speed_ups(results, "libtcod"), speed_ups(results, "libtcod", of="1.0.0")

    def row(name: str) -> str:
        time = results["ours", name]["cpu_time"]
        return f"{name} | {time:.2f} | {tcod[name]:.1f}x | {before[name]:.1f}x"

    table("Map | µs | Over libtcod | 1.0.0 over libtcod", map(row, tcod))
    verdict("Over libtcod, geometric mean", statistics.geometric_mean(tcod.values()), "x", 2.5)
    growth = results["ours", SCALES[-1]]["cpu_time"] / results["ours", SCALES[0]]["cpu_time"]
    verdict("100 times the area, over depth III", growth, "x", most=1.1)


def report_generate(results: Results) -> None:
    def growth(contender: str, figure: str) -> float:
        return results[contender, SCALES[-1]][figure] / results[contender, SCALES[0]][figure]

    def row(contender: str, title: str) -> str:
        medians = " | ".join(f"{results[contender, name]['median_ms']:.2f}" for name in SCALES)
        by_median, by_mean = growth(contender, "median_ms"), growth(contender, "cpu_time")
        return f"{title} | {medians} | {by_median:.0f}x | {by_mean:.0f}x"

    table(
        "Median, ms | Depth III | 10x the area | 100x | 100x over depth III | The same by means",
        (row(*contender) for contender in RULES.items()),
    )
    for contender in ("ours", "rules-2"):
        title, own_size = RULES[contender], results[contender, "depth-3"]
        verdict(f"{title}, 100 times the area", growth(contender, "median_ms"), "x", most=130)
        verdict(f"{title}, depth III, median", own_size["median_ms"], " ms", most=2)
        verdict(f"{title}, depth III, worst seed", own_size["worst_ms"], " ms", most=20)


def report_rules(results: Results) -> None:
    pace = {contender: results[contender, "lurer"]["times_real_time"] for contender in RULES}
    table(
        "With the bot | µs a tick | Over real time",
        (f"{RULES[name]} | {1e6 / 60 / times:.2f} | {times:,.0f}x" for name, times in pace.items()),
    )
    verdict("Rules 1 and bot, over real time", pace["ours"], "x", 5000)
    verdict("A tick of rules 2, over one of rules 1", pace["ours"] / pace["rules-2"], "x", most=2)
    fires = {side: results["fire", side] for side in ("128", "1024")}
    table(
        "One fire | Tiles alight, mean | µs a tick",
        (f"{s}x{s} | {fire['flames']:.0f} | {fire['tick_us']:.1f}" for s, fire in fires.items()),
    )
    growth = fires["1024"]["tick_us"] / fires["128"]["tick_us"]
    verdict("A fire's tick in 64 times the area", growth, "x", most=1.25)


def report_frame(results: Results) -> None:
    table(
        "Frame | Median, ms | 99th percentile, ms",
        (
            f"{contender} {subject} | {figures['median_ms']:.2f} | {figures['p99_ms']:.2f}"
            for (contender, subject), figures in sorted(results.items())
        ),
    )
    ours = {name: figures for (contender, name), figures in results.items() if contender == "ours"}

    def slowest(prefix: str, figure: str) -> str:
        names = (name for name in ours if name.startswith(prefix))
        return max(names, key=lambda name: ours[name][figure])

    for lines in ("1080p", "2160p"):
        busiest = slowest(f"busy-{lines}", "median_ms")
        ratio = ours[busiest]["median_ms"] / results["bare-sdl", lines]["median_ms"]
        verdict(f"Busiest frame at {lines} ({busiest}), over the bare loop", ratio, "x", most=0.6)
    before = max(results["1.0.0", f"busy-{depth}"]["median_ms"] for depth in (1, 2, 3))
    before /= results["bare-sdl", "1080p"]["median_ms"]
    print(f"- The same at 1080p in 1.0.0, which had no fire: {before:.2f}x")
    spread = ours["events"]["p99_ms"] / ours["events"]["median_ms"]
    verdict("Through saves, an altar and a fire, 99th percentile over median", spread, "x", most=2)
    editing = slowest("editor", "p99_ms")
    verdict(f"Painting, 99th percentile ({editing})", ours[editing]["p99_ms"], " ms", most=FRAME_MS)
    growth = results["ours", "calm-1024"]["median_ms"] / results["ours", "calm"]["median_ms"]
    verdict("1024x1024, over a depth", growth, "x", most=1.1)
    swarm = results["ours", "thread-1024"]["p99_ms"]
    verdict("1024x1024 with the thread held, 99th percentile", swarm, " ms", most=FRAME_MS)


def report_stall(results: Results) -> None:
    turns = {name: figures for (kind, name), figures in sorted(results.items()) if kind == "turn"}
    table(
        "Sitting | Median turn, ms | Longest, CPU ms | Longest, ms by the clock",
        (
            f"{name} | {each['median_ms']:.1f} | {each['longest_ms']:.1f}"
            f" | {each['longest_wall_ms']:.1f}"
            for name, each in turns.items()
        ),
    )
    for name, each in turns.items():
        verdict(f"Longest turn, {name}", each["longest_wall_ms"] / FRAME_MS, " frames", most=3)
    seeks = {name: figures for (kind, name), figures in sorted(results.items()) if kind == "seek"}
    table(
        "Replay | A seek, ms | The first pass, ms | Keyframes, MiB",
        (
            f"{name} | {each['cpu_time'] / 1000:.1f} | {each['first_pass_ms']:.0f}"
            f" | {each['keyframes_mib']:.1f}"
            for name, each in seeks.items()
        ),
    )
    for short, long in (("hunt-2-min", "hunt-240-min"), ("1024-2-min", "1024-10-min")):
        growth = seeks[long]["cpu_time"] / seeks[short]["cpu_time"]
        verdict(f"A seek in {long}, over {short}", growth, "x", most=1.25)


def report_memory(results: Results) -> None:
    early, late = (results["ours", "runs"][name] for name in ("early_mib", "late_mib"))
    table("Resident after | MiB", (f"10 runs | {early:.1f}", f"100 runs | {late:.1f}"))
    verdict("After 100 runs, over after 10", late / early, "x", most=1.05)


def report_processes(processes: Processes, released: Processes) -> None:
    launch = processes.launch_seconds(beside=released)
    table("Launch | Seconds", (f"{name} | {time:.3f}" for name, time in launch.items()))
    verdict("First launch, over Crawl's", launch["first"] / launch["crawl"], "x", most=0.12)
    verdict("Later launches, over Crawl's", launch["later"] / launch["crawl"], "x", most=0.12)

    crawl, ours = processes.crawl_mebibytes(), processes.peak_mebibytes_in_play()
    sizes = {
        "crawl at its menu": crawl,
        "peak in play": ours,
        "peak in play, 1.0.0": released.peak_mebibytes_in_play(),
    }
    table("Memory | MiB", (f"{name} | {size:.1f}" for name, size in sizes.items()))
    verdict("Memory, over Crawl's", ours / crawl, "x", most=0.27)

    for name, options, most in (("with music", (), 3), ("muted", ("--mute",), 1)):
        for state, per_cent in processes.idle_per_cent(*options).items():
            verdict(f"CPU, {state}, {name}", per_cent, "%", most=most)

    # A key waits half a frame on average. If it missed the next picture, the median would be
    # over one frame and the worst over two.
    answers = [1000 * seconds for seconds in processes.answer_seconds()]
    verdict("Key press to picture, median", statistics.median(answers), " ms", most=FRAME_MS)
    verdict("Key press to picture, worst", max(answers), " ms", most=2 * FRAME_MS)


SUITE: dict[str, Callable[[Results], None]] = {
    "field": report_field,
    "view": report_view,
    "generate": report_generate,
    "rules": report_rules,
    "frame": report_frame,
    "memory": report_memory,
    "stall": report_stall,
}


def main() -> None:
    measures = [*SUITE, "process"]
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--released", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--only", action="append", choices=measures)
    parser.add_argument("maps", nargs="?")
    arguments = parser.parse_args()
    command = [str(arguments.build / "asterion_bench"), *filter(None, [arguments.maps])]
    released = [str(arguments.released / "asterion_bench"), *command[1:]]
    for measure in arguments.only or measures:
        print(f"\n## {measure}", flush=True)
        with watched_screen((3840, 2160) if measure == "frame" else (1920, 1080)) as screen:
            if measure in SUITE:
                results = dict(run_suite(command, measure, screen.display.environment))
                if measure in BESIDE_RELEASED:
                    old = run_suite(released, measure, screen.display.environment, only="ours/")
                    results |= {("1.0.0", name): figures for (_, name), figures in old.items()}
                SUITE[measure](results)
            else:
                builds = arguments.build, arguments.released
                report_processes(*(Processes(screen, it.resolve() / "asterion") for it in builds))


if __name__ == "__main__":
    main()
