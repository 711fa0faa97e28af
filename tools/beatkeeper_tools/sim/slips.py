"""The slips that people make, and their recovery by docs/guide.md and the screen, never Recount."""

import random
import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from beatkeeper.hardware.buttons import LESS, MORE, PLAY, TIE, UNDO
from beatkeeper.rules.games import VARIANTS

from .table import ASKED, HEAT_OVER, OVER, Table, press, wait

if TYPE_CHECKING:
    from .rig import Action

_STOPS = (ASKED, HEAT_OVER, OVER)
_FIRST_WORDS = tuple({f"| {chant[0]}" for v in VARIANTS for chant in (v.chant, v.tie_chant)})
_PAUSED = "go on [TIE] more"
_PAUSE = re.compile(r"(go on|done|next) \[TIE\] more")  # also with orders on it
_QUICK_GLANCE_MS = 20
_POWER_CUT: "Action" = ("power-cycle", 0, [])


class Slips:
    def __init__(self, table: Table, percent: int, seed: int) -> None:
        self._table = table
        self._percent = percent
        self._random = random.Random(f"slips {seed}")  # apart from the one that shuffles
        self._due = False
        self.made: Counter[str] = Counter()

    def play_turn(self) -> "Iterator[Action]":
        """Call the cards that are face up. A round's slip may wait for one of its wars."""
        table, best = self._table, self._table.best()
        if not table.cards.at_war:
            self._due = self._random.random() * 100 < self._percent
        if not self._due or (len(best) > 1 and self._random.random() < 0.5):
            yield from table.call(best)
            return
        self._due = False
        slips = [self.wrong_call] * 4  # it has four ways of being noticed
        slips += [self.press_twice, self.claim_together, self.poke_the_menu, self.pull_the_plug]
        if table.chanted:
            slips.append(self.press_early)
        slip = self._random.choice(slips)
        self.made[slip.__name__] += 1
        yield from slip(best)

    def wrong_call(self, best: list[int]) -> "Iterator[Action]":
        """Noticed at once, in the next chant, after the next flip, or some calls after that."""
        table, cards = self._table, self._table.cards
        truths = [(cards.at_war, best)]
        wrong = [[seat] for seat in cards.contenders]
        wrong.append(sorted(self._random.sample(cards.contenders, 2)))
        yield from table.call(self._random.choice([call for call in wrong if call != best]))
        lateness = self._random.choice(("at once", "chant", "flip", "later"))
        if lateness == "chant":
            yield from table.watch_for(*_FIRST_WORDS, *_STOPS, glance_ms=_QUICK_GLANCE_MS)
            yield wait(self._random.randrange(500))
        elif lateness != "at once":
            yield from table.watch_for(*_STOPS)
        while lateness == "later" and table.sees(ASKED) and len(truths) < 4:
            truths.append((cards.at_war, table.best()))
            yield from table.call(truths[-1][1])
            if self._random.random() < 0.2:
                break
            yield from table.watch_for(*_STOPS)
            if self._random.random() < 0.4:
                break
        yield from map(press, [UNDO] * len(truths))
        if self._random.random() < 0.1:
            yield from (wait(1000), _POWER_CUT, press(PLAY))
        yield from self._call_again(truths)

    def _call_again(self, truths: list[tuple[bool, list[int]]]) -> "Iterator[Action]":
        table = self._table
        yield from table.watch_for(ASKED)
        table.begin_correcting()
        while table.sees(ASKED) and table.sees("Undone", "Was "):
            while truths[0][0] and sum(table.counts_shown()) == table.cards.total:
                del truths[0]  # a war that is no longer asked about
            yield from table.report(truths.pop(0)[1])
            yield from table.watch_for(*_STOPS)
        table.end_correcting()

    def press_twice(self, best: list[int]) -> "Iterator[Action]":
        yield from self._table.call(best)
        yield press(best[0] if len(best) == 1 else TIE)

    def claim_together(self, best: list[int]) -> "Iterator[Action]":
        table = self._table
        rivals = [seat for seat in table.cards.contenders if seat not in best]
        claimants = best if len(best) > 1 else [best[0], self._random.choice(rivals)]
        yield wait(1000)
        if len(claimants) == 2 and self._random.random() < 0.5:
            yield from map(press, self._random.sample(claimants, 2))
        else:
            yield press(*claimants)
        yield from table.watch_for("TIE?")
        yield from (wait(500), press(TIE if len(best) > 1 else best[0]))
        table.act_on(best)

    def press_early(self, best: list[int]) -> "Iterator[Action]":
        table = self._table
        yield from table.call(best)
        yield wait(100)  # any sooner, at the fastest tempo, would be claiming together
        yield from table.watch_for(*_FIRST_WORDS, *_STOPS, glance_ms=_QUICK_GLANCE_MS)
        if table.sees(*_FIRST_WORDS):
            yield press(self._random.choice([*table.cards.dealer.players, TIE]))
        else:
            self.made["press_early"] -= 1  # no chant came

    def poke_the_menu(self, best: list[int]) -> "Iterator[Action]":
        """They may end the game or start another, and then press UNDO until theirs is back."""
        table, chance = self._table, self._random
        yield from self._some_way_into_the_turn(best)
        table.was_paused = True
        yield press(PLAY)
        yield from table.watch_for("|")
        if not table.sees(_PAUSED):  # the game had just ended
            yield from table.press_until(UNDO, lambda text: HEAT_OVER in text or OVER in text)
            return
        yield from map(press, [TIE, *chance.choices((LESS, MORE, MORE), k=chance.randrange(9))])
        yield from map(press, [PLAY, *chance.choices((LESS, MORE), k=chance.randrange(3))])
        for _ in range(chance.randrange(3)):
            yield from table.watch_for("|")
            if table.sees(OVER, "last game", "Shuffle and deal", "Tempo Beats", "Pace Ready"):
                yield press(PLAY)
        yield from table.press_until(UNDO, lambda text: _PAUSED in text or ASKED in text)
        if table.sees(_PAUSED):
            yield press(PLAY)

    def pull_the_plug(self, best: list[int]) -> "Iterator[Action]":
        table = self._table
        yield from self._some_way_into_the_turn(best)
        yield _POWER_CUT
        table.power_was_cut = True
        yield from table.press_until(PLAY, lambda text: not _PAUSE.search(text))
        yield from table.watch_for(*_STOPS)
        if table.sees(ASKED) and table.counts_shown() != table.cards.counts():
            yield from table.report(best)  # the last call was lost

    def _some_way_into_the_turn(self, best: list[int]) -> "Iterator[Action]":
        if self._random.random() < 0.7:
            yield from self._table.call(best)
            yield wait(int(self._random.random() ** 2 * 6000))
