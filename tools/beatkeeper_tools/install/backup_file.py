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
from pathlib import Path, PurePosixPath

from beatkeeper import __version__
from beatkeeper.saves.layout import FILES, kind_of_file

from ..common.errors import UserError
from ..common.language import tr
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


def write_backup(path: Path, files: dict[str, bytes]) -> None:
    write_output(path, zipped(files))


def zipped(files: dict[str, bytes]) -> bytes:
    sums = {name: hashlib.sha256(files[name]).hexdigest() for name in sorted(files)}
    listed = {"format": FORMAT, "beatkeeper": __version__, "files": sums}
    raw = io.BytesIO()
    with zipfile.ZipFile(raw, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_LIST, json.dumps(listed, indent=2))
        for name in sums:
            archive.writestr(name, files[name])
    return raw.getvalue()


def read_backup(path: Path) -> dict[str, bytes]:
    """The saved files, by name. It may have been unzipped, and zipped again inside a folder."""
    raw = read_bytes(path, _MOST_MB * 1024)
    if not raw.startswith(b"PK"):
        raise _not_a_backup(path)
    try:
        _check_size(path, len(raw))
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            _check_size(path, sum(member.file_size for member in archive.infolist()))
            return _listed_files(path, archive)
    except _NewerError:
        raise UserError(
            tr("{} is from a newer Beatkeeper. Upgrade this one first.", path)
        ) from None
    except (*_UNREADABLE, *_NOT_AS_WRITTEN):
        raise UserError(tr("{} is damaged or cut short. Use another copy of it.", path)) from None


def _not_a_backup(path: Path) -> UserError:
    return UserError(tr("{} is not a backup. Give the .zip that backing up a box wrote.", path))


def _check_size(path: Path, size: int) -> None:
    if size > _MOST_MB << 20:
        raise UserError(
            tr("{0} holds more than the limit of {1} MB. Is it the right file?", path, _MOST_MB)
        )


def _listed_files(path: Path, archive: zipfile.ZipFile) -> dict[str, bytes]:
    lists = [name for name in archive.namelist() if PurePosixPath(name).name == _LIST]
    if not lists:
        raise _not_a_backup(path)
    if len(lists) > 1:
        raise UserError(tr("{} holds several backups. Give just one of them.", path))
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
