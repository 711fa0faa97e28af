"""Boxes, fetched by the desk week after week."""

import pytest

from beatkeeper_dev.pupils.minds import Pupil
from beatkeeper_dev.pupils.table import PupilsTable
from beatkeeper_tools.record.sources import as_a_new_box
from beatkeeper_tools.sim.memory import MemoryFiles


def fetch(teacher, player, date, takes_the_receipt=True):
    files = {name: raw.hex() for name, raw in player.files.contents.items()}
    reply = teacher.act("collect.from_a_box", box={"files": files})
    if takes_the_receipt:
        player.files.contents |= {n: bytes.fromhex(raw) for n, raw in reply.for_the_box.items()}
    player.do("power-cycle")
    if date:
        teacher.press("Save", table=1, date=date)
    return reply


def in_a_drill(player):
    table = PupilsTable(player.sim, [Pupil()], seed=1)
    table.open("Which is longer?")
    return table


def answer(player, times):
    player.do("press play;" + "until Look first;until A [;wait .3s;press 1;until Right: ;" * times)


@pytest.mark.parametrize("is_older", [False, True])
def test_a_box_that_stays_in_its_drill_gives_each_weeks_answers_once(teacher, device, is_older):
    player = device()
    table = in_a_drill(player)
    for date in ("2027-01-11", "2027-01-18", "2027-01-25"):
        score = table.play_a_set()
        fetch(teacher, player.do("wait 1s"), date, takes_the_receipt=not is_older)
        assert teacher.scores(since=date) == {"Ada": (10, 10)}
    assert (teacher.scores(), score) == ({"Ada": (30, 30)}, {1: 30 if is_older else 10})
    assert "had all of these" in fetch(teacher, player, "").said[0]


def test_a_box_that_is_unplugged_in_mid_set_closes_at_what_was_fetched(teacher, device, results):
    player = device()
    in_a_drill(player)
    for date, times in (("2027-01-11", 3), ("2027-01-18", 2)):
        answer(player, times)
        fetch(teacher, player.do("wait 1s"), date)
    assert [row["answers"] for row in results(player.do("wait 1s"))] == ["3", "2"]
    assert teacher.scores()["Ada"][1] == 5


def test_a_game_that_is_fetched_goes_on_as_a_new_result(teacher, device, results):
    player = device(all_answer=True, tempo=300).start()
    for date in ("2027-01-11", "2027-01-18"):
        player.do("until Longest?;press 1").until("Right!", "Wrong:")
        fetch(teacher, player.do("wait .6s"), date)
        player.do("wait 3s;press play")
    rows = results(player)
    assert [(row["game_number"], row["answers"]) for row in rows[::2]] == [("1", "1"), ("2", "1")]


def test_a_spare_box_adds_to_the_first(teacher, device):
    for seed, times in ((1, 3), (2, 5)):
        player = device(seed=seed, table="Table 1")
        in_a_drill(player)
        answer(player, times)
        fetch(teacher, player.do("wait 1s"), "2027-01-11")
    teacher.press("All of them are this table's")
    assert teacher.scores()["Ada"][1] == 8


def test_a_spare_that_was_restored_from_a_backup_shares_only_the_backups_results(teacher, device):
    first = device()
    in_a_drill(first).play_a_set()
    fetch(teacher, first.do("wait 1s"), "2027-01-11")
    spare = device(files=MemoryFiles(as_a_new_box(first.files.contents)))
    for player, date in ((first, "2027-01-18"), (spare, "2027-01-25")):
        PupilsTable(player.sim, [Pupil()], seed=1).play_a_set()
        assert "1 new result" in fetch(teacher, player.do("wait 1s"), date).said[0]
    assert teacher.scores() == {"Ada": (30, 30)}
