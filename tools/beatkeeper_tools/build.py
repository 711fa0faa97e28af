"""Compiles the firmware to the files that go on a board."""

import subprocess
import tempfile
from pathlib import Path

import beatkeeper

from .errors import UserError

PACKAGE = Path(beatkeeper.__file__).parent
MAIN = "main.py"

_LOOSE = ("__init__.mpy", "_archive.mpy")  # they open the archive
_ARCHIVE = "modules.bin"


def main_source() -> bytes:
    """A checkout has it beside the package; the wheel carries it inside, as data."""
    in_wheel = PACKAGE / f"{MAIN}.txt"
    return (in_wheel if in_wheel.exists() else PACKAGE.with_name(MAIN)).read_bytes()


def compile_package() -> dict[str, bytes]:
    """By path on the board. Bytecode only, which every supported release and chip loads."""
    try:
        import mpy_cross
    except ModuleNotFoundError:
        raise UserError(
            "flashing needs mpy-cross, which is not made for this computer. Flash from another, "
            "or on Windows on ARM install with the x64 Python."
        ) from None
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


def _board_files() -> dict[str, bytes]:
    """The package as it is installed. `beatkeeper._archive` describes the archive."""
    files, index, bytecode = {}, "\n", b""
    for path, contents in compile_package().items():
        name = path.removeprefix(f"{PACKAGE.name}/")
        if name in _LOOSE:
            files[path] = contents
        else:
            index += f"/{name.removesuffix('.mpy')} {len(bytecode)}\n"
            bytecode += contents
    archive = len(index).to_bytes(2, "little") + index.encode() + bytecode
    return files | {f"{PACKAGE.name}/{_ARCHIVE}": archive}
