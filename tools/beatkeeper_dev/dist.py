"""`make dist`: what a release hands to people with no Python, with checksums."""

import argparse
import hashlib
import json
import sys
from pathlib import Path

from beatkeeper import __version__
from beatkeeper.words import LANGUAGES
from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.desk.page import desk_page
from beatkeeper_tools.install.build import board_files
from beatkeeper_tools.install.firmware import MAIN, main_source
from beatkeeper_tools.install.uf2 import stock
from beatkeeper_tools.install.uf2.boards import BOARDS
from beatkeeper_tools.install.uf2.join import joined
from beatkeeper_tools.web import guide, offline
from beatkeeper_tools.web.page import BROWSER, page

from . import wokwi

_ROOT = Path(__file__).parents[2]
_README = f"""\
Beatkeeper {__version__}: a metronome and referee for the card games War and Time War

beatkeeper.html        Play now. Open it in a browser; it needs no box and no network.
desk.html              For a teacher: lessons, decks and reports. Keep it beside that page.
beatkeeper-offline.js  Put it beside both on an https host, and they open with no network.
beatkeeper-for-a-new-BOARD.uf2
                       For a NEW box only. Hold BOOTSEL while you plug the Pico in, then
                       drag the file for your board onto the drive that appears.
guides/                How to play, on one page, in each language.
decks/                 Rhythm cards to print, with answer keys.
lid/                   A drilling template and a label for the box. Print at actual size.
mip/                   For mpremote: mpremote mip install --target / mip/package.json
wokwi/                 The circuit, to try in the Wokwi simulator. It has not been run there.
SHA256SUMS             To check these files: sha256sum -c SHA256SUMS

A .uf2 file REPLACES EVERY FILE on the board, saved games and results too. To upgrade a box
and keep them, use `beatkeeper flash`. The project's wiring.md says how to build a box.

None of this has run on a physical board. The files for a Pico, Pico W and Pico 2 W boot on
emulators. The Pico 2's has not been booted.

The pages and the .uf2 files contain MicroPython: see micropython-licence.txt. Each page
also shows the licences of its own libraries.
"""
_GUIDE_STYLE = """
body { font: 8.5pt/1.25 sans-serif; margin: 0 auto; max-width: 70em }
h1 { font-size: 1.6em } h2 { font-size: 1.15em } img { width: 26em } th { text-align: left }
h1, h2, p, ol { margin: .45em 0 }
"""


def _for_everyone() -> dict[str, bytes]:
    docs = _ROOT / "docs"
    to_print = [*docs.glob("decks/*.pdf"), *docs.glob("lid/*.pdf")]
    files = {path.relative_to(docs).as_posix(): path.read_bytes() for path in to_print}
    files |= {f"guides/{name}.html": printable_guide(name).encode() for name in LANGUAGES}
    return files | {
        "README.txt": _README.encode(),
        "beatkeeper.html": page(),
        "desk.html": desk_page(),
        offline.WORKER: offline.worker(),
        "micropython-licence.txt": (BROWSER / "micropython-licence.txt").read_bytes(),
    }


def mip_package(firmware: dict[str, bytes]) -> dict[str, bytes]:
    """Its names are flat, as a release's are. main.py comes last, so half a copy never starts."""
    files = firmware | {MAIN: main_source()}
    names = {path: path.replace("/", "-") for path in files}
    listed = {"urls": list(names.items()), "version": __version__}
    package = {"package.json": json.dumps(listed, indent=1).encode()}
    return package | {names[path]: contents for path, contents in files.items()}


def printable_guide(language: str) -> str:
    """It fits one sheet."""
    head = f'<!doctype html><html lang="{language}"><meta charset="utf-8"><title>Beatkeeper</title>'
    return f"{head}<style>{_GUIDE_STYLE}</style>{guide.html(language)}"


def _write(folder: Path, files: dict[str, bytes]) -> None:
    sums = [f"{hashlib.sha256(files[name]).hexdigest()}  {name}\n" for name in sorted(files)]
    for name, contents in (files | {"SHA256SUMS": "".join(sums).encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)
    print(f"Wrote {len(files)} files and their checksums to {folder}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make dist", description=__doc__)
    parser.add_argument("--board", nargs="+", choices=BOARDS, default=list(BOARDS))
    parser.add_argument("--out", type=Path, default=_ROOT / "dist" / f"beatkeeper-{__version__}")
    arguments, left_out = parser.parse_args(), []
    try:
        files, firmware = _for_everyone(), board_files()
        files |= {f"mip/{name}": raw for name, raw in mip_package(firmware).items()}
        files |= {f"wokwi/{name}": raw for name, raw in wokwi.project().items()}
        for board in arguments.board:
            try:
                files[f"beatkeeper-for-a-new-{board}.uf2"] = joined(
                    stock.fetched(BOARDS[board]), firmware
                )[0]
            except UserError as error:
                left_out.append(f"No file for {board}: {error}")
        if for_a_pico := files.get("beatkeeper-for-a-new-pico.uf2"):
            files[f"wokwi/{wokwi.FIRMWARE}"] = for_a_pico
        _write(arguments.out, files)
    except UserError as error:
        sys.exit(f"make dist: {error}")
    except OSError as error:
        sys.exit(f"make dist: cannot write {error.filename}: {error.strerror}. Give another --out.")
    if left_out:
        sys.exit("\n".join([*left_out, 'To choose boards: make dist ARGS="--board pico"']))


if __name__ == "__main__":
    main()
