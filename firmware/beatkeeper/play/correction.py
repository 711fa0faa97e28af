"""UNDO moves the counts back, but not the real cards.

The undone calls are asked for again, with no chant. When they run out, or the new calls have
made them void, one `Order` brings the real cards level with the counts.

The box cannot see who picked the cards up. So an order says where cards belong, and never who
holds them now: it is right wherever they are, and carrying it out twice does no harm.
"""

from collections import namedtuple

from ..hints import Fields
from ..rules.games import SEATS, seats_in_a_word
from ..rules.referee import Referee
from ..words import phrase
from .match import DEALING, Match, Move

POT = 0  # in place of a seat
_UNDONE_SAVED = 6  # further undone calls are void after a power cut, and the order allows for that

# The `cards` that were called in that `round` belong to the `taker`. With 0 cards, more has changed
# than one call, and the piles have to be counted. `back` says to clear the table first.
Order = namedtuple("Order", ("round", "cards", "taker", "back"))

# How the cards lie if nobody has strayed from the screen. `laid` is what each seat last put down:
# the round's flip, or the latest war's cards. `owned` is what each seat, and the POT, would hold if
# those were taken back.
Layout = namedtuple("Layout", ("owned", "laid", "face_up"))

# What UNDO has taken back. `newcomers` took the seats of players who were out.
Call = namedtuple("Call", ("at_war", "contenders", "called"))
Seating = namedtuple("Seating", ("roster", "newcomers"))


def layout_of(referee: Referee, face_up: bool) -> Layout:
    owned, laid = dict(referee.counts), {}
    owned[POT] = referee.pot
    if referee.war:
        laid = {seat: cards for seat, cards in referee.war.lays.items() if cards}
        for seat, cards in laid.items():
            owned[seat] += cards
            owned[POT] -= cards
    elif face_up and not referee.over:
        laid = dict.fromkeys(referee.players, 1)
    return Layout(owned, laid, face_up)


class Correction:
    """It holds what was taken back, asks its `question` while it has one, and gives the `order`."""

    restored = False  # from a save, which may lack a last flip or call; until the next flip
    voided = False  # the last answer dropped later calls

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """The real cards lie as the counts say."""
        self.question: Call | None = None
        self.order: Order | None = None  # only a draft, while there is a question
        self._real: Layout | None = None
        self._undone: list[Call | Seating] = []  # oldest first
        self._ahead: list[Call | Seating] = []  # those of them from the question on

    @property
    def changes_players(self) -> bool:
        return any(isinstance(step, Seating) for step in self._ahead)

    def take_back(self, match: Match, move: Move) -> None:
        """Moves the counts back, and leaves the cards where they are."""
        real, undone = self._layout(match), self._undone
        roster, after, seated = match.roster, match.referee, not match.seats_change()
        match.return_to(move.before)
        referee, self.voided = match.referee, False
        if move.resets:
            self.forget()
            match.revealed = real.face_up and match.stage != DEALING
            if match.stage == DEALING:
                return
            real = self._layout(match)
            undone = [step for step in undone if isinstance(step, Seating)]
        elif move.called:
            if seated and match.seats_change():  # the change was made as that round ended
                undone = [Seating(roster, [])] + undone
            if len(move.called) > 1 and not after.war:  # short piles ended the war at once
                self._count_the_piles()
            undone = [Call(bool(referee.war), referee.contenders, move.called)] + undone
        else:
            newcomers = [s for s in after.players if s in match.seats and s not in referee.players]
            if newcomers or roster != match.roster:
                undone = [Seating(roster, newcomers)] + undone
            if after.counts != referee.counts:
                self._count_the_piles()
        if undone and isinstance(undone[0], Seating):
            match.remark = phrase("Seats undone")
        self.correct(match, real, undone)

    def answer(self, match: Match, called: list[int]) -> None:
        """The counts have just moved by that call, which may be new or made again."""
        question, real, order, ruling = self.question, self._real, self.order, match.ruling
        self._asked = (real, self._undone, order)
        if not (question and real and ruling):
            self.forget()
            return
        war = ruling.war
        number = match.referee.rounds + bool(match.referee.war)
        pot = ruling.pot - (sum(war.lays.values()) if war else 0)
        changed = list(question.called) != called
        reseated = self._run_on(match, real)
        if self.voided or reseated or (war and war.decided):
            self._count_the_piles()
        elif (changed or war) and order and (order.round, order.cards) != (number, pot):
            self._count_the_piles()  # two calls changed, or a war may have staked those cards
        elif changed or not (order or self._ahead):
            self.order = Order(number, pot, POT if war else called[0], bool(order and order.back))
        self.correct(match, real, self._ahead)

    def ask_again(self, match: Match) -> None:
        """As if the last `answer` had not been given."""
        real, undone, order = self._asked
        self.forget()
        if real:
            self.order = order
            self.correct(match, real, undone)

    def reseat(self, match: Match, newcomers: list[int]) -> None:
        real, self.voided = self._layout(match), False
        match.reseat(newcomers)
        if self.order:
            self._count_the_piles()
        self.correct(match, real, [])

    def have_the_piles_counted(self, match: Match) -> None:
        self._real, self.order = self._layout(match), Order(0, 0, POT, True)

    def correct(self, match: Match, real: Layout, undone: "list[Call | Seating]") -> None:
        """The counts have moved, and the cards have not.

        A change of players that was the last thing undone is not made again, as it may have been
        the mistake. If UNDO goes on to a call, the change was only in the way, and so it is.
        """
        ahead = undone
        while ahead and isinstance(ahead[0], Seating):
            ahead = ahead[1:]
        self._real, self._undone = real, undone
        if ahead and isinstance(ahead[0], Call) and _fits(ahead[0], match.referee):
            self.question, self._ahead, match.revealed = ahead[0], ahead, True
            return
        self.question, self._ahead = None, []
        self._give_the_order(match, real)
        if not (self.order or undone):
            self.forget()

    def saved_fields(self) -> Fields:
        real, undone = self._real, self._undone
        if not real:
            return {}
        places = range(len(SEATS) + 1)
        changes = [step for step in undone[_UNDONE_SAVED:] if isinstance(step, Seating)]
        fields: Fields = {
            "real": {
                "owned": [real.owned.get(place, 0) for place in places],
                "laid": [real.laid.get(place, 0) for place in places],
                "up": int(real.face_up),
            },
            "undone": " ".join([_text(step) for step in undone[:_UNDONE_SAVED] + changes[-1:]]),
        }
        if len(undone) > _UNDONE_SAVED:
            fields["order"] = [0, 0, POT, 1]
        elif self.order:
            fields["order"] = [int(field) for field in self.order]
        return fields

    def _layout(self, match: Match) -> Layout:
        return self._real or layout_of(match.referee, match.revealed)

    def _count_the_piles(self) -> None:
        """In place of any earlier order, which may not have been carried out."""
        self.order = Order(0, 0, POT, bool(self.order and self.order.back))

    def _give_the_order(self, match: Match, real: Layout) -> None:
        """The draft stands if it covers every card that has to move. Cards that can stay up do."""
        wanted, war = layout_of(match.referee, face_up=True), match.referee.war
        staying = _staying(real, wanted)
        match.revealed = real.face_up and bool(staying)
        mislaid = len(real.laid) > staying or (match.revealed and len(wanted.laid) > staying)
        gains = {place: cards - real.owned.get(place, 0) for place, cards in wanted.owned.items()}
        gains.update({seat: -cards for seat, cards in real.owned.items() if seat not in gains})
        moving = len([gain for gain in gains.values() if gain])
        order = self.order
        if not (order or mislaid or moving):
            return
        if not order or (moving and (moving > 2 or gains.get(order.taker) != order.cards)):
            order = Order(0, 0, POT, bool(order and order.back))
        # Piles are counted with a war's cards in them, and a power cut may have lost a flip.
        back = bool(order.back or mislaid or (war and not order.cards) or self.restored)
        self.order = Order(order.round, order.cards, order.taker, back)
        if war and back:
            match.revealed = False

    # After an answer, the steps that need no question are gone through at once.

    def _run_on(self, match: Match, real: Layout) -> bool:
        """To the next call that still fits. Says whether a change of players moved the counts."""
        changes_players, lost_the_thread = self.changes_players, False
        self.voided = reseated = False
        self._ahead = self._ahead[1:]
        while self._ahead:
            step = self._ahead[0]
            if isinstance(step, Seating):
                calls = [later for later in self._ahead if isinstance(later, Call)]
                if step.roster != match.roster:  # an earlier change of players comes first
                    reseated |= _reseat_unless(match, calls[0].contenders if calls else [])
                reseated |= _change_players(match, step)
            elif step.at_war and not match.referee.war:
                self.voided = True  # a war that should never have been
            else:
                reseated |= _reseat_unless(match, step.contenders)
                if _fits(step, match.referee) and not lost_the_thread:
                    return reseated
                self.voided = lost_the_thread = True
            self._ahead = self._ahead[1:]
        if changes_players:
            flipped = real.face_up and _staying(real, layout_of(match.referee, face_up=True))
            reseated |= _reseat_unless(match, sorted(real.laid) if flipped else [])
        return reseated


def _fits(call: Call, referee: Referee) -> bool:
    """Whether the same players would have flipped those cards, as the counts now stand."""
    same = call.at_war == bool(referee.war) and call.contenders == referee.contenders
    return same and not referee.over


def _staying(real: Layout, wanted: Layout) -> int:
    """How many seats have laid just what the next call needs."""
    if not (real.face_up or real.laid == wanted.laid):
        return 0
    return len([seat for seat, cards in real.laid.items() if wanted.laid.get(seat) == cards])


def _change_players(match: Match, change: Seating) -> bool:
    if change.newcomers or change.roster != match.roster:
        match.remember(b"")
    match.roster = change.roster
    newcomers = [seat for seat in change.newcomers if seat not in match.referee.players]
    if not newcomers or match.referee.war or match.referee.over:
        return False
    match.reseat(newcomers)
    return True


def _reseat_unless(match: Match, flipped: list[int]) -> bool:
    """If the old players `flipped` the next cards, the change waits for that round too."""
    if not match.must_reseat() or match.referee.over or flipped == match.referee.players:
        return False
    match.reseat([])
    return True


def _text(step: "Call | Seating") -> str:
    if isinstance(step, Seating):
        return f"s:{seats_in_a_word(step.roster)}:{seats_in_a_word(step.newcomers)}"
    sign = "w" if step.at_war else "c"
    return f"{sign}:{seats_in_a_word(step.contenders)}:{seats_in_a_word(step.called)}"
