"""The Deck tab. A teacher's own deck is kept as the text that they can see and edit."""

import csv
import io
import re
from collections import Counter
from functools import lru_cache
from pathlib import Path

from beatkeeper.rules.values import beats_text, card_value

from ...common.errors import UserError
from ...common.language import spoken, tr
from ...decks.built_in import BUILT_IN, title_of
from ...decks.deck_file import Choice, numbered, problem_of, rows_read, rows_typed
from ...decks.reading import LONGEST_NAME, Card, Reading
from ...rhythms.card_text import in_words
from ...rhythms.mei import to_mei
from .desk import Desk, Fields, files_in

_OWN = "custom"
_ON_A_SHEET = 9
_ABOUT = {
    "mei": to_mei,
    "in_words": in_words,
    "beats": lambda notes: beats_text(card_value(notes)),
}


def show(desk: Desk, fields: Fields) -> None:
    desk.reply.fields = desk.lesson
    _list(desk)


def change(desk: Desk, fields: Fields) -> None:
    desk.lesson.update(
        {key: str(fields[key]) for key in ("deck", "cards", "deck_title") if key in fields}
    )
    if "cards" in fields:
        desk.lesson["deck"] = desk.reply.fields["deck"] = _OWN
    _list(desk)


def copy(desk: Desk, fields: Fields) -> None:
    """Makes the chosen deck the start of the teacher's own."""
    _take(desk, cards_of(desk.lesson), "")


def open_file(desk: Desk, fields: Fields) -> None:
    path = files_in(fields)[0]
    reading = _read(path, Choice(fields.get("sheet") or None, fields.get("columns") or None))
    if problem := problem_of(reading):
        _show_rows(desk, reading)
        raise UserError(
            tr("{0}: {1} Mend the file and give it again. Your deck is as it was.", path, problem)
        )
    _take(desk, reading.cards, path.stem[:LONGEST_NAME])
    desk.say(reading.account())
    desk.reply.problems += [
        tr("Line {0}: {1}", line, warning) for line, warning in reading.warnings
    ]


def print_cards(desk: Desk, fields: Fields) -> None:
    """There is a deck for each table, with that table's number on its backs."""
    deck = cards_of(desk.lesson)
    name = desk.lesson["deck"]
    desk.print(
        "cards.html",
        title=title_of(name) or desk.lesson["deck_title"].strip()[:LONGEST_NAME] or tr("Our deck"),
        sheets=[deck[start : start + _ON_A_SHEET] for start in range(0, len(deck), _ON_A_SHEET)],
        tables=range(1, int(fields["backs"]) + 1),
        numbers={card: number for number, card in enumerate(numbered(deck), 1)},
        copies=Counter(deck),
        **_ABOUT,
    )


def own_cards(lesson: dict[str, str]) -> list[Card] | None:
    """None unless the lesson has a deck that a box does not know."""
    return cards_of(lesson) if lesson["deck"] == _OWN else None


def cards_of(lesson: dict[str, str]) -> list[Card]:
    if lesson["deck"] in BUILT_IN:
        return [Card(notes) for notes in BUILT_IN[lesson["deck"]]]
    if lesson["deck"] != _OWN:
        raise UserError(tr("The desk does not know the bought deck's cards. Choose another deck."))
    reading = _typed(lesson["cards"], spoken.get())
    if problem := problem_of(reading):
        raise UserError(tr("Your own deck is not ready: {}", problem))
    return reading.cards


def _take(desk: Desk, cards: list[Card], title: str) -> None:
    text = io.StringIO()
    rows = [(card.notes, copies, card.name) for card, copies in Counter(cards).items()]
    table = csv.writer(text, lineterminator="\n", delimiter="\t")
    table.writerows([(f"{tr('Metre')}: {card.metre}",) for card in cards[:1] if card.metre])
    table.writerows([(tr("Rhythm"), tr("Copies"), tr("Name")), *rows])
    change(desk, {"cards": text.getvalue(), "deck_title": title})
    desk.reply.fields = desk.lesson


def _list(desk: Desk) -> None:
    lesson = desk.lesson
    desk.reply.html["rows"] = ""
    if lesson["deck"] in BUILT_IN:
        cards = cards_of(lesson)
        rows = [[card] * copies for card, copies in Counter(cards).items()]
        _show_rows(desk, Reading(cards, rows=list(enumerate(rows, 1))))
    elif lesson["deck"] == _OWN and lesson["cards"].strip():
        reading = _typed(lesson["cards"], spoken.get())
        _show_rows(desk, reading)
        if reading.left_out:
            desk.reply.problems.append(reading.what_is_left_out())
        cards_of(lesson)


def _show_rows(desk: Desk, reading: Reading) -> None:
    desk.show("rows", "rows.html", reading=reading, **_ABOUT)


@lru_cache(1)
def _typed(text: str, language: str) -> Reading:
    """What it finds wrong is worded in that language."""
    try:
        return rows_typed(text, tr("Your own deck"))
    except UserError as error:
        fix = tr("Put a line of headings on top: Rhythm, Copies, Name.")
        raise UserError(re.sub(r"(?<=\. )[^.]*--columns.*", fix, str(error))) from None


def _read(path: Path, choice: Choice) -> Reading:
    try:
        return rows_read(path, choice)
    except UserError as error:
        if "--" not in str(error):
            raise
        problem = str(error).replace("--sheet", tr("Sheet")).replace("--columns", tr("Columns"))
        raise UserError(
            tr("{} Sheet and Columns are under the button for the file.", problem)
        ) from None
