"""`make docs`: every picture, from the running firmware, and the decks and the lid to print."""

import io
import os
from itertools import product
from pathlib import Path

import pygame
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from beatkeeper.words import LANGUAGES
from beatkeeper_tools.decks.built_in import BUILT_IN, title_of
from beatkeeper_tools.decks.reading import Card
from beatkeeper_tools.printing.deck_pdf import DeckPdf
from beatkeeper_tools.printing.lid.layout import USUAL_BOX, plan
from beatkeeper_tools.printing.lid.sheets import LidSheets
from beatkeeper_tools.sim import picture
from beatkeeper_tools.sim.live import Live
from beatkeeper_tools.sim.simulator import Simulator
from beatkeeper_tools.sim.window import Window

from . import breadboard_picture, scenes, wiring, wokwi
from .web.screenshots import desk_screenshots, screenshots

ROOT = Path(__file__).parents[2]
IMAGES = ROOT / "docs" / "images"
DECKS = ROOT / "docs" / "decks"
LID = ROOT / "docs" / "lid"
WOKWI = ROOT / "docs" / "wokwi"
SCREENS = ROOT / "host_tests" / "screens"

PAPERS = ("a4", "letter")
SHEET_COLUMNS, SHEET_SCALE = 6, 2
_PRACTICE = [
    *("echo-turn", "poison", "heard", "echo-marked", "poison-caught", "echo-stars"),
    *("tap-it-kodaly", "keep-the-beat", "longer"),
    *("tap-it-marked", "keep-the-beat-marked", "longer-marked"),
]
_PICTURED = [f"war-{name}" for name in ("count", "flip", "who-won", "pick-up", "lay", "winner")]
OTHER_LANGUAGES = [language for language in LANGUAGES if not language.startswith("en")]
_CELL = (276, 164)


def text_art(simulator: Simulator) -> str:
    return "\n".join((simulator.text() or "", *simulator.panel.rows())) + "\n"


def corner(place: int, columns: int) -> tuple[int, int]:
    row, column = divmod(place, columns)
    return column * _CELL[0] + 6, row * _CELL[1] + 22


def sheet(screens: dict[str, Simulator], columns: int) -> Image.Image:
    rows = -(-len(screens) // columns)
    image = Image.new("RGB", (columns * _CELL[0], rows * _CELL[1]), "#e8e8e8")
    for place, (name, simulator) in enumerate(screens.items()):
        x, y = corner(place, columns)
        ImageDraw.Draw(image).text((x, y - 17), name, "black", ImageFont.load_default(13))
        image.paste(picture.picture(picture.look_of(simulator.panel), SHEET_SCALE), (x, y))
    return image


def film() -> bytes:
    simulator = scenes.stage(scenes.FILM)
    recording = picture.Film(simulator)
    simulator.board.on_i2c = recording.look
    scenes.rehearse(scenes.FILM, simulator)
    return recording.gif()


def window(simulator: Simulator) -> bytes:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    view, file = Window(Live(simulator)), io.BytesIO()
    view.draw()
    pygame.image.save(view.surface, file, "png")
    return file.getvalue()


def deck_pdf(name: str, paper: str) -> bytes:
    return DeckPdf([Card(notes) for notes in BUILT_IN[name]], title_of(name), paper).render()


def lid_pdf(paper: str) -> bytes:
    return LidSheets(plan(USUAL_BOX), paper).render()


def side_by_side(pdf: bytes) -> Image.Image:
    pages = [page.render().to_pil() for page in pypdfium2.PdfDocument(pdf)]
    image = Image.new("RGB", (sum(page.width for page in pages), pages[0].height))
    for place, page in enumerate(pages):
        image.paste(page, (place * page.width, 0))
    return image


def main() -> None:
    for name, contents in wokwi.project().items():
        (WOKWI / name).write_bytes(contents)
    for paper in PAPERS:
        (LID / f"lid-{paper}.pdf").write_bytes(lid_pdf(paper))
    for name, paper in product(BUILT_IN, PAPERS):
        (DECKS / f"{name}-{paper}.pdf").write_bytes(deck_pdf(name, paper))
    screens = {scene.name: scenes.rehearsed(scene.name)[0] for scene in scenes.SCENES}
    for stale in SCREENS.glob("*.txt"):
        stale.unlink()
    for name, simulator in screens.items():
        (SCREENS / f"{name}.txt").write_text(text_art(simulator), encoding="utf-8", newline="\n")
        for fault in sorted(set(simulator.scribe.faults)):
            print(f"{name}: {fault}")
    for language in OTHER_LANGUAGES:
        translated = {
            scene.name: scenes.perform(scene, scenes.stage(scene, language))
            for scene in scenes.SCENES
        }
        path = IMAGES / f"screens-{language}.png"
        path.write_bytes(picture.png(sheet(translated, SHEET_COLUMNS)))
    for name, contents in {
        "pictures.png": picture.png(sheet({name: screens[name] for name in _PICTURED}, 3)),
        "screens.png": picture.png(sheet(screens, SHEET_COLUMNS)),
        "practice.png": picture.png(sheet({name: screens[name] for name in _PRACTICE}, 3)),
        "round.gif": film(),
        "window.png": window(screens["call-three"]),
        "web.png": picture.png(screenshots()),
        "desk.png": picture.png(desk_screenshots()),
        "lid.png": picture.png(side_by_side(lid_pdf("a4"))),
        "wiring.svg": wiring.board_svg(),
        "buzzer-and-battery.svg": wiring.extras_svg(),
        "breadboard.svg": breadboard_picture.whole_svg(),
        "breadboard-transistor.svg": breadboard_picture.transistor_svg(),
    }.items():
        (IMAGES / name).write_bytes(contents)


if __name__ == "__main__":
    main()
