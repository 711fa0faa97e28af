"""A game of version 2 or 3 in the layout of version 4. Those kept one move, and no order."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def upgraded(old: "dict[str, Any]") -> "dict[str, Any]":
    data = dict(old)
    if "undo" in data:
        data["moves"] = [dict(data.pop("undo"))]
    if "ahead" in data:
        calls = [f"{'w' if war else 'c'}:{who}:{called}" for war, who, called in data.pop("ahead")]
        data["undone"] = " ".join(calls)
    return data
