"""A school year of results on one box."""

import random

import pytest

from beatkeeper.saves import results as saved
from beatkeeper.saves import volumes
from beatkeeper.saves.config_reader import read_config
from beatkeeper.saves.storage import Store
from beatkeeper_tools.results.ledger import Ledger
from beatkeeper_tools.sim.memory import MemoryFiles
from school_year import a_drill, school_year

FULL = "Full. Fetch the results"


@pytest.fixture(scope="module")
def year():
    return school_year()


def drilled(player):
    player.do("press 1;hold tie 1s").choose("Which is longer?")
    return player.do("press play;wait .5s")


def test_every_result_comes_back_and_the_largest_kind_leaves_room_for_an_upgrade(year):
    games, chance = Ledger(MemoryFiles(year)).games, random.Random(1)
    assert list(games) == list(range(1, len(games) + 1))
    assert [game["pupils"] for game in games.values()] == [a_drill(chance)["pupils"] for _ in games]
    blocks = sum(len(raw) // 4000 + 1 for raw in year.values())
    assert (len(games) >= 2000, len(year) < 30, blocks * 4 < 800) == (True, True, True)


@pytest.mark.parametrize("is_whole", [False, True])
def test_a_full_box_says_so_before_a_drill_until_it_is_fetched(device, year, is_whole):
    player = drilled(device(files=MemoryFiles(year)))
    assert FULL in player.screen
    ledger = Ledger(MemoryFiles(player.files.contents))
    assert min(ledger.games) == 1
    player.files.contents["device"] = ledger.receipt(is_whole)
    screen = player.do("power-cycle;press play;wait .5s").screen
    assert ("Look first" in screen, FULL in screen) == (is_whole, not is_whole)
    games = Ledger(MemoryFiles(player.files.contents)).games
    assert (min(games), len(games) >= 2000) == (100 if is_whole else 1, True)


def test_a_full_box_deals_no_marked_game_but_any_other(device, year):
    marked = device(files=MemoryFiles(year), all_answer=True).do("press 1;press 2;press play")
    assert FULL in marked.screen
    assert "Who won?" in device(files=MemoryFiles(year)).start().ask().screen


def test_a_cut_at_any_step_of_packing_loses_and_doubles_nothing():
    files = MemoryFiles(school_year(40))
    store, chance, cuts = Store(files), random.Random(2), []
    for number in range(41, 56):  # as a box that has just been upgraded has them
        store.write(*saved.with_line(store, number, read_config(store), a_drill(chance)))
    wanted, rename = Ledger(MemoryFiles(files.contents)).games, files.rename
    files.rename = lambda *names: (cuts.append(dict(files.contents)), rename(*names))
    for _ in range(5):
        volumes.make_room(store, 1)
    assert len(cuts) >= 3
    for contents in cuts:
        volumes.make_room(Store(after := MemoryFiles(contents)), 1)
        assert Ledger(after).games == wanted


def test_a_game_whose_line_is_packed_away_is_not_listed_again(device):
    player = device(all_answer=True, tempo=300).start()
    player.do("until Longest?;press 1").until("Right!", "Wrong:").do("press play;wait 2s")
    store, chance = Store(player.files), random.Random(1)
    for number in range(2, 17):
        volumes.make_room(store, 1)
        store.write(*saved.with_line(store, number, read_config(store), a_drill(chance)))
    assert "results6" not in player.do("power-cycle;wait 3s").files.contents
    player.do("press play;until Longest?;press 1").until("Right!", "Wrong:").do(
        "press play;wait 2s"
    )
    games = Ledger(MemoryFiles(player.files.contents)).games
    assert [games[number]["seats"][0][1] for number in (1, 17)] == [1, 1]


def test_damage_to_a_volume_costs_five_results_and_is_reported():
    files = school_year(40)
    files["volume1"] = files["volume1"][:300] + files["volume1"][310:]
    ledger = Ledger(MemoryFiles(files))
    assert (list(ledger.games), ledger.faults) == (list(range(5, 41)), ["saved volume1 damaged"])
