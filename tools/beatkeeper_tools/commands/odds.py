"""`beatkeeper odds`: how long games last."""

import json
import math
import random
from argparse import Namespace
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from tqdm import tqdm

from beatkeeper.rules.dealer import deal
from beatkeeper.rules.decks import faces_for
from beatkeeper.rules.games import Rules
from beatkeeper.rules.values import card_value
from beatkeeper.setting_table import Declared

from ..decks.deck_file import Choice, read_deck
from ..install.provision import require_rhythm_game
from ..sim.hand_dealer import HandDealer

MOST_ROUNDS = 20_000  # some decks never end a game
_BEATS_TO_CALL = 1  # seeing who won and pressing
_HISTOGRAM_ROWS, _HISTOGRAM_WIDTH = 12, 40


@dataclass
class Tally:
    """Counts by length, so that memory does not grow with the number of games."""

    lengths: Counter[int] = field(default_factory=Counter)
    wars: int = 0
    in_time: int = 0
    unfinished: int = 0

    def percentile(self, percent: int) -> int:
        wanted, seen = math.ceil(self.lengths.total() * percent / 100), 0
        for rounds in sorted(self.lengths):
            seen += self.lengths[rounds]
            if seen >= wanted:
                break
        return rounds

    def figures(self) -> dict[str, float]:
        games = self.lengths.total()
        rounds = sum(length * count for length, count in self.lengths.items())
        return {
            "games": games,
            "mean": rounds / games,
            "median": self.percentile(50),
            "p95": self.percentile(95),
            "wars_mean": self.wars / games,
            "wars_per_round": self.wars / rounds,
            "within_limit": self.in_time / games,
            "unfinished": self.unfinished,
        }


def main(arguments: Namespace) -> int:
    game = arguments.game or Declared.game
    choice = Choice.of(arguments)
    deck = read_deck(arguments.deck, choice) if arguments.deck else []
    require_rhythm_game(game, deck)
    rules = Rules(
        game,
        arguments.deck_size or len(deck) or None,
        arguments.face_down,
        arguments.short,
        arguments.everyone_joins,
        arguments.equal_piles,
    )
    faces = faces_for(rules, [card.notes for card in deck])
    games = tqdm(range(arguments.games), unit=" games", leave=False, disable=None)
    limit_beats = arguments.time_limit * arguments.tempo
    tally = simulate(rules, faces, arguments.players, games, arguments.seed, limit_beats)
    if arguments.json:
        print(json.dumps(tally.figures()))
    else:
        cards = arguments.deck or ("the Beatkeeper deck" if rules.variant.musical else "ranks")
        print(f"{game}, {arguments.players} players, {len(faces)} cards ({cards})")
        print(_report(tally, rules, arguments.time_limit, arguments.tempo))
    return 0


def simulate(
    rules: Rules,
    faces: list[str],
    players: int,
    games: Iterable[int],
    seed: int | None,
    limit_beats: int,
) -> Tally:
    shuffle, tally = random.Random(seed).shuffle, Tally()
    values, seats = [card_value(face) for face in faces], list(range(1, players + 1))
    round_beats, war_beats = _beats(rules)
    for number in games:
        dealer = deal(rules, values, seats, shuffle, first=number)
        if rules.variant.hand:
            dealer = HandDealer(rules, values, dealer.piles, shuffle)
        for _ in range(MOST_ROUNDS):
            dealer.play_round()
            if dealer.over:
                tally.in_time += (
                    dealer.rounds * round_beats + dealer.wars * war_beats <= limit_beats
                )
                break
        else:
            tally.unfinished += 1
        tally.lengths[dealer.rounds] += 1
        tally.wars += dealer.wars
    return tally


def _beats(rules: Rules) -> tuple[int, int]:
    """What a round and a war take on the device, at its usual settings."""
    usual, variant = Declared, rules.variant
    both = _BEATS_TO_CALL + (usual.thinking_beats if variant.hand else 0)
    laying = max(usual.pickup_beats, rules.face_down + 1)
    return both + usual.pickup_beats + len(variant.chant), both + laying + len(variant.tie_chant)


def _report(tally: Tally, rules: Rules, minutes: int, tempo: int) -> str:
    figures = tally.figures()
    round_beats, war_beats = _beats(rules)
    mean_minutes = (figures["mean"] * round_beats + figures["wars_mean"] * war_beats) / tempo
    lines = [
        f"Rounds in {figures['games']:,} games: mean {figures['mean']:.1f}, "
        f"median {figures['median']}, 95th percentile {figures['p95']}",
        f"Wars: {figures['wars_mean']:.1f} a game, "
        f"{figures['wars_per_round'] * 100:.1f} in 100 rounds",
        f"At {tempo} BPM: {mean_minutes:.0f} minutes on average; "
        f"{figures['within_limit']:.1%} end within {minutes} minutes",
    ]
    if tally.unfinished:
        lines.append(f"Stopped unfinished at {MOST_ROUNDS:,} rounds: {tally.unfinished:,}")
    return "\n".join([*lines, "", *_histogram(tally)])


def _histogram(tally: Tally) -> list[str]:
    rough = max(1, tally.percentile(97) / _HISTOGRAM_ROWS)
    magnitude = 10 ** int(math.log10(rough))
    step = next(factor * magnitude for factor in (1, 2, 5, 10) if factor * magnitude >= rough)
    last = tally.percentile(97) // step + 1
    bins: Counter[int] = Counter()
    for rounds, count in tally.lengths.items():
        bins[min(rounds // step, last)] += count
    lines = ["     rounds"]
    for row in range(max(bins) + 1):
        label = f"{row * step}+" if row == last else f"{row * step}-{row * step + step - 1}"
        bar = "#" * math.ceil(_HISTOGRAM_WIDTH * bins[row] / max(bins.values()))
        lines.append(f"{label:>11} {bins[row] / bins.total():6.1%} {bar}")
    return lines
