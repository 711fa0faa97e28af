"""The `beatkeeper` command. The work is in `commands`, one file each."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from ..common.errors import UserError
from .arguments import build_parser
from .stdout import ReaderLeftError, checked_stdout

_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports those signals


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console may have no suit symbols
    try:
        with checked_stdout():
            return _run(argv)
    except UserError as error:
        print(f"beatkeeper: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nbeatkeeper: stopped.", file=sys.stderr)
        return _INTERRUPTED
    except ReaderLeftError:
        return _PIPE_CLOSED


def _run(argv: Sequence[str] | None) -> int:
    parser = build_parser()
    arguments = parser.parse_args(argv)
    if arguments.command is None:
        parser.print_help()
        return 0
    # Imported late: no command should wait for another's libraries to load.
    command = importlib.import_module(f"..commands.{arguments.command}", __package__)
    status: int = command.main(arguments)
    return status
