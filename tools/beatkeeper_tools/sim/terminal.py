"""The simulated board in a terminal."""

from blessed import Terminal

from beatkeeper.hardware.buttons import LESS, MORE, PLAY, TIE, UNDO
from beatkeeper.rules.games import SEATS

from .live import Live
from .panel import HEIGHT, WIDTH
from .rig import TAP_MS
from .speaker import Speaker

_HOLD_MS = 1000
_KEYS = {str(seat): seat for seat in SEATS} | {"t": TIE, "u": UNDO, " ": PLAY, "p": PLAY}
_KEYS |= {"KEY_ENTER": PLAY, "KEY_UP": LESS, "KEY_LEFT": LESS, "KEY_DOWN": MORE, "KEY_RIGHT": MORE}
_HELP = "1-6 seats   T tie   U undo   Space play   H hold play   Q quit"
_SEATING = """\
    (1) (2)
(6)  LED {led}  (3)
    (5) (4)"""  # clockwise, as on the box
_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))


def half_blocks(rows: list[str]) -> list[str]:
    return [
        "".join(" ▀▄█"[(rows[y][x] == "#") + 2 * (rows[y + 1][x] == "#")] for x in range(WIDTH))
        for y in range(0, HEIGHT, 2)
    ]


def braille(rows: list[str]) -> list[str]:
    """Eight pixels to a character, to fit 80 by 24."""

    def cell(x: int, y: int) -> str:
        dots = (rows[y + down][x + across] == "#" for across, down in _BRAILLE_DOTS)
        return chr(0x2800 + sum(dot << bit for bit, dot in enumerate(dots)))

    return ["".join(cell(x, y) for x in range(0, WIDTH, 2)) for y in range(0, HEIGHT, 4)]


def run(live: Live) -> None:
    terminal, simulator = Terminal(), live.simulator
    board, drawn = simulator.board, None
    speaker = Speaker(board)
    with terminal.fullscreen(), terminal.cbreak(), terminal.hidden_cursor():
        while True:
            live.catch_up()
            speaker.feed()
            state = (board.panel.frame(), board.led, terminal.width, terminal.height)
            if state != drawn:
                drawn = state
                _draw(terminal, live)
            keystroke = terminal.inkey(timeout=0.01)
            key = keystroke.name if keystroke.is_sequence else keystroke.lower()
            if key in ("q", "KEY_ESCAPE"):
                return
            if key == "h" and not live.is_demo:
                simulator.begin(("press", _HOLD_MS, [PLAY]))
            elif key and key in _KEYS and not live.is_demo:
                simulator.begin(("press", TAP_MS, [_KEYS[key]]))


def _draw(terminal: Terminal, live: Live) -> None:
    simulator = live.simulator
    roomy = terminal.width > WIDTH and terminal.height > HEIGHT // 2 + 6
    lines = (half_blocks if roomy else braille)(simulator.panel.rows())
    words = (simulator.text() or "")[: 2 * terminal.width - 2]
    lines += [
        *_SEATING.format(led="●" if simulator.board.led else "○").splitlines(),
        "Bots are playing.   Q quit" if live.is_demo else _HELP,
        words,
    ]
    page = (terminal.clear_eol + "\n").join(lines)
    print(terminal.home + page + terminal.clear_eos, end="", flush=True)
