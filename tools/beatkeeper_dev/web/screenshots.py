"""The player's page in play, and the desk, for the docs."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser

from beatkeeper.hardware.buttons import PLAY
from beatkeeper_tools.desk.page import desk_page
from beatkeeper_tools.install.config_file import DeviceConfig
from beatkeeper_tools.web.page import page

from .chromium import chromium

_TABLET, _PHONE = (1120, 700), (390, 700)
_DESK = (760, 860)
_GAP = 24


def screenshots() -> Image.Image:
    image = Image.new("RGBA", (_TABLET[0] + _GAP + _PHONE[0], _TABLET[1]))
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        html = Path(folder, "page.html")
        html.write_bytes(page())
        image.paste(_shot(browser, html, _TABLET, (1, 2, 3, 4, PLAY, PLAY), "Who won?"))
        html.write_bytes(page(DeviceConfig({"device_deals": True, "deck": "level-2"})))
        phone = _shot(browser, html, _PHONE, (1, 2, PLAY, PLAY), "Who won?")
        image.paste(phone, (_TABLET[0] + _GAP, 0))
    return image


def desk_screenshots() -> Image.Image:
    image = Image.new("RGBA", (2 * _DESK[0] + _GAP, _DESK[1]))
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        html = Path(folder, "desk.html")
        html.write_bytes(desk_page("https://school.example/beatkeeper/"))
        tab = browser.new_page(viewport={"width": _DESK[0], "height": _DESK[1]})
        tab.goto(html.as_uri())
        tab.click("[data-tab=hand_out]")
        tab.wait_for_selector("body[aria-busy=false] .qr img")
        image.paste(Image.open(io.BytesIO(tab.screenshot())))
        tab.click("[data-tab=reports]")
        tab.get_by_role("button", name="made-up class").click()
        tab.wait_for_selector("body[aria-busy=false] .advice")
        tab.evaluate("findings.scrollIntoView()")
        image.paste(Image.open(io.BytesIO(tab.screenshot())), (_DESK[0] + _GAP, 0))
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
