"""`beatkeeper judge`: which card wins."""

import json
import sys
from argparse import Namespace
from fractions import Fraction

from beatkeeper.rules.games import SEATS
from beatkeeper.rules.values import TICKS_PER_BEAT, best_of, card_value, is_rhythm

from ..common.errors import UserError, quoted
from ..rhythms.card_text import in_words, parse_rank, parse_rhythm
from ..rhythms.phrases import length, triplets_complete


def main(arguments: Namespace) -> int:
    cards = dict(enumerate(read_cards(arguments.cards), 1))
    for place, card in cards.items():
        notes = card.split()
        if is_rhythm(card) and not all("3" in n for n in notes) and not triplets_complete(notes):
            print(f"beatkeeper: warning: card {place} has an incomplete triplet.", file=sys.stderr)
    winners = best_of(cards)
    if arguments.json:
        unit = TICKS_PER_BEAT if is_rhythm(cards[1]) else 1
        totals = [str(Fraction(card_value(card), unit)) for card in cards.values()]
        print(json.dumps({"totals": totals, "winners": winners}))
        return 0
    for place, card in cards.items():
        print(f"{place}: {_describe(card)}")
    if len(winners) > 1:
        print(f"Cards {', '.join(map(str, winners[:-1]))} and {winners[-1]} tie.")
    else:
        print(f"Card {winners[0]} wins.")
    return 0


def read_cards(texts: list[str]) -> list[str]:
    words = texts[0].split()
    if len(texts) == 1 and all(map(parse_rank, words)) and set(map(str.upper, words)) - {"Q"}:
        texts = words  # "KS 10H" in one pair of quotes
    if len(texts) > len(SEATS):
        raise UserError(f'at most {len(SEATS)} cards. Put the notes of one card in quotes: "q. e"')
    ranks = [parse_rank(text) for text in texts]
    plain = [text for text, rank in zip(texts, ranks, strict=True) if rank and rank != "Q"]
    if not plain:
        return [_rhythm(place, text) for place, text in enumerate(texts, 1)]
    # A bare Q is a queen among ranks, but a small q beside "KS" was meant as a note.
    queens = ("Q",) if any(text != text.lower() for text in plain) else ("Q", "q")
    for place, (text, rank) in enumerate(zip(texts, ranks, strict=True), 1):
        if rank is None or (rank == "Q" and text.strip() not in queens):
            _rhythm(place, text)
            raise UserError(
                f"{quoted(plain[0])} is a playing card and {quoted(text)} is a rhythm. "
                "Give only one kind; a queen is Q or QS."
            )
    return [rank for rank in ranks if rank]


def _rhythm(place: int, text: str) -> str:
    try:
        return parse_rhythm(text)
    except UserError as error:
        raise UserError(f"card {place}: {error} Playing cards look like KS or 10H.") from None


def _describe(card: str) -> str:
    if not is_rhythm(card):
        return card
    return f"{in_words(card)} = {length(card.split())}"
