"""A person at the web page: touches it, types, reads it and listens, in virtual time."""

import base64
import io
import re
import time

from PIL import Image

from beatkeeper_dev.scripts import actions_in
from beatkeeper_dev.web.chromium import Fingers
from beatkeeper_tools.sim.rig import AFTER_RELEASE_MS
from player import Routines

PANEL = "panel.toDataURL().split(',')[1]"
IN_PIXELS = "localStorage['beatkeeper/choice/pixels'] = true"  # to run before the page


class Visitor(Routines):
    dozing = False

    def __init__(self, tab):
        self.tab = tab
        self.fingers = Fingers(tab)

    def open(self, url=None):
        self.tab.goto(url or self.tab.url)
        self.eventually("world.running")
        return self.do("wait .3s")

    def eventually(self, condition):
        """For what the browser does in its own time. Playwright's polling needs the page's."""
        for _ in range(3000):
            if self.tab.evaluate(condition):
                return
            time.sleep(0.02)
        raise AssertionError(f"never {condition}")

    def do(self, script):
        """Script lines, with semicolons between."""
        for action in actions_in(script, self):
            self.act(*action)
        return self

    def act(self, kind, millis, buttons):
        if kind == "power-cycle":
            self.open()
        elif kind == "press":
            self.fingers.down(*buttons)
            self.wait(millis)
            self.fingers.up()
            self.wait(AFTER_RELEASE_MS)
        else:
            self.wait(millis)

    def text(self):
        return self.wait(0)

    def wait(self, millis):
        return self.tab.evaluate("ms => world.wait(ms)", millis)

    def until(self, *words):
        text = self.tab.evaluate("words => world.wait(60000, words)", words)
        assert any(word in text for word in words), f"no {words} in {text!r}"
        return self

    def tap(self, name):
        """One of the page's own buttons or check boxes."""
        visible = self.tab.locator("button:visible, label:visible", has_text=name).last
        visible.evaluate("each => each.scrollIntoView({block: 'nearest'})")
        area = visible.bounding_box()
        self.tab.touchscreen.tap(area["x"] + area["width"] / 2, area["y"] + area["height"] / 2)
        return self.do("wait 50ms")

    def hide(self, hidden=True):
        self.tab.evaluate("hidden => world.hide(hidden)", hidden)
        return self

    @property
    def now_ms(self):
        return self.tab.evaluate("performance.now()")

    @property
    def screen(self):
        """As a screen reader gets it."""
        return self.tab.get_by_role("status", name="Screen").text_content()

    @property
    def counts(self):
        cells = re.findall(r"\[\d\] (\d+)|\d \[(\d+)\]", self.screen.partition(" | ")[2])
        return [int(plain or lit) for plain, lit in cells]

    @property
    def faces(self):
        """What each seat's button says."""
        return self.tab.locator(".face strong").all_text_contents()

    @property
    def messages(self):
        return self.tab.inner_text("#messages")

    @property
    def pixels(self):
        """Red, green, blue and alpha."""
        return Image.open(io.BytesIO(base64.b64decode(self.tab.evaluate(PANEL)))).tobytes()

    def sounds(self):
        """All so far. It ends the tape."""
        return self.tab.evaluate("world.tape.listen()")
