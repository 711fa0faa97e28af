"""Poker-size cards, nine to a page with cut marks, and then the answer key."""

import io
from collections import Counter
from functools import cache
from importlib.resources import files

from reportlab.graphics import renderPDF
from reportlab.lib import pagesizes
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from beatkeeper.rules.values import beats_text, card_value

from .card_text import in_words
from .deck_file import Card
from .engrave import Engraver

CARD_WIDTH, CARD_HEIGHT = 180, 252  # points: 2.5 by 3.5 inches
_ACROSS = 3
_MARK, _MARK_GAP = 14, 2
_KEY_MARGIN, _KEY_ROW = 48, 30
_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
_PLAIN, _BOLD, _WIDE = "Helvetica", "Helvetica-Bold", "FreeSansBold"


@cache
def _wide_characters() -> set[int]:
    """Names go beyond Latin-1, and pygame already brings a font that does."""
    font = TTFont(_WIDE, io.BytesIO((files("pygame") / "freesansbold.ttf").read_bytes()))
    pdfmetrics.registerFont(font)
    return set(font.face.charToGlyph)


def unprintable(text: str) -> str:
    return "".join(sorted({c for c in text if ord(c) not in _wide_characters()}))


class DeckPdf:
    def __init__(self, deck: list[Card], title: str, paper: str) -> None:
        self._deck = deck
        self._title = title
        self._width, self._height = _PAPERS[paper]
        self._file = io.BytesIO()
        self._page = Canvas(self._file, pagesize=_PAPERS[paper], invariant=True)
        self._drawing = cache(Engraver().drawing)
        # Numbered out of order, or the number would give the answer away.
        kinds = sorted(set(deck), key=lambda card: (card.notes[::-1], card.name))
        self._numbers = {card: number for number, card in enumerate(kinds, 1)}

    def render(self) -> bytes:
        self._page.setTitle(self._title)
        self._page.setViewerPreference("PrintScaling", "None")
        for start in range(0, len(self._deck), _ACROSS**2):
            self._sheet(self._deck[start : start + _ACROSS**2])
        rows = list(Counter(sorted(self._deck, key=self._numbers.__getitem__)).items())
        per_page = int(self._height - 2 * _KEY_MARGIN - 50) // _KEY_ROW
        for start in range(0, len(rows), per_page):
            self._key(rows[start : start + per_page])
        self._page.save()
        return self._file.getvalue()

    def _sheet(self, cards: list[Card]) -> None:
        page = self._page
        left = (self._width - _ACROSS * CARD_WIDTH) / 2
        bottom = (self._height - _ACROSS * CARD_HEIGHT) / 2
        xs = [left + place * CARD_WIDTH for place in range(_ACROSS + 1)]
        ys = [bottom + place * CARD_HEIGHT for place in range(_ACROSS + 1)]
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
        self._notes(card.notes, middle, bottom + 132, (146, 110), 1.15, centred=True)
        self._notes(card.notes, left + 18, bottom + 219, (80, 32), 0.42)  # shows in a fanned hand
        self._text(card.name, middle, bottom + 44, 12, 146, centred=True)
        footer = f"{self._title}, no. {self._numbers[card]}"
        self._text(footer, middle, bottom + 18, 6.5, 146, centred=True, grey=0.45)

    def _key(self, rows: list[tuple[Card, int]]) -> None:
        page, top = self._page, self._height - _KEY_MARGIN
        right = self._width - _KEY_MARGIN
        self._text(f"{self._title}: answer key", _KEY_MARGIN, top - 10, 16, right - _KEY_MARGIN)
        page.setFont(_PLAIN, 9)
        page.drawString(_KEY_MARGIN, top - 26, "A quarter note is one beat. The longest card wins.")
        xs = [_KEY_MARGIN + x for x in (0, 30, 135, 185, 225)]
        page.setFont(_BOLD, 9)
        for x, heading in zip(xs, ("No.", "Card", "Beats", "Copies", "In words"), strict=True):
            page.drawString(x, top - 46, heading)
        for place, (card, copies) in enumerate(rows):
            y = top - 50 - (place + 0.5) * _KEY_ROW
            page.setStrokeGray(0.8)
            page.line(_KEY_MARGIN, y + _KEY_ROW / 2, right, y + _KEY_ROW / 2)
            self._notes(card.notes, xs[1], y, (95, _KEY_ROW - 4), 0.3)
            cells = (self._numbers[card], None, beats_text(card_value(card.notes)), copies)
            for x, cell in zip(xs, cells, strict=False):
                self._text(str(cell or ""), x, y - 3, 10, 48, font=_PLAIN)
            words_y = y + (2 if card.name else -3)
            self._text(in_words(card.notes), xs[4], words_y, 9, right - xs[4], font=_PLAIN)
            self._text(card.name, xs[4], y - 9, 8, right - xs[4])
        page.showPage()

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
        scale = min(largest, room[0] / (right - left), room[1] / (top - bottom))
        self._page.saveState()
        self._page.translate(x, middle)
        self._page.scale(scale, scale)
        across = (left + right) / 2 if centred else left
        renderPDF.draw(drawing, self._page, -across, -(bottom + top) / 2)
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
        text = text.translate(dict.fromkeys(map(ord, unprintable(text)), "?"))
        if text:
            self._page.setFillGray(grey)
            self._page.setFont(font, min(size, room / pdfmetrics.stringWidth(text, font, 1)))
            (self._page.drawCentredString if centred else self._page.drawString)(x, y, text)
            self._page.setFillGray(0)
