"""Compiles the firmware to the files that go on a board."""

import struct
import subprocess
import tempfile
from binascii import crc32
from pathlib import Path, PurePosixPath

import beatkeeper

from ._folding import folded
from .errors import UserError

PACKAGE = Path(beatkeeper.__file__).parent
MAIN = "main.py"

_LOOSE = ("__init__.mpy", "_archive.mpy", "_alarm.mpy")  # needed without the archive
_ARCHIVE, _MOUNT_POINT = "modules.bin", "/.bk"


def main_source() -> bytes:
    """A checkout has it beside the package; the wheel carries it inside, as data."""
    in_wheel = PACKAGE / f"{MAIN}.txt"
    return (in_wheel if in_wheel.exists() else PACKAGE.with_name(MAIN)).read_bytes()


def compile_package() -> dict[str, bytes]:
    """By path on the board. Bytecode only, which every supported release and chip loads."""
    return _compiled(small=False)


def _compiled(small: bool) -> dict[str, bytes]:
    """A Pico W needs it `small`: folded, with no line numbers, and named as it is mounted."""
    compiled = {}
    for source in sorted(PACKAGE.rglob("*.py")):
        name, text = source.relative_to(PACKAGE.parent), source.read_text("utf-8")
        path = name.with_suffix(".mpy").as_posix()
        if small:
            mounted = _MOUNT_POINT + path.removeprefix(PACKAGE.name)
            compiled[path] = _bytecode(folded(text), mounted, "-O3")
        else:
            compiled[path] = _bytecode(text, name.as_posix())
    return compiled


def _bytecode(text: str, name: str, *options: str) -> bytes:
    """`name` is for tracebacks."""
    try:
        import mpy_cross
    except ModuleNotFoundError:
        raise UserError(
            "this needs mpy-cross, which is not made for this processor. Use another "
            "computer or, on Windows on ARM, use the x64 Python and run: pip install mpy-cross"
        ) from None
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        source.write_text(text, "utf-8")
        arguments = ("-o", str(output), "-s", name, *options, str(source))
        compiler = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
        complaint = compiler.communicate()[1]
        if compiler.returncode:
            raise UserError(f"mpy-cross cannot compile {name}: {' '.join(complaint.split())}")
        return output.read_bytes()


def _board_files() -> dict[str, bytes]:
    """The package as it is installed. `beatkeeper._archive` describes the archive."""
    offsets: dict[str, int] = {}
    files, bytecode = {}, b""
    for path, contents in _compiled(small=True).items():
        inner = PurePosixPath(path.removeprefix(PACKAGE.name))
        if str(inner)[1:] in _LOOSE:
            files[path] = contents
        else:
            offsets |= {str(inner): len(bytecode), str(inner.parent): 0}
            bytecode += contents
    index = b"".join(struct.pack(">II", crc32(p.encode()), at) for p, at in offsets.items())
    archive = struct.pack(">H", len(index)) + index + bytecode
    return files | {f"{PACKAGE.name}/{_ARCHIVE}": archive}
