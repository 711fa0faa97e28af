"""A program can still drive `Flow`, and build the screens, as it could at the first release."""

import pytest
from beatkeeper.screens.call import CallScreen
from beatkeeper.screens.dealt import CheckedScreen
from beatkeeper.screens.flow import Flow
from beatkeeper.screens.interlude import CountInScreen
from beatkeeper.screens.pause import PauseScreen


def flow_of(player):
    """Puts one in place of the firmware's own navigation."""
    app = player.sim.supervisor.app
    app.flow.__class__ = Flow
    return app.flow


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (lambda flow: flow.seat_pressed(2), "Seat 2 won"),
        (lambda flow: flow.rule([1]), "Seat 1 won"),
        (lambda flow: flow.ruled(flow.device.game.rule([1, 2])), "Pot 10"),
        (lambda flow: flow.tie(), "WAR!"),
        (lambda flow: (flow.rule([1]), flow.undo()), "Undone"),
        (lambda flow: (flow.rule([1]), flow.next_round()), "| KEEP"),
        (lambda flow: flow.choose(), "| KEEP"),
        (lambda flow: flow.ask(news="Hello"), "Hello"),
        (lambda flow: flow.pause(), "Paused"),
        (lambda flow: (flow.pause(), flow.resume()), "Get ready"),
        (lambda flow: flow.menu(), "MENU"),
        (lambda flow: flow.pause_menu(restored=True), "[Recount]"),
        (lambda flow: flow.recount(), "That makes 50"),
        (lambda flow: (flow.end_game(), flow.standings()), "TIED!"),
        (lambda flow: flow.setup(), "TIME WAR"),
        (lambda flow: (flow.end_game(), flow.deal(1), flow.undo_deal()), "TIED!"),
        (lambda flow: (flow.deal(0), flow.start()), "Get ready"),
        (lambda flow: flow.show(PauseScreen(flow, True)), "Paused"),
        (lambda flow: flow.show(CallScreen(flow, "NOW", "")), "[NOW]"),
        (lambda flow: flow.show(CountInScreen(flow, flow.menu)), "Get ready"),
    ],
)
def test_each_move(device, moves, words):
    player = device().start().ask()
    moves(flow_of(player))
    assert words in player.do("wait .1s").screen
    assert player.do("wait 9s").screen


def test_with_counting_off(device):
    player = device(counting=False).start()
    flow_of(player).rest()
    assert "PICK UP" in player.do("wait .1s").screen
    flow_of(player).uncounted_war()
    assert player.until("[NOW]").saw("WAR!")


def test_when_the_box_deals(device):
    player = device(device_deals=True, cards=["q"] * 20).start().ask()
    flow_of(player).show(CheckedScreen(flow_of(player), [1]))
    assert "No, a tie" in player.do("wait .1s").screen
    assert "Pot 10" in player.until("WAR!").screen
