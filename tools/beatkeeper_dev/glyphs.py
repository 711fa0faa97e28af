"""Packs the drawings in art/ into the firmware's glyph tables.

A drawing is a line of names above rows of '#' and '.', with glyphs side by side. The larger
fonts are the same drawings, enlarged with their diagonals filled in.
"""

import string
from pathlib import Path

import beatkeeper.graphics

Glyph = list[list[bool]]

ART = Path(__file__).with_name("art")
TARGET = Path(beatkeeper.graphics.__file__).with_name("glyphs.py")

_CAPITALS = string.ascii_uppercase + string.digits + ":!?-+/"
_SUITS = "♠♥♦♣"
_BYTES_PER_LINE = 22


def read_art(name: str) -> dict[str, Glyph]:
    glyphs: dict[str, Glyph] = {}
    for block in (ART / name).read_text(encoding="utf-8").strip().split("\n\n"):
        names, *rows = (line.split() for line in block.splitlines())
        for place, character in enumerate(names):
            glyphs[character] = [[dot == "#" for dot in row[place]] for row in rows]
    return glyphs


def enlarge(glyph: Glyph, scale: int) -> Glyph:
    def inked(x: int, y: int) -> bool:
        return 0 <= y < len(glyph) and 0 <= x < len(glyph[0]) and glyph[y][x]

    def dot(big_x: int, big_y: int) -> bool:
        (x, part_x), (y, part_y) = divmod(big_x, scale), divmod(big_y, scale)
        return inked(x, y) or any(
            inked(x + dx, y) and inked(x, y + dy) and not inked(x + dx, y + dy)
            for dx, from_side in ((-1, part_x), (1, scale - 1 - part_x))
            for dy, from_edge in ((-1, part_y), (1, scale - 1 - part_y))
            if from_side + from_edge < scale - 1
        )

    width, height = len(glyph[0]) * scale, len(glyph) * scale
    return [[dot(x, y) for x in range(width)] for y in range(height)]


def pack(glyph: Glyph) -> bytes:
    """The display's own order: bands of eight rows, a byte per column, lowest bit on top."""
    return bytes(
        sum(row[x] << bit for bit, row in enumerate(glyph[top : top + 8]))
        for top in range(0, len(glyph), 8)
        for x in range(len(glyph[0]))
    )


def _table(name: str, art: dict[str, Glyph], characters: str, rows: int, scale: int) -> str:
    glyphs = [enlarge(art[character][:rows], scale) for character in characters]
    widths = bytes(len(glyph[0]) for glyph in glyphs)
    return (
        f'{name} = (\n    {rows * scale},\n    "{characters}",\n'
        f"{_literal(widths)},\n{_literal(b''.join(map(pack, glyphs)))},\n)\n"
    )


def _literal(data: bytes) -> str:
    lines = (
        data[start : start + _BYTES_PER_LINE] for start in range(0, len(data), _BYTES_PER_LINE)
    )
    return "\n".join('    b"' + "".join(f"\\x{byte:02x}" for byte in line) + '"' for line in lines)


def source() -> str:
    text, notes = read_art("text.txt"), read_art("notes.txt")
    tables = (
        _table("SMALL", text, "".join(text), 8, 1),
        _table("MEDIUM", text, _CAPITALS + _SUITS, 7, 2),
        _table("LARGE", text, _CAPITALS + _SUITS, 7, 3),
        _table("HUGE", text, _CAPITALS, 7, 4),
        _table("NOTES", notes, "".join(notes), 14, 1),
        _table("BIG_NOTES", notes, "".join(notes), 14, 2),
    )
    heading = (
        '"""Made by `make docs` from the drawings in tools/beatkeeper_dev/art: edit those.\n\n'
        'Each table is (height, characters, widths, columns).\n"""\n'
    )
    return "\n".join((heading, *tables))


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8", newline="\n")
