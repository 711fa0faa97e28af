"""Room for a school year of results. Older files are packed into volumes, which no box reads.

A block of flash for each file would not fit, and nor would their names in memory. A file is packed
as START, and then a byte for each of the words between its commas: that word's place among the
new ones so far, or else NEW, the word and a comma. Before that, SHORT_FORMS are put in.
"""

from ..words import phrase
from .layout import RESULTS, VOLUME
from .results import IN_A_FILE, OLD_FILES, device_mark, file_of, lines_in, numbered_files
from .storage import DEVICE, Store

START, NEW = 254, 255  # no results file has such a byte
SHORT_FORMS = ((b",0,0,0,0", b"\x01"), (b",0,0", b"\x02"))
_FULL = phrase("Full. Fetch the results")
_IN_A_VOLUME = 100
_MOST_VOLUMES = 21  # 2,000 results, and the volume that is being filled
_OPEN_FILES = 2  # the newest, in which a game or a drill may still change its line


def make_room(store: Store, chance: int) -> bool:
    """Before a result begins. False, with a notice, if that would cost an unfetched one."""
    if DEVICE not in store.names():
        data = {"kind": DEVICE, "id": f"b{chance:x}", "handed_in": 0, "fetched": 0, "earlier": ()}
        store.save(DEVICE, data)
    for name in numbered_files(store, RESULTS)[:-_OPEN_FILES]:
        batch = int(name[len(RESULTS) :]) - OLD_FILES - 1
        if batch >= 0:
            lines = store.load(name, lines_in, upgrade=True)
            volume = VOLUME + str(batch * IN_A_FILE // _IN_A_VOLUME + 1)
            if lines:
                _discard(store, name, volume, _packed(file_of(lines)))
            break  # one at a time is enough to catch up, and keeps nobody waiting
    for name in numbered_files(store, VOLUME)[:-_MOST_VOLUMES]:
        if int(name[len(VOLUME) :]) * _IN_A_VOLUME - 1 > device_mark(store, "fetched"):
            if _FULL not in store.notices:
                store.notices.append(_FULL)
            return False
        _discard(store, name)
    return True


def _discard(store: Store, name: str, volume: str = "", raw: bytes = b"") -> None:
    """Only once `raw` is on the end of any `volume`. The last to be discarded lingers."""
    store.may_have_erased = True
    try:
        if volume:
            store.files.append(volume, raw)
        store.files.rename(name, "discarded.tmp")  # a board's files cannot be removed
    except OSError:
        return  # the file stays, and the next save says that the flash has failed


def _packed(raw: bytes) -> bytes:
    for long, short in SHORT_FORMS:
        raw = raw.replace(long, short)
    packed, start = bytearray([START]), 0
    places: dict[bytes, int] = {}
    while start < len(raw):  # a list of all its words would take 30 KB
        end = raw.find(b",", start)
        word = raw[start:end] if end >= 0 else raw[start:]
        start += len(word) + 1
        packed.append(places.get(word, NEW))
        if word not in places:
            packed += word + b","
            if len(places) < START:
                places[word] = len(places)
    return bytes(packed)
