"""Whatever the host accepts, the device opens."""

import tempfile
from itertools import combinations, product
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from beatkeeper.hardware.pins import HEADER_GPIOS, PINS
from beatkeeper.rules.games import MAX_CARDS
from beatkeeper.rules.values import MAX_NOTES, NOTE_LETTERS
from beatkeeper.saves import storage
from beatkeeper.setting_table import BY_KEY
from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.install.provision import read_inputs
from beatkeeper_tools.sim.memory import MemoryFiles
from player import Player

NOTES = list(map("".join, product(NOTE_LETTERS, ("", ".", ".."), ("", "r", "3", "r3"))))
LONGEST = [" ".join(f"{n}..r3" for n in card) for card in product("bwh", repeat=6)]
EVERY_NOTE = [" ".join((NOTES * 2)[place : place + MAX_NOTES]) for place in range(len(NOTES))]
BEAMED_AND_TIED = [  # every spelling of a note that has a flag
    f"[{n}~ {n}~ {n}~] [{n} {n}] {n}" for n in NOTES if n[0] in "est" and "r" not in n
]
SDA_PINS = (
    (0, 4, 8, 12, 16, 20, 28),
    (2, 6, 10, 14, 18, 22, 26),
)  # by bus; SCL is the next GP

cards = st.lists(st.sampled_from(NOTES), min_size=1, max_size=MAX_NOTES).map(" ".join)
decks = st.lists(st.tuples(cards, st.integers(0, 8)), min_size=6, max_size=40)


def values_of(setting):
    if isinstance(setting.default, bool):
        return st.booleans()
    words = [st.just(word) for word in setting.words]
    return st.one_of([*words, st.integers(*setting.span[:2])] if setting.span else words)


choices = st.fixed_dictionaries(  # a lesson's first part would overrule some of the others
    {}, optional={key: values_of(s) for key, s in BY_KEY.items() if key != "part_1"}
)
moves = st.dictionaries(st.sampled_from(list(PINS)), st.sampled_from(HEADER_GPIOS), max_size=2)


def accepted(config, deck):
    with tempfile.TemporaryDirectory() as scratch:
        paths = Path(scratch, "config.toml"), Path(scratch, "deck.csv")
        paths[0].write_text(config)
        paths[1].write_text("notes,copies\n" + "".join(f"{card},{n}\n" for card, n in deck))
        return read_inputs(*paths)


def faults_in(deck, pins):
    """What a refusal may say: only what is wrong, by the Pico's own pinout."""
    total, sda, scl = sum(copies for _, copies in deck), pins["sda"], pins["scl"]
    for (one, gpio), (other, its_gpio) in combinations(pins.items(), 2):
        if gpio == its_gpio:
            yield f"GP{gpio} is used by both {one} and {other}"
    if not any(sda in sdas for sdas in SDA_PINS):
        yield f"GP{sda} cannot be sda"
    elif not any(sda in sdas and scl - 1 in sdas for sdas in SDA_PINS):
        yield f"GP{scl} cannot be scl"
    if total < 6:
        yield f"deck.csv: it has {total} cards?"
    if total > MAX_CARDS:
        yield f"deck.csv.* {MAX_CARDS}"


@pytest.mark.slow
@settings(max_examples=60)
@given(decks, choices, moves)
@example([(card, 1) for card in LONGEST[:MAX_CARDS]], {"device_deals": True}, {})
@example([(card, 2) for card in EVERY_NOTE], {"device_deals": True}, {})
@example([(card, 1) for card in BEAMED_AND_TIED], {"all_answer": True}, {})
@example([("q", MAX_CARDS)], {"device_deals": True}, {})
@example([("q", MAX_CARDS), ("h", 1)], {}, {})
@example([("q", 5)], {}, {})
@example([("q", 6)], {}, {"sda": 26, "scl": 27})
@example([("q", 6)], {}, {"sda": 3})
@example([("q", 6)], {}, {"scl": 27})
@example([("q", 6)], {}, {"led": 6})
def test_any_accepted_deck_and_config_open_and_their_game_outlasts_a_power_cut(deck, chosen, pins):
    lines = [f'{key} = "{value}"' for key, value in chosen.items()]
    lines += ["[pins]", *(f"{name} = {gpio}" for name, gpio in pins.items())]
    if faults := "|".join(faults_in(deck, PINS | pins)):
        with pytest.raises(UserError, match=faults):
            accepted("\n".join(lines), deck)
        return
    config, cards = accepted("\n".join(lines), deck)
    player = Player(files=MemoryFiles(data_files(config, cards)))
    opened = player.sim.supervisor.config
    assert sorted(opened.rhythms) == sorted(card.notes for card in cards)
    assert opened.pins == PINS | pins
    assert all(getattr(opened.settings, key) == chosen[key] for key in chosen.keys() - {"deck"})
    assert "paus" in player.start(6).do("wait 3s;power-cycle").screen.lower()
    assert not any("kept" in name for name in player.files.contents)


def test_the_longest_deck_that_the_first_release_installed_opens(device):
    deck = {"stamp": "old", "cards": [[card, 1] for card in LONGEST[:MAX_CARDS]]}
    player = device(files=MemoryFiles({"deck": storage.encode(deck)}))
    assert list(player.sim.supervisor.config.rhythms) == LONGEST[:MAX_CARDS]


@pytest.mark.parametrize(
    "changes",
    [
        {"cards": b""},
        {"cards": b"\1" * 5, "numbered": []},
        {"cards": b"\1" * 209},
        {"cards": b"\1\0" * 19 + b"\1", "width": 2},
        {"cards": b"\1" * 13 * 18, "width": 13},
        {"cards": b"\3" * 18},
        {"width": 0},
        {"numbered": [18]},
        {"cards": bytes(54)},
        {"notes": "x_____h_____"},
        {"notes": "q...__h_____"},
        {"notes": 7},
    ],
)
def test_a_packed_deck_that_no_host_would_make_is_set_aside(device, changes):
    good = storage.decode(device(cards=["q", "h"] * 9).files.contents["deck"])
    files = MemoryFiles({"deck": storage.encode(good | changes)})
    assert "Saved deck damaged" in device(files=files).screen
