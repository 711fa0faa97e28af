"""The results in a box's files, and handing them in. The web page runs this too, on MicroPython."""

import json

from beatkeeper.saves.layout import RESULTS, VOLUME
from beatkeeper.saves.results import numbered_files
from beatkeeper.saves.storage import DEVICE, Store, decode, encode
from beatkeeper.saves.volumes import NEW, SHORT_FORMS, START

from .labels import labels_in
from .rows import rows_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from beatkeeper.hardware.board import Files

    from .rows import Games, Row

_ALL = 1 << 24
_NO_DEVICE = {"id": "", "fetched": 0, "earlier": []}


class Ledger:
    """A file that cannot be read costs only its own games. It is set aside, so give this a copy."""

    def __init__(self, files: "Files") -> None:
        store = Store(files)
        self.games: Games = {}
        self.faults: list[str] = []
        for name in numbered_files(store, VOLUME):
            self._take_volume(name, files)
        for name in numbered_files(store, RESULTS):
            self.games.update(store.load(name, _games, upgrade=True) or {})
        self._device = store.load(DEVICE, _device, upgrade=True) or _device(_NO_DEVICE)
        self.labels = labels_in(store)
        self.labels["device"] = self.labels["device"] or self._device["id"]
        notices = [str(notice) for notice in store.notices]  # in the page, some are keys
        self.faults += [notice.lower() for notice in notices if notice.startswith("Saved")]

    def rows(self, one_class: "Sequence[int]" = ()) -> "list[Row]":
        """Given the lessons of `one_class`, it lists only those, and takes a seat for one pupil."""
        rows = rows_of(self.games, self.labels, one_class)
        for last, name in reversed(self._device["earlier"]):
            for row in [row for row in rows if row["game_number"] <= last]:
                row["device"] = name
        return rows

    def receipt(self, is_whole: bool = True) -> bytes:
        """The file `device` that closes these results. Only a whole copy lets the box drop them."""
        fetched = self._last() if is_whole else self._device["fetched"]
        data = {"kind": DEVICE, "id": self.labels["device"], "handed_in": self._last()}
        return encode(dict(data, fetched=fetched, earlier=self._device["earlier"]))

    def go_on_as(self, device: str) -> None:
        """For a copy of a box, whose later results must not be taken for those of the first."""
        self._device["earlier"].append([self._last(), self.labels["device"]])
        self.labels["device"] = device

    def _last(self) -> int:
        return max([0] + list(self.games))

    def _take_volume(self, name: str, files: "Files") -> None:
        is_whole = True
        try:
            packed = files.read(name, _ALL).split(bytes([START]))[1:] or [b""]
        except ValueError:  # a browser's item that is not hex
            packed = [b""]
        for each in packed:
            try:
                self.games.update(_games(decode(_unpacked(each))))
            except (ValueError, LookupError, TypeError):
                is_whole = False
        if not is_whole:
            self.faults.append(f"saved {name} damaged")


def _unpacked(packed: bytes) -> bytes:
    known: list[bytes] = []
    words, at = [], 0
    while at < len(packed):
        place, at = packed[at], at + 1
        if place == NEW:
            end = packed.index(b",", at)
            known.append(packed[at:end])
            place, at = len(known) - 1, end + 1
        words.append(known[place])
    raw = b",".join(words)
    for long, short in SHORT_FORMS:
        raw = raw.replace(short, long)
    return raw


def _games(data: dict[str, bytes]) -> "Games":
    lines = [line.decode().split(" ", 1) for line in data["lines"].split(b"\n")]
    games = {int(number): json.loads(game) for number, game in lines}
    rows_of(games, {"device": "", "days": []})  # so that a file which makes no rows is damaged
    return games


def _device(data: "Any") -> "dict[str, Any]":
    earlier = [[int(last), str(name)] for last, name in data["earlier"]]
    return {"id": str(data["id"]), "fetched": int(data["fetched"]), "earlier": earlier}
