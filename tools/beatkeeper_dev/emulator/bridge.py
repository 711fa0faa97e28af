"""The Node.js process that runs bridge.mjs. One that is done with is kept for the next Pico."""

import json
import os
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Any

from . import parts


class Bridge:
    def __init__(self) -> None:
        script, pipe = Path(__file__).with_suffix(".mjs"), subprocess.PIPE
        self._node = subprocess.Popen(
            ["node", script, parts.rp2040js()], stdin=pipe, stdout=pipe, text=True
        )
        self._answered = True

    def ask(self, request: dict[str, Any]) -> Any:
        assert self._node.stdin
        assert self._node.stdout
        self._answered = False
        print(json.dumps(request), file=self._node.stdin, flush=True)
        answer = json.loads(self._node.stdout.readline())
        self._answered = True
        return answer

    def release(self) -> None:
        """Node takes some seconds to reach full speed. An idle one ends when we do."""
        if self._answered:
            _idle[os.getpid()].append(self)
        else:
            self._node.kill()
            self._node.communicate()


_idle: dict[int, list[Bridge]] = defaultdict(list)  # by process, as the benchmark's workers fork


def bridge() -> Bridge:
    idle = _idle[os.getpid()]
    return idle.pop() if idle else Bridge()
