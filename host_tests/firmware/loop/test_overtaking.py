"""A press that comes while the question is being drawn, which takes time on a Pico."""

import pytest

from beatkeeper.graphics.canvas import Canvas

TEXT_US = 20_000


@pytest.fixture
def player(device, monkeypatch):
    """At the chant's last word. Each text takes time to draw, and then `meanwhile` happens."""
    player, draw = device(tempo=30).start().until("BEAT"), Canvas.text
    player.meanwhile = lambda text: None

    def draw_slowly(canvas, text, *place, **style):
        end_x = draw(canvas, text, *place, **style)
        player.meanwhile(text)
        player.board.spend(TEXT_US)
        return end_x

    monkeypatch.setattr(Canvas, "text", draw_slowly)
    return player


def at_each_count(player, happening):
    def look(text):
        if text in ("25", b"25"):
            happening()

    player.meanwhile = look


def shown_at(player, words):
    return next(when for when, text in player.shown if words in text)


def test_a_call_does_not_wait_for_the_rest_of_the_question(player):
    pressed_us = []

    def press(seat):
        player.meanwhile = lambda text: None
        pressed_us.append(player.now_us)
        player.sim.touch(seat, True)
        player.sim.touch(seat, False, after_ms=200)

    at_each_count(player, lambda: press(1))
    player.until("Seat 1 won")
    assert (player.counts, player.saw("Who won?")) == ([26, 24], False)
    player.ask().do("wait .4s")
    press(2)
    player.until("Seat 2 won")
    busy_us = shown_at(player, "Seat 1 won") - pressed_us[0]
    idle_us = shown_at(player, "Seat 2 won") - pressed_us[1]
    assert busy_us < idle_us + 2 * TEXT_US


def test_a_spike_in_every_drawing_neither_keeps_the_question_back_nor_calls_it(player):
    def spike():
        player.sim.touch(1, True, after_ms=19)
        player.sim.touch(1, False, after_ms=21)

    at_each_count(player, spike)
    player.do("wait 3s")
    assert (player.saw("Who won?"), player.counts) == (True, [25, 25])
