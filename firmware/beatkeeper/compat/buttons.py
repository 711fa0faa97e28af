"""What was released in `buttons`, and the box no longer uses."""

from ..hardware.buttons import LESS, MORE


def step_of(button: int) -> int:
    """-1 or +1 for the two buttons that move through menus and values; otherwise 0."""
    return {LESS: -1, MORE: 1}.get(button, 0)
