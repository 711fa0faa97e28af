"""Compiles the firmware to the files that go on a board."""

import ast
from binascii import crc32
from collections import Counter
from pathlib import Path, PurePosixPath

from .bytecode import bytecode
from .firmware import PACKAGE, WORDS, main_source
from .folding import folded, keywords_in, with_keys, with_stock_parameters
from .numbering import shared_names, with_numbered_names

_LOOSE = ("__init__", "archive", "alarm")  # needed without the archive
_ARCHIVE, _MOUNT_POINT = "modules.bin", "/.bk"
_BUCKETS, _ENTRY_BYTES = 64, 7
_TALLEST_IN_MEMORY = 13
_TOOLS = Path(__file__).parents[1]
_CALLERS = (_TOOLS / "sim", _TOOLS / "web/in_page")  # the web page runs these on the build


def board_files() -> dict[str, bytes]:
    """The package as it is installed. `beatkeeper.archive` describes the archive.

    It is bytecode only, which every supported MicroPython and chip loads.
    It is kept small: folded, with no line numbers, and named as it is mounted.
    """
    table = WORDS.read_bytes()
    files, members = {}, {f"/{WORDS.name}": table}
    callers = [path.read_text("utf-8") for folder in _CALLERS for path in folder.rglob("*.py")]
    sources = _sources()
    callers.append(main_source().decode())
    keywords = frozenset[str]().union(*map(keywords_in, [*sources.values(), *callers]))
    shared = shared_names(tuple(sources.values()), tuple(callers))
    for path, text in sources.items():
        inner = PurePosixPath(f"/{path}.mpy")
        package = ".".join([PACKAGE.name, *inner.parent.parts[1:]])
        if path.endswith("glyphs"):
            text, cells = _without_large_cells(text)
            members |= cells
        text = with_stock_parameters(folded(with_keys(text, table), package), keywords)
        if not path.endswith("glyphs"):  # whose bytes may look like names
            text = with_numbered_names(text, shared)
        compiled = bytecode(text, f"{_MOUNT_POINT}{inner}", "-O3")
        if path in _LOOSE:
            files[f"{PACKAGE.name}{inner}"] = compiled
        elif inner.stem == "__init__":  # it only describes its folder, which imports without it
            members[str(inner.parent)] = b""
        else:
            members[f"/{path}"] = compiled
    return files | {f"{PACKAGE.name}/{_ARCHIVE}": _archive(members)}


def _without_large_cells(source: str) -> tuple[str, dict[str, bytes]]:
    """Those are read from the archive as they are drawn, which is slower but spares the heap."""
    tree, cells = ast.parse(source), {}
    for statement in tree.body:
        match statement:
            case ast.Assign([ast.Name(name)], ast.Tuple([height, *_, last] as parts)):
                if ast.literal_eval(height) > _TALLEST_IN_MEMORY:
                    cells[f"/{name}"] = ast.literal_eval(last)
                    parts[-1] = ast.parse(f"open('{_MOUNT_POINT}/{name}', 'rb')", mode="eval").body
    return ast.unparse(tree), cells


def _archive(members: dict[str, bytes]) -> bytes:
    """`members` are by path, which for a module has no suffix. A folder is empty."""
    keys = [crc32(path.encode()) for path in members]
    size = _ENTRY_BYTES * max(Counter(key % _BUCKETS for key in keys).values())
    buckets, offset = [b""] * _BUCKETS, 1 + _BUCKETS * size
    for key, member in zip(keys, members.values(), strict=True):
        buckets[key % _BUCKETS] += key.to_bytes(4) + (offset if member else 0).to_bytes(3)
        offset += len(member)
    index = [bucket.ljust(size, b"\0") for bucket in buckets]
    return b"".join([bytes([size]), *index, *members.values()])


def _sources() -> dict[str, str]:
    """By path, with no suffix."""
    return {
        source.relative_to(PACKAGE).with_suffix("").as_posix(): source.read_text("utf-8")
        for source in sorted(PACKAGE.rglob("*.py"))
    }
