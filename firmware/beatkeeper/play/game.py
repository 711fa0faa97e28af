"""One game at the table: what each beat and each move does to it. It needs no screen."""

from collections import namedtuple

from ..hardware.ticks import MINUTE_MS
from ..rules.games import SEATS, Rules
from ..rules.referee import Ruling
from ..settings import Settings
from ..sounds import TAKEN, Sound
from ..words import phrase
from . import phases, tunes
from .kind import Kind
from .match import DEALING, OVER, PLAYING, Match, Plan, Position

_Claim = namedtuple("_Claim", ("seat", "at_ms", "rivals"))


class Game:
    """Every move ends in `_moved`. The loop then shows the new phase, and saves the game."""

    def __init__(self, plan: Plan, kind: Kind, settings: Settings) -> None:
        self.rules: Rules = plan.rules
        self.counting: bool = plan.counting  # whether rounds are called, and so cards counted
        self.match, self.kind, self.settings = Match(plan), kind, settings
        self.now_ms = 0  # unlike the match's clock, this one never stops
        self.edits = 0  # grows with every change that is worth saving
        self.won_before: list[int] = []  # by each seat, in the games that this is a rematch of
        self.tune: Sound | None = None  # for the last pot
        self.claimants: list[int] = []
        self._claim: _Claim | None = None
        self.course = phases.course_of(phases.DEAL, self, 0)
        self.phase, self.beat = phases.DEAL, 0  # the beat counts from 1 within a phase
        kind.deal(self.match)

    @property
    def untouched(self) -> bool:
        """Nothing has happened that a new deal would lose."""
        return self.match.stage in (DEALING, PLAYING) and not self.kind.played(self.match)

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.match.roster if seat != self.kind.box_seat]

    @property
    def winners(self) -> list[int]:
        return self.match.leaders if self.match.stage == OVER and self.counting else []

    @property
    def games_won(self) -> list[int]:
        """By each of the six seats, in this game and those that it is a rematch of."""
        won = list(self.won_before or [0] * len(SEATS))
        for seat in self.winners:
            won[seat - 1] += 1
        return won

    def resting_mode(self) -> str:
        """The mode that shows this phase, unless it is one of the kind's own screens."""
        if self.phase in (phases.JUST_ENDED, phases.STANDINGS):
            return self.kind.ending
        return {phases.DEAL: "deal", phases.PAUSED: "pause"}.get(self.phase, "")

    # Time passes

    def tick(self, elapsed_ms: int) -> bool:
        """Says whether the last minute has just begun."""
        match, clock = self.match, self.match.clock
        self.now_ms += elapsed_ms
        stopped = self.phase in (phases.PAUSED, phases.ORDER) or self.kind.question
        if stopped or match.stage == OVER or not match.begun:
            return False
        left_ms = clock.left_ms or 0
        clock.elapsed_ms += elapsed_ms
        if match.stage == PLAYING:
            return left_ms > MINUTE_MS >= left_ms - elapsed_ms
        if self.phase in phases.AT_REST:  # between heats it runs on, so that a lesson ends on time
            match.end_if_due()
            if match.stage == OVER:
                self._moved(phases.JUST_ENDED)
        return False

    def coming(self, beats_ms: list[int], now_ms: int) -> list[Sound | None]:
        """What will sound on those beats, if nobody presses."""
        course, beat, sounds = self.course, self.beat, []
        for at_ms in beats_ms:
            course, beat = phases.following(course, beat, self, at_ms - now_ms)
            sounds.append(phases.sound_of(course, beat, self.settings))
        return sounds

    def on_beat(self) -> None:
        course, self.beat = phases.following(self.course, self.beat, self, 0)
        if course is self.course:
            return
        self.course, self.phase = course, course.phase
        if self.phase in (phases.REVEALING, self.kind.after_flip):
            self._turn_up()
        elif self.phase == phases.MARKING:
            self.call(self.kind.pressed)
        elif self.phase == phases.RESEATING:
            self._reseat([])
            self._moved(self._at_rest())
        elif self.phase == phases.JUST_ENDED:
            self._end_if_due()
            self._moved(self._at_rest(phases.JUST_ENDED))
        elif self.phase == phases.PAUSED:
            self._moved(phases.PAUSED)

    def linger(self, millis: int) -> None:
        """The phase lasts at least so much longer, as there is that much to read."""
        self.course.until_ms = max(self.course.until_ms, self.now_ms + millis)

    def go_to(self, phase: int) -> None:
        """By a press that changes nothing else."""
        self.course = phases.course_of(phase, self, self.now_ms)
        self.phase, self.beat = phase, 0

    def show_again(self) -> None:
        """The phase has its time afresh, as something else was showing. It repeats no news."""
        self.go_to(self.phase)
        self.course.news = None

    # Stopping and going on

    def start(self) -> None:
        if self.match.heat > 1:
            self._remember(resets=True)
        self.match.start()
        self.resume()

    def pause(self) -> None:
        """Under a menu, where the clock stands even between heats."""
        if self.phase != phases.PAUSED:
            self.match.remark = ""
            self._moved(phases.PAUSED)

    def stand_by(self) -> None:
        """Wait for the players: at an order, paused, at the deal or at the standings."""
        self.match.ruling = None
        if self.phase != self._at_rest():
            self.match.remark = ""
            self._moved(self._at_rest())

    def resume(self) -> None:
        match, war = self.match, self.match.referee.war
        self.kind.resume(match, self.phase == phases.PAUSED)
        if match.must_reseat():
            self._reseat([])
        match.ruling, match.remark = None, ""
        if self.kind.order or match.stage != PLAYING:
            self._moved(self._at_rest(phases.JUST_ENDED))
        elif self.kind.question:
            self._moved(self.kind.after_flip)
        else:
            match.ruling = Ruling(match.referee.pot, [], [], war) if war else None
            self._moved(phases.COUNT_IN)

    def ready(self) -> None:
        """The seat that was awaited has pressed."""
        self.course.awaited, self.course.beats, self.course.until_ms = None, 1, 0

    def set_limit(self, minutes: int) -> None:
        self.match.clock.minutes = minutes
        self.edits += 1

    def stop(self) -> None:
        self._remember()
        in_play = self.match.stage == PLAYING
        self.match.end(OVER)
        if in_play:
            self._end_if_due()
        self._moved(self._at_rest(phases.JUST_ENDED))

    def next_heat(self) -> None:
        self._remember(resets=True)
        self.match.heat += 1
        self._deal_again()
        self._moved(phases.DEAL)

    # The players say what happened

    def reveal(self) -> None:
        """The cards are face up, without a chant."""
        if self.match.must_reseat():
            self._reseat([])
            self._moved(self._at_rest())
        else:
            self._turn_up()
            self.go_to(self.kind.after_flip)

    def call(self, called: list[int]) -> None:
        """One seat won, or several tied. If nothing is counted, the only call is a tie."""
        if not self.counting:
            self.go_to(phases.WAR)
            return
        match, kind = self.match, self.kind
        self._turn_up()
        best = kind.best(match, called)
        self._remember(best)
        takers = match.rule(best).takers
        self.tune = tunes.for_a_round(takers[0]) if len(takers) == 1 else TAKEN
        kind.ruled(match, called)
        self._end_if_due()
        self._moved(phases.CHECKED if kind.verdict else phases.after_ruling(self))

    def claim(self, seat: int, at_ms: int) -> None:
        """A seat scores at once, for a quick screen. A rival may still `contest` it."""
        rivals = [other for other in self.match.referee.contenders if other != seat]
        self.call([seat])
        self._claim = _Claim(seat, at_ms, rivals)

    def contest(self, seat: int, since_ms: int) -> bool:
        """Takes a rival's claim back, if it was made after `since_ms`. No card has moved yet."""
        claim, history = self._claim, self.match.history
        if not (claim and claim.at_ms > since_ms and seat in claim.rivals):
            return False
        while not history[-1].called:  # players who were seated again after that claim
            history.pop()
        self.return_to(history.pop().before)
        self.kind.contested(self.match)
        self.claimants = [claim.seat, seat]
        self._moved(phases.CONTESTED)
        return True

    def recount(self, counts: dict[int, int]) -> None:
        self._remember(resets=True)
        self.match.recount(counts)
        self._moved(self._at_rest())

    def seat(self, roster: list[int], newcomers: list[int] | None = None) -> None:
        """Say who plays from now on. It takes effect between rounds, or at the next deal.

        `newcomers` take the seats of players who are out, at once. That cannot be done in a war.
        """
        match = self.match
        if match.stage == DEALING:
            match.roster = roster
            self._deal_again()
        else:
            self._remember()
            match.roster = roster
            if newcomers:
                self._reseat(newcomers)
            if match.must_reseat():
                self._reseat([])
        self._moved(self._at_rest())

    def deal_in(self, seat: int) -> None:
        """A player who is out. If that can no longer be done, play only stops."""
        if self.match.stage == PLAYING and not self.match.referee.war:
            self.seat(self.match.roster, [seat])
        else:
            self.stand_by()

    def undo(self) -> None:
        """Back to the counts before the last move. The clock is not turned back."""
        match = self.match
        match.ruling, match.remark = None, phrase("Undone")
        self.kind.take_back(match, match.history.pop())
        asks = self.kind.question or (match.revealed and self.phase != phases.PAUSED)
        if asks and self._at_rest() == phases.PAUSED:
            self._moved(self.kind.after_flip)
        else:
            self._moved(self._at_rest())

    def snapshot(self) -> Position:
        return self.match.snapshot(self.kind.cards())

    def return_to(self, position: Position) -> None:
        self.match.return_to(position)
        self.kind.return_to(self.match, position.cards)

    def _moved(self, phase: int) -> None:
        self._claim = None  # only the latest move can be contested
        self.edits += 1
        self.go_to(phase)

    def _at_rest(self, once_over: int = phases.STANDINGS) -> int:
        if self.kind.order:
            return phases.ORDER
        if self.match.stage == DEALING:
            return phases.DEAL
        return phases.PAUSED if self.match.stage == PLAYING else once_over

    def _remember(self, called: list[int] | None = None, resets: bool = False) -> None:
        self.match.remember(self.kind.cards(), called, resets)
        self.match.ruling, self.match.remark = None, ""
        if resets:
            self.kind.counted_afresh()

    def _turn_up(self) -> None:
        if self.counting and not self.match.revealed:
            self.match.revealed = True
            if self.kind.turned_up():
                self.edits += 1

    def _deal_again(self) -> None:
        self.match.deal_again()
        self.kind.deal(self.match)

    def _reseat(self, newcomers: list[int]) -> None:
        self.kind.reseat(self.match, newcomers)
        self.match.end_if_due()

    def _end_if_due(self) -> None:
        """A leaver then gives up their cards. If they had them all, the others play on."""
        self.match.end_if_due()
        if self.match.stage != PLAYING and self.match.someone_left():
            self._reseat([])
