"""The slips that people make. The bots recover by the screen and docs/guide.md, never Recount."""

import random
import re
from collections import Counter
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

from beatkeeper.hardware.buttons import LESS, MORE, PLAY, TIE, UNDO
from beatkeeper.rules.games import MIN_PLAYERS, SEATS, VARIANTS

from .calls import Flip, Stage
from .seated import Seated
from .table import DEAL, HEAT_OVER, OVER, Table, press, wait

if TYPE_CHECKING:
    from ..rig import Action

_FIRST_WORDS = tuple({f"| {chant[0]}" for v in VARIANTS for chant in (v.chant, v.tie_chant)})
_BACK = ("Who won?", "Undone", "Recount not used")  # in their own game
_POWER_CUT: "Action" = ("power-cycle", 0, [])
_HOLD_PLAY: "Action" = ("press", 1000, [PLAY])
_MOST_CALLS_LATE = 2
_MOST_CHANGES = 4  # of players. Each evens out the piles, so with no limit War would not end
_SAVING_MS, _LOADING_MS = 1_000, 300
# The chance of an interruption at each glance, as a share of the chance of a slip in a round.
_USUALLY, _IN_A_CORRECTION = 0.02, 0.08


class Slips:
    def __init__(self, table: Table, percent: int, seed: int) -> None:
        self._table = table
        self._chance = percent / 100
        self._random = random.Random(f"slips {seed}")  # apart from the one that shuffles
        self._due = False
        self._notice_ms = self._calls_late = 0  # when a wrong call will be noticed, at the latest
        self._in_a_match = self._players_changed = False
        self.made: Counter[str] = Counter()

    def play_turn(self, bots: Seated) -> "Iterator[Action]":
        """Call the cards that are face up. A round's slip may wait for one of its wars."""
        flip, calls = bots.flip_to_call(), bots.calls
        self._in_a_match |= self._table.sees("Heat ")
        if self._chance:
            yield wait(_SAVING_MS)  # nobody judges the cards sooner than the box saves the flip
        if calls.stage == Stage.UNNOTICED:
            if flip and len(calls.flips) - calls.wrong <= self._calls_late:
                yield from bots.call(flip, flip.best)
            else:
                yield from self.notice(bots)
            return
        assert flip, "with no slip to be noticed, the cards fit the screen"
        if not flip.at_war:
            self._due = self._random.random() < self._chance
        if not self._due or (len(flip.best) > 1 and self._random.random() < 0.5):
            yield from bots.call(flip, flip.best)
            return
        self._due = False
        slips = [self.wrong_call, self.finger_slip, self.cards_left_lying] * 2
        slip = self._random.choice([*slips, self.press_twice, self.claim_together, self.stray_undo])
        self.made[slip.__name__] += 1
        yield from slip(bots, flip)

    def interrupt(self, bots: Seated) -> "Generator[Action, None, bool]":
        """Perhaps, at whatever moment this is. Says whether anything happened."""
        stage, table = bots.calls.stage, self._table
        if stage == Stage.UNNOTICED and table.now_ms >= self._notice_ms:
            yield from self.notice(bots)
            return True
        share = _USUALLY if stage == Stage.ALL_WELL else _IN_A_CORRECTION
        if table.notice or not bots.calls.flips or self._random.random() >= self._chance * share:
            return False
        mishaps = [self.pull_the_plug]
        if not table.sees(HEAT_OVER, OVER):
            if not table.paused:
                mishaps.append(self.pause)
            settled = self._in_a_match or self.made["join_or_leave"] >= _MOST_CHANGES
            if stage != Stage.UNDOING and not (settled or bots.truth.roster):
                mishaps.append(self.join_or_leave)
            if stage == Stage.ALL_WELL and not table.paused:
                mishaps.append(self.poke_the_menu)
        if table.sees(*_FIRST_WORDS):
            mishaps.append(self.press_early)
        mishap = self._random.choice(mishaps)
        self.made[mishap.__name__] += 1
        yield from mishap(bots)
        return True

    def notice(self, bots: Seated) -> "Iterator[Action]":
        table, calls, chance = self._table, bots.calls, self._random
        calls.start_undoing()
        bots.dawdling, bots.taps = chance.random() < 0.2, chance.choice((1, 1, 2))
        just_made = calls.wrong == len(calls.flips) - 1 and not self._players_changed
        if calls.wrong and chance.random() < 0.1:
            yield from map(press, (UNDO, UNDO))
        elif just_made and chance.random() < 0.2 and (yield from self._paused(bots)):
            yield press(UNDO)
            yield from table.watch_for("Undone")
            calls.answer_from(calls.wrong)

    # Slips of a call

    def wrong_call(self, bots: Seated, flip: Flip) -> "Iterator[Action]":
        """They misjudge the cards, and act on it."""
        yield from bots.call(flip, self._wrong(flip))
        self._notice_within(_MOST_CALLS_LATE)

    def finger_slip(self, bots: Seated, flip: Flip) -> "Iterator[Action]":
        """They judge rightly and act on that. Only the press is wrong."""
        tied = len(flip.best) > 1
        yield from bots.call(flip, self._wrong(flip), [] if tied else flip.best)
        self._notice_within(0 if tied else _MOST_CALLS_LATE)

    def cards_left_lying(self, bots: Seated, flip: Flip) -> "Iterator[Action]":
        yield from bots.call(flip, self._wrong(flip), [])
        self._notice_within(0)

    def stray_undo(self, bots: Seated, flip: Flip) -> "Iterator[Action]":
        """The call was right, and they may not have picked the cards up yet."""
        yield from bots.call(flip, flip.best, self._random.choice((None, [])))
        bots.calls.stage, bots.calls.wrong = Stage.UNNOTICED, len(bots.calls.flips) - 1
        self._notice_within(0)

    def press_twice(self, bots: Seated, flip: Flip) -> "Iterator[Action]":
        bots.taps = 2
        yield from bots.call(flip, flip.best)

    def claim_together(self, bots: Seated, flip: Flip) -> "Iterator[Action]":
        best = flip.best
        rivals = [seat for seat in flip.players if seat not in best]
        claimants = best if len(best) > 1 else [best[0], self._random.choice(rivals)]
        if len(claimants) == 2 and self._random.random() < 0.5:
            yield from map(press, self._random.sample(claimants, 2))
        else:
            yield press(*claimants)
        yield from self._table.watch_for("TIE?")
        yield from (wait(500), press(TIE if len(best) > 1 else best[0]))
        bots.have_called(flip, best)

    # Interruptions

    def pull_the_plug(self, bots: Seated) -> "Iterator[Action]":
        yield wait(self._random.randrange(300))
        yield from bots.glance()
        if self._table.now_ms - bots.ordered_ms < _SAVING_MS:  # it takes them that long at least
            yield wait(_SAVING_MS)
            yield from bots.glance()
        cut_ms = self._table.now_ms
        yield _POWER_CUT
        yield from bots.after_a_cut(cut_ms)

    def pause(self, bots: Seated) -> "Iterator[Action]":
        if (yield from self._paused(bots)):
            yield wait(self._random.choice((0, 1000, 5000)))  # the first makes it a double tap

    def press_early(self, bots: Seated) -> "Iterator[Action]":
        button = TIE if self._random.random() < 0.3 else bots.calls.flips[-1].best[0]
        if self._table.sees("| DOWN") and self._table.on_the_beat:  # that would be a call
            self.made["press_early"] -= 1
        else:
            yield press(button)

    def join_or_leave(self, bots: Seated) -> "Iterator[Action]":
        table, chance = self._table, self._random
        if not (yield from self._paused(bots)):
            return
        yield from map(press, (TIE, TIE))
        yield from table.watch_for("PLAYERS")
        roster = [int(seat) for seat in re.findall(r"\[(\d)\]", table.screen)]
        out = re.search(r"(\d) is out", table.screen)
        seat = chance.choice([s for s in SEATS if s not in roster or len(roster) > MIN_PLAYERS])
        yield from map(press, [int(out[1])] * 2 if out else [seat])
        yield press(PLAY)
        yield from table.look()
        if table.sees("PLAYERS"):  # it has said why not
            yield from map(press, (UNDO, UNDO))
            return
        if out:
            bots.truth.deal_in(int(out[1]))
        else:
            bots.truth.change_players(sorted({*roster} ^ {seat}))
        self._players_changed = True
        bots.obeying.start_afresh()
        if table.paused and chance.random() < 0.3:
            yield press(PLAY)  # a double tap
        for _ in range(_SAVING_MS // 100):
            yield from bots.glance()
            yield wait(100)

    def poke_the_menu(self, bots: Seated) -> "Iterator[Action]":
        """They may end the game or start another, and then press UNDO until theirs is back."""
        table, chance = self._table, self._random
        if not (yield from self._paused(bots)):
            return
        if chance.random() < 0.2:
            yield from (_HOLD_PLAY, press(MORE), press(PLAY))  # New game
        else:
            steps = chance.choices((LESS, MORE, MORE), k=chance.randrange(9))
            yield from map(press, [TIE, *steps, PLAY])
        yield wait(_LOADING_MS)
        yield from table.look()
        if table.sees("UNDO: as before"):  # play is going on, more slowly or more softly
            yield press(UNDO)
            return
        yield from map(press, chance.choices((LESS, MORE), k=chance.randrange(3)))
        for _ in range(chance.randrange(3)):
            yield from table.look()
            if table.sees(OVER, "last game", DEAL):
                yield press(PLAY)
        yield from table.repeat_until(press(UNDO), lambda: table.paused or table.sees(*_BACK))
        table.reveals()  # any were another game's
        yield wait(_SAVING_MS)
        yield from table.repeat_until(wait(100), lambda: not table.notice)

    def _paused(self, bots: Seated) -> "Generator[Action, None, bool]":
        """False if play had just ended by itself."""
        table = self._table
        if not (table.paused or table.sees(HEAT_OVER, OVER, DEAL) or table.notice):
            yield press(PLAY)
            yield from bots.glance()
            bots.obeying.start_afresh()
        return table.paused

    def _wrong(self, flip: Flip) -> list[int]:
        players = flip.players
        calls = [[seat] for seat in players] + [sorted(self._random.sample(players, 2))]
        return self._random.choice([call for call in calls if call != flip.best])

    def _notice_within(self, calls_late: int) -> None:
        """At once, in the next chant, after the next flip, or some calls after that."""
        self._players_changed = False
        self._calls_late = self._random.randint(0, calls_late)
        soon_ms = self._random.choice((0, self._random.randrange(4000), 60_000))
        self._notice_ms = self._table.now_ms + (60_000 if self._calls_late else soon_ms)
