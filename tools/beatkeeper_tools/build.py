"""Compiles the firmware to the files that go on a board."""

import re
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


def _fold_constants(source: str) -> str:
    """Spares the board's memory the names that only a reader needs. No line moves.

    The source cannot say `const` itself, as CPython has no such thing.
    """
    source = source.replace("TYPE_CHECKING = False\nif TYPE_CHECKING:", "\nif False:")
    return re.sub(r"^(_[A-Z_]+) = (\d[\d_]*)(?=$|  #)", r"\1 = const(\2)", source, flags=re.M)


def compile_package() -> dict[str, bytes]:
    """By path on the board. Bytecode only, which every supported release and chip loads."""
    compiled = {}
    with tempfile.TemporaryDirectory() as scratch:
        folded, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        for source in sorted(PACKAGE.rglob("*.py")):
            name = source.relative_to(PACKAGE.parent)
            arguments = ("-o", str(output), "-s", name.as_posix(), str(folded))
            folded.write_text(_fold_constants(source.read_text("utf-8")), "utf-8")
            compiler = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
            complaint = compiler.communicate()[1]
            if compiler.returncode:
                raise UserError(f"mpy-cross cannot compile {name}: {' '.join(complaint.split())}")
            compiled[name.with_suffix(".mpy").as_posix()] = output.read_bytes()
    return compiled
