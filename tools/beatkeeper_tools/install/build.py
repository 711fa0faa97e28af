"""Compiles the firmware to the files that go on a board."""

from binascii import crc32
from pathlib import Path, PurePosixPath

import beatkeeper
from beatkeeper.compat.paths import MOVED, forwarder

from .bytecode import bytecode
from .folding import folded

PACKAGE = Path(beatkeeper.__file__).parent
MAIN = "main.py"

_LOOSE = ("__init__", "archive", "alarm")  # needed without the archive
_ARCHIVE, _MOUNT_POINT = "modules.bin", "/.bk"


def main_source() -> bytes:
    """A checkout has it beside the package; the wheel carries it inside, as data."""
    in_wheel = PACKAGE / f"{MAIN}.txt"
    return (in_wheel if in_wheel.exists() else PACKAGE.with_name(MAIN)).read_bytes()


def compile_package() -> dict[str, bytes]:
    """By path on the board. Bytecode only, which every supported release and chip loads."""
    return {
        f"{PACKAGE.name}/{path}.mpy": bytecode(text, f"{PACKAGE.name}/{path}.py")
        for path, text in _sources().items()
    }


def board_files() -> dict[str, bytes]:
    """The package as it is installed. `beatkeeper.archive` describes the archive.

    A Pico W needs it small: folded, with no line numbers, and named as it is mounted.
    """
    offsets: dict[str, int] = {}
    files, packed = {}, b""
    for path, text in _sources().items():
        inner = PurePosixPath(f"/{path}.mpy")
        package = ".".join([PACKAGE.name, *inner.parent.parts[1:]])
        compiled = bytecode(folded(text, package), f"{_MOUNT_POINT}{inner}", "-O3")
        if path in _LOOSE:
            files[f"{PACKAGE.name}{inner}"] = compiled
        elif inner.stem == "__init__":  # it only describes its folder, which imports without it
            offsets[str(inner.parent)] = 0
        else:
            offsets[str(inner)] = len(packed)
            packed += compiled
    index = b"".join(crc32(p.encode()).to_bytes(4) + at.to_bytes(3) for p, at in offsets.items())
    archive = len(index).to_bytes(2) + index + packed
    return files | {f"{PACKAGE.name}/{_ARCHIVE}": archive}


def _sources() -> dict[str, str]:
    """Each module, and a forwarder for each released one that has moved, by path with no suffix."""
    sources = {
        source.relative_to(PACKAGE).with_suffix("").as_posix(): source.read_text("utf-8")
        for source in sorted(PACKAGE.rglob("*.py"))
    }
    for released, homes in MOVED[PACKAGE.name].items():
        path = released.replace(".", "/") + ("" if homes else "/__init__")
        sources[path] = forwarder(f"{PACKAGE.name}.{released}")
    return sources
