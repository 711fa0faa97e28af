"""Runs mpy-cross on a module, once: what it makes is kept in the user's cache."""

import gzip
import hashlib
import subprocess
import tempfile
import zlib
from contextlib import suppress
from functools import cache as remembered
from importlib.metadata import version
from pathlib import Path
from types import ModuleType

from ..common.cache import cache
from ..common.errors import UserError


def bytecode(text: str, name: str, *options: str) -> bytes:
    """`name` is for tracebacks. A cache that is damaged or cannot be written costs only time."""
    mpy_cross = _compiler()
    key = hashlib.sha256(repr((_version(), name, options, text)).encode()).hexdigest()
    with suppress(UserError, OSError, EOFError, zlib.error), gzip.open(_kept(key)) as file:
        if kept := file.read():  # gzip has checked its CRC
            return kept
    compiled = _compiled(mpy_cross, text, name, options)
    with suppress(UserError, OSError):
        _kept(key).parent.mkdir(exist_ok=True)
        _kept(key).write_bytes(gzip.compress(compiled))
    return compiled


def _kept(key: str) -> Path:
    return cache() / "bytecode" / f"{key}.gz"


def _compiler() -> ModuleType:
    try:
        import mpy_cross
    except ModuleNotFoundError:
        raise UserError(
            "this needs mpy-cross, which is not made for this processor. Use another "
            "computer or, on Windows on ARM, use the x64 Python and run: pip install mpy-cross"
        ) from None
    return mpy_cross  # type: ignore[no-any-return]


@remembered
def _version() -> str:
    return version("mpy-cross")


def _compiled(mpy_cross: ModuleType, text: str, name: str, options: tuple[str, ...]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        source, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        source.write_text(text, "utf-8")
        arguments = ("-o", str(output), "-s", name, *options, str(source))
        compiler = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
        complaint = compiler.communicate()[1]
        if compiler.returncode:
            raise UserError(f"mpy-cross cannot compile {name}: {' '.join(complaint.split())}")
        return output.read_bytes()
