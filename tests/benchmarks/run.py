"""Times whole commands against a floor, in one run, so that the ratios hold on any machine.

    RULESLAWYER_CORPUS=FOLDER python tests/benchmarks/run.py [--repeats N] [WORD...]

To add a benchmark, add a line to `benchmarks`. The exit status is 1 if a target is missed. Needs Linux or macOS.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from long_fight import write_fight
from many_rules import KINDS, with_rules

FLOOR = [sys.executable, "-c", "import clingo, networkx, pydantic, click"]
COMMAND = Path(sys.executable).with_name("ruleslawyer")
READING = (
    "import json, pathlib, sys\nfor file in pathlib.Path(sys.argv[1]).rglob('*.json'): json.loads(file.read_bytes())"
)


class Benchmark(NamedTuple):
    name: str
    arguments: list
    most_floors: float
    floor: list = FLOOR
    most_megabytes: int = 150
    is_cold: bool = False
    """It starts without an index, and names its own packs."""


class Usage(NamedTuple):
    seconds: float
    megabytes: float


def benchmarks(compendium, scratch):
    why = ["why", compendium / "packs/iconics/valeros-level-5.json", "athletics", "--with", "heroism"]
    index = ["packs", "list", "--json", "--packs", compendium]
    merisiel = compendium / "packs/iconics/merisiel-level-5.json"
    reading = [sys.executable, "-c", READING, compendium]
    party = published_characters(compendium)
    short, long = (["play", write_fight(compendium, n, scratch / f"{n}.json"), "--json"] for n in (100, 1000))
    return [
        Benchmark("why, as JSON", [*why, "--json"], 2),
        Benchmark("why, as text", why, 2),
        Benchmark("validate", ["validate", merisiel, "--json"], 2.5),
        Benchmark("plan", ["plan", "Master Wizard Spellcasting", "--class", "fighter", "--json"], 4),
        Benchmark(f"{len(party)} sheets", ["sheet", *party, "--json"], 10),
        Benchmark("remedies", ["why", merisiel, "damage:rapier", "sneak-attack", "--json"], 3),
        Benchmark("lint", ["lint", compendium, "--json"], 12, reading, 1000),
        Benchmark("100 events", short, 20, most_megabytes=400),
        Benchmark("1,000 events", long, 12, [COMMAND, *short, "--packs", compendium], 600),
        Benchmark("first index", index, 3, reading, 300, is_cold=True),
        Benchmark("tenfold index", [*index[:-1], scratch / "tenfold"], 12, [COMMAND, *index], 300, is_cold=True),
        *(each for kind in (*KINDS, "grants") for each in tenfold_rules(compendium, kind, scratch)),
    ]


def tenfold_rules(compendium, kind, scratch):
    """3,000 feats against 300. At the usual few dozen, start-up would hide a cost that grows with the square."""
    (few, few_flags), (many, many_flags) = (with_rules(compendium, kind, feats, scratch) for feats in (300, 3000))
    for command, *statistic in (["sheet"], ["why", "resistances" if kind == "resistances" else "athletics"]):
        floor = [COMMAND, command, few, *statistic, *few_flags, "--json", "--packs", compendium]
        yield Benchmark(f"rules: {kind}, {command}", [command, many, *statistic, *many_flags, "--json"], 10, floor, 500)


def published_characters(compendium):
    files = [*compendium.glob("packs/iconics/*.json"), *compendium.glob("packs/kingmaker-bestiary/**/*-level-*.json")]
    # These two are animal companions, stored as characters.
    files = [file for file in sorted(files) if not file.name.startswith(("whirp", "droogami", "_"))]
    return [file for file in files if json.loads(file.read_bytes())["type"] == "character"]


def copy_tenfold(compendium, folder):
    for number in range(10):
        shutil.copytree(compendium, folder / str(number))


def measure(command, is_cold=False):
    with tempfile.TemporaryFile() as errors, tempfile.TemporaryDirectory() as empty:
        environment = os.environ | ({"RULESLAWYER_HOME": empty} if is_cold else {})
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors, env=environment)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):  # Finding faults is an answer.
            errors.seek(0)
            sys.exit(f"`{command[1]}` exited with {process.returncode}: {errors.read().decode(errors='replace')}")
    return Usage(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def report(benchmark, compendium, repeats):
    """Prints one line. True if the benchmark meets its targets."""
    command = [COMMAND, *benchmark.arguments, *(() if benchmark.is_cold else ("--packs", compendium))]
    repeats = min(repeats, 2) if benchmark.floor is not FLOOR else repeats
    for each in (command, benchmark.floor):  # Builds the indexes, and warms the caches.
        measure(each, benchmark.is_cold)
    # The two alternate, so that a busy moment slows both alike.
    runs = [(measure(command, benchmark.is_cold), measure(benchmark.floor, benchmark.is_cold)) for _ in range(repeats)]
    floors = median(run.seconds / floor.seconds for run, floor in runs)
    megabytes = max(run.megabytes for run, _ in runs)
    met = floors <= benchmark.most_floors and megabytes <= benchmark.most_megabytes
    print(
        f"{'ok  ' if met else 'MISS'} {benchmark.name:<25} {median(run.seconds for run, _ in runs):6.2f} s"
        f"  {floors:5.2f} floors (at most {benchmark.most_floors:>3})"
        f"  {megabytes:4.0f} MB (at most {benchmark.most_megabytes})",
        flush=True,
    )
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("words", nargs="*", help="run only the benchmarks whose name has one of these")
    parser.add_argument("--repeats", type=int, default=5)
    arguments = parser.parse_args()
    compendium = Path(os.environ.get("RULESLAWYER_CORPUS", "")) / "pf2e"
    if not (compendium / "packs").is_dir():
        parser.error("set RULESLAWYER_CORPUS to the folder that holds pf2e/packs")
    if not COMMAND.exists():
        parser.error(f"ruleslawyer is not installed for {sys.executable}")
    if arguments.repeats < 1:
        parser.error("--repeats is at least 1")
    with tempfile.TemporaryDirectory() as home:
        every = benchmarks(compendium, Path(home))
        chosen = [each for each in every if any(word in each.name for word in arguments.words or [""])]
        if not chosen:
            parser.error("no benchmark has such a name")
        if any("tenfold" in each.name for each in chosen):
            copy_tenfold(compendium, Path(home) / "tenfold")
        os.environ["RULESLAWYER_HOME"] = home
        # An installed package has its bytecode, as the floor's libraries do.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        met = [report(benchmark, compendium, arguments.repeats) for benchmark in chosen]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
