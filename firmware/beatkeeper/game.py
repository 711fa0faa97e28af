"""One game at the table, from phase to phase. It needs no screen, and can be played alone.

`_play.match` keeps its score and clock, and `_play.moves` changes the counts and takes that back.
"""

from collections import namedtuple

from . import sounds
from ._play import phases
from ._play.match import DEALING, HEAT_OVER, MINUTE_MS, OVER, PLAYING, Plan
from ._play.moves import UNDO_DEPTH, Moves
from .rules.referee import Ruling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

__all__ = ["DEALING", "HEAT_OVER", "MINUTE_MS", "OVER", "PLAYING", "UNDO_DEPTH", "Game", "Plan"]

_Claim = namedtuple("_Claim", ("seat", "at_ms", "rivals", "correction"))


class Game(Moves):
    """Refereed play with real cards. `DealtGame` and `ChantOnlyGame` are the other kinds."""

    dealt = False
    fingerprint = calls = right_calls = answers_seen = 0  # only a dealt game has them

    def __init__(self, plan: Plan) -> None:
        self.phase = phases.DEAL
        self.ruling: Ruling | None = None  # the one that is being carried out
        self.claimants: list[int] = []
        self.just_undone = False
        self.news: list[sounds.Sound] = []  # each waits for a beat that has nothing else to say
        self._claim: _Claim | None = None
        super().__init__(plan)

    @property
    def chant(self) -> list[str]:
        variant = self.rules.variant
        return variant.tie_chant if self.referee.war else variant.chant

    @property
    def untouched(self) -> bool:
        """Nothing has happened that a new deal would lose."""
        return self.stage in (DEALING, PLAYING) and not (self.referee.rounds or self.referee.wars)

    # Time passes

    def tick(self, elapsed_ms: int) -> None:
        """Between heats the match clock runs on, so that a lesson ends on time."""
        if self.phase == phases.PAUSED or self.stage == OVER or not self.begun:
            return
        left_ms = self.left_ms or 0
        self.elapsed_ms += elapsed_ms
        if self.stage == PLAYING:
            if left_ms > MINUTE_MS >= left_ms - elapsed_ms:
                self._announce(sounds.WARNING)
        elif self.phase in (phases.DEAL, phases.JUST_ENDED, phases.STANDINGS):
            self.end_if_due()
            if self.stage == OVER:
                self._show_result()

    def pause(self) -> None:
        if self.phase != phases.PAUSED:
            self.edits += 1  # the clock has stopped, so save it as it stands
        self._settle(phases.PAUSED)

    def stand_by(self) -> None:
        """Wait for the players: paused, at the deal or at the standings."""
        if self.stage == PLAYING:
            self.pause()
        else:
            self._settle(phases.DEAL if self.stage == DEALING else phases.STANDINGS)

    def resume(self) -> None:
        self._orders_done()
        self.phase = phases.COUNT_IN

    def go_on(self, chanted: bool = True) -> None:
        """This phase has had its time. Unless `chanted`, the players flip when they like."""
        phase, ruling = self.phase, self.ruling
        if phase == phases.CHOOSING:
            self.phase = phases.CHANTING
        elif phase == phases.CHANTING:
            self._turn_up()
            self.phase = phases.REVEALING
        elif phase == phases.REVEALING:
            self.phase = phases.FACE_UP
        elif phase == phases.CHECKED and ruling:
            self.carry_out(ruling)
        elif phase == phases.WAR and ruling and ruling.takers:
            self._take_pot(ruling)
        elif phase == phases.COUNT_IN and self.referee.war and not self.revealed:
            self.ruling = Ruling(self.referee.pot, [], [], self.referee.war)
            self.phase = phases.WAR
        elif phase in (phases.JUST_ENDED, phases.STANDINGS):
            self._orders_done()
        elif phase not in (phases.DEAL, phases.PAUSED):
            self._next_flip(chanted)

    # The players say what happened

    def start(self) -> None:
        super().start()
        self.resume()

    def reveal(self) -> None:
        """The cards are face up, without a chant."""
        if self._reseat_if_due():
            self.stand_by()
        else:
            self._turn_up()
            self.phase = phases.FACE_UP

    def call(self, called: list[int]) -> None:
        """One seat won, or several tied."""
        self._turn_up()
        self.carry_out(self.rule(called))

    def claim(self, seat: int, now_ms: int) -> None:
        """A seat scores at once, for a quick screen. A rival may still `contest` it."""
        self._turn_up()
        rivals = [other for other in self.referee.contenders if other != seat]
        claim = _Claim(seat, now_ms, rivals, self.correction)
        self.call([seat])
        self._claim = claim

    def contest(self, seat: int, since_ms: int) -> bool:
        """Takes a rival's claim back, if it was made after `since_ms`. No card has moved yet."""
        claim = self._claim
        if not (claim and claim.at_ms > since_ms and seat in claim.rivals):
            return False
        self.return_to(self.history.pop().before)
        self.correction, self.claimants = claim.correction, [claim.seat, seat]
        self.edits += 1
        self._settle(phases.CONTESTED)
        return True

    def carry_out(self, ruling: Ruling) -> None:
        self.ruling = ruling
        if ruling.war:
            self._announce(sounds.WAR)
        if ruling.war and not self.correction:
            self.phase = phases.WAR
        else:
            self._take_pot(ruling)

    def stop(self) -> None:
        super().stop()
        self._show_result()

    def next_heat(self) -> None:
        super().next_heat()
        self.stand_by()

    def undo(self) -> bool:
        if not super().undo():
            return False
        if self.stage == PLAYING and self.revealed and self.phase != phases.PAUSED:
            self._settle(phases.FACE_UP)
        else:
            self.stand_by()
        self.just_undone = self.phase == phases.FACE_UP
        return True

    def _remember(self, called: list[int] | None = None, resets: bool = False) -> None:
        self._claim = None  # only the latest move can be contested
        super()._remember(called, resets)

    def _next_flip(self, chanted: bool) -> None:
        self._orders_done()
        if not self.revealed:
            self.end_if_due()
        if self.stage != PLAYING:
            self._show_result()
        elif self.revealed or not chanted:
            self.reveal()
        elif self._reseat_if_due():
            self.stand_by()
        else:
            self.phase = phases.CHOOSING if self.rules.variant.hand else phases.CHANTING

    def _turn_up(self) -> None:
        self._orders_done()
        self.just_undone = False
        if not self.revealed:
            self.revealed = True
            self.edits += 1  # or a power cut would have them flip twice

    def _take_pot(self, ruling: Ruling) -> None:
        if self.stage != PLAYING:
            self._show_result()
            return
        if ruling.out:
            self._announce(sounds.OUT)
        elif ruling.takers and not self.dealt:
            self._announce(sounds.TAKEN)
        self.phase = phases.HANDING_OVER if self.correction else phases.PICKING_UP

    def _announce(self, sound: sounds.Sound) -> None:
        if sound not in self.news:
            self.news.append(sound)

    def _show_result(self) -> None:
        self.news.clear()
        self.phase = phases.JUST_ENDED

    def _settle(self, phase: int) -> None:
        self.phase, self.ruling, self._claim = phase, None, None
        self.just_undone = False
        self.news.clear()

    # The position as version 1 laid it out. The firmware itself uses `snapshot` and `return_to`.

    def position(self) -> "list[Any]":
        from ._play.listed import to_list

        return to_list(self.snapshot())

    def restore(self, position: "list[Any]") -> None:
        from ._play.listed import from_list

        self.return_to(from_list(position, self.seats))
        self.correction = None
