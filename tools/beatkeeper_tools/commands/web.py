"""`beatkeeper web`: the box as one page, for any browser."""

import webbrowser
from argparse import Namespace

from ..common.cache import cache
from ..common.textfile import check_output, write_output
from ..install.provision import inputs_of
from ..web.page import page


def main(arguments: Namespace) -> int:
    path = arguments.html or cache() / "beatkeeper.html"
    check_output(path, arguments.config, arguments.deck)
    write_output(path, page(*inputs_of(arguments)))
    if arguments.html:
        print(f"Wrote {path}. Open it in a browser, or put it on any web host.")
    elif webbrowser.open(path.as_uri()):
        print(f"Opened {path}. If it does not show, write it elsewhere with --html FILE.")
    else:
        print(f"Wrote {path}, but found no browser. Open it in one.")
    return 0
