"""Tells a failure to print from every other OSError, wherever it happens."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO, cast

from .errors import UserError


class ReaderLeftError(Exception):
    """As `head` does when it has seen enough, which is nobody's fault."""


class _Checked:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._explained():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._explained():
            self._stream.flush()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())  # for the last flush
            if isinstance(error, BrokenPipeError):
                raise ReaderLeftError from None
            raise UserError(f"cannot print: {error.strerror}. Send the output elsewhere.") from None


@contextmanager
def checked_stdout() -> Iterator[None]:
    if sys.stdout is None:
        raise UserError(f"cannot print: the output is closed. To drop it, send it to {os.devnull}.")
    checked = _Checked(sys.stdout)
    with redirect_stdout(cast(TextIO, checked)):
        try:
            yield
        finally:
            checked.flush()
