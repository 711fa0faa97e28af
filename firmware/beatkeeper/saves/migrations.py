"""Brings an older file up to date, a step at a time. A step that was released is never changed."""

from binascii import a2b_base64

from ..hints import Any, Fields
from ..rules.games import seats_in_a_word
from . import card_order
from .deck_packing import names_text, packed
from .layout import require

_VERSION_3_WIDTH, _VERSION_3_NAME_BYTES = 6, 5
_VERSION_4_SET_BYTES = 19


def upgraded(name: str, version: int, data: Any) -> Fields:
    if version == 1 and isinstance(data, dict):  # it did not state its kind
        data = dict(data, kind=name)
    for files, brings_to, step in _STEPS:
        if name in files and version < brings_to:
            data = step(data)
    fields: Fields = data
    return fields


def _settings_with_a_lesson(data: Fields) -> Fields:
    return dict(data, part=1, closed=0)


def _deck_packed(data: Fields) -> Fields:
    """Versions 1 and 2 listed the cards as text. None before 4 had printed numbers."""
    if isinstance(data["cards"], list):
        return packed(data["stamp"], data["cards"])
    old, step = data["notes"].encode(), _VERSION_3_NAME_BYTES
    notes = names_text([old[start : start + step] for start in range(0, len(old), step)])
    return dict(data, notes=notes, width=_VERSION_3_WIDTH, numbered=[], chosen="custom")


def _drill_with_a_set(data: Fields) -> Fields:
    """A rhythm that was open in Tap it had no bars. Nobody had answered it, so another is asked."""
    cards = data["cards"] + bytes(data["chosen"] + data["trouble"]) + bytes(_VERSION_4_SET_BYTES)
    return dict(data, cards=cards, question=[] if data["name"] == "tap-it" else data["question"])


def _game_with_moves(data: Fields) -> Fields:
    """Before version 4, a game kept one move for UNDO, and no order."""
    if "undo" in data:
        data["moves"] = [dict(data.pop("undo"))]
    if "ahead" in data:
        calls = [f"{'w' if war else 'c'}:{who}:{called}" for war, who, called in data.pop("ahead")]
        data["undone"] = " ".join(calls)
    return data


def _game_with_named_fields(data: Any) -> Fields:
    """Version 1 was a list, in which `deck` is a dealt game's CRC32 or else 0.

    In a dealt game, `where` ends with the calls, the right ones, and the cards in base 64.
    """
    (game, size, down, short, everyone, even), table, deck, ms, where = data
    seats, first, limit, heats, counting = table
    stage, up, counts, pot, players, war, (drawn, rounds, wars), (heat, began, wins) = where[:8]
    require(len(where) == (11 if deck else 8) and len(wins) == len(seats))
    require(all(type(seat) is int and 1 <= seat <= 6 for seat in seats))
    require(players == [seat for seat, count in zip(seats, counts) if count or seat in players])
    fields = {
        "kind": "refereed" if counting else "chant-only",
        "game": game,
        "size": size,
        "down": down,
        "short": short,
        "all": everyone,
        "even": even,
        "first": first,
        "limit": limit,
        "heats": heats,
        "ms": ms,
        "stage": stage,
        "up": up,
        "seats": seats_in_a_word(seats),
        "counts": counts,
        "pot": pot,
        "spent": seats_in_a_word([seat for seat in players if not counts[seats.index(seat)]]),
        "drawn": drawn,
        "rounds": rounds,
        "wars": wars,
        "heat": heat,
        "began": began,
        "wins": wins,
    }
    if war:
        fighters, lays = war
        least = down + 1 if short == "lose" else 0
        require(fighters == [seat for seat, cards in zip(seats, lays) if cards >= least])
        require(len(lays) == len(seats))
        fields["war"] = "".join(["-" if cards < 0 else str(cards) for cards in lays])
    if deck:
        require(counting and 0 < deck < 1 << 32 and size <= 208)
        fields["kind"], fields["calls"], fields["right"] = "dealt", where[8], where[9]
        cards, rows = a2b_base64(where[10]), 2 * len(seats)
        require(sum(cards[:rows]) == len(cards) - rows)
        order = card_order.pack(cards[rows:], size)
        fields["cards"] = deck.to_bytes(4, "big") + cards[:rows] + order
    return fields


# The files that a step is for, and the version that it brings them to.
_STEPS = (
    (("game", "previous"), 2, _game_with_named_fields),
    (("game", "previous"), 4, _game_with_moves),
    (("settings",), 3, _settings_with_a_lesson),
    (("deck",), 4, _deck_packed),
    (("drill",), 4, _drill_with_a_set),
)
