"""Types that only annotations name, as MicroPython has no `typing`. The build leaves this out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable as Callable
    from collections.abc import Iterator as Iterator
    from typing import Any as Any

    from .rules.packed_deck import PackedDeck

    Job = Callable[[], None]
    Fields = dict[str, Any]  # of a saved file
    Rhythms = list[str] | PackedDeck
    Value = int | str | bool  # of a setting
else:
    Any = Callable = Iterator = Job = Fields = Rhythms = Value = object
