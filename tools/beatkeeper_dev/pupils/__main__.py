"""`make fairness`: prints the table in docs/practice.md, and fails if a target is missed."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor

from .claims import CLAIMS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, help="for each row (default: 100)")
    seeds, missed = range(parser.parse_args().tables), False
    print("| Simulated pupil | Target | Measured | Cases |\n|---|---|---|---|")
    with ProcessPoolExecutor() as pool:
        for words, trial, least, most, _ in CLAIMS:
            cases = [case for table in pool.map(trial, seeds) for case in table]
            percent = 100 * sum(cases) / len(cases)
            missed |= not least <= percent <= most
            target = f"{least}% or more" if least else f"{most}% or less"
            print(f"| {words} | {target} | {percent:.1f}% | {len(cases):,} |", flush=True)
    sys.exit("A target is missed." if missed else 0)


if __name__ == "__main__":
    main()
