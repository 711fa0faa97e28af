"""What a game will sound like if nobody presses. It follows `Game.go_on`, and changes nothing."""

from ... import sounds
from ...play import phases
from ...play.match import PLAYING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ...play.game import Game
    from ...state.device import Device


class Forecast:
    """Each method adds the sounds of some beats. News may take the place of any tick."""

    def __init__(self, device: "Device", game: "Game", beats_ms: list[int]) -> None:
        self.sounds: list[sounds.Sound | None] = []
        self._device, self._settings = device, device.settings
        self._game, self._beats_ms = game, beats_ms
        self._tick = sounds.TICK if self._settings.ticking and self._settings.chant else None

    def add(self, sound: sounds.Sound | None, beats: int = 1) -> None:
        self.sounds += [sound] * beats

    def tick_on(self) -> None:
        """Until somebody presses, or for longer than any timeline."""
        self.add(self._tick, len(self._beats_ms) - len(self.sounds))

    def wait(self, beats: int, until_ms: int = 0, for_a_seat: bool = False) -> None:
        """As an `Interlude` does."""
        self.add(self._tick, beats)
        while not self._full():
            waiting = for_a_seat and (self._game.referee.war or not self._time_is_up())
            if not waiting and self._beats_ms[len(self.sounds)] >= until_ms:
                return
            self.add(self._tick)

    def chant(self, words: int) -> None:
        self.go_on(self._chant(words))

    def go_on(self, phase: int | None) -> None:
        """From the beat on which that phase has had its time. It loops, to spare the stack."""
        while phase is not None and not self._full():
            phase = self._after(phase)

    # Each of these returns the phase that it has added, or None if it can foresee no more.

    def _after(self, phase: int) -> int | None:
        game, ruling = self._game, self._game.ruling
        if phase == phases.CHOOSING:
            return self._chant(len(game.chant))
        if phase == phases.REVEALING:
            return self._await_a_press() if game.counting else self._pick_up()
        if phase == phases.CHECKED and ruling and ruling.war:
            return self._await_a_press(sounds.WAR)
        if phase in (phases.CHECKED, phases.WAR) and ruling and ruling.takers:
            return self._take_pot(bool(ruling.out))
        if phase == phases.COUNT_IN and game.referee.war:
            return self._await_a_press()
        return self._next_flip(phase)

    def _chant(self, words: int) -> int:
        self.add(sounds.WORD, words - 1)
        self.add(sounds.REVEAL)
        return phases.REVEALING

    def _await_a_press(self, first: sounds.Sound | None = None) -> int | None:
        if first:
            self.add(first)
        self.tick_on()
        return None

    def _take_pot(self, someone_is_out: bool) -> int | None:
        if self._game.stage != PLAYING:
            return None
        if someone_is_out:
            return self._await_a_press(sounds.OUT)
        return self._pick_up(self._game.kind.pot_sound)

    def _pick_up(self, first: sounds.Sound | None = None) -> int:
        settings = self._settings
        self.add(first or self._tick)
        self.wait(settings.pickup_beats - 1, 0, settings.pace == "ready" and settings.chant)
        return phases.PICKING_UP

    def _next_flip(self, phase: int) -> int | None:
        game, match = self._game, self._game.match
        variant, correction = game.rules.variant, game.real_cards.correction
        at_war = phase == phases.WAR if not game.counting else bool(game.referee.war)
        if match.stage != PLAYING:
            return None
        if correction.face_up if correction else match.revealed:
            return self._await_a_press()
        ends = game.referee.over or (not at_war and (self._time_is_up() or match.seats_change()))
        if ends or not self._settings.chant:
            return None
        self.add(self._tick, self._settings.thinking_beats if variant.hand else 0)
        return self._chant(len(variant.tie_chant if at_war else variant.chant))

    def _full(self) -> bool:
        return len(self.sounds) >= len(self._beats_ms)

    def _time_is_up(self) -> bool:
        """By the beat that is next to be added."""
        left_ms = self._game.clock.left_ms
        ahead_ms = self._beats_ms[len(self.sounds)] - self._device.now_ms
        return left_ms is not None and left_ms <= ahead_ms
