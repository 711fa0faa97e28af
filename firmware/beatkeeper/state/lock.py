"""Who may do what on a locked box. To lock something more, add a row and ask `allows`."""

from collections import namedtuple

from ..hardware.ticks import Uptime
from ..saves.config import Config
from ..words import phrase

ANYONE, HOLDING_TIE, THE_CODE, NOBODY = range(4)  # what an action takes

# On a box that has a teacher's code, every one of these takes the code. On one that has none, it
# takes what is in `locked`, or what is in `in_class` if the box plays heats or all answer.
# One that has a `question` can be asked for on the spot. The others are only refused.
Action = namedtuple("Action", ("locked", "in_class", "question"))

# fmt: off
SETTINGS       = Action(NOBODY,      NOBODY,      phrase("Open the settings?"))
CHANGE_VOICE   = Action(NOBODY,      NOBODY,      phrase("Change the voice?"))
MOVE_LESSON    = Action(HOLDING_TIE, HOLDING_TIE, phrase("Move the lesson on?"))
END_GAME       = Action(ANYONE,      HOLDING_TIE, phrase("End the game?"))
NEW_GAME       = Action(ANYONE,      HOLDING_TIE, phrase("New game?"))
CHANGE_GAME    = Action(ANYONE,      HOLDING_TIE, phrase("Change the game?"))
RECOUNT        = Action(ANYONE,      ANYONE,      phrase("Use these counts?"))
REMOVE_PLAYER  = Action(ANYONE,      ANYONE,      phrase("Change the players?"))
CHANGE_DISPLAY = Action(ANYONE,      ANYONE,      phrase("Change the display?"))
KEEP_METRONOME = Action(ANYONE,      ANYONE,      "")  # its settings, once it is left
UNDO_A_MOVE    = Action(ANYONE,      ANYONE,      "")  # any but a call, a new game included
REOPEN_RESULT  = Action(ANYONE,      ANYONE,      "")  # of a game or a heat
DROP_ANSWERS   = Action(NOBODY,      NOBODY,      "")  # that are in, and not yet marked
LEAVE_DRILL    = Action(NOBODY,      NOBODY,      "")  # that the teacher set
# fmt: on

_OPEN_MS = 60_000


class Lock:
    """The teacher's code opens it until the menus are left, or nobody presses for a minute."""

    def __init__(self, config: Config, uptime: Uptime) -> None:
        self._config, self._uptime = config, uptime
        self._until_ms = 0

    @property
    def is_open(self) -> bool:
        return self._uptime.ms < self._until_ms

    @property
    def has_lapsed(self) -> bool:
        return 0 < self._until_ms <= self._uptime.ms

    def allows(self, action: Action) -> bool:
        return self.needed_for(action) == ANYONE

    def needed_for(self, action: Action) -> int:
        config, settings = self._config, self._config.settings
        if not config.locked or self.is_open:
            return ANYONE
        if config.code:
            return THE_CODE
        in_class = settings.heats != "off" or settings.all_answer
        return int(action.in_class if in_class else action.locked)

    def open(self) -> None:
        self._until_ms = self._uptime.ms + _OPEN_MS

    def close(self) -> None:
        self._until_ms = 0
