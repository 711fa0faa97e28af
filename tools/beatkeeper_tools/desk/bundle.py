"""Packs the desk's Python into Pyodide's standard library, compiled, so that the page starts fast.

Only Pyodide can write its own bytecode, so Node.js runs it once, and the cache keeps what it made.
"""

import hashlib
import io
import re
import subprocess
import tempfile
import zipfile
from pathlib import Path

from ..common.cache import cache
from ..common.errors import UserError
from ..common.textfile import write_output
from ..install.firmware import MAIN_AS_DATA, PACKAGE, main_source
from ..web.runtime import files_of, from_node
from .libraries import PYODIDE, python_libraries

_HERE = Path(__file__).parent
_TOOLS = _HERE.parent
_FOLDERS = (
    "languages",
    "common",
    "rhythms",
    "decks",
    "results",
    "install",
    "sim",
    "record",
    "box",
    "report",
    "desk/in_page",
)
_LIBRARY = "python_stdlib.zip"


def python_library() -> bytes:
    pyodide = files_of(PYODIDE)
    with zipfile.ZipFile(io.BytesIO(pyodide[_LIBRARY])) as archive:
        sources = {name: archive.read(name) for name in archive.namelist()}
    inputs = pyodide | {_LIBRARY: _zipped(sources | python_libraries() | _our_own())}
    inputs |= {path.name: path.read_bytes() for path in (_HERE / "compiling").glob("compile.*")}
    key = hashlib.sha256(b"".join(inputs[name] for name in sorted(inputs))).hexdigest()
    kept = cache() / f"desk-{key[:16]}.zip"
    if not _is_whole(kept):
        write_output(kept, _compiled(inputs))
        for outdated in set(cache().glob("desk-*.zip")) - {kept}:
            outdated.unlink(missing_ok=True)
    return kept.read_bytes()


def _our_own() -> dict[str, bytes]:
    tools = [_TOOLS / "__init__.py", _HERE / "__init__.py"]
    tools += [path for folder in _FOLDERS for path in (_TOOLS / folder).rglob("*")]
    return {
        path.relative_to(root.parent).as_posix(): path.read_bytes()
        for root, paths in ((PACKAGE, list(PACKAGE.rglob("*"))), (_TOOLS, tools))
        for path in paths
        if path.suffix in (".py", ".html", ".css", ".po")
    } | {f"{PACKAGE.name}/{MAIN_AS_DATA}": main_source()}


def _zipped(files: dict[str, bytes]) -> bytes:
    """The same bytes for the same files."""
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return raw.getvalue()


def _is_whole(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.testzip() is None
    except (OSError, zipfile.BadZipFile):
        return False


def _compiled(inputs: dict[str, bytes]) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        for name, raw in inputs.items():
            Path(scratch, name).write_bytes(raw)
        command = [from_node("node"), "compile.mjs"]
        done = subprocess.run(command, cwd=scratch, capture_output=True, text=True, check=False)
        if done.returncode:
            cause = "".join(re.findall(r"^\w*Error: .{,200}", done.stderr, re.MULTILINE)[-1:])
            raise UserError(f"Node.js could not run Pyodide. It takes Node.js 20 or later. {cause}")
        return Path(scratch, "compiled.zip").read_bytes()
