"""The data folder of a simulated board that forgets when the program ends."""

from errno import ENOENT


class MemoryFiles:
    def __init__(self, contents: dict[str, bytes] | None = None) -> None:
        self.contents = dict(contents or {})

    def names(self) -> list[str]:
        return sorted(self.contents)

    def read(self, name: str, limit: int) -> bytes:
        if name not in self.contents:
            raise OSError(ENOENT)
        return self.contents[name][:limit]

    def write(self, name: str, data: bytes) -> None:
        self.contents[name] = data

    def append(self, name: str, data: bytes) -> None:
        self.write(name, self.contents.get(name, b"") + data)

    def rename(self, old: str, new: str) -> None:
        self.contents[new] = self.contents.pop(old)
