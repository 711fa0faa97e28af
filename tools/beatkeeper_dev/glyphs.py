"""Packs the drawings in art/ into the firmware's glyph tables.

A drawing is a line of names above rows of '#' and '.', with glyphs side by side. The larger
fonts are the same drawings, enlarged with their diagonals filled in.
"""

import string
from itertools import product
from pathlib import Path

import beatkeeper.graphics
from beatkeeper.rules.games import VARIANTS
from beatkeeper.words import LANGUAGES
from beatkeeper_tools.common.language import speaking, tr

Glyph = list[list[bool]]

ART = Path(__file__).with_name("art")
GRAPHICS = Path(beatkeeper.graphics.__file__).parent

_SUITS = "♠♥♦♣"
# The codes are those in canvas.py, which cannot be imported before its glyphs exist.
_AS_CODES = str.maketrans(_SUITS + "▲▼✓…★□", "\x01\x02\x03\x04\x05\x06\x07\x08\x0e\x7f")
_NO_GLYPH = "□"
_ONLY_SMALL = "▲▼✓…□<>&()"
_OVER_NEXT = "^"  # a triplet's 3 that takes no room, as it sits above the next note's head
_BEAMED_RIGHT, _STUB = "ijk", 2  # the stubs of their beams reach over what follows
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


def pack(glyph: Glyph, cell_width: int) -> bytes:
    """The display's own order: bands of eight rows, a byte per column, lowest bit on top."""
    return bytes(
        sum((x < len(row) and row[x]) << bit for bit, row in enumerate(glyph[top : top + 8]))
        for top in range(0, len(glyph), 8)
        for x in range(cell_width)
    )


def _shouted() -> str:
    """The huge font has only the chants' letters, for memory. Other text falls back a size."""
    letters = set("WAR!")
    for language, variant in product(LANGUAGES, VARIANTS):
        with speaking(language):
            letters.update(tr(" ".join(variant.chant)), tr(" ".join(variant.tie_chant)))
    return "".join(sorted(letters - {" "}))


def _table(
    name: str, art: dict[str, Glyph], characters: str, rows: int, scale: int, codes: int = 256
) -> str:
    glyphs = [enlarge(art[character][:rows], scale) for character in characters]
    places, widths = bytearray(codes), bytearray(codes)
    if _NO_GLYPH in characters:
        first = ord("!")
        places[first:] = [characters.index(_NO_GLYPH) + 1] * (codes - first)
        widths[first:] = [len(art[_NO_GLYPH][0])] * (codes - first)
    if codes > ord(" "):
        widths[ord(" ")] = (1 if _OVER_NEXT in characters else 2) * scale
    for place, character in enumerate(characters.translate(_AS_CODES)):
        places[ord(character)] = place + 1
        widths[ord(character)] = 0 if character == _OVER_NEXT else len(glyphs[place][0])
        if _OVER_NEXT in characters and character in _BEAMED_RIGHT:
            widths[ord(character)] -= _STUB * scale
    cells = b"".join(pack(glyph, max(widths)) for glyph in glyphs)
    parts = ",\n".join(_literal(bytes(part)) for part in (places, widths, cells))
    return f"{name} = (\n    {rows * scale},\n{parts},\n)\n"


def _literal(data: bytes) -> str:
    lines = (
        data[start : start + _BYTES_PER_LINE] for start in range(0, len(data), _BYTES_PER_LINE)
    )
    return "\n".join('    b"' + "".join(f"\\x{byte:02x}" for byte in line) + '"' for line in lines)


def sources() -> dict[Path, str]:
    """The notes have a file of their own, as most games never load them."""
    text, notes = read_art("text.txt"), read_art("notes.txt")
    pictures = {chr(n): art for n, art in enumerate(read_art("pictures.txt").values(), 1)}
    # The commonest lie together, so that a message is read from few blocks of the flash.
    in_order = dict.fromkeys(string.digits + ":" + string.ascii_lowercase + "".join(text))
    medium = "".join(letter for letter in in_order if letter not in _ONLY_SMALL)
    files = {
        "glyphs.py": (
            _table("SMALL", text, "".join(text), 8, 1),
            _table("MEDIUM", text, medium, 8, 2),
            _table("LARGE", text, string.digits + "JQKA" + _SUITS, 7, 3),
            _table("HUGE", text, string.digits + _shouted(), 7, 4),
            _table("PICTURES", pictures, "".join(pictures), 28, 1, len(pictures) + 1),
        ),
        "note_glyphs.py": (
            _table("NOTES", notes, "".join(notes), 13, 1, 128),
            _table("BIG_NOTES", notes, "".join(notes), 13, 2, 128),
            _table("HUGE_NOTES", notes, "".join(notes), 13, 3, 128),
        ),
    }
    heading = (
        '"""Made by `make words` from the drawings in tools/beatkeeper_dev/art: edit those.\n\n'
        'Each table is (height, places, widths, cells).\n"""\n'
    )
    return {GRAPHICS / name: "\n".join((heading, *tables)) for name, tables in files.items()}


if __name__ == "__main__":
    for path, source in sources().items():
        path.write_text(source, encoding="utf-8", newline="\n")
