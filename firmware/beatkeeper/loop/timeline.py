"""The coming beats, and what the screen says will sound on each if nobody presses."""

from ..hardware import ticks
from ..hardware.beeper import FURTHEST_US
from ..hardware.ticks import Grid
from ..screens.base import Navigator
from ..sounds import COUNT_IN, REVEAL, TICK, WORD, Sound

_SETTLED_US = 15_000  # a beat this near cannot be changed, as telling the board can take over 10 ms
_FIRST_BEAT_US = 3 * _SETTLED_US  # of a new grid, whose sounds have to be worked out first
PICTURE_US = 60_000  # to draw and send one
_NEAR_US = 400_000  # outlasts any picture, and is quick to work out
_ENOUGH_US = 1_400_000  # outlasts a save with three of the slowest erases
_SHOWN = (COUNT_IN, WORD, REVEAL)


class Timeline:
    """`screens.base.Beat` says what a screen may ask of it."""

    def __init__(self, flow: Navigator) -> None:
        self._flow, self._board = flow, flow.device.board
        self._uptime, self._beeper = flow.device.uptime, flow.device.beeper
        self._grid = Grid(self._board.ticks_us(), flow.screen.voice.tempo)
        self._beats: list[int] = []  # in ticks
        self._beats_ms: list[int] = []
        self._sounds: list[Sound | None] = []  # for those beats that the beeper was told of
        self._news: list[Sound] = []
        self._voice: object = None
        self._restarting, self._moving_to_ms = True, 0
        self.stale = True  # the screen has to be asked again what will sound

    def restart(self) -> None:
        self._restarting = True

    def move_to(self, at_ms: int) -> None:
        self._moving_to_ms = at_ms

    def announce(self, sound: Sound) -> None:
        if sound not in self._news:
            self._news.append(sound)
            self.stale = True

    @property
    def next_beat(self) -> int:
        return self._beats[0] if self._beats else self._grid.next_ticks

    def has_passed(self, now: int) -> bool:
        """Whether the next beat has gone by, as it was foretold."""
        return ticks.diff(now, self.next_beat) >= 0 and bool(self._told())

    def take_sound(self) -> Sound | None:
        """That of the next beat, which then counts as passed."""
        sound = self._take_beat()
        if sound in self._news:
            self._news.remove(sound)
        return sound

    def until_beat_us(self) -> int:
        return ticks.diff(self.next_beat, self._board.ticks_us())

    def until_picture_us(self) -> int:
        """The picture for a word is begun early, unless the loop has to sound that beat itself."""
        early = self._sounds and self._sounds[0] in _SHOWN and self._flow.screen.draws_ahead
        return self.until_beat_us() - (PICTURE_US if early and not self._beeper.plain else 0)

    def revise_if_urgent(self) -> None:
        """Otherwise the picture goes first."""
        soon = self.stale and (self._moving_to_ms or self.until_beat_us() < PICTURE_US)
        if soon or self._ahead_us() < _NEAR_US // 2:
            self._revise(_NEAR_US, _NEAR_US // 2)

    def top_up(self) -> bool:
        """Before anything slow. Says whether there was any need."""
        if not self.stale and self._ahead_us() >= _ENOUGH_US:
            return False
        self._revise(FURTHEST_US, _ENOUGH_US)
        return True

    def _ahead_us(self) -> int:
        return ticks.diff(self._beeper.reach, self._board.ticks_us())

    def _revise(self, reach_us: int, least_us: int) -> None:
        """Asks the screen again, and tells the beeper unless it has `least_us` of that already."""
        beeper, wanted, now = self._beeper, self._flow.screen.voice, self._board.ticks_us()
        self._follow(wanted.tempo, now)
        sounds = self._foretold(now)
        settled = ticks.add(self._board.ticks_us(), _SETTLED_US)  # the screen took time to answer
        while ticks.diff(self._beats[0], settled) < 0 and sounds[:1] != self._told():
            # Too late to sound as it now should, so play does not move on by this beat.
            beeper.dropped += bool(sounds[0] and not self._told())
            if REVEAL in self._told():
                beeper.hush()  # or the players would flip cards that the game does not know of
            self._take_beat()
            sounds = self._foretold(now)
        self.stale = ticks.diff(now, self._beats[0]) >= 0  # if so, that beat is played first
        if self.stale:
            return
        volume, pitch, beeper.loud_voice = voice = (wanted.volume, wanted.pitch, wanted.loud_voice)
        same = voice == self._voice and sounds[: len(self._sounds)] == self._sounds
        if same and self._sounds and self._ahead_us() >= least_us:
            return
        self._voice = voice
        cues = []
        for at, sound in zip(self._beats, sounds):
            cues.append((at, sound, volume, pitch))
            if ticks.diff(at, now) > reach_us + _SETTLED_US:
                break
        self._sounds = sounds[: len(cues)]
        since = cues[0][0] if ticks.diff(cues[0][0], settled) < 0 else settled
        beeper.plan(cues, since, reach_us)

    def _follow(self, tempo: int, now: int) -> None:
        if self._restarting:
            origin = ticks.add(now, _FIRST_BEAT_US)
        elif self._moving_to_ms:
            soonest_ms = self._uptime.ms_at(ticks.add(now, 2 * _SETTLED_US))
            origin = self._uptime.ticks_at(max(self._moving_to_ms, soonest_ms))
        elif tempo != self._grid.per_minute and not self.has_passed(now):
            origin = self.next_beat
        else:
            return
        self._sounds = self._sounds[:1] if origin == self.next_beat else []
        self._beats, self._beats_ms, self._voice = [], [], None
        self._grid.restart(origin, tempo)
        self._restarting, self._moving_to_ms = False, 0

    def _foretold(self, now: int) -> "list[Sound | None]":
        """A sound for each beat, to beyond the furthest. News takes the place of a tick."""
        beats, grid = self._beats, self._grid
        while not beats or ticks.diff(beats[-1], now) <= FURTHEST_US + _SETTLED_US:
            beats.append(grid.next_ticks)
            self._beats_ms.append(self._uptime.ms_at(grid.next_ticks))
            grid.advance()
        silence: list[Sound | None] = [None] * len(beats)
        sounds = (self._flow.screen.coming(self._beats_ms) + silence)[: len(beats)]
        news, place = self._news[:], 0
        while news and place < len(sounds):
            if sounds[place] in (None, TICK):
                sounds[place] = news.pop(0)
            place += 1
        return sounds

    def _told(self) -> "list[Sound | None]":
        """The next beat's sound, if the board has been given it."""
        return self._sounds[:1] if ticks.diff(self._beeper.reach, self.next_beat) > 0 else []

    def _take_beat(self) -> Sound | None:
        del self._beats[0], self._beats_ms[0]
        return self._sounds.pop(0) if self._sounds else None
