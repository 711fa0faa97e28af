"""`beatkeeper deck`: a rhythm deck to print and cut."""

import sys
from argparse import Namespace

from beatkeeper.rules.decks import rhythm_deck

from ..deck_file import LONGEST_NAME, Card, read_deck
from ..errors import UserError
from ..textfile import check_output, write_output


def main(arguments: Namespace) -> int:
    if arguments.deck:
        deck, title = read_deck(arguments.deck), arguments.deck.stem[:LONGEST_NAME]
    else:
        deck, title = [Card(notes) for notes in rhythm_deck()], "Beatkeeper's own deck"
    check_output(arguments.pdf, arguments.deck)
    try:
        from ..deck_pdf import DeckPdf, unprintable
    except ModuleNotFoundError:
        raise UserError(
            'printing needs the engraver. In the project\'s folder, run: pip install ".[pdf]"'
        ) from None
    write_output(arguments.pdf, DeckPdf(deck, title, arguments.paper).render())
    if missing := unprintable(title + "".join(card.name for card in deck)):
        print(f"The font lacks {missing}, so the cards show ? there.", file=sys.stderr)
    print(f"Wrote {len(deck)} cards and an answer key to {arguments.pdf}. Print at actual size.")
    return 0
