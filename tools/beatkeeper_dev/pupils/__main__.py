"""`make fairness`: prints the tables in docs/practice.md, and fails if a target is missed."""

import argparse
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from .claims import CLAIMS, CLASS_CLAIMS, Claim


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, help="for each row (default: 100)")
    parser.add_argument("--classes", type=int, default=100, help="likewise")
    parser.add_argument("--only", default="", help="the rows that match this pattern")
    arguments = parser.parse_args()
    met = [
        _measure(subject, [it for it in claims if re.search(arguments.only, it.words)], count)
        for subject, claims, count in (
            ("Simulated pupil", CLAIMS, arguments.tables),
            ("Simulated class of 24", CLASS_CLAIMS, arguments.classes),
        )
        if count
    ]
    sys.exit(0 if all(met) else "A target is missed.")


def _measure(subject: str, claims: Sequence[Claim], count: int) -> bool:
    """Says whether all the targets are met."""
    print(f"\n| {subject} | Target | Measured | Cases |\n|---|---|---|---|")
    met = True
    with ProcessPoolExecutor() as pool:
        for words, trial, least, most, _ in claims:
            cases = [case for each in pool.map(trial, range(count)) for case in each]
            percent = 100 * sum(cases) / len(cases)
            met &= least <= percent <= most
            target = f"{least}% or more" if least else f"{most}% or less" if most else "never"
            print(f"| {words} | {target} | {percent:.1f}% | {len(cases):,} |", flush=True)
    return met


if __name__ == "__main__":
    main()
