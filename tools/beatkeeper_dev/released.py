"""`make api`: fails if a program written against a release would break on this checkout."""

import sys
from pathlib import Path
from typing import cast

import griffe

RELEASES = ("8f34620",)
PACKAGES = {"beatkeeper": "firmware", "beatkeeper_tools": "tools"}

_ROOT = Path(__file__).parents[2]


def breaks(old: griffe.Object | griffe.Alias, new: griffe.Object | griffe.Alias) -> list[str]:
    """A changed constant is no break, nor is a base class that has only moved further up."""
    return [
        breakage.explain()
        for breakage in griffe.find_breaking_changes(old, new)
        if breakage.kind is not griffe.BreakageKind.ATTRIBUTE_CHANGED_VALUE
        and not _still_inherited(breakage)
    ]


def _still_inherited(breakage: griffe.Breakage) -> bool:
    """griffe compares direct bases only."""
    if breakage.kind is not griffe.BreakageKind.CLASS_REMOVED_BASE:
        return False
    ancestors = {ancestor.path for ancestor in cast(griffe.Class, breakage.obj).mro()}
    return all(base.canonical_path in ancestors for base in breakage.old_value)


def main() -> None:
    # One loader for both, as the tools hand on some of the firmware's names.
    loader = griffe.GriffeLoader(search_paths=[_ROOT / folder for folder in PACKAGES.values()])
    current = {package: loader.load(package) for package in PACKAGES}
    found = []
    for release in RELEASES:
        for package, folder in PACKAGES.items():
            old = griffe.load_git(package, ref=release, repo=_ROOT, search_paths=[folder])
            found += breaks(old, current[package])
    if found:
        sys.exit("\n".join(found))
    print(f"Nothing released breaks in {' or '.join(PACKAGES)}.")


if __name__ == "__main__":
    main()
