"""All that the page's JavaScript calls. Only numbers and JSON cross, as a proxy is never freed.

Times are the board's: in milliseconds on the way in, and microseconds on the way out.
"""

import gc
import json

from framebuf import MONO_VLSB, FrameBuffer

from beatkeeper.loop import display, error_screen
from beatkeeper.play.match import OVER
from beatkeeper.saves import results, storage
from beatkeeper.saves.config import Config
from beatkeeper.screens.base import LEFT_ALONE
from beatkeeper.setting_table import BY_KEY

from ...results.labels import LABELS, labels_in
from .board import PageRig
from .calls import Call, NotingCanvas
from .faces import Faces, presses_for_row
from .files import PageFiles
from .lesson import for_the_day
from .lesson import opened as opened
from .sharp import shapes_of
from .words import spoken

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ANSWER_US = 60_000  # a picture this soon after a touch answers it; PLAY takes 40 ms to settle
_SAVING_US = 700_000  # for a game that has been paused, and then its results
_MOMENT_US = 1_000
_MOST_DAYS = 450  # on which there were results. No more fit into a saved file
_GARBAGE_BYTES = 400_000  # by default it collects at nearly every call, for 25 times the work


class Box:
    def __init__(self, saved: str, lesson: str, seed: int, date: str, language: str) -> None:
        BY_KEY["language"].default = language  # the browser's, until one is chosen
        self._lesson = json.loads(lesson)
        self._files = PageFiles(json.loads(saved), self._installed_on(date))
        self._finished: dict[bytes, list[Call]] = {}
        for module in (display, error_screen):  # the two that make a canvas
            module.Canvas = lambda board: NotingCanvas(board, self._finished)  # type: ignore[attr-defined]
        self._rig = PageRig(self._files, _bitmap, seed=seed)
        board = self._board = self._rig.board
        board.on_i2c = self._note_sending
        Config.hidden_rows = ("display", "selftest")
        if self._rig.supervisor.config.settings.loud_voice == "off":  # or it could not be undone
            Config.hidden_rows += ("loud_voice",)
        self._sent_us: int | None = None
        self._shown: object = None
        self._faces = Faces()
        self._labels = labels_in(self._copy())
        self._labels["device"] = self._labels["device"] or f"d{seed & 0xFFFFFFFF:08x}"
        self._labels["class"] = self._lesson["class"]
        self._labels_changed = False
        self._label_from_now(date)
        gc.threshold(_GARBAGE_BYTES)  # type: ignore[attr-defined]

    def begin_day(self, date: str) -> None:
        """For a page that has been left open overnight."""
        if self._lesson["linked"]:
            self._files.contents.update(self._installed_on(date))
            self._rig.switch_on()
        self._label_from_now(date)

    def touch(self, button: int, closed: bool, heard_ms: int) -> None:
        self._board.touch(button, closed, heard_ms * 1000)

    def touch_row(self, row: int) -> None:
        app, board = self._rig.supervisor.app, self._board
        if app and board.now_us > board.moved_us + _ANSWER_US:
            board.tap_in_turn(presses_for_row(app.flow.screen, row))

    def show_class_view(self, choices: str) -> None:
        """With no choices, it goes back to the table."""
        from .class_view import ClassView

        app = self._rig.supervisor.app
        if app and choices:
            app.device.beeper.hush()
            app.flow.show(ClassView(app.flow, json.loads(choices)))
        elif app:
            app.flow.home()

    def drive(self, order: str) -> None:
        app = self._rig.supervisor.app
        if app and hasattr(app.flow.screen, "drive"):
            app.flow.screen.drive(order)

    def drills_settings(self) -> str:
        """As the whole-class view's form has them."""
        from beatkeeper.state.progress import deck_for_drills

        app = self._rig.supervisor.app
        deck = deck_for_drills(app.device) if app else ""
        return json.dumps(
            {"deck": deck, "syllables": self._rig.supervisor.config.settings.syllables}
        )

    def run_until(self, end_ms: int) -> str:
        """What has happened since the last call, and when it is to be seen and heard."""
        board, files = self._board, self._files
        self._rig.run_until(end_ms * 1000)
        if files.changes and self._labels_changed:
            self._labels_changed = False
            storage.Store(files).save(LABELS, self._labels)
        news = {
            "sounds": board.sounds,
            "lights": board.lights,
            "picture": self._new_picture(),
            "files": files.changes,
            "muted": not self._rig.supervisor.config.settings.volume,
            "language": self._rig.supervisor.config.settings.language,
        }
        board.sounds, board.lights, files.changes = [], [], []
        return json.dumps(news)

    def rest(self) -> int:
        """Pause any game, and save. Returns the time that the board has reached."""
        rig, board = self._rig, self._board
        rig.run_until(max(board.now_us, board.moved_us + _ANSWER_US))
        app = rig.supervisor.app
        if app and app.flow.screen.shows_play:
            app.flow.handle(LEFT_ALONE, 0, 0)
            rig.run_until(board.now_us + _SAVING_US)
        elif app:  # no time may pass, as a metronome would count it
            app.device.store.save_first = True
            rig.run_until(board.now_us + _MOMENT_US)
        board.sounds, board.lights = [], [(board.now_us, False)]
        return board.now_us // 1000

    def results(self, other_shelves: str) -> str:
        from .handing_in import handed_in

        return handed_in([self._files.contents] + json.loads(other_shelves))

    def is_under_way(self) -> bool:
        from .handing_in import is_under_way

        app = self._rig.supervisor.app
        return app is not None and is_under_way(app.device.table)

    def is_between_games(self) -> bool:
        """Whether a reload would interrupt nothing: no game, set of questions or metronome."""
        app = self._rig.supervisor.app
        if not app:
            return True
        screen, game, drill = app.flow.screen, app.device.table.game, app.device.table.drill
        is_in_a_game = game and game.match.begun and game.match.stage != OVER
        is_in_a_set = drill and (screen.shows_play or 0 < drill.done < drill.length)
        return not (is_in_a_game or is_in_a_set or screen.stays_awake)

    def close_results(self, is_whole: bool) -> None:
        from .handing_in import close_results

        if app := self._rig.supervisor.app:
            close_results(app.device, self._files, is_whole)

    def _installed_on(self, date: str) -> dict[str, str]:
        installed: dict[str, str] = self._lesson["installed"]
        return for_the_day(installed, date) if self._lesson["linked"] else installed

    def _label_from_now(self, date: str) -> None:
        self._rig.run_until(self._board.now_us + 1)  # which lists what the last lesson left open
        days = self._labels["days"]
        self._labels_changed = not days or days[-1][1] != date
        if self._labels_changed:
            if days:  # or a drill that was left open would go on under that day's date
                self.close_results(False)
            first = results.last_number(self._copy(), self._rig.supervisor.config) + 1
            used = [day for day in days if day[0] < first]
            self._labels["days"] = used[-_MOST_DAYS:] + [[first, date]]

    def _copy(self) -> storage.Store:
        """So that a look sets no file aside."""
        return storage.Store(PageFiles(self._files.contents, {}))

    def _note_sending(self) -> None:
        self._sent_us = self._board.now_us
        self._rig.panel.chip = self._rig.supervisor.config.settings.display  # so none is wrong

    def _new_picture(self) -> dict[str, object] | None:
        panel, sent_us, app = self._rig.panel, self._sent_us, self._rig.supervisor.app
        if sent_us is None:
            return None
        self._sent_us = None
        frame, dim = panel.frame(), panel.dozing
        calls = self._finished.get(frame) if panel.lit else []
        if calls is None or (frame, dim, panel.upside_down) == self._shown:
            return None  # only half sent, or nothing new
        self._shown = (frame, dim, panel.upside_down)
        answers_touch = sent_us <= self._board.moved_us + _ANSWER_US
        return {
            "at": 0 if answers_touch else sent_us,
            "pages": frame.hex(),
            "dim": dim,
            "turned": panel.upside_down,
            "shapes": shapes_of(calls),
            "text": spoken(calls),
            "faces": self._faces.of(app.flow.screen, calls) if app else None,
        }


def _bitmap(columns: bytearray, width: int, height: int) -> "Any":
    return FrameBuffer(columns, width, height, MONO_VLSB)
