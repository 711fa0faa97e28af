"""The check behind `make api` tells a break from a harmless change."""

import griffe
import pytest

from beatkeeper_dev.released.api import breaks, keep_only, page_faults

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


def page(released, added):
    return (
        f"\n## Released modules\n| `box` | {released} |\n"
        f"\n## Added on purpose\n| `box.new` | {added} |\n"
    )


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (page("`old`", "`Thing`"), []),
        (page("", "`Thing`"), ["leaves out box.old"]),
        (page("`old`", "`Thing`, `Other`"), ["offers box.new.Other, which does not exist"]),
        (page("`old`, `new`", ""), ["says that box.new was released"]),
    ],
)
def test_the_page_must_hold_all_that_was_released_and_nothing_that_is_missing(text, faults):
    modules = {"old.py": "LIMIT = 1", "new.py": "class Thing: ..."}
    with griffe.temporary_visited_package("box", modules) as box:
        found = list(page_faults(text, box.modules_collection, {"box.old": {"LIMIT"}}))
    assert all(words in fault for words, fault in zip(faults, found, strict=True))


def test_of_a_release_with_a_page_only_what_it_offered_is_guarded():
    with (
        griffe.temporary_visited_package("box", {"new.py": "OFFERED = OURS = 1"}) as old,
        griffe.temporary_visited_package("box", {"new.py": ""}) as new,
    ):
        keep_only(old, {"box.new.OFFERED"})
        [found] = breaks(old, new)
    assert "OFFERED" in found
