"""Puts the form, Pyodide, the libraries and the player's page into one HTML file."""

import base64
import gzip
import json
from functools import cache, partial
from pathlib import Path

from markupsafe import Markup

from beatkeeper import __version__
from beatkeeper.screens.menus.rows import value_text
from beatkeeper.words import LANGUAGES

from ..common.templates import templates_of
from ..install.build import board_files
from ..record.seating import MOST_TABLES
from ..rhythms import mei
from ..sim.face import SEAT_COLOURS
from ..web import offline
from ..web import page as player
from ..web.runtime import QR_WRITER, files_of
from ..web.wording import Wording
from . import bundle
from .in_page import form
from .libraries import PYODIDE, QR_READER, VEROVIO, licences

BROWSER = Path(__file__).parent / "browser"
_REPORT_STYLE = Path(__file__).parents[1] / "report/templates/report.css"


def desk_page(player_address: str = "beatkeeper.html") -> bytes:
    """`player_address` is that of the player's page, from this one's."""
    scripts = player.scripts_in(player.BROWSER)
    scripts = {
        name: scripts[name] for name in ("elements.js", "language.js", "offline.js", "qr.js")
    }
    scripts["uqr.js"] = files_of(QR_WRITER)["dist/index.mjs"].decode()
    scripts |= {f"desk/{name}": text for name, text in player.scripts_in(BROWSER).items()}
    template = templates_of(__package__, BROWSER.name).get_template("desk.html")
    wording = Wording()
    html = template.render(
        version=__version__,
        icon=offline.icon("#f6f5f0", "#282b34"),
        form=form,
        seat_colours=SEAT_COLOURS,
        most_tables=MOST_TABLES,
        report_style=Markup(_REPORT_STYLE.read_text("utf-8")),
        licences=licences(),
        tr=wording.tr,
        noted=wording.noted,
        value_text=value_text,
        languages=LANGUAGES,
        loader=partial(player.loader, scripts, "desk/main.js", wording),
        contents={
            "player": player_address,
            "ready": form.READY,
            "notation": mei.OPTIONS,
        },
        parts=_parts(),
    )
    return offline.marked(html)


@cache
def _parts() -> dict[str, str]:
    """Each is in gzip and base 64, and is unpacked when it is first needed."""
    pyodide, verovio, reader = map(files_of, (PYODIDE, VEROVIO, QR_READER))
    first = ("pyodide.asm.wasm", "pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json")
    parts = {name: pyodide[name] for name in first}
    parts |= {"python.zip": bundle.python_library()}
    parts |= {name: verovio[f"dist/{name}"] for name in ("verovio.mjs", "verovio-module.mjs")}
    parts |= {
        "zxing.js": reader["dist/iife/reader/index.js"] + b"\nexport default ZXingWASM;",
        "zxing.wasm": reader["dist/reader/zxing_reader.wasm"],
        "player.html": player.page(),
        "firmware.json": json.dumps(
            {path: it.hex() for path, it in board_files().items()}
        ).encode(),
    }
    return {
        name: base64.b64encode(gzip.compress(raw, 6, mtime=0)).decode()
        for name, raw in parts.items()
    }
