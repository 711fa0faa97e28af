"""Joining and leaving, against the rule worked one card at a time."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beatkeeper.rules.referee import reseated


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({1: 25, 2: 25}, {1: 17, 2: 17, 3: 16}),
        ({1: 26, 2: 26}, {1: 17, 2: 18, 3: 17}),
        ({1: 45, 2: 5}, {1: 29, 2: 5, 3: 16}),
        ({1: 30, 2: 0, 3: 20}, {1: 17, 2: 0, 3: 17, 4: 16}),
        ({1: 17, 2: 17, 3: 17}, {2: 26, 3: 25}),
        ({1: 5, 2: 40, 3: 5}, {2: 40, 3: 10}),
        ({1: 20, 2: 0, 3: 15, 4: 15}, {2: 0, 3: 25, 4: 25}),
        ({1: 30, 2: 20}, {1: 25, 3: 25}),
    ],
)
def test_worked_examples(before, after):
    assert reseated(before, sorted(after)) == after


@given(st.lists(st.integers(1, 40), min_size=2, max_size=5), st.sets(st.integers(2, 6), min_size=1))
def test_no_card_is_lost_and_nobody_is_put_out(piles, others):
    after = reseated(dict(enumerate(piles, 1)), sorted({1, *others}))
    assert sum(after.values()) == sum(piles)
    assert all(after[seat] for seat in after if seat <= len(piles))
