"""The page in play, for the docs."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser

from beatkeeper.hardware.buttons import PLAY
from beatkeeper_tools.web.page import page

from .chromium import chromium

_TABLET, _PHONE = (1120, 700), (390, 700)
_GAP = 24


def screenshots() -> Image.Image:
    image = Image.new("RGBA", (_TABLET[0] + _GAP + _PHONE[0], _TABLET[1]))
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        html = Path(folder, "page.html")
        html.write_bytes(page())
        image.paste(_shot(browser, html, _TABLET, (1, 2, 3, 4, PLAY, PLAY), "Who won?"))
        image.paste(_shot(browser, html, _PHONE, (), "Press your seat"), (_TABLET[0] + _GAP, 0))
    return image


def _shot(
    browser: Browser, html: Path, size: tuple[int, int], presses: tuple[int, ...], words: str
) -> Image.Image:
    tab = browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=True)
    tab.goto(html.as_uri())
    tab.get_by_text("Press your seat").wait_for(state="attached")
    for button in presses:
        tab.tap(f"#button-{button}")
        tab.wait_for_timeout(300)
    tab.locator("#words", has_text=words).wait_for(state="attached")
    return Image.open(io.BytesIO(tab.screenshot()))
