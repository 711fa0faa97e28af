"""Real fingers land a few milliseconds apart, and the loop must never spin while they do."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from player import Player

MOST_TURNS_IN_NO_TIME = 250  # each does a job, such as looking at one card of a drill's deck
SCREENS = {
    "setup": ({}, ""),
    "call": ({}, "press 1 2 3 4 5 6;press play;press play;until Who won?"),
    "all answer": ({"all_answer": True}, "press 1 2 3 4 5 6;press play;press play;until Longest?"),
    "menu": ({}, "hold play 1s"),
    "tap it": ({"part_1": "tap-it"}, "press 1 2 3 4 5 6;press play;wait 1s"),
}


def press_together(player, presses):
    """Each is a button, when it closes and for how long, in microseconds."""
    board, supervisor = player.board, player.sim.supervisor
    for button, after_us, held_us in presses:
        board.move_contact(player.now_us + 1 + after_us, button, True)
        board.move_contact(player.now_us + 1 + after_us + held_us, button, False)
    end_us = board.horizon_us = player.now_us + 500_000
    while board.now_us < end_us:
        began_us = board.now_us
        assert any(
            supervisor.step() or board.now_us > began_us for _ in range(MOST_TURNS_IN_NO_TIME)
        )


def test_six_seats_that_close_4_ms_apart_all_join(device):
    player = device()
    press_together(player, [(seat, 4_000 * seat, 80_000) for seat in range(1, 7)])
    assert "[1] [2] [3] [4] [5] [6]" in player.screen


def overlapping(buttons):
    gaps, held = st.integers(0, 6_000), st.integers(30_000, 120_000)
    presses = st.lists(st.tuples(buttons, gaps, held), min_size=2, unique_by=lambda each: each[0])
    return presses.map(
        lambda drawn: [
            (button, sum(gap for _, gap, _ in drawn[: place + 1]), held_us)
            for place, (button, _, held_us) in enumerate(drawn)
        ]
    )


@settings(max_examples=40)
@given(presses=overlapping(st.integers(1, 6)))
def test_every_seat_that_overlaps_another_joins(presses):
    player = Player()
    press_together(player, presses)
    seats = {seat for seat, _, _ in presses}
    assert " ".join(f"[{n}]" if n in seats else str(n) for n in range(1, 7)) in player.screen


@pytest.mark.parametrize("screen", SCREENS)
@settings(max_examples=8)
@given(bursts=st.lists(overlapping(st.integers(1, 9)), min_size=2, max_size=3))
def test_time_passes_whatever_overlaps(screen, bursts):
    config, script = SCREENS[screen]
    player = Player(tempo=300, **config).do(script)
    for presses in bursts:
        press_together(player, presses)
    assert player.screen
