"""`beatkeeper deck`: lists a rhythm deck as it was read, and prints it to be cut."""

import re
import sys
from argparse import Namespace
from collections import Counter
from importlib.util import find_spec
from pathlib import Path

from ..common.errors import UserError
from ..common.language import speaking
from ..common.textfile import check_output, cleaned, write_output
from ..decks.built_in import BUILT_IN, title_of
from ..decks.deck_file import Choice, built_in_at, numbered, reading_of
from ..decks.reading import LONGEST_NAME, Card

_MOST_BACKS = 12
_FOR_PRINTING = ("reportlab.graphics", "svglib", "ttf_opensans", "verovio")


def main(arguments: Namespace) -> int:
    name = built_in_at(arguments.deck) if arguments.deck else "beatkeeper"
    choice = Choice.of(arguments)
    deck = [Card(notes) for notes in BUILT_IN[name]] if name else _read(arguments.deck, choice)
    backs = _backs(arguments)
    if arguments.pdf:
        check_output(arguments.pdf, arguments.deck)
    if not (name and arguments.pdf):
        _list(deck)
    if not arguments.pdf:
        print(f"{len(deck)} cards. To print them, add: --pdf FILE")
        return 0
    if not all(map(find_spec, _FOR_PRINTING)):
        raise UserError(
            'printing needs the engraver. In the project\'s folder, run: pip install ".[pdf]"'
        )
    from ..printing.deck_pdf import DeckPdf, unprintable

    with speaking(arguments.language):
        title = title_of(name) if name else cleaned(arguments.deck.stem)[:LONGEST_NAME]
        pdf = DeckPdf(deck, title, arguments.paper, backs).render()
    write_output(arguments.pdf, pdf)
    if missing := unprintable(title + "".join(backs) + "".join(card.name for card in deck)):
        print(f"The font lacks {missing}, so the cards show ? there.", file=sys.stderr)
    cards = f"{len(backs)} decks of {len(deck)}" if len(backs) > 1 else len(deck)
    sides = ", on both sides, turning on the long edge" if backs else ""
    print(f"Wrote {cards} cards and an answer key to {arguments.pdf}. Print at actual size{sides}.")
    return 0


def _read(path: Path, choice: Choice) -> list[Card]:
    reading = reading_of(path, choice)
    print(reading.account(), flush=True)
    reading.warn(path)
    return reading.cards


def _backs(arguments: Namespace) -> list[str]:
    typed = arguments.backs or []
    backs = [label.strip() for text in typed for label in cleaned(text).split(",") if label.strip()]
    if typed and not arguments.pdf:
        raise UserError("--backs is for printing. Add --pdf FILE.")
    if typed and not (0 < len(backs) <= _MOST_BACKS and max(map(len, backs)) <= LONGEST_NAME):
        raise UserError(
            f"--backs takes 1 to {_MOST_BACKS} labels of up to {LONGEST_NAME} characters, "
            "such as: --backs 1 2 3"
        )
    return backs


def _list(deck: list[Card]) -> None:
    """With the names, so that a wrong guess at the file's encoding is seen."""
    copies, width = Counter(deck), max(len(card.notes) for card in [*deck, Card("Notes")])
    print(f"No.  Copies  Beats     {'Notes':{width}}  Name")
    for number, card in enumerate(numbered(deck), 1):
        name = re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", card.name)
        print(
            f"{number:3}  {copies[card]:6}  {card.beats:8}  {card.notes:{width}}  {name}".rstrip()
        )
