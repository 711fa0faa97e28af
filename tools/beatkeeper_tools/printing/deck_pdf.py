"""Poker-size cards, nine to a page with cut marks, any backs, and then the answer key."""

import io
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache, partial

from reportlab.graphics import renderPDF
from reportlab.lib import colors
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from ttf_opensans import OPENSANS_BOLD

from beatkeeper.rules.values import beats_text, card_value

from ..common.language import tr
from ..decks.deck_file import numbered
from ..decks.reading import Card
from ..rhythms.card_text import in_words
from .engrave import Engraver
from .paper import PAPERS

CARD_WIDTH, CARD_HEIGHT = 180, 252  # points: 2.5 by 3.5 inches
_ACROSS = 3
_MARK, _MARK_GAP = 14, 2
_KEY_MARGIN, _KEY_ROW = 48, 30
_PLAIN, _BOLD, _WIDE = "Helvetica", "Helvetica-Bold", "OpenSans-Bold"
_FOOT = 30  # the dark band, by which a half rest upside down is not taken for a whole rest
_TABLE_COLOURS = ("red", "blue", "green", "orange", "purple", "teal")
_COLOUR_NAMES = colors.getAllNamedColors()


@cache
def _wide_characters() -> set[int]:
    """Names go beyond Latin-1, where a PDF's own fonts stop."""
    font = TTFont(_WIDE, str(OPENSANS_BOLD.path))
    pdfmetrics.registerFont(font)
    return set(font.face.charToGlyph)


def unprintable(text: str) -> str:
    return "".join(sorted({c for c in text if ord(c) not in _wide_characters()}))


def _printable(text: str) -> str:
    return text.translate(dict.fromkeys(map(ord, unprintable(text)), "?"))


def _colour_of(label: str) -> colors.Color:
    """The colour that it names, or else the one that goes with its number."""
    words = re.findall(r"[a-z]+|[0-9]+", label.lower())
    named = [word for word in words if word in _COLOUR_NAMES]
    numbered = [_TABLE_COLOURS[(int(w) - 1) % len(_TABLE_COLOURS)] for w in words if w.isdigit()]
    return _COLOUR_NAMES[(*named, *numbered[::-1], "gray")[0]]


class DeckPdf:
    def __init__(self, deck: list[Card], title: str, paper: str, backs: Sequence[str] = ()) -> None:
        """With `backs`, there is a copy of the deck for each: a table's number, colour or name."""
        self._deck = deck
        self._backs = backs
        self._title = title
        self._width, self._height = PAPERS[paper]
        self._file = io.BytesIO()
        self._page = Canvas(self._file, pagesize=PAPERS[paper], invariant=True)
        self._drawing = cache(partial(Engraver().drawing, metre=deck[0].metre))
        self._forms: dict[str, str] = {}  # each rhythm is stored once, however often it is drawn
        self._numbers = {card: number for number, card in enumerate(numbered(deck), 1)}

    def render(self) -> bytes:
        self._page.setTitle(self._title)
        self._page.setViewerPreference("PrintScaling", "None")
        if self._backs:
            self._page.setViewerPreference("Duplex", "DuplexFlipLongEdge")
        for back in self._backs or [""]:
            for start in range(0, len(self._deck), _ACROSS**2):
                cards = self._deck[start : start + _ACROSS**2]
                self._sheet(cards)
                if back:
                    self._sheet_of_backs(back, len(cards))
        rows = list(Counter(sorted(self._deck, key=self._numbers.__getitem__)).items())
        per_page = int(self._height - 2 * _KEY_MARGIN - 50) // _KEY_ROW
        for start in range(0, len(rows), per_page):
            self._key(rows[start : start + per_page])
        self._page.save()
        return self._file.getvalue()

    def _cuts(self) -> tuple[list[float], list[float]]:
        left = (self._width - _ACROSS * CARD_WIDTH) / 2
        bottom = (self._height - _ACROSS * CARD_HEIGHT) / 2
        xs = [left + place * CARD_WIDTH for place in range(_ACROSS + 1)]
        ys = [bottom + place * CARD_HEIGHT for place in range(_ACROSS + 1)]
        return xs, ys

    def _sheet(self, cards: list[Card]) -> None:
        page, (xs, ys) = self._page, self._cuts()
        page.setLineWidth(0.4)
        for near, out in ((0, -1), (-1, 1)):
            for x in xs:
                page.line(x, ys[near] + out * _MARK_GAP, x, ys[near] + out * _MARK)
            for y in ys:
                page.line(xs[near] + out * _MARK_GAP, y, xs[near] + out * _MARK, y)
        for x in xs:  # many printers cannot reach the marks at the edge of Letter paper
            for y in ys:
                page.lines([(x - 3, y, x + 3, y), (x, y - 3, x, y + 3)])
        for place, card in enumerate(cards):
            row, column = divmod(place, _ACROSS)
            self._card(card, xs[column], ys[_ACROSS - 1 - row])
        page.showPage()

    def _card(self, card: Card, left: float, bottom: float) -> None:
        page, middle = self._page, left + CARD_WIDTH / 2
        page.setStrokeGray(0.6)
        page.roundRect(left + 9, bottom + 9, CARD_WIDTH - 18, CARD_HEIGHT - 18, 10)
        page.setStrokeGray(0)
        self._notes(card.notes, middle, bottom + 138, (146, 110), 1.15, centred=True)
        self._notes(card.notes, left + 18, bottom + 219, (80, 32), 0.42)  # shows in a fanned hand
        self._text(card.name, middle, bottom + 56, 12, 146, centred=True)
        page.setFillGray(0.2)
        page.roundRect(left + 9, bottom + 9, CARD_WIDTH - 18, _FOOT, 10, stroke=0, fill=1)
        page.rect(left + 9, bottom + 24, CARD_WIDTH - 18, _FOOT - 15, stroke=0, fill=1)
        footer = tr("{0}, no. {1}", self._title, self._numbers[card])
        self._text(footer, middle, bottom + 20, 11, 150, centred=True, grey=1)

    def _sheet_of_backs(self, label: str, count: int) -> None:
        """Mirrored, to lie behind the fronts. The wide margin forgives a printer's slip."""
        page, (xs, ys), colour = self._page, self._cuts(), _colour_of(label)
        for place in range(count):
            row, column = divmod(place, _ACROSS)
            x = xs[_ACROSS - 1 - column] + CARD_WIDTH / 2
            y = ys[_ACROSS - 1 - row] + CARD_HEIGHT / 2
            page.setStrokeColor(colour)
            page.setLineWidth(14)
            width, height = CARD_WIDTH - 44, CARD_HEIGHT - 44
            page.roundRect(x - width / 2, y - height / 2, width, height, 12)
            size = min(90, 110 / pdfmetrics.stringWidth(_printable(label), _WIDE, 1))
            self._text(label, x, y - size / 3, size, 110, centred=True)
            self._text(self._title, x, y - 80, 8, 110, centred=True, grey=0.3)
        page.showPage()

    def _key(self, rows: list[tuple[Card, int]]) -> None:
        page, top = self._page, self._height - _KEY_MARGIN
        right = self._width - _KEY_MARGIN
        title = tr("{}: answer key", self._title)
        self._text(title, _KEY_MARGIN, top - 10, 16, right - _KEY_MARGIN)
        page.setFont(_PLAIN, 9)
        page.drawString(
            _KEY_MARGIN, top - 26, tr("A quarter note is one beat. The longest card wins.")
        )
        xs = [_KEY_MARGIN + x for x in (0, 30, 135, 185, 245)]
        page.setFont(_BOLD, 9)
        headings = (tr("No."), tr("Card"), tr("Beats"), tr("Copies"), tr("In words"))
        for x, heading in zip(xs, headings, strict=True):
            page.drawString(x, top - 46, heading)
        for place, (card, copies) in enumerate(rows):
            y = top - 50 - (place + 0.5) * _KEY_ROW
            page.setStrokeGray(0.8)
            page.line(_KEY_MARGIN, y + _KEY_ROW / 2, right, y + _KEY_ROW / 2)
            self._notes(card.notes, xs[1], y, (95, _KEY_ROW - 4), 0.3)
            cells = (self._numbers[card], None, beats_text(card_value(card.notes)), copies)
            for x, cell in zip(xs, cells, strict=False):
                self._text(str(cell or ""), x, y - 3, 10, 48, font=_PLAIN)
            self._in_words(card, xs[4], y, right - xs[4])
        page.showPage()

    def _in_words(self, card: Card, x: float, middle: float, room: float) -> None:
        for size in range(9, 3, -1):
            lines = [
                (line, _PLAIN) for line in simpleSplit(in_words(card.notes), _PLAIN, size, room)
            ]
            lines += [(card.name, _WIDE)] if card.name else []
            if len(lines) * (size + 1) < _KEY_ROW:
                break
        top = middle + (len(lines) - 1) * (size + 1) / 2 - size / 3
        for place, (line, font) in enumerate(lines):
            self._text(line, x, top - place * (size + 1), size, room, font)

    def _notes(
        self,
        rhythm: str,
        x: float,
        middle: float,
        room: tuple[float, float],
        largest: float,
        centred: bool = False,
    ) -> None:
        drawing = self._drawing(rhythm)
        left, bottom, right, top = drawing.getBounds()
        if rhythm not in self._forms:
            self._forms[rhythm] = f"rhythm{len(self._forms)}"
            self._page.beginForm(self._forms[rhythm], left - 9, bottom - 9, right + 9, top + 9)
            renderPDF.draw(drawing, self._page, 0, 0)
            self._page.endForm()
        scale = min(largest, room[0] / (right - left), room[1] / (top - bottom))
        self._page.saveState()
        self._page.translate(x, middle)
        self._page.scale(scale, scale)
        across = (left + right) / 2 if centred else left
        self._page.translate(-across, -(bottom + top) / 2)
        self._page.doForm(self._forms[rhythm])
        self._page.restoreState()

    def _text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        room: float,
        font: str = _WIDE,
        centred: bool = False,
        grey: float = 0,
    ) -> None:
        text = _printable(text)
        if text:
            self._page.setFillGray(grey)
            self._page.setFont(font, min(size, room / pdfmetrics.stringWidth(text, font, 1)))
            (self._page.drawCentredString if centred else self._page.drawString)(x, y, text)
            self._page.setFillGray(0)
