"""The commits that were released, and their files."""

import io
import subprocess
import tarfile
from pathlib import Path

RELEASES = ("8f34620", "eaa0b6c")
PACKAGES = {"beatkeeper": "firmware", "beatkeeper_tools": "tools"}
ROOT = Path(__file__).parents[3]


def extract(release: str, folder: Path, *paths: str) -> None:
    """Writes those files and folders of a release, or all of it. It needs the git history."""
    archive = subprocess.check_output(["git", "archive", release, *paths], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
