"""Tells a failure to print from every other OSError, wherever it happens."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO, cast

from ..common.errors import UserError


class _PrintingFailed(BaseException):
    """No Exception, which the simulated firmware would catch as a fault of its own."""

    def __init__(self, error: OSError) -> None:
        self.error = error


class ReaderLeftError(Exception):
    """As `head` does when it has seen enough, which is nobody's fault."""


class _Checked:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._watched():
            return self._stream.write(text)

    def flush(self) -> None:
        with self._watched():
            self._stream.flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())  # for the last flush
            raise _PrintingFailed(error) from None


@contextmanager
def checked_stdout() -> Iterator[None]:
    if sys.stdout is None:
        raise UserError(f"cannot print: the output is closed. To drop it, send it to {os.devnull}.")
    checked = _Checked(sys.stdout)
    try:
        with redirect_stdout(cast(TextIO, checked)):
            try:
                yield
            finally:
                checked.flush()
    except _PrintingFailed as failure:
        if isinstance(failure.error, BrokenPipeError):
            raise ReaderLeftError from None
        reason = failure.error.strerror
        raise UserError(f"cannot print: {reason}. Send the output elsewhere.") from None
