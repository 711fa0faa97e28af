"""`beatkeeper playout`: a known deal, with each pot picked up in seat order."""

import json
import re
from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from beatkeeper.rules.dealer import Dealer
from beatkeeper.rules.games import MIN_PLAYERS, SEATS, Rules
from beatkeeper.rules.values import RANKS, card_value

from ..common.errors import UserError, quoted
from ..common.textfile import numbered_lines, read_text
from ..rhythms.card_text import parse_rank

MOST_KB = 128
MOST_CARDS = 10_000
MOST_ROUNDS = 5_000_000

Piles = dict[int, list[int]]


@dataclass
class Result:
    outcome: str
    winners: list[int]
    rounds: int  # for an endless deal, until a position first comes back


def main(arguments: Namespace) -> int:
    rules = Rules("war", None, arguments.face_down, arguments.short, arguments.everyone_joins)
    result = play_out(rules, read_deal(arguments.file))
    rounds = "1 round" if result.rounds == 1 else f"{result.rounds:,} rounds"
    if arguments.json:
        print(json.dumps(asdict(result)))
    elif result.outcome == "won":
        print(f"Seat {result.winners[0]} wins after {rounds}.")
    elif result.outcome == "draw":
        print(f"A draw between seats {' and '.join(map(str, result.winners))} after {rounds}.")
    else:
        print(f"Endless: after {rounds} the piles are as they were once before.")
    return 0


def read_deal(path: Path) -> Piles:
    """Each card becomes its value, as suits cannot change the play."""
    piles: Piles = {}
    for seat, (number, line) in enumerate(numbered_lines(read_text(path, MOST_KB)), 1):
        if seat > len(SEATS):
            raise UserError(f"{path} has over {len(SEATS)} piles. Give each seat one line.")
        piles[seat] = []
        for word in re.findall(r"[^\s,;\"']+", line):
            card = parse_rank("10" if word.upper() == "T" else word)
            if card is None:
                raise UserError(
                    f"{path}, line {number}: {quoted(word)} is not a card. Write KS, 10H or a rank."
                )
            piles[seat].append(card_value(card))
    if sum(map(bool, piles.values())) < MIN_PLAYERS:
        raise UserError(f"{path} needs {MIN_PLAYERS} piles or more. Give each seat one line.")
    if sum(map(len, piles.values())) > MOST_CARDS:
        raise UserError(f"{path} is over the limit of {MOST_CARDS:,} cards.")
    return piles


def play_out(rules: Rules, piles: Piles) -> Result:
    """Finds a loop by Brent's method, which remembers only one position."""

    def fresh() -> Dealer:
        return Dealer(rules, list(range(len(RANKS) + 2)), _copy(piles))

    dealer, landmark, landmark_round = fresh(), piles, 0
    while dealer.rounds < MOST_ROUNDS:
        dealer.play_round()
        if dealer.over:
            return Result("draw" if dealer.drawn else "won", dealer.players, dealer.rounds)
        if dealer.piles == landmark:
            return Result("endless", [], _first_repeat(fresh, dealer.rounds - landmark_round))
        if dealer.rounds >= 2 * landmark_round:
            landmark, landmark_round = _copy(dealer.piles), dealer.rounds
    raise UserError(
        f"no end and no repeat within the limit of {MOST_ROUNDS:,} rounds. Use fewer cards."
    )


def _first_repeat(fresh: Callable[[], Dealer], loop_rounds: int) -> int:
    behind, ahead = fresh(), fresh()
    for _ in range(loop_rounds):
        ahead.play_round()
    while behind.piles != ahead.piles:
        behind.play_round()
        ahead.play_round()
    return ahead.rounds


def _copy(piles: Piles) -> Piles:
    return {seat: list(pile) for seat, pile in piles.items()}
