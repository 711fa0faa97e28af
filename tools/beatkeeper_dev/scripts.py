"""Button scripts as the tests and the benchmarks write them: with semicolons between the lines."""

from typing import TYPE_CHECKING, Protocol

from beatkeeper_tools.sim.cues import Watched, actions_for
from beatkeeper_tools.sim.script import parse_script

if TYPE_CHECKING:
    from beatkeeper_tools.sim.rig import Action


class Box(Watched, Protocol):
    def do(self, action: "Action") -> None: ...


def follow(box: Box, script: str) -> "list[Action]":
    """Returns what it did, with each run of waits as one, so that another box can do the same."""
    done: list[Action] = []
    for step in parse_script(script.replace(";", "\n")):
        for action in actions_for(step, box):
            box.do(action)
            if done and done[-1][0] == action[0] == "wait":
                action = ("wait", done.pop()[1] + action[1], [])
            done.append(action)
    return done
