"""Puts the runtime, the firmware, the glue and the guide into one HTML file."""

import base64
from functools import partial
from pathlib import Path

from markupsafe import Markup

from beatkeeper import __version__
from beatkeeper.graphics.layout import BODY_TOP
from beatkeeper.hardware import buttons
from beatkeeper.hardware.buttons import LESS, MORE, PLAY, TIE, UNDO
from beatkeeper.rules.games import SEATS, STEP_DECKS, step_of
from beatkeeper.words import LANGUAGES

from ..common.templates import templates_of
from ..decks.reading import Card
from ..install.build import board_files
from ..install.bytecode import bytecode
from ..install.config_file import DeviceConfig
from ..install.data_files import data_files
from ..sim.face import PANEL_COLOURS, SEAT_COLOURS
from . import guide, offline
from .linking import linked
from .runtime import MICROPYTHON, MUSIC_FONT, QR_WRITER, TYPEFACE, files_of
from .symbols import symbols
from .wording import Wording

_HERE = Path(__file__).parent
_TOOLS, BROWSER = _HERE.parent, _HERE / "browser"
_TOOLS_IN_PAGE = (
    *("common/codes.py", "results/*.py", "rhythms/note_names.py", "web/in_page/*.py"),
    *(f"sim/{name}.py" for name in ("board", "face", "memory", "panel", "reading", "rig")),
)

# By a keyboard event's `key`, in lower case. They are the window's.
KEYS = {"t": TIE, "u": UNDO, "backspace": UNDO, " ": PLAY, "p": PLAY, "enter": PLAY}
KEYS |= {"arrowup": LESS, "arrowleft": LESS, "arrowdown": MORE, "arrowright": MORE}
KEYS |= {str(seat): seat for seat in SEATS}


def page(
    config: DeviceConfig | None = None, deck: list[Card] | None = None, desk: str = "desk.html"
) -> bytes:
    """`desk` is the address of the teacher's desk, from this page's."""
    micropython, qr_writer = files_of(MICROPYTHON), files_of(QR_WRITER)
    typeface, music = files_of(TYPEFACE), files_of(MUSIC_FONT)
    scripts = scripts_in(BROWSER) | {
        "micropython.js": micropython["micropython.mjs"].decode(),
        "uqr.js": qr_writer["dist/index.mjs"].decode(),
    }
    template = templates_of(__package__, BROWSER.name).get_template("page.html")
    wording = Wording()
    html = template.render(
        version=__version__,
        icon=offline.icon("#282b34", "#ffd640"),
        micropython_version=MICROPYTHON.version,
        licences=[
            raw.decode()
            for raw in (qr_writer["LICENSE"], typeface["LICENSE"], music["LICENSE.txt"])
        ],
        seats=dict(zip(SEATS, SEAT_COLOURS, strict=True)),
        steps={deck: step_of(deck) for deck in STEP_DECKS},
        controls=(TIE, UNDO, PLAY),
        name_of=buttons.name_of,
        tr=wording.tr,
        loader=partial(loader, scripts, "main.js", wording),
        contents={
            "wasm": _base64(micropython["micropython.wasm"]),
            "modules": {path: _base64(raw) for path, raw in _modules().items()},
            "installed": {name: raw.hex() for name, raw in data_files(config, deck).items()},
            "keys": KEYS,
            "desk": desk,
            "guides": {language: guide.html(language) for language in LANGUAGES},
            "panel": {"colours": PANEL_COLOURS, "headerRows": BODY_TOP},
            "fonts": {
                "Nunito": _base64(typeface["files/nunito-latin-700-normal.woff2"]),
                "Leland": _base64(music["leland.woff2"]),
            },
            "symbols": symbols(),
        },
    )
    return offline.marked(html)


def loader(scripts: dict[str, str], first: str, wording: Wording) -> Markup:
    """The HTML that holds these modules, and runs the first. It follows all that is worded."""
    for source in scripts.values():
        wording.note_script(source)
    template = templates_of(__package__, BROWSER.name).get_template("loader.html")
    return Markup(template.render(script=linked(scripts, first), languages=wording.tables))


def scripts_in(folder: Path) -> dict[str, str]:
    return {path.name: path.read_text("utf-8") for path in sorted(folder.glob("*.js"))}


def _base64(contents: bytes) -> str:
    return base64.b64encode(contents).decode()


def _modules() -> dict[str, bytes]:
    """The firmware exactly as `flash` installs it, and the simulated board."""
    modules = board_files()
    for source in sorted(path for pattern in _TOOLS_IN_PAGE for path in _TOOLS.glob(pattern)):
        path = source.relative_to(_TOOLS.parent).with_suffix(".mpy").as_posix()
        modules[path] = bytecode(source.read_text("utf-8"), path)
    return modules
