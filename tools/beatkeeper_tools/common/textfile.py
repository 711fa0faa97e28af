"""Reads a file that a person typed, however their editor saved it, and writes output files."""

import errno
import os
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import chardet

from .errors import UserError
from .language import tr

# A deck has a few short names to guess from, so only likely encodings are offered.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1252", "cp1251", "mac-roman"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))
_ODD_SPACES = dict.fromkeys(map(ord, "\u00a0\u2009\u202f\u3000"), " ")


def read_text(path: Path, most_kb: int) -> str:
    """With every line ending made a newline."""
    raw = read_bytes(path, most_kb)
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise UserError(tr("{} is an office document. Save it as plain text or CSV.", path))
    if len(raw) > most_kb * 1024:
        raise UserError(tr("{0} is over the limit of {1} KB. Is it the right file?", path, most_kb))
    encoding = chardet.detect(raw, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None or "\0" in (text := raw.decode(encoding, "replace")):
        raise UserError(tr("{} is not a text file. Save it as plain text.", path))
    return cleaned(text)


def read_bytes(path: Path, most_kb: int) -> bytes:
    """A few bytes more than `most_kb`, if it has them."""
    try:
        with path.open("rb") as file:
            return file.read(most_kb * 1024 + 4)
    except OSError as error:
        raise UserError(tr("cannot read {0}: {1}. Check the name.", path, error.strerror)) from None


def cleaned(text: str) -> str:
    text = unicodedata.normalize("NFC", text.translate(_INVISIBLE | _ODD_SPACES))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold more than a comment, with their numbers."""
    lines = (line.partition("#")[0].strip() for line in text.split("\n"))
    return [(number, line) for number, line in enumerate(lines, 1) if line]


def check_output(path: Path, *inputs: Path | None) -> None:
    """Refuse before the work is done, and never write over what was read."""
    with _explained(path):
        if path.is_dir() or not path.parent.is_dir():
            problem = "it is a folder" if path.is_dir() else f"there is no folder {path.parent}"
            raise UserError(f"cannot write {path}: {problem}. Give another name.")
        _refuse_read_only(path)
        if any(source and _same_file(source, path) for source in inputs):
            raise UserError(f"{path} is also an input. Give the output another name.")


def write_output(path: Path, data: bytes) -> None:
    """An earlier file of that name stays whole until the new one is."""
    with output_file(path) as file:
        file.write(data)


def check_outputs(paths: list[Path], *inputs: Path | None) -> None:
    for place, path in enumerate(paths):
        check_output(path, *inputs)
        if not _is_device(path) and any(_same_file(path, other) for other in paths[:place]):
            raise UserError(f"{path} is named for two outputs. Give each its own name.")


@contextmanager
def output_file(path: Path) -> Iterator[BinaryIO]:
    with _explained(path):
        if _is_device(path):
            with path.open("wb") as file:
                yield file
            return
        _refuse_read_only(path)
        target = Path(os.path.realpath(path))
        partial = target.with_name(f".beatkeeper-{os.getpid()}.part")
        try:
            with partial.open("wb") as file:
                yield file
            if target.exists():
                shutil.copymode(target, partial)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fix = (
            "Make room, or write it elsewhere"
            if error.errno == errno.ENOSPC
            else "Give another name"
        )
        raise UserError(f"cannot write {path}: {error.strerror}. {fix}.") from None


def _refuse_read_only(path: Path) -> None:
    """A rename would go over it regardless."""
    if path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise UserError(f"{path} is read-only. Give the output another name.")


def _is_device(path: Path) -> bool:
    return path.exists() and not path.is_file()


def _same_file(one: Path, other: Path) -> bool:
    return os.path.normcase(os.path.realpath(one)) == os.path.normcase(os.path.realpath(other))
