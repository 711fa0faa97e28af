"""Saves of every version open whole, and a game's save stays inline."""

import json
import re
from itertools import islice, product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beatkeeper.saves import card_order, layout
from beatkeeper_tools.sim.memory import MemoryFiles

FIXTURES = Path(__file__).parents[2] / "fixtures"
REWORDED = {
    "2 leads": "2 [26]",
    "pot 15": "Pot 15",
    "3 CARDS TO [2]": "3 cards to 2 |",
    "[1] 11 [2] 14 [3] 10 Who won? [SEAT] or [TIE]": "[1] 11 [2] 14 [3] 10 Who won?",
    "[1] gives last 3 cards to [2]": "3 cards to 2 |",
    "[1] 0 of 2 [2] 1 of 2 [3] 1 of 2": "[1] 0 of 2 [2] 0 of 1 [3] 0 of 1",
    "[1] q. e [2] q [3] ^e ^e ^e": "[1] q. e [2] q [3] e3 e3 e3",
    "[1] q [2] H q [3] e. s [4] e e e": "[1] q [2] hr q [3] e. s [4] e e e",
    "[1] h [2] ^e^e^e": "[1] h [2] e3 e3 e3",
}
# Those scripts went up the pause menu, when that began at New game.
TO_END_THE_GAME = "press tie;press 1;press 1;press play"
# Play used to go on by itself under an order.
AN_ORDER = re.compile(r"\[PLAY\] (next|done)(?! heat)")


def switched_on(device, case):
    files = {path.name: path.read_bytes() for path in case.iterdir()}
    expected = json.loads(files.pop("expected.json"))
    return device(files=MemoryFiles(files)), expected


@pytest.mark.parametrize("case", sorted(FIXTURES.glob("v1/*")), ids=lambda path: path.name)
@pytest.mark.parametrize("saved_again", [False, True])
def test_files_of_version_1_open_whole(device, case, saved_again):
    player, expected = switched_on(device, case)
    if saved_again:
        player.do("press play;press play;wait 1s;power-cycle")
        assert player.files.contents["game"].startswith(b"beatkeeper 6 ")
    else:
        assert player.screen[:5] == expected["screen"][:5]
    counts = expected["screen"].partition(" | ")[2].partition(" [PLAY]")[0]
    assert f"Paused | {counts}" in player.screen
    assert player.sim.report() == expected["report"]
    config = player.sim.supervisor.config
    assert (config.settings.chosen, config.pins["led"]) == (expected["settings"], expected["led"])
    call = player.do("press play").ask().screen
    assert call.endswith(REWORDED.get(expected["call"], expected["call"]))


@pytest.mark.parametrize("case", sorted(FIXTURES.glob("v[2-7]/*")), ids=lambda path: path.name)
def test_files_of_later_versions_open_whole(device, case):
    player, expected = switched_on(device, case)
    assert player.sim.supervisor.config.settings.chosen == expected["settings"]
    for step in expected["steps"]:
        script = step["script"].replace(TO_END_THE_GAME, "press tie;choose End the game")
        assert player.do(script).sim.report() == step["report"]
        shown = player.obey() if AN_ORDER.search(player.screen) else player.screen
        assert REWORDED.get(step["shows"], step["shows"]) in shown


def test_a_new_version_of_one_file_leaves_the_others_and_its_own_past_readable(device, monkeypatch):
    files = device(tempo=99).start().win(1).do("wait 1s").files
    monkeypatch.setitem(layout.FILES, "settings", (4, 3, ("settings",)))
    player = device(files=files).menu("Volume").do("press 1;press play;wait 1s;power-cycle")
    assert (player.counts, player.files.names()) == ([26, 24], ["config", "game", "settings"])
    versions = {name: raw.split()[1] for name, raw in files.contents.items()}
    assert versions == {"config": b"3", "game": b"6", "settings": b"4"}
    assert player.sim.supervisor.config.settings.chosen == {"tempo": 99, "volume": 3}


@pytest.mark.parametrize("dealt", [False, True])
def test_the_largest_save_stays_inline(device, dealt):
    """Every option changed, 208 different cards, and every tally as long as two hours make it."""
    cards = [" ".join(card) for card in islice(product("whqest", repeat=3), 208)]
    rules = {"face_down": 5, "short": "lose", "everyone_joins": True, "equal_piles": True}
    player = device(cards=cards, device_deals=dealt, heats=1, time_limit=120, **rules).start(6)
    while not player.ask().sim.game.match.referee.war:
        player.tie(1, 2)
        player.sim.game.match.clock.elapsed_ms = 0
    game = player.sim.game
    game.match.first, game.match.clock.elapsed_ms, game.match.heat = 5, 7_100_000, 118
    game.match.referee.rounds, game.match.referee.wars = 4000, 400
    game.match.heat_wins = dict.fromkeys(game.match.seats, 20)
    game.return_to(game.snapshot()._replace(heat_start_ms=7_100_000))
    if dealt:
        game.kind.calls, game.kind.right_calls = 4400, 4300
    game.won_before = [12] * 6
    player.win(*[1] * (not dealt) * 6).do("press undo;" * 6 * (not dealt))
    player.options("Players").do("press 6;press play;wait 1s")
    assert 400 < len(player.files.contents["game"]) <= layout.INLINE_BYTES
    assert player.sim.report() == device(files=player.files).sim.report()


@given(st.integers(1, 208).flatmap(lambda size: st.permutations(range(size))), st.integers(0, 5))
def test_any_order_of_cards_comes_back(order, aside):
    in_play = bytes(order[aside:])
    packed = card_order.pack(in_play, len(order))
    assert card_order.unpack(packed, len(order)).startswith(in_play)
    assert len(packed) <= 167


@pytest.mark.parametrize("cards", [b"\0\1\1", b"\0\3", b"\0\1\2\0"])
def test_a_card_that_is_doubled_or_not_of_the_deck_is_never_saved(cards):
    with pytest.raises(ValueError, match="not one deck"):
        card_order.pack(cards, 3)
