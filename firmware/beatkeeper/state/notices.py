"""What the footer says in place of its hints: the answer to a press, or else news of the box."""

from ..hardware.ticks import Uptime
from ..hints import Any, Callable
from ..saves.storage import ABOUT_A_FILE
from ..words import tr

BRIEF_MS, LONG_MS, UNTIL_SEEN_MS = 1_200, 3_000, 3_600_000  # any press ends an answer sooner
REMARK_MS = 500  # an answer in the header stays until the first beat after this
_OFFER_MS = 4_000


class Notices:
    def __init__(self, uptime: Uptime, waiting: list[str]) -> None:
        self._uptime = uptime
        self.waiting = waiting  # news, which is translated when its turn comes
        self.answer = self.news = ""
        self._answer_until_ms = self._news_until_ms = 0
        self._offer: tuple[int, Callable[..., object], Any] | None = None

    def say(self, answer: str, millis: int = BRIEF_MS) -> None:
        self.answer, self._answer_until_ms, self._offer = answer, self._uptime.ms + millis, None

    def offer(self, text: str, button: int, act: "Callable[..., object]", *arguments: Any) -> None:
        """While it shows, that button does this. A screen's own code may be gone by then."""
        self.say(text, _OFFER_MS)
        self._offer = button, act, arguments

    def take_press(self, button: int) -> bool:
        """Ends the answer. Says whether the press took up an offer, and so has done its work."""
        offer = self._offer
        self.say("")
        if not (offer and offer[0] == button):
            return False
        offer[1](*offer[2])
        return True

    def age(self) -> bool:
        """Says whether the footer has changed."""
        now_ms = self._uptime.ms
        if self.answer and now_ms >= self._answer_until_ms:
            self.say("")
            return True
        if now_ms >= self._news_until_ms and (self.news or self.waiting):
            self.news = _translated(self.waiting.pop(0)) if self.waiting else ""
            self._news_until_ms = now_ms + LONG_MS if self.news else 0
            return True
        return False


def _translated(notice: str) -> str:
    for sentence in ABOUT_A_FILE if isinstance(notice, str) else ():  # the others are keys
        before, after = sentence.split("{}")
        if notice.startswith(before) and notice.endswith(after):
            return tr(sentence, notice[len(before) : len(notice) - len(after)])
    return tr(notice)
