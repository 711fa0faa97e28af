"""A sample of what `make fairness` measures, with simulated pupils."""

import pytest

from beatkeeper_dev.pupils import trials
from beatkeeper_dev.pupils.claims import CLAIMS, CLASS_CLAIMS
from beatkeeper_dev.pupils.minds import Pupil
from beatkeeper_dev.pupils.table import PupilsTable


@pytest.mark.slow
@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim.words)
def test_a_sample_of_tables_meets_each_target(claim):
    cases = [case for seed in range(claim.sample) for case in claim.trial(seed)]
    assert claim.least <= 100 * sum(cases) / len(cases) <= claim.most


@pytest.mark.slow
@pytest.mark.sampled(3)
@pytest.mark.parametrize("claim", CLASS_CLAIMS[1:] + CLASS_CLAIMS[:1], ids=lambda it: it.words)
def test_one_class_meets_each_target(claim):
    cases = claim.trial(0)
    assert claim.least <= 100 * sum(cases) / len(cases) <= claim.most


def test_the_command_names_the_idea_and_the_weak_notes(device, command, tmp_path):
    player = device(deck="level-3")
    table = PupilsTable(player.sim, [Pupil("ignores dots"), Pupil(), trials.GUESSER], seed=0)
    table.open(trials.LONGER)
    for _ in range(2):
        table.play_a_set()
    for name, raw in player.do("wait 1s").files.contents.items():
        (tmp_path / name).write_bytes(raw)
    heading, muddled, right, guesser = command("results", "--data", tmp_path)[1].splitlines()
    assert heading.startswith("game 1, level-3, which is longer, ")
    assert "dot " in muddled
    assert muddled.endswith("probably ignores dots")
    assert (right, "probably" in guesser) == ("  Seat 2: scored 20 of 20", False)
