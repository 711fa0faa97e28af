"""A maker's own tools, as the simulated board's folder of them."""

from pathlib import Path

from beatkeeper.screens.tools.own import MOST_BYTES

from ..common.errors import UserError
from ..common.textfile import read_bytes


def read_tools(paths: list[Path]) -> dict[str, bytes]:
    """By name, and byte for byte, so that each fails here if it would on a board."""
    tools = {}
    for path in paths:
        if path.suffix != ".py" or path.name.startswith("."):
            raise UserError(f"{path} is not a tool. Give a Python file, such as dice.py.")
        if path.name in tools:
            raise UserError(f"two tools are called {path.name}. Rename one.")
        tools[path.name] = read_bytes(path, MOST_BYTES // 1024 + 1)
        if len(tools[path.name]) > MOST_BYTES:
            raise UserError(f"{path} is over the limit of {MOST_BYTES} bytes. Shorten it.")
    return tools
