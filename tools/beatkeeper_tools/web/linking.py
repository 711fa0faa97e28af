"""Joins a page's modules into one script with esbuild, as a browser is slow to load them singly."""

import hashlib
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from ..common.cache import cache as cache_folder
from ..common.errors import UserError
from ..common.textfile import write_output
from .runtime import ESBUILD, files_of, from_node

_ONLY_IN_NODE = ("module", "fs", "path", "url", "node:*")  # MicroPython names these
_OPTIONS = ("--bundle", "--format=esm", "--minify", *(f"--external:{it}" for it in _ONLY_IN_NODE))


def linked(scripts: dict[str, str], first: str) -> str:
    """Each imports another as "beatkeeper/NAME". It is safe within a script element."""
    return _linked(tuple(scripts.items()), first)


@cache
def _linked(scripts: tuple[tuple[str, str], ...], first: str) -> str:
    key = hashlib.sha256(repr((ESBUILD, _OPTIONS, scripts, first)).encode()).hexdigest()
    kept = cache_folder() / f"script-{key[:16]}.js"
    if not kept.is_file():
        write_output(kept, _run_esbuild(dict(scripts), first))
    return kept.read_text("utf-8")


def _run_esbuild(scripts: dict[str, str], first: str) -> bytes:
    files = {f"node_modules/beatkeeper/{name}": text.encode() for name, text in scripts.items()}
    with tempfile.TemporaryDirectory() as scratch:
        for name, contents in (files_of(ESBUILD) | files).items():
            Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
            Path(scratch, name).write_bytes(contents)
        command = [from_node("node"), "bin/esbuild", f"beatkeeper/{first}", *_OPTIONS]
        done = subprocess.run(command, cwd=scratch, input=b"", capture_output=True, check=False)
    if done.returncode:
        cause = " ".join(done.stderr.decode(errors="replace").split())[:200]
        raise UserError(f"Node.js could not run esbuild. It takes Node.js 20 or later. {cause}")
    return done.stdout
