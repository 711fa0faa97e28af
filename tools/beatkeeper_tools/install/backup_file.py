"""A backup: an ordinary zip of a box's saved files, each as the box had it.

Beside them, `backup.json` has the backup's `format`, the version of `beatkeeper` that made it, and
the SHA-256 of each of its `files`, by name.
"""

import hashlib
import io
import json
import re
import zipfile
import zlib
from datetime import datetime
from itertools import count
from pathlib import Path, PurePosixPath

import platformdirs

from beatkeeper import __version__
from beatkeeper.saves.layout import FILES, kind_of_file

from ..common.errors import UserError
from ..common.textfile import read_bytes, write_output
from .data_files import is_saved

FORMAT = 1
_LIST = "backup.json"
_MOST_MB = 4  # more than any Pico has for files
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)
_NOT_AS_WRITTEN = (ValueError, LookupError, TypeError, AttributeError, OSError)


class _NewerError(Exception):
    pass


def belongs_in_a_backup(name: str) -> bool:
    """That includes a file which the box could not read, and so kept aside."""
    return is_saved(re.sub(r"\.kept\d$", "", name))


def data_folder() -> Path:
    return platformdirs.user_data_path("beatkeeper", appauthor=False)


def dated_path(board_id: str) -> Path:
    """A new name in the user's own folder of backups."""
    folder = data_folder() / "backups"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            f"cannot keep a backup in {folder}: {error.strerror}. Check its permissions."
        ) from None
    stem = f"{datetime.now():%Y-%m-%d-%H%M%S}-{board_id}"
    paths = (folder / f"{stem}{f'-{n}' if n > 1 else ''}.zip" for n in count(1))
    return next(path for path in paths if not path.exists())


def write_backup(path: Path, files: dict[str, bytes]) -> None:
    sums = {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}
    listed = {"format": FORMAT, "beatkeeper": __version__, "files": sums}
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_LIST, json.dumps(listed, indent=2))
        for name in sums:
            archive.writestr(name, files[name])
    write_output(path, raw.getvalue())


def read_backup(path: Path) -> dict[str, bytes]:
    """The saved files, by name. It may have been unzipped, and zipped again inside a folder."""
    raw = read_bytes(path, _MOST_MB * 1024)
    if not raw.startswith(b"PK"):
        raise UserError(f"{path} is not a backup. Give a .zip that `beatkeeper backup` wrote.")
    try:
        _check_size(path, len(raw))
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _check_size(path, sum(member.file_size for member in archive.infolist()))
            return _listed_files(path, archive)
    except _NewerError:
        raise UserError(f"{path} is from a newer Beatkeeper. Upgrade this one first.") from None
    except (*_UNREADABLE, *_NOT_AS_WRITTEN):
        raise UserError(f"{path} is damaged or cut short. Use another copy of it.") from None


def _check_size(path: Path, size: int) -> None:
    if size > _MOST_MB << 20:
        raise UserError(f"{path} holds more than the limit of {_MOST_MB} MB. Is it the right file?")


def _listed_files(path: Path, archive: zipfile.ZipFile) -> dict[str, bytes]:
    lists = [name for name in archive.namelist() if PurePosixPath(name).name == _LIST]
    if len(lists) != 1:
        problem = "holds several backups" if lists else "is not a backup"
        raise UserError(f"{path} {problem}. Give a .zip that `beatkeeper backup` wrote.")
    listed, folder = json.loads(archive.read(lists[0])), lists[0].removesuffix(_LIST)
    if listed["format"] > FORMAT:
        raise _NewerError
    if not listed["files"]:  # none is written empty
        raise ValueError(_LIST)
    files = {name: archive.read(folder + name) for name in listed["files"]}
    for name, contents in files.items():
        if hashlib.sha256(contents).hexdigest() != listed["files"][name]:
            raise ValueError(name)
        if not belongs_in_a_backup(name) or _is_too_new(name, contents):
            raise _NewerError
    return files


def _is_too_new(name: str, contents: bytes) -> bool:
    header, known = re.match(rb"beatkeeper (\d+) ", contents), FILES.get(kind_of_file(name))
    return bool(header and known and int(header[1]) > known[0])
