"""Button scripts as the tests and the benchmarks write them: with semicolons between the lines."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Protocol

from beatkeeper_tools.sim.cues import Watched, actions_for
from beatkeeper_tools.sim.script import parse_script

if TYPE_CHECKING:
    from beatkeeper_tools.sim.rig import Action


class Box(Watched, Protocol):
    def do(self, action: "Action") -> None: ...


def actions_in(script: str, box: Watched) -> "Iterator[Action]":
    """The box must carry each one out before the next is asked for."""
    for step in parse_script(script.replace(";", "\n")):
        yield from actions_for(step, box)


def follow(box: Box, script: str) -> None:
    for action in actions_in(script, box):
        box.do(action)
