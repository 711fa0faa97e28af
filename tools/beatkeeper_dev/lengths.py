"""`make lengths`: plays games as `beatkeeper odds` does, and writes the deal screen's figures."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import beatkeeper.play
from beatkeeper.rules.decks import faces_for, level_deck
from beatkeeper.rules.games import LEVEL_DECKS, MAX_FACE_DOWN, MIN_PLAYERS, SEATS, VARIANTS, Rules
from beatkeeper_tools.commands.odds import simulate

PATH = Path(beatkeeper.play.__file__).with_name("length_figures.py")
_GAMES, _SCALE = 400, 400
_HEADING = f'''\
"""Made by `make lengths`. Each figure is the flips in a middling game, of {_GAMES} played.

That number grows with the square of the deck's size, so it is given for each SCALE of that square.
A game has a row for each deck, by its level. A row goes by cards face down, and then by players.
"""

SCALE = {_SCALE}
'''


def figure(game: str, level: int, face_down: int, players: int) -> int:
    rhythms = level_deck(level) if level else []
    rules = Rules(game, len(rhythms) or None, face_down)
    odds = simulate(rules, faces_for(rules, rhythms), players, range(_GAMES), 0, 0).figures()
    return round(odds["median"] * (1 + odds["wars_per_round"]) * _SCALE / rules.deck_size**2)


def _row(game: str, level: int) -> str:
    figures = [
        figure(game, level, face_down, players)
        for face_down in range(MAX_FACE_DOWN + 1)
        for players in SEATS[MIN_PLAYERS - 1 :]
    ]
    return '        b"' + "".join(f"\\x{byte:02x}" for byte in bytes(figures)) + '",\n'


def source() -> str:
    lines = []
    with ProcessPoolExecutor() as pool:
        for variant in VARIANTS:
            levels = range(1 + len(LEVEL_DECKS) if variant.musical else 1)
            rows = pool.map(_row, [variant.name] * len(levels), levels)
            lines += [f'    "{variant.name}": (\n', *rows, "    ),\n"]
    return f"{_HEADING}FLIPS = {{\n{''.join(lines)}}}  # fmt: skip\n"


if __name__ == "__main__":
    PATH.write_text(source(), "utf-8")
