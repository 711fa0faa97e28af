"""The data folder, as the text that the browser stores."""

from beatkeeper.saves.storage import CONFIG, DECK


class PageFiles:
    """Each file is in hex. A config and a deck come with the page, and hold only for it."""

    def __init__(self, saved: dict[str, str], installed: dict[str, str]) -> None:
        self.contents = {name: text for name, text in saved.items() if name not in (CONFIG, DECK)}
        self.contents.update(installed)
        self.changes: list[tuple[str, str | None]] = []  # for the browser; None removes a file

    def names(self) -> list[str]:
        return sorted(self.contents)

    def read(self, name: str, limit: int) -> bytes:
        return bytes.fromhex(self.contents[name])[:limit]

    def write(self, name: str, data: bytes) -> None:
        """The firmware renames whatever it writes, and the browser is told only then."""
        self.contents[name] = data.hex()

    def append(self, name: str, data: bytes) -> None:
        self.contents[name] = self.contents.get(name, "") + data.hex()
        self.changes.append((name, self.contents[name]))

    def rename(self, old: str, new: str) -> None:
        self.contents[new] = self.contents.pop(old)
        self.changes += [(new, self.contents[new]), (old, None)]
