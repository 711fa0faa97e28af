"""Turns a version 1 file into version 2. Frozen: released boxes have written these files.

Settings, config and deck had today's fields, but no `kind`. A game was
    [[game, size, down, short, all, even], [seats, first, limit, heats, counting], deck, ms, where]
in which `deck` is a dealt game's CRC32 or else 0, and `where` is
    [stage, up, counts, pot, players, 0 or [fighters, lays], [drawn, rounds, wars],
     [heat, began, wins]]
followed, in a dealt game, by calls, right, and the lengths and cards of its rows in base 64.
"""

from binascii import a2b_base64

from . import card_order
from .layout import require, seats_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def upgraded(name: str, data: "Any") -> "dict[str, Any]":
    if name in ("game", "previous"):
        return _game(data)
    require(isinstance(data, dict))
    return dict(data, kind=name)


def _game(data: "Any") -> "dict[str, Any]":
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
        "seats": seats_text(seats),
        "counts": counts,
        "pot": pot,
        "spent": seats_text([seat for seat in players if not counts[seats.index(seat)]]),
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
