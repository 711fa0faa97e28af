"""The libraries and fonts of the pages. Each comes once, by npm, into the user's cache."""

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

_MOST_KB = 16 * 1024


class Package(NamedTuple):
    """From npm."""

    name: str
    version: str
    sha512: str

    @property
    def cached(self) -> Path:
        return cache() / f"{self.name.rpartition('/')[2]}-{self.version}.tgz"


MICROPYTHON = Package(
    "@micropython/micropython-webassembly-pyscript",
    "1.27.0",
    "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA==",
)
QR_WRITER = Package(
    "uqr",
    "0.1.3",
    "0rjE8iEJe4YmT9TOhwsZtqCMRLc5DXZUI2UEYUUg63ikBkqqE5EYWaI0etFe/5KUcmcYwLih2RND1kq+hrUJXA==",
)
ESBUILD = Package(
    "esbuild-wasm",
    "0.28.2",
    "GccVwhv3mmOUVQHCQm2Ox/rby8n/EqUwvZxE6Pjfikrq/lWw9g9WX/u9EykWnpot3Ko6j426DgQdea2xWKIAQA==",
)
TYPEFACE = Package(
    "@fontsource/nunito",
    "5.3.1",
    "3/rJbalkzyF1Hj6lXnS15AJc+B8fLWLmSGtseDLYFKaNyamJXz6fMNUMbvpnkAQShRaLiS+su5t7oap4UpvlIA==",
)
MUSIC_FONT = Package(
    "@vexflow-fonts/leland",
    "1.0.1",
    "0n19Gge6Ypiz41l0jw1fSme0xg4Rm/SezsvGsm9KxfNOO7aPlQuWfnyWd+3SGwKQx0/XL8pBmYjGjkAVMyIRpA==",
)


def files_of(package: Package) -> dict[str, bytes]:
    path = package.cached
    archive = read_bytes(path, _MOST_KB) if path.is_file() else b""
    if not _is_genuine(package, archive):
        archive = _download(package)
        write_output(path, archive)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        files = {member.name: file.read() for member in tar if (file := tar.extractfile(member))}
    return {name.removeprefix("package/"): raw for name, raw in files.items()}


def from_node(program: str) -> str:
    path = shutil.which(program)
    if not path:
        raise UserError(
            f"building the page needs {program}. Install Node.js, which includes it, from "
            "nodejs.org."
        )
    return path


def _is_genuine(package: Package, archive: bytes) -> bool:
    return hashlib.sha512(archive).digest() == base64.b64decode(package.sha512)


def _download(package: Package) -> bytes:
    name = f"{package.name}@{package.version}"
    command = [from_node("npm"), "pack", name, "--ignore-scripts", "--fetch-retries=1"]
    with tempfile.TemporaryDirectory() as scratch:
        failed = subprocess.run(command, cwd=scratch, capture_output=True, check=False).returncode
        archive = b"".join(path.read_bytes() for path in Path(scratch).iterdir())
    if failed:
        raise UserError(f"npm could not fetch {name}. Check the network, and try again.")
    if not _is_genuine(package, archive):
        raise UserError(f"npm's copy of {name} has the wrong checksum. Check its registry setting.")
    return archive
