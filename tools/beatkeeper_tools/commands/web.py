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
from ..web.page import page


def main(arguments: Namespace) -> int:
    path = arguments.html or cache() / "beatkeeper.html"
    desk = arguments.desk or path.parent / f"{path.stem}-desk.html"
    check_outputs([path, desk], arguments.config, arguments.deck)
    write_output(path, page(*inputs_of(arguments), _address(desk, path)))
    if arguments.html:
        print(f"Wrote {path}. Open it in a browser, or put it on any web host.")
    elif webbrowser.open(path.as_uri()):
        print(f"Opened {path}. If it does not show, write it elsewhere with --html FILE.")
    else:
        print(f"Wrote {path}, but found no browser. Open it in one.")
    if not (arguments.desk or path.is_file()):  # a pipe has nothing beside it
        return 0
    try:
        write_output(desk, desk_page(_address(path, desk)))
        print(f"Wrote the teacher's desk to {desk}. Keep the two together.")
    except UserError as error:
        if arguments.desk:
            raise
        print(f"beatkeeper: warning: there is no teacher's desk: {error}", file=sys.stderr)
    return 0


def _address(page: Path, seen_from: Path) -> str:
    try:
        return quote(Path(os.path.relpath(page, seen_from.parent)).as_posix())
    except ValueError:  # they are on two of Windows's drives
        return page.absolute().as_uri()
