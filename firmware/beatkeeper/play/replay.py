"""Moves the counts without the real cards: by UNDO, a corrected call or a change of players."""

from ..rules.referee import Ruling
from .correction import Call, Correction, Layout, Orders, Seating, fits, layout_of
from .history import Move
from .match import DEALING, Match
from .order import POT, Order, count_the_piles
from .real_cards import RealCards


def correct(cards: RealCards, real: Layout, undone: "list[Call | Seating]") -> None:
    """The counts have moved, and the cards have not."""
    referee = cards.match.referee
    correction = cards.correction = Correction(real, undone, referee)
    if correction.orders:
        cards.order = correction.orders.as_order(cards.order, bool(referee.war or cards.restored))
    if not (correction.face_up or cards.orders or undone):
        cards.correction = None


def change_seats(cards: RealCards, newcomers: list[int]) -> None:
    real = _layout(cards)
    cards.match.reseat(newcomers)
    cards.order = cards.order and count_the_piles(cards.order)
    correct(cards, real, [])


def take_back(cards: RealCards, move: Move) -> None:
    """Moves the counts back, and leaves the cards where they are."""
    match, real = cards.match, _layout(cards)
    undone = cards.correction.undone if cards.correction else []
    roster, after, seated = match.roster, match.referee, not _waiting(match)
    match.return_to(move.before)
    referee = match.referee
    if move.resets:
        cards.correction = cards.order = None
        match.revealed = real.face_up and match.stage != DEALING
        changes: list[Call | Seating] = [step for step in undone if isinstance(step, Seating)]
        if changes and match.stage != DEALING:
            correct(cards, _layout(cards), changes)
    elif move.called:
        if seated and _waiting(match):  # the change was made as that round ended
            undone = [Seating(roster, [])] + undone
        if len(move.called) > 1 and not after.war:  # short piles decided it, and laid their all
            cards.order = count_the_piles(cards.order)
        correct(cards, real, [Call(bool(referee.war), referee.contenders, move.called)] + undone)
    else:
        newcomers = [s for s in after.players if s in match.seats and s not in referee.players]
        if newcomers or roster != match.roster:
            undone = [Seating(roster, newcomers)] + undone
        if after.counts != referee.counts:
            cards.order = count_the_piles(cards.order)
        correct(cards, real, undone)
        match.revealed = bool(cards.correction and cards.correction.face_up and not cards.orders)


def answered(cards: RealCards, correction: Correction, called: list[int], ruling: Ruling) -> None:
    """The counts have just moved by `called`, in answer to the correction's question."""
    referee, war, order = cards.match.referee, ruling.war, cards.order
    number = referee.rounds + bool(referee.war)
    pot = ruling.pot - (sum(war.lays.values()) if war else 0)
    this = Order(number, pot, POT if war else called[0], bool(order and order.back))
    changed = bool(correction.question and list(correction.question.called) != called)
    replay = _Replay(cards, correction)
    if replay.voided or replay.reseated or (war and war.decided):
        order = count_the_piles(order)
    elif (changed or war) and order and (order.round, order.cards) != (number, pot):
        order = count_the_piles(order)  # two calls changed, or a war may have staked those cards
    elif changed or not (order or replay.ahead):
        order = this
    cards.order = order
    correct(cards, correction.real, replay.ahead)
    if cards.correction:
        cards.correction.voided, cards.correction.reseated = replay.voided, replay.reseated


def _waiting(match: Match) -> bool:
    """Whether a change of players has yet to move the cards."""
    return match.someone_left() or (match.roster != match.seats and not match.clock.heat_minutes)


def _layout(cards: RealCards) -> Layout:
    if cards.correction:
        return cards.correction.real
    return layout_of(cards.match.referee, cards.match.revealed)


class _Replay:
    """Runs on to the next call that still fits, and makes each change of players on the way."""

    def __init__(self, cards: RealCards, correction: Correction) -> None:
        self._cards, self._match = cards, cards.match
        self.voided = self.reseated = False
        self.ahead = correction.ahead[1:]
        lost_the_thread = False
        while self.ahead:
            step = self.ahead[0]
            if isinstance(step, Seating):
                calls = [later for later in self.ahead if isinstance(later, Call)]
                if step.roster != self._match.roster:  # so any earlier change comes first
                    self._reseat_unless(calls[0].contenders if calls else [])
                self._change_players(step)
            elif step.at_war and not self._match.referee.war:
                self.voided = True  # a war that should never have been
            else:
                self._reseat_unless(step.contenders)
                if fits(step, self._match.referee) and not lost_the_thread:
                    return
                self.voided = lost_the_thread = True
            self.ahead = self.ahead[1:]
        if correction.changes_players:
            staying = Orders(correction.real, self._match.referee).face_up
            self._reseat_unless(sorted(correction.real.laid) if staying else [])

    def _change_players(self, change: Seating) -> None:
        match = self._match
        if change.newcomers or change.roster != match.roster:
            self._cards.history.append(Move(match.snapshot(b""), (), False))
        match.roster = change.roster
        newcomers = [seat for seat in change.newcomers if seat not in match.referee.players]
        if newcomers and self._between_rounds():
            match.reseat(newcomers)
            self.reseated = True

    def _reseat_unless(self, flipped: list[int]) -> None:
        """If the old players `flipped` the next cards, the change waits for that round too."""
        match = self._match
        if match.must_reseat() and self._between_rounds() and flipped != match.referee.players:
            match.reseat([])
            self.reseated = True

    def _between_rounds(self) -> bool:
        return not (self._match.referee.war or self._match.referee.over)
