"""Any of the scenes in the page's sharp look, without playing up to it in a browser."""

import base64
import io
import json
from unittest.mock import patch

from PIL import Image
from playwright.sync_api import Page

from beatkeeper.hardware.board import Board
from beatkeeper.loop import display, error_screen
from beatkeeper_tools.sim import private_loader
from beatkeeper_tools.sim.simulator import Simulator
from beatkeeper_tools.web.in_page.calls import Call, NotingCanvas
from beatkeeper_tools.web.in_page.sharp import shapes_of
from beatkeeper_tools.web.page import BROWSER

from .. import scenes

_PAINT = """async ([script, shapes, width]) => {
    const read = (id) => JSON.parse(document.getElementById(id).textContent);
    const source = new Blob([script], { type: "text/javascript" });
    globalThis.sharp ??= { ...(await import(URL.createObjectURL(source))), ...read("contents") };
    const height = Math.round((width * sharp.HEIGHT) / sharp.WIDTH);
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    sharp.paintSharp(canvas.getContext("2d"), { shapes: JSON.parse(shapes) }, sharp.symbols);
    return canvas.toDataURL().split(",")[1];
}"""


def performed(scene: scenes.Scene, language: str) -> tuple[Simulator, list[Call]]:
    """The box at that scene, and the calls that drew it."""
    pictures: dict[bytes, list[Call]] = {}

    class Remembering(dict[bytes, list[Call]]):
        def __setitem__(self, frame: bytes, calls: list[Call]) -> None:
            pictures[frame] = calls

    def canvas(board: Board) -> NotingCanvas:
        return NotingCanvas(board, Remembering())

    scenes.rehearsed(scene.name)
    # As on the page, the fonts must be the very ones that its own code imports.
    listed = private_loader.LISTED - {"beatkeeper.graphics.notation"}
    with (
        patch.object(display, "Canvas", canvas),
        patch.object(error_screen, "Canvas", canvas),
        patch.object(private_loader, "LISTED", listed),
    ):
        simulator = scenes.perform(scene, scenes.stage(scene, language))
    return simulator, pictures[simulator.panel.frame()]


def painted(tab: Page, calls: list[Call], width: int) -> Image.Image:
    """With the fonts and the symbols of the page that is open in `tab`. The glass is left clear."""
    png = tab.evaluate(
        _PAINT, [(BROWSER / "sharp.js").read_text("utf-8"), json.dumps(shapes_of(calls)), width]
    )
    return Image.open(io.BytesIO(base64.b64decode(png)))
