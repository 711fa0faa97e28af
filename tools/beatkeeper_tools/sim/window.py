"""A window that looks like the device."""

import os

import pygame

from beatkeeper.hardware import buttons
from beatkeeper.hardware.buttons import PLAY, TIE, UNDO
from beatkeeper.rules.games import SEATS

from .face import SEAT_COLOURS
from .live import Live
from .picture import look_of, picture
from .quiet import hushed
from .speaker import Speaker

SIZE = (860, 690)
_FRAMES_PER_SECOND = 100
_SHORTEST_PRESS_MS = 30  # a tap on a touchpad can go down and up within one frame

_TABLE, _CASE, _EDGE = (24, 66, 48), (40, 43, 52), (78, 83, 97)
_LABEL, _HINT = (240, 240, 235), (172, 180, 188)
# Clockwise, where their counts lie on the screen.
_SEAT_PLACES = ((320, 82), (540, 82), (768, 290), (540, 578), (320, 578), (92, 290))

KEYS = {pygame.K_t: TIE, pygame.K_u: UNDO, pygame.K_SPACE: PLAY, pygame.K_p: PLAY}
KEYS |= {pygame.K_RETURN: PLAY, pygame.K_BACKSPACE: UNDO}
KEYS |= dict.fromkeys((pygame.K_UP, pygame.K_LEFT), buttons.LESS)
KEYS |= dict.fromkeys((pygame.K_DOWN, pygame.K_RIGHT), buttons.MORE)
KEYS |= {first + seat - 1: seat for seat in SEATS for first in (pygame.K_1, pygame.K_KP1)}
_FULL_SCREEN_KEYS = (pygame.K_f, pygame.K_F11)
_KEY_NAMES = {TIE: "T", UNDO: "U", PLAY: "Space"}

AREAS = {seat: pygame.Rect(0, 0, 84, 84).move_to(center=_SEAT_PLACES[seat - 1]) for seat in SEATS}
AREAS |= {key: pygame.Rect(196 + 164 * (key - TIE), 436, 140, 44) for key in (TIE, UNDO, PLAY)}


def has_display() -> bool:
    try:
        with hushed():
            pygame.display.init()
    except pygame.error:
        return False
    unseen = pygame.display.get_driver() in ("dummy", "offscreen", "evdev")
    return not unseen or bool(os.environ.get("SDL_VIDEODRIVER"))


def _window() -> pygame.Surface:
    surface = pygame.display.get_surface()
    assert surface, "`Window` has opened it"
    return surface


class Window:
    def __init__(self, live: Live) -> None:
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_caption("Beatkeeper")
        self._windowed_size = SIZE
        self._full_screen = False
        pygame.display.set_mode(SIZE, pygame.RESIZABLE)
        self.surface = pygame.Surface(SIZE)  # is scaled to the window
        self._live = live
        self._fonts = {size: pygame.font.Font(None, size) for size in (22, 34, 56)}
        self._held: dict[int | str, tuple[int, int]] = {}  # by key or "mouse": button, since when
        self._drawn: object = None
        self.has_sound = True

    def run(self) -> None:
        clock = pygame.time.Clock()
        speaker = Speaker(self._live.simulator.board)
        self.has_sound = speaker.present
        while all(self.handle(event) for event in pygame.event.get()):
            self._live.catch_up()
            speaker.feed()
            self.draw()
            clock.tick(_FRAMES_PER_SECOND)

    def handle(self, event: pygame.event.Event) -> bool:
        """False when the user leaves."""
        if event.type == pygame.KEYDOWN and event.key in KEYS:
            self._push(event.key, KEYS[event.key])
        elif event.type == pygame.KEYDOWN and event.key in _FULL_SCREEN_KEYS:
            self._switch_full_screen()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE and self._full_screen:
            self._switch_full_screen()
            return True
        elif event.type == pygame.KEYUP:
            self._release(event.key)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            for button, area in AREAS.items():
                if area.collidepoint(self._unscaled(event.pos)):
                    self._push("mouse", button)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._release("mouse")
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._drawn = None
        leaving = event.type == pygame.KEYDOWN and event.key in (pygame.K_ESCAPE, pygame.K_q)
        return not (leaving or event.type == pygame.QUIT)

    def draw(self) -> None:
        board = self._live.simulator.board
        state = (board.panel.frame(), board.panel.contrast, board.led, board.buttons_down())
        if state == self._drawn:
            return
        self._drawn = state
        self.surface.fill(_TABLE)
        case = pygame.Rect(20, 20, SIZE[0] - 40, 632)
        pygame.draw.rect(self.surface, _CASE, case, border_radius=36)
        pygame.draw.rect(self.surface, _EDGE, case, width=3, border_radius=36)
        self._write("BEATKEEPER", 22, _LABEL, (430, 82))
        screen = picture(look_of(board.panel)).convert("RGB")
        glass = pygame.Rect((0, 0), screen.size).move_to(midtop=(430, 150))
        pygame.draw.rect(self.surface, _EDGE, glass.inflate(12, 12), border_radius=6)
        self.surface.blit(pygame.image.frombytes(screen.tobytes(), screen.size, "RGB"), glass)
        pygame.draw.circle(self.surface, "#ff4a3d" if board.led else "#4d2022", (190, 82), 14)
        for x in range(640, 690, 11):
            pygame.draw.line(self.surface, "#15161b", (x, 70), (x, 94), 5)  # the buzzer's grille
        for button in AREAS:
            self._draw_button(button, bool(board.buttons_down() >> button & 1))
        advice = (
            "Bots are playing."
            if self._live.is_demo
            else "Click, or type 1 to 6. Hold Space: menu."
        )
        sound = "" if self.has_sound else "  No sound card."
        self._write(f"{advice}  F: full screen.  Esc: quit.{sound}", 22, _LABEL, (430, 671))
        self._present()

    def _present(self) -> None:
        window, place = _window(), self._place()
        window.fill(_TABLE)
        window.blit(pygame.transform.smoothscale(self.surface, place.size), place)
        pygame.display.flip()

    def _place(self) -> pygame.Rect:
        return self.surface.get_rect().fit(_window().get_rect())

    def _unscaled(self, position: tuple[int, int]) -> pygame.Vector2:
        place = self._place()
        return (pygame.Vector2(position) - place.topleft) * SIZE[0] / max(1, place.width)

    def _switch_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self._windowed_size = _window().get_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        self._drawn = None

    def _draw_button(self, button: int, down: bool) -> None:
        area, seat = AREAS[button], button in SEATS
        colour = pygame.Color(SEAT_COLOURS[button - 1] if seat else "#636a7c")
        radius, top = area.height // (2 if seat else 5), area.move(0, 4 if down else 0)
        pygame.draw.rect(self.surface, "#15161b", area.move(0, 5), border_radius=radius)
        pygame.draw.rect(self.surface, colour.lerp("white", 0.4 * down), top, border_radius=radius)
        name = str(button) if seat else buttons.name_of(button)
        self._write(name, 56 if seat else 34, _LABEL, top.center)
        if not seat:  # a seat's key is its number
            self._write(f"key {_KEY_NAMES[button]}", 22, _HINT, (area.centerx, area.bottom + 17))

    def _write(
        self, text: str, size: int, colour: tuple[int, int, int], centre: tuple[int, int]
    ) -> None:
        rendered = self._fonts[size].render(text, True, colour)
        self.surface.blit(rendered, rendered.get_rect(center=centre))

    def _push(self, finger: int | str, button: int) -> None:
        if not self._live.is_demo:  # the bots' cards would no longer match the counts
            self._held[finger] = (button, self._live.simulator.board.now_us)
            self._live.simulator.touch(button, True)

    def _release(self, finger: int | str) -> None:
        if finger in self._held:
            simulator, (button, since_us) = self._live.simulator, self._held.pop(finger)
            held_ms = (simulator.board.now_us - since_us) // 1000
            simulator.touch(button, False, max(0, _SHORTEST_PRESS_MS - held_ms))
