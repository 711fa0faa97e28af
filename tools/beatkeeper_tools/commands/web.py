"""`beatkeeper web`: the box as one page, for any browser, and the teacher's desk beside it."""

import os
import sys
import webbrowser
from argparse import Namespace
from pathlib import Path
from urllib.parse import quote

from ..common.cache import cache
from ..common.errors import UserError
from ..common.textfile import check_outputs, write_output
from ..desk.page import desk_page
from ..install.provision import inputs_of
from ..web import offline
from ..web.page import page


def main(arguments: Namespace) -> int:
    path = arguments.html or cache() / "beatkeeper.html"
    desk = arguments.desk or path.parent / f"{path.stem}-desk.html"
    workers = {each.parent / offline.WORKER for each in (path, desk)}
    check_outputs([path, desk, *workers], arguments.config, arguments.deck)
    write_output(path, page(*inputs_of(arguments), _address(desk, path)))
    if arguments.html:
        print(f"Wrote {path}. Open it in a browser, or put it on any web host.")
        _write_worker_beside(path)
    elif webbrowser.open(path.as_uri()):
        print(f"Opened {path}. If it does not show, write it elsewhere with --html FILE.")
    else:
        print(f"Wrote {path}, but found no browser. Open it in one.")
    if not (arguments.desk or path.is_file()):  # a pipe has nothing beside it
        return 0
    try:
        write_output(desk, desk_page(_address(path, desk)))
        print(f"Wrote the teacher's desk to {desk}. Keep the two together.")
        if arguments.desk and desk.parent != path.parent:
            _write_worker_beside(desk)
    except UserError as error:
        if arguments.desk:
            raise
        print(f"beatkeeper: warning: there is no teacher's desk: {error}", file=sys.stderr)
    return 0


def _write_worker_beside(page: Path) -> None:
    if page.is_file():
        write_output(page.parent / offline.WORKER, offline.worker())
        print(f"With {offline.WORKER} beside it on an https host, it opens with no network too.")


def _address(page: Path, seen_from: Path) -> str:
    try:
        return quote(Path(os.path.relpath(page, seen_from.parent)).as_posix())
    except ValueError:  # they are on two of Windows's drives
        return page.absolute().as_uri()
