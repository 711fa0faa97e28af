"""The check behind `make api` tells a break from a harmless change."""

import griffe
import pytest

from beatkeeper_dev.released.api import breaks

RELEASED = "LIMIT = 1\nclass Base: ...\nclass Screen(Base): ...\n"


def breaks_in(source):
    with (
        griffe.temporary_visited_module(RELEASED) as old,
        griffe.temporary_visited_module(source) as new,
    ):
        return breaks(old, new)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("LIMIT = 1", "LIMIT = 2"),
        ("class Screen(Base)", "class _Between(Base): ...\nclass Screen(_Between)"),
    ],
)
def test_a_harmless_change_passes(before, after):
    assert breaks_in(RELEASED.replace(before, after)) == []


@pytest.mark.parametrize(
    ("before", "after", "cause"),
    [
        ("LIMIT", "MOST", "Public object was removed"),
        ("Screen(Base)", "Screen", "Base class was removed"),
        ("class Screen(Base)", "class _Other: ...\nclass Screen(_Other)", "Base class was removed"),
    ],
)
def test_a_break_is_named(before, after, cause):
    [found] = breaks_in(RELEASED.replace(before, after))
    assert cause in found
