"""Settles which of some rhythm cards is the longest."""

from ...graphics import cards, layout
from ...graphics.canvas import WIDTH, Canvas
from ...graphics.notation import centred, engraved, spans
from ...hardware.buttons import PLAY, TIE, UNDO
from ...rules.games import SEATS
from ...rules.values import MAX_NOTES, best_of
from ...state.notices import LONG_MS
from ...words import tr
from ..base import Navigator, Pager, Screen
from ..menus.sub_screen import SubScreen
from .hear import HearScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...play.game import Game

# The commonest come first, so that most notes take a press or two.
_LETTERS = "qhewstb"
_SHAPES = ("", ".", "r", "3", ".r", "..", "r3", "..r")
_PAGE_MS = 3_000


def first_screen(
    flow: Navigator,
    parent: Screen,
    in_game: bool = False,
    entry: "type[NotesScreen] | None" = None,
) -> Screen:
    """In a game the cards belong to seats, and the verdict can be applied.

    `entry` is the screen that takes each card, if that is not done note by note.
    """
    entry = entry or NotesScreen
    seats = _contenders(parent.game) if in_game else [1, 2]
    if len(seats) > 2:
        return WhoseCardsScreen(flow, parent, entry)
    return entry(flow, parent, list(seats), {}, in_game)


def _contenders(game: "Game") -> list[int]:
    return sorted(set(_at_the_last_call(game) + _at_the_next_call(game)))


def _at_the_last_call(game: "Game") -> list[int]:
    """The seats whose cards may be in dispute. An undone call is the next, not the last."""
    return [] if game.kind.question else game.match.just_called


def _at_the_next_call(game: "Game") -> list[int]:
    """None, if nothing has been flipped since a call."""
    flipped = game.match.revealed and not game.kind.order
    return game.match.referee.contenders if flipped or not _at_the_last_call(game) else []


class WhoseCardsScreen(SubScreen):
    """The seats in dispute press, and PLAY goes on to their cards. UNDO goes back."""

    def __init__(self, flow: Navigator, parent: Screen, entry: "type[NotesScreen]") -> None:
        super().__init__(flow, parent)
        self.chosen: list[int] = []
        self._entry = entry

    def press(self, button: int, at_ms: int) -> None:
        if button == UNDO:
            self.back()
        elif button == PLAY and len(self.chosen) > 1:
            self.flow.show(self._entry(self.flow, self, sorted(self.chosen), {}, in_game=True))
        elif button in self.chosen:
            self.chosen.remove(button)
        elif button in _contenders(self.game):
            self.chosen.append(button)
        elif button == PLAY:
            self.say(tr("Press two seats or more"))
        else:
            self.refuse()

    def draw(self, canvas: Canvas) -> None:
        layout.title(canvas, tr("JUDGE"))
        layout.footer(canvas, tr("Whose cards? Press seats"), 19)
        layout.seat_boxes(canvas, _contenders(self.game), self.chosen, 32)
        layout.keys(canvas, tr("[PLAY] next [UNDO] back"))


class NotesScreen(SubScreen):
    """Takes the card of the first of `seats` that is not yet in `entered`.

    One seat changes the last note, and the other its dot, rest or triplet. TIE adds a note, UNDO
    removes one and PLAY takes the card. Going back to mend an earlier card keeps this one. It is
    offered again, and any change then starts afresh, so the same presses enter the same card.
    """

    def __init__(
        self,
        flow: Navigator,
        parent: Screen,
        seats: list[int],
        entered: dict[int, str],
        in_game: bool,
    ) -> None:
        super().__init__(flow, parent)
        self._seats = seats
        self._entered = entered
        self._in_game = in_game
        self._seat = seats[len(entered)]
        self._notes = ["q"]  # the last is the one being changed
        # By seat, shared by all the cards of one dispute.
        self.kept: dict[int, list[str]] = parent.kept if isinstance(parent, NotesScreen) else {}
        self._offered = False
        self._offer_kept()

    def press(self, button: int, at_ms: int) -> None:
        if self._offered and button != PLAY:
            self._notes, self._offered = ["q"], False
        notes = self._notes
        letter, shape = notes[-1][0], notes[-1][1:]
        if self._arrows.step(button) < 0:
            notes[-1] = _LETTERS[(_LETTERS.index(letter) + 1) % len(_LETTERS)] + shape
        elif self._arrows.step(button) > 0:
            notes[-1] = letter + _SHAPES[(_SHAPES.index(shape) + 1) % len(_SHAPES)]
        elif button == TIE and len(notes) < MAX_NOTES:
            notes.append(notes[-1] if "3" in shape else "q")  # triplets come in runs
        elif button == TIE:
            self.say(tr("{} notes at most", MAX_NOTES))
        elif button == PLAY:
            self._finish_card()
        elif button == UNDO:
            if len(notes) > 1:
                notes.pop()
            else:
                self.back()
        if button not in (PLAY, UNDO):
            self.kept[self._seat] = list(notes)

    def leave(self) -> None:
        if self._entered or self.kept:
            self.say(tr("The cards were not judged"), LONG_MS)
        super().leave()

    def draw(self, canvas: Canvas) -> None:
        rhythm = " ".join(self._notes)
        whose = tr("Seat {}'s card", self._seat) if self._in_game else tr("Card {}", self._seat)
        layout.heading(canvas, whose, "= " + cards.length_text(rhythm), *self._corner())
        centred(canvas, rhythm, layout.BODY_TOP, 28)
        upper, lower = self._hints()
        lines = len(spans(engraved({0: rhythm})[0], WIDTH - 4))
        if lines == 1:
            layout.keys(canvas, upper, layout.UPPER_FOOTER_Y)
        if lines <= 2:
            layout.keys(canvas, lower)

    def _corner(self) -> list[str]:
        if self._offered:
            return [tr("As before")]
        return tr("UNDO: remove|a note").split("|") if len(self._notes) > 1 else [tr("UNDO: back")]

    def _offer_kept(self) -> None:
        if self._seat in self.kept:
            self._notes, self._offered = list(self.kept[self._seat]), True

    def _hints(self) -> tuple[str, str]:
        seats = tr("[{0}] note [{1}] dot, rest, 3", self._arrows.less, self._arrows.more)
        return seats, tr("[TIE] add note [PLAY] done")

    def _finish_card(self) -> None:
        self.kept[self._seat], self._offered = list(self._notes), False
        entered = dict(self._entered)
        entered[self._seat] = " ".join(self._notes)
        if len(entered) < len(self._seats):
            self.flow.show(type(self)(self.flow, self, self._seats, entered, self._in_game))
        else:
            self.flow.show(VerdictScreen(self.flow, self, entered, self._in_game, type(self)))


class VerdictScreen(SubScreen):
    """The cards and their lengths. A seat plays the rhythms, TIE adds a card and UNDO mends one.

    PLAY leaves or, in a game, makes the call.
    """

    def __init__(
        self,
        flow: Navigator,
        parent: Screen,
        entered: dict[int, str],
        in_game: bool,
        entry: "type[NotesScreen]",
    ) -> None:
        super().__init__(flow, parent)
        self._entered = entered
        self._in_game = in_game
        self._best = best_of(entered)
        self._takes_more = not in_game and len(entered) < len(SEATS)
        self._entry = entry
        self._spread = cards.Spread(entered, self._best)
        self.pager = Pager(2 * self._spread.pages, _PAGE_MS)  # twice over, as two hints take turns

    def press(self, button: int, at_ms: int) -> None:
        if button == UNDO:
            self.back()
        elif button == PLAY and self._in_game:
            self._use()
        elif button == PLAY:
            self._leave_menus()
        elif button == TIE and self._takes_more:
            seats = list(SEATS[: len(self._entered) + 1])
            self.flow.show(self._entry(self.flow, self, seats, self._entered, in_game=False))
        elif button < TIE:
            self.flow.show(HearScreen(self.flow, False, self._entered, self._return))
        else:
            self.refuse()

    def leave(self) -> None:
        if self._in_game:
            self.say(tr("The verdict was not used"), LONG_MS)
        super().leave()

    def draw(self, canvas: Canvas) -> None:
        verdict = tr("A TIE") if len(self._best) > 1 else tr("{} WINS", self._best[0])
        lower = tr("TIE: add") if self._takes_more else tr("UNDO: fix")
        if self.pager.page % 2 == 0:
            lower = tr("SEAT: hear")
        upper = tr("PLAY: use") if self._in_game else tr("PLAY: done")
        if self._in_game and not self._fits(_at_the_next_call(self.game)):
            upper = tr("PLAY: replace")
        layout.title(canvas, verdict, upper, lower)
        self._spread.draw(canvas, self.pager.page % self._spread.pages)

    def _fits(self, seats: list[int]) -> bool:
        return set(self._entered) <= set(seats)

    def _use(self) -> None:
        """The box may have called the next flip while the players argued."""
        game = self.game
        last, coming = self._fits(_at_the_last_call(game)), self._fits(_at_the_next_call(game))
        if last and coming:
            self.flow.show(WhichRoundScreen(self.flow, self, self._best))
        elif last:
            self.device.table.call_again(self._best)
        elif coming:
            game.call(self._best)
        else:
            self.say(tr("They are not of one round"))

    def _return(self) -> None:
        self.flow.show(self)


class WhichRoundScreen(SubScreen):
    """One seat gives the verdict to the last call, and the other to the cards that are face up."""

    def __init__(self, flow: Navigator, parent: Screen, best: list[int]) -> None:
        super().__init__(flow, parent)
        self._best = best

    def press(self, button: int, at_ms: int) -> None:
        if button == UNDO:
            self.back()
        elif button >= TIE:
            self.say(tr("Press {0} or {1}", self._arrows.less, self._arrows.more))
        elif self._arrows.step(button) < 0:
            self.device.table.call_again(self._best)
        else:
            self.game.call(self._best)

    def leave(self) -> None:
        self.say(tr("The verdict was not used"), LONG_MS)
        super().leave()

    def draw(self, canvas: Canvas) -> None:
        before, called, _ = self.match.history[-1]
        was = tr("Was a tie") if len(called) > 1 else tr("Was seat {}", called[0])
        rounds = [tr("Round {}", each.rounds + 1) for each in (before, self.match.referee)]
        layout.title(canvas, tr("Which round?"))
        layout.keys(canvas, f"[{self._arrows.less}] {rounds[0]}. {was}", 22)
        layout.keys(canvas, f"[{self._arrows.more}] {rounds[1]}. " + tr("Face up now"), 36)
        layout.keys(canvas, tr("[UNDO] back"))
