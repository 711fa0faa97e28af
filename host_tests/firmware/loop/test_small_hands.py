"""Mashes buttons, waits and cuts the power. `make soak` does it a million times."""

import os
import re

import pytest
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from beatkeeper.hardware.buttons import ALL, PLAY, TIE, UNDO
from beatkeeper.play.match import OVER, PLAYING
from beatkeeper.play.phases import AT_REST
from beatkeeper.rules.games import GAME_NAMES
from beatkeeper.words import LANGUAGES
from beatkeeper_tools.sim.bots.obeying import is_order
from player import Player

EVENTS = int(os.environ.get("BEATKEEPER_SOAK_EVENTS", 4000))
LONGEST_NOTE_US = 60_000_000 // 31  # a beat of Tap it, which plays triplet sixteenths at 31 BPM
TUNING_HERTZ, TUNING_US = (440, 880), 20_010_000
FOR_GOOD = ("Lesson ", "[Lesson]", "[Hold TIE] yes", "This ends any game")

configs = st.fixed_dictionaries(
    {"game": st.sampled_from(GAME_NAMES), "tempo": st.sampled_from([300, 300, 170, 20])},
    optional={
        "deck_size": st.sampled_from([6, 7, 13, 208]),
        "face_down": st.integers(0, 5),
        "short": st.sampled_from(["lose", "last-card"]),
        "time_limit": st.sampled_from([1, 120]),
        "heats": st.just(1),
        "pace": st.just("ready"),
        "pickup_beats": st.just(1),
        "all_answer": st.booleans(),
        "answer_beats": st.just(2),
        "deck": st.just("level-4"),
        "language": st.sampled_from(LANGUAGES),
        "cards": st.just(["b.. b.. b.. b.. b.. t3", "[e e~] s s s s", "t..r3 " * 11 + "q3"] * 3),
        **dict.fromkeys(("chant", "counting", "device_deals", "locked"), st.booleans()),
        **dict.fromkeys(("everyone_joins", "equal_piles"), st.booleans()),
    },
)


class SmallHands(RuleBasedStateMachine):
    events = 0
    player = None

    @initialize(config=configs, players=st.integers(0, 6), chance=st.integers(0, 2**30))
    def switch_on(self, config, players, chance):
        self.player = Player(seed=chance, **config)
        self.player.board.on_i2c = None
        self.dice, self.totals, self.recounting = chance, {}, False
        if players > 1:
            self.player.start(players)

    @rule(presses=st.integers(1, 12))
    def mash(self, presses):
        for _ in range(presses):
            self.act("press", self.pick(30, 80, 80), [self.pick(*ALL, 1, 2, 2, PLAY, PLAY, TIE)])

    @rule(rounds=st.integers(1, 8))
    def play_badly(self, rounds):
        for _ in range(rounds):
            self.act("wait", self.pick(400, 1300))
            self.act("press", 40, [self.pick(1, 1, 2, 2, 3, 4, 5, 6, TIE, TIE)])

    @rule(buttons=st.sets(st.sampled_from(ALL), min_size=2))
    def lean_on_it(self, buttons):
        self.act("press", self.pick(80, 80, 900), sorted(buttons))

    @rule(item=st.integers(0, 10), opener=st.sampled_from(["hold", "pause"]))
    def wander_in_the_menus(self, item, opener):
        self.act("press", 900 if opener == "hold" else 80, [PLAY])
        for button in [TIE] * (opener == "pause") + [2] * item + [PLAY]:
            self.act("press", 40, [button])

    @rule(drill=st.integers(0, 3))
    def practise(self, drill):
        if self.player.sim.game is None:
            self.act("press", 900, [TIE])
            for button in [2] * drill + [PLAY, 1, PLAY]:
                self.act("press", 40, [button])

    @rule()
    def wait(self):
        self.act("wait", self.pick(*[10, 300, 2000] * 20, 61_000, 200_000))

    @rule()
    def keep_a_button_down(self):
        self.act("press", self.pick(*[600] * 12, 1800, 13_000), [self.pick(*ALL)])

    @rule()
    def cut_the_power(self):
        if self.pick(*range(6)) == 0:
            self.player.sim.begin(("press", 200, [self.pick(*ALL)]))
        self.act("power-cycle", 0)
        assert not any(".kept" in name for name in self.player.files.names())

    @rule()
    def jog_the_display(self):
        self.player.sim.panel.plugged = False
        self.act("wait", self.pick(0, 500))
        self.player.sim.panel.plugged = True
        self.player.sim.panel.power_up()

    @rule(at_the_brink=st.booleans())
    def three_presses_never_lose_a_game(self, at_the_brink):
        """Whatever they are, UNDO brings the game back. The brink is the end of the pause menu."""
        sim = self.player.sim
        if at_the_brink and sim.game and sim.game.phase not in AT_REST:
            for button in (PLAY, TIE, 1, self.pick(1, TIE)):
                self.act("press", 80, [button])
        game = sim.game
        if sim.supervisor.config.settings.language != "en":
            return  # the next check reads English
        if not self.player.screen:  # a display that was jogged takes a moment to come back
            self.act("wait", 1100)
        if any(word in (self.player.screen or "") for word in FOR_GOOD):
            return  # there, a held TIE confirms what cannot be undone
        if not game or game.match.stage != PLAYING or (game.untouched and self.has_previous()):
            return
        if game.match.clock.left_ms is not None and game.match.clock.left_ms < 30_000:
            return  # time, not a press, may end it
        rounds = game.match.referee.rounds
        for _ in range(3):
            self.act(
                "press", self.pick(*[80] * 7, 900), [self.pick(*ALL, 1, PLAY, PLAY, PLAY, TIE)]
            )
        for _ in range(8):
            if sim.game is game and game.match.stage != OVER:
                break
            self.act("press", 80, [UNDO])
        assert sim.game is game
        assert game.match.stage != OVER
        assert game.match.referee.rounds >= rounds - 3  # stray UNDOs, whose calls are asked again

    def has_previous(self):
        return self.player.sim.supervisor.app.device.table.previous is not None

    def pick(self, *choices):
        """Drawing each press from Hypothesis would cost more than the press itself."""
        self.dice = (self.dice * 48271 + 1) % (2**31 - 1)
        return choices[self.dice % len(choices)]

    def act(self, kind, millis, buttons=()):
        SmallHands.events += 1
        sim = self.player.sim
        game, heard = sim.game, max(0, len(sim.board.tones) - 1)
        before, seats = (game.match.referee.total, game.match.seats) if game else (0, [])
        recounting = type(sim.supervisor.app.flow.screen).__name__ == "RecountScreen"
        self.recounting |= recounting
        sim.do((kind, millis, list(buttons)))
        if game and sim.game is game and not self.recounting:
            dealt_evenly_anew = (
                game.rules.equal_piles
                and game.match.clock.heat_minutes
                and game.match.seats != seats
            )
            assert game.match.referee.total == before or dealt_evenly_anew
        if sim.game:
            assert min(sim.game.match.referee.counts.values()) >= 0
        for tone in sim.board.tones[heard:]:
            longest_us = TUNING_US if tone.hertz in TUNING_HERTZ else LONGEST_NOTE_US
            assert (tone.end_us or sim.board.now_us) - tone.start_us < longest_us
        assert not sim.scribe.faults

    def teardown(self):
        """Setup can be reached from anywhere, by doing what the screen says."""
        if not (self.player and self.player.sim.supervisor.app):  # it would hide a crash
            return
        sim = self.player.sim
        sim.panel.chip = sim.supervisor.config.settings.display  # or the screen is unreadable
        sim.supervisor.config.settings.language = "en"
        sim.supervisor.app.flow.screen.changed = True
        self.act("wait", 4500)
        trail = []
        for _ in range(12):
            trail.append(screen := self.player.screen)
            if type(sim.supervisor.app.flow.screen).__name__ == "SetupScreen":
                return
            if sim.supervisor.app.device.table.must_practise() and "[Hold TIE] yes" not in screen:
                if screen.startswith("Lesson"):
                    self.player.choose("New lesson")
                else:
                    self.act(
                        *(
                            ("press", 80, [TIE])
                            if "TIE: lesson" in screen
                            else ("press", 900, [PLAY])
                        )
                    )
            elif any(
                way in screen
                for way in (
                    "hold: options",
                    "[TIE] other",
                    "Practice ",
                    "seat to join",
                    "[UNDO] cancel",
                )
            ):
                self.act("press", 80, [UNDO])
            elif is_order(screen):
                self.player.do("wait .6s;press play")
            elif "[Hold TIE] yes" in screen:
                self.act("press", 900, [TIE])
            elif "[New game]" in screen or "is out. PLAY" in screen:
                self.act("press", 80, [PLAY if "[New game]" in screen else UNDO])
            elif re.match(r"Paused \d/", screen):
                self.player.choose("End the game")
            elif any(
                result in screen for result in ("WINS!", "TIED!", "DRAW", "won heat", "MISSED")
            ):
                self.act("press", 80, [TIE])  # orders may be hiding its hint
            elif any(
                way in screen
                for way in (
                    "[TIE] more",
                    "[TIE] new game",
                    "Paused",
                )
            ):
                self.act("press", 80, [TIE])
            elif "Heat " not in screen and any(
                way in screen for way in ("deal", "Press if your card", "The box plays")
            ):
                self.act("press", 80, [UNDO])
            elif "all play again" in screen:
                self.player.do("press play;press play")
            else:
                self.act("press", 900, [PLAY])
        raise AssertionError("\n".join(["no way back to setup:", *trail]))


@pytest.mark.slow
def test_small_hands_break_nothing():
    batch = int(os.environ.get("BEATKEEPER_SOAK_SEED", 0))
    SmallHands.events = 0
    while SmallHands.events < EVENTS:
        # No shrinking: the dice make it take minutes, and gain little.
        options = settings(
            max_examples=15, stateful_step_count=60, derandomize=False, phases=[Phase.generate]
        )
        run_state_machine_as_test(seed(batch)(SmallHands), settings=options)
        batch += 1
    print(f"{SmallHands.events:,} events")
