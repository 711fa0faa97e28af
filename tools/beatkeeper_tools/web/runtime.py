"""MicroPython's WebAssembly build. It comes through npm, once, into the user's cache."""

import base64
import hashlib
import io
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple

from ..common.cache import cache
from ..common.errors import UserError
from ..common.textfile import read_bytes, write_output

PACKAGE, VERSION = "@micropython/micropython-webassembly-pyscript", "1.27.0"
_SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
_MOST_KB = 1024


class Runtime(NamedTuple):
    script: bytes
    wasm: bytes


def runtime() -> Runtime:
    path = cache() / f"micropython-webassembly-{VERSION}.tgz"
    archive = read_bytes(path, _MOST_KB) if path.is_file() else b""
    if not _is_genuine(archive):
        archive = _download()
        write_output(path, archive)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        files = {member.name: file.read() for member in tar if (file := tar.extractfile(member))}
    return Runtime(files["package/micropython.mjs"], files["package/micropython.wasm"])


def _is_genuine(archive: bytes) -> bool:
    return hashlib.sha512(archive).digest() == base64.b64decode(_SHA512)


def _download() -> bytes:
    npm, name = shutil.which("npm"), f"{PACKAGE}@{VERSION}"
    if not npm:
        raise UserError(
            "building the page needs npm, to fetch MicroPython once. "
            "Install Node.js, which includes it, from nodejs.org."
        )
    with tempfile.TemporaryDirectory() as scratch:
        command = [npm, "pack", name, "--ignore-scripts", "--fetch-retries=1"]
        failed = subprocess.run(command, cwd=scratch, capture_output=True, check=False).returncode
        archive = b"".join(path.read_bytes() for path in Path(scratch).glob("*.tgz"))
    if failed:
        raise UserError(f"npm could not fetch {name}. Check the network, and try again.")
    if not _is_genuine(archive):
        raise UserError(f"npm's copy of {name} has the wrong checksum. Check its registry setting.")
    return archive
