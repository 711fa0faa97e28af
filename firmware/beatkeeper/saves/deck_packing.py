"""Makes the fields of a deck's file. The host does it; the device, only for an older file."""

from binascii import crc32

from ..hints import Fields
from ..rules.games import MAX_CARDS
from ..rules.packed_deck import NAME_BYTES
from .layout import require


def packed(stamp: str, cards: "list[tuple[str, int]]") -> Fields:
    """`cards` are [notes, copies], as versions 1 and 2 of the file had them."""
    require(all(0 <= copies <= MAX_CARDS for _, copies in cards))
    require(sum(copies for _, copies in cards) <= MAX_CARDS)
    code_of: dict[bytes, int] = {}
    codes, fingerprint = bytearray(), 0
    width = 1 + max(card.count(" ") for card, _ in cards)
    for card, copies in cards:
        face = card.encode()
        row = bytes([code_of.setdefault(note, len(code_of) + 1) for note in face.split(b" ")])
        for _ in range(copies):
            fingerprint = crc32(b"," + face if codes else face, fingerprint)
            codes += row + bytes(width - len(row))
    return {
        "kind": "deck",
        "stamp": stamp,
        "chosen": "custom",
        "notes": names_text(sorted(code_of, key=lambda note: code_of[note])),
        "width": width,
        "numbered": [],
        "crc": fingerprint,
        "cards": bytes(codes),
    }


def names_text(names: list[bytes]) -> str:
    require(all(len(name) <= NAME_BYTES for name in names))
    return b"".join([name + b"_" * (NAME_BYTES - len(name)) for name in names]).decode()
