"""Compiles the firmware to the files that go on a board."""

import subprocess
import tempfile
from pathlib import Path

import mpy_cross

import beatkeeper

from .errors import UserError

PACKAGE = Path(beatkeeper.__file__).parent
MAIN = "main.py"


def main_source() -> bytes:
    """A checkout has it beside the package; the wheel carries it inside, as data."""
    in_wheel = PACKAGE / f"{MAIN}.txt"
    return (in_wheel if in_wheel.exists() else PACKAGE.with_name(MAIN)).read_bytes()


def compile_package() -> dict[str, bytes]:
    """By path on the board. Bytecode only, which every supported release and chip loads."""
    compiled = {}
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "module.mpy")
        for source in sorted(PACKAGE.rglob("*.py")):
            name = source.relative_to(PACKAGE.parent)
            arguments = ("-o", str(output), "-s", name.as_posix(), str(source))
            compiler = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
            complaint = compiler.communicate()[1]
            if compiler.returncode:
                raise UserError(f"mpy-cross cannot compile {name}: {' '.join(complaint.split())}")
            compiled[name.with_suffix(".mpy").as_posix()] = output.read_bytes()
    return compiled
