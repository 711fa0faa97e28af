"""Bots with real cards, against the device's counts."""

import pytest

from beatkeeper.play import phases
from beatkeeper.rules.games import GAME_NAMES
from beatkeeper_dev import proof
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


@pytest.mark.slow
@pytest.mark.sampled(4)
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


@pytest.mark.slow
@pytest.mark.sampled(7)
@pytest.mark.parametrize(("game", "players", "pace"), proof.TABLES)
def test_a_sample_of_the_proof(game, players, pace):
    outcome = proof.play(
        game, players, seed=200 + players, settings={"pace": pace, "time_limit": 6}
    )
    assert (outcome.fault, outcome.slips.total() > 0) == ("", True)


@pytest.mark.slow
@pytest.mark.sampled(3)
@pytest.mark.parametrize(
    "settings",
    [
        {"deck_size": 9},
        {"deck_size": 14, "everyone_joins": True, "short": "lose", "face_down": 1},
        {"face_down": 0, "pace": "ready"},
        {"chant": False},
        {"volume": 0, "pitch": 6},
        {"heats": 1, "deck_size": 12},
    ],
    ids=str,
)
def test_a_slip_in_every_other_round_under_other_rules(settings):
    settings = QUICK | {"time_limit": 2} | settings
    outcomes = [proof.play("time-war", 2 + seed, seed, settings, 50) for seed in range(5)]
    assert [outcome.fault for outcome in outcomes] == [""] * 5
    assert len({kind for outcome in outcomes for kind in outcome.slips}) >= 3


FAULTY_BOXES = {
    "gives no order": ("play.refereed", lambda it: setattr(it.Refereed, "order", None)),
    "leaves cards on the table": (
        "screens.play.order",
        lambda it: setattr(it, "Pager", lambda _, real=it.Pager: real(1)),
    ),
    "has a war laid twice": (
        "screens.play.refereed",
        lambda it: it.SCREENS.update({phases.WAR: it.WarScreen}),
    ),
    "brings leavers back": (
        "play.correction",
        lambda it: setattr(it, "_change_players", lambda *_: False),
    ),
}


@pytest.mark.parametrize("fault", FAULTY_BOXES)
def test_the_proof_fails_on_a_box_that(altered, fault):
    altered(*FAULTY_BOXES[fault])
    settings = QUICK | {"time_limit": 3}
    assert any(proof.play("time-war", 3, seed, settings, 60).fault for seed in range(20))
