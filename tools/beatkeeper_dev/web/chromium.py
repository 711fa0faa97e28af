"""Starts Chromium, and touches a page as fingers do."""

import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from ..emulator.parts import MissingPartError

PROGRAM_VARIABLE = "BEATKEEPER_CHROMIUM"
THROTTLE = 4
_SETTLING_S = 3  # the browser's own start is not the page's


@contextmanager
def chromium() -> Iterator[Browser]:
    names = (os.environ.get(PROGRAM_VARIABLE, "chromium"), "chromium-browser", "google-chrome")
    program = next(filter(None, map(shutil.which, names)), None)
    if not (program and shutil.which("npm")):
        raise MissingPartError(
            f"the web page needs npm, and Chromium on the PATH or named in {PROGRAM_VARIABLE}."
        )
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


def slowed(page: Page, rate: int = THROTTLE) -> CDPSession:
    session = page.context.new_cdp_session(page)
    time.sleep(_SETTLING_S)
    session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
    return session


class Fingers:
    """Playwright's own `tap` has one finger, and cannot hold."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._session = page.context.new_cdp_session(page)

    def down(self, *buttons: int) -> None:
        areas = self._page.evaluate(
            "ids => ids.map(id => document.getElementById(id).getBoundingClientRect().toJSON())",
            [f"button-{button}" for button in buttons],
        )
        points = [
            {"id": finger, "x": area["x"] + area["width"] / 2, "y": area["y"] + area["height"] / 2}
            for finger, area in enumerate(areas)
        ]
        self._session.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points}
        )

    def up(self) -> None:
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def cancel(self) -> None:
        self._session.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
