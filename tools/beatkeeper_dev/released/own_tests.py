"""`make test-released`: runs each release's own tests against this checkout's code."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from . import RELEASES, ROOT, extract

# Private names were never offered. So that the tests beside them can run, they are given today's.
_RENAMED = {
    "beatkeeper._play.moves import Moves": "beatkeeper.play.real_cards import RealCards as Moves",
    '"_correct"': '"correct"',
    "beatkeeper._modes import Modes": "beatkeeper.state.loader import Loader as Modes",
    "beatkeeper._": "beatkeeper.",
    "rules._": "rules.",
    "beatkeeper_tools._cache": "beatkeeper_tools.common.cache",
    "beatkeeper_tools._decks": "beatkeeper_tools.decks.built_in",
    "beatkeeper_tools._uf2": "beatkeeper_tools.install.uf2",
    "._web": ".web",
    "Card, _numbered": "Card, numbered as _numbered",
    **{f"._{name}": f".{name}" for name in ("board_files", "erase", "flow", "slowness", "spare_")},
    '"_compiled", functools.cache(build._compiled)': '"bytecode", build.bytecode',
}

# By release: the files and tests that are not run, and why.
LEFT_OUT: dict[str, dict[str, str]] = {
    "8f34620": {},
    "eaa0b6c": {},
}


def passes(release: str, options: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        extract(release, folder)
        for code in ("firmware", "tools/beatkeeper_tools", "tools/beatkeeper_dev"):
            shutil.rmtree(folder / code)
            shutil.copytree(ROOT / code, folder / code)
        for path in folder.glob("host_tests/**/*.py"):
            source = path.read_text("utf-8")
            for private, today in _RENAMED.items():
                source = source.replace(private, today)
            path.write_text(source, "utf-8")
        skipping = [
            f"--{'deselect' if '::' in test else 'ignore'}=host_tests/{test}"
            for test in LEFT_OUT.get(release, {})
        ]
        search_path = os.pathsep.join(str(folder / code) for code in ("firmware", "tools"))
        return not subprocess.call(
            [sys.executable, "-m", "pytest", "-q", "-n", "auto", *skipping, *options],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": search_path},
        )


if __name__ == "__main__":
    if failed := [release for release in RELEASES if not passes(release, sys.argv[1:])]:
        sys.exit(f"The tests of {' and '.join(failed)} fail on this checkout.")
