"""Bots with real cards, against the device's counts."""

import pytest

from beatkeeper.rules.games import GAME_NAMES
from beatkeeper_tools.sim.bots import Bots
from player import Player

QUICK = {"tempo": 300, "pickup_beats": 1, "thinking_beats": 1}


def play(game, players, seed, **settings):
    """Returns how many rounds were compared."""
    sim = Player(**QUICK, **settings).sim
    sim.board.on_i2c = None
    bots, compared = Bots(sim, game, players, seed), []
    bots.after_round = lambda: compared.append((sim.report()["counts"], bots.piles()))
    for action in bots.play():
        sim.do(action)
    assert all(counts == piles for counts, piles in compared)
    assert sim.report()["rounds"] == len(compared)
    assert sim.report()["winners"]
    assert not sim.scribe.faults
    return len(compared)


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("game", GAME_NAMES)
def test_counts_equal_the_real_piles_after_every_round(game, players):
    rounds = sum(play(game, players, seed, time_limit=1) for seed in range(2))
    rounds += sum(play(game, players, seed, time_limit=1, deck_size=12) for seed in range(2, 12))
    assert rounds > 40


@pytest.mark.parametrize(
    "settings",
    [
        {"everyone_joins": True, "short": "lose"},
        {"equal_piles": True, "face_down": 0, "chant": False},
        {"heats": 1, "time_limit": 3},
        {"cards": ["q"] * 7},
    ],
)
def test_the_same_under_other_rules(settings):
    assert play("time-war", 4, 1, **{"time_limit": 1} | settings) > 0
