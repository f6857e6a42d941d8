"""How often `ruleplay test` finds each planted fault with its usual effort, with and without steering."""

from __future__ import annotations

import argparse
import statistics
import tempfile
import time
from pathlib import Path

import ruleplay
import yaml
from ruleplay.playtest.exploration import fault_search
from ruleplay.study.intervals import Sums, rate


def share(found: int, runs: int) -> str:
    sums = Sums()
    sums.add(1, 1, found)
    sums.add(0, 1, runs - found)
    interval = rate(sums)
    return f"{found} of {runs} ({interval.low:.0%} to {interval.high:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", type=Path, help="a file of benchmarks/planted")
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--uniform", action="store_true", help="switch steering off")
    arguments = parser.parse_args()
    if arguments.uniform:
        fault_search.UNIFORM_SHARE = 1
    seeds, totals = range(arguments.first_seed, arguments.first_seed + arguments.seeds), []
    for name, variant in yaml.safe_load(arguments.faults.read_text("utf-8")).items():
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, "fault.yaml")).write_text(variant, "utf-8")
            book = ruleplay.load(file)
        start = time.process_time()
        searches = (fault_search.Search(book, book.player_counts, seed) for seed in seeds)
        failures = [failure for search in searches if (failure := search.run())]
        seconds = (time.process_time() - start) / len(seeds)
        moves = f", median {statistics.median(len(each.moves) for each in failures):g} moves" if failures else ""
        print(f"{name}: {share(len(failures), len(seeds))}{moves}, {seconds:.1f} s", flush=True)
        totals.append(len(failures))
    print(f"All: {share(sum(totals), len(totals) * len(seeds))}")


if __name__ == "__main__":
    main()
