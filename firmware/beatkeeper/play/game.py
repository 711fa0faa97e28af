"""One game at the table, from phase to phase. It needs no screen, and can be played alone."""

from collections import namedtuple

from .. import sounds
from ..hardware.ticks import MINUTE_MS
from ..rules.games import Rules
from ..rules.referee import Referee, Ruling
from . import phases
from .clock import Clock
from .history import History, Move
from .kind import Kind
from .match import DEALING, OVER, PLAYING, Match, Plan, Position
from .real_cards import RealCards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..rules.packed_deck import Rhythms
    from .correction import Correction, Orders

    MakeGame = Callable[[Plan, Rhythms, int], "Game"]  # the last is a seed

_Claim = namedtuple("_Claim", ("seat", "at_ms", "rivals", "correction", "order"))


class _Forwarded:
    """An attribute of one of a game's parts. A property with a setter takes more memory."""

    def __init__(self, part: str, name: str) -> None:
        self._part, self._name = part, name

    def __get__(self, game: object, _type: object = None) -> "Any":
        return self if game is None else getattr(getattr(game, self._part), self._name)

    def __set__(self, game: object, value: object) -> None:
        setattr(getattr(game, self._part), self._name, value)


_forwarded: "Any" = _Forwarded


class Game:
    """It has a clock, a score sheet, a history, the whereabouts of the real cards, and a kind."""

    referee: Referee = _forwarded("match", "referee")
    stage: int = _forwarded("match", "stage")
    revealed: bool = _forwarded("match", "revealed")
    seats: list[int] = _forwarded("match", "seats")
    roster: list[int] = _forwarded("match", "roster")
    first: int = _forwarded("match", "first")
    begun: bool = _forwarded("match", "begun")
    heat: int = _forwarded("match", "heat")
    heat_wins: dict[int, int] = _forwarded("match", "heat_wins")
    edits: int = _forwarded("match", "edits")
    heat_minutes: int = _forwarded("clock", "heat_minutes")
    elapsed_ms: int = _forwarded("clock", "elapsed_ms")
    left_ms: int | None = _forwarded("clock", "left_ms")
    match_left_ms: int | None = _forwarded("clock", "match_left_ms")
    correction: "Correction | None" = _forwarded("real_cards", "correction")
    orders: "Orders | None" = _forwarded("real_cards", "orders")

    def __init__(self, plan: Plan, kind: Kind) -> None:
        self.rules: Rules = plan.rules
        self.counting: bool = plan.counting  # whether rounds are called, and so cards counted
        self.clock = Clock(plan.minutes, plan.heat_minutes)
        self.match = Match(plan, self.clock)
        self.history = History()
        self.real_cards = RealCards(self.match, self.history)
        self.kind = kind
        self.phase = phases.DEAL
        self.ruling: Ruling | None = None  # the one that is being carried out
        self.claimants: list[int] = []
        self.just_undone = False
        self.news: list[sounds.Sound] = []  # each waits for a beat that has nothing else to say
        self._claim: _Claim | None = None
        self.kind.deal(self.match)

    @property
    def chant(self) -> list[str]:
        variant = self.rules.variant
        return variant.tie_chant if self.kind.at_war(self.match) else variant.chant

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

    # Time passes

    def tick(self, elapsed_ms: int) -> None:
        """Between heats the match clock runs on, so that a lesson ends on time."""
        match = self.match
        if self.phase == phases.PAUSED or match.stage == OVER or not match.begun:
            return
        left_ms = self.clock.left_ms or 0
        self.clock.elapsed_ms += elapsed_ms
        if match.stage == PLAYING:
            if left_ms > MINUTE_MS >= left_ms - elapsed_ms:
                self.announce(sounds.WARNING)
        elif self.phase in (phases.DEAL, phases.JUST_ENDED, phases.STANDINGS):
            self.end_if_due()
            if match.stage == OVER:
                self._show_result()

    def set_limit(self, minutes: int) -> None:
        self.clock.minutes = minutes
        self.match.edits += 1

    def end_if_due(self) -> None:
        """Call between rounds: ends the heat or the game when its cards or its time say so."""
        self.match.end_if_due(self._round_under_way())

    def pause(self) -> None:
        if self.phase != phases.PAUSED:
            self.match.edits += 1  # the clock has stopped, so save it as it stands
        self._settle(phases.PAUSED)

    def stand_by(self) -> None:
        """Wait for the players: paused, at the deal or at the standings."""
        if self.match.stage == PLAYING:
            self.pause()
        else:
            self._settle(phases.DEAL if self.match.stage == DEALING else phases.STANDINGS)

    def resume(self) -> None:
        self.real_cards.orders_done()
        self.phase = phases.COUNT_IN

    def go_on(self, chanted: bool = True) -> None:
        """This phase has had its time. Unless `chanted`, the players flip when they like."""
        phase, ruling, referee = self.phase, self.ruling, self.match.referee
        self.kind.leaving(phase)
        if phase == phases.CHOOSING:
            self.phase = phases.CHANTING
        elif phase == phases.CHANTING:
            self.turn_up()
            self.phase = phases.REVEALING
        elif phase == phases.REVEALING:
            self.phase = self.kind.after_flip
        elif phase == phases.CHECKED and ruling:
            self.carry_out(ruling)
        elif phase == phases.WAR and ruling and ruling.takers:
            self._take_pot(ruling)
        elif phase == phases.COUNT_IN and referee.war and not self.match.revealed:
            self.ruling = Ruling(referee.pot, [], [], referee.war)
            self.phase = phases.WAR
        elif phase not in phases.AT_REST:
            self._next_flip(chanted)

    # The players say what happened

    def start(self) -> None:
        if self.match.heat > 1:
            self._remember(resets=True)
        self.match.start()
        self.resume()

    def reveal(self) -> None:
        """The cards are face up, without a chant."""
        if self._reseat_if_due():
            self.stand_by()
        else:
            self.turn_up()
            self.phase = self.kind.after_flip

    def call(self, called: list[int]) -> None:
        """One seat won, or several tied."""
        self.kind.call(self, called)
        self._release_leavers()

    def claim(self, seat: int, now_ms: int) -> None:
        """A seat scores at once, for a quick screen. A rival may still `contest` it."""
        self.turn_up()
        rivals = [other for other in self.match.referee.contenders if other != seat]
        claim = _Claim(seat, now_ms, rivals, self.real_cards.correction, self.real_cards.order)
        self.call([seat])
        self._claim = claim

    def contest(self, seat: int, since_ms: int) -> bool:
        """Takes a rival's claim back, if it was made after `since_ms`. No card has moved yet."""
        claim = self._claim
        if not (claim and claim.at_ms > since_ms and seat in claim.rivals):
            return False
        while not self.history[-1].called:  # players who were seated again after that claim
            self.history.pop()
        self.return_to(self.history.pop().before)
        self.real_cards.correction, self.real_cards.order = claim.correction, claim.order
        self.claimants = [claim.seat, seat]
        self.kind.contested()
        self.match.edits += 1
        self._settle(phases.CONTESTED)
        return True

    def recount(self, counts: dict[int, int]) -> None:
        self._remember(resets=True)
        self.match.recount(counts)

    def seat(self, roster: list[int], newcomers: list[int] | None = None) -> None:
        """Say who plays from now on. It takes effect between rounds, or at the next deal.

        `newcomers` take the seats of players who are out, at once. That cannot be done in a war.
        """
        if self.match.stage == DEALING:
            self.match.roster = roster
            self._deal_again()
        else:
            self._remember()
            self.match.roster = roster
            if newcomers:
                self._reseat(newcomers)
            self._reseat_if_due()

    def stop(self) -> None:
        self._remember()
        in_play = self.match.stage == PLAYING
        self.match.end(OVER)
        if in_play:
            self._release_leavers()
        self._show_result()

    def next_heat(self) -> None:
        self._remember(resets=True)
        self.match.heat += 1
        self._deal_again()
        self.stand_by()

    def undo(self) -> bool:
        """Back to the counts before the last move. The clock is not turned back."""
        if not self.history:
            return False
        match = self.match
        self.kind.take_back(self, self.history.pop())
        match.edits += 1
        if match.stage == PLAYING and match.revealed and self.phase != phases.PAUSED:
            self._settle(phases.FACE_UP)
        else:
            self.stand_by()
        self.just_undone = self.phase == phases.FACE_UP
        return True

    # The steps that a kind makes a call from

    def turn_up(self) -> None:
        self.real_cards.orders_done()
        self.real_cards.restored &= self.match.revealed
        self.just_undone = False
        self.kind.turn_up(self.match)

    def rule(self, best: list[int]) -> Ruling:
        """Moves the counts: one seat won, or several tied. `end_if_due` is to follow."""
        self._remember(best)
        return self.match.rule(best)

    def carry_out(self, ruling: Ruling) -> None:
        self.ruling = ruling
        if ruling.war:
            self.announce(sounds.WAR)
        if ruling.war and not self.real_cards.correction:
            self.phase = phases.WAR
        else:
            self._take_pot(ruling)

    def announce(self, sound: sounds.Sound) -> None:
        if sound not in self.news:
            self.news.append(sound)

    def snapshot(self) -> Position:
        return self.match.snapshot(self.kind.cards())

    def return_to(self, position: Position) -> None:
        self.match.return_to(position)
        self.kind.return_to(self.match, position.cards)

    def _remember(self, called: list[int] | None = None, resets: bool = False) -> None:
        self._claim = None  # only the latest move can be contested
        self.history.append(Move(self.snapshot(), tuple(called or ()), resets))
        if resets:
            self.real_cards.orders_done()
            self.real_cards.correction = self.real_cards.order = None
        self.match.edits += 1

    def _deal_again(self) -> None:
        self.match.deal_again()
        self.kind.deal(self.match)

    def _round_under_way(self) -> bool:
        correction = self.real_cards.correction
        return bool(correction and correction.face_up) or self.kind.at_war(self.match)

    def _reseat_if_due(self) -> bool:
        if not self.match.must_reseat() or self._round_under_way():
            return False
        self._reseat([])
        return True

    def _reseat(self, newcomers: list[int]) -> None:
        self.kind.reseat(self, newcomers)
        self.end_if_due()

    def _release_leavers(self) -> None:
        """Play has ended before a leaver gave up their cards. If they had all, it goes on."""
        match = self.match
        if match.stage == PLAYING or not match.someone_left():
            return
        if not (match.referee.war and self.kind.holds_cards):  # which it cannot move in a war
            self._reseat([])
        if match.stage == PLAYING and self.phase in (phases.JUST_ENDED, phases.CHECKED):
            self.pause()

    def _next_flip(self, chanted: bool) -> None:
        match = self.match
        self.real_cards.orders_done()
        if not match.revealed:
            self.end_if_due()
        if match.stage != PLAYING:
            self._show_result()
            self._release_leavers()
        elif match.revealed or not chanted:
            self.reveal()
        elif self._reseat_if_due():
            self.stand_by()
        else:
            self.phase = phases.CHOOSING if self.rules.variant.hand else phases.CHANTING

    def _take_pot(self, ruling: Ruling) -> None:
        if self.match.stage != PLAYING:
            self._show_result()
            return
        if ruling.out:
            self.announce(sounds.OUT)
        elif ruling.takers and self.kind.pot_sound:
            self.announce(self.kind.pot_sound)
        self.phase = phases.HANDING_OVER if self.real_cards.correction else phases.PICKING_UP

    def _show_result(self) -> None:
        self.news.clear()
        self.phase = phases.JUST_ENDED

    def _settle(self, phase: int) -> None:
        self.phase, self.ruling, self._claim = phase, None, None
        self.just_undone = False
        self.news.clear()
