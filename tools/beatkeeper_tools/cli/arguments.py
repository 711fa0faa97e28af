"""Every command's arguments and help."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from beatkeeper import __version__
from beatkeeper.rules.games import GAME_NAMES, LAST_CARD, LOSE, MIN_PLAYERS, SEATS
from beatkeeper.setting_table import BY_KEY
from beatkeeper.words import LANGUAGES

from ..common.errors import quoted
from ..install.uf2.boards import BOARDS
from ..printing.lid.layout import DISPLAYS, USUAL_BOX

_MOST_GAMES = 1_000_000

_COMMANDS = {
    "sim": ("play on a simulated board", "sim", "sim --demo --players 4", "sim --fresh"),
    "web": (
        "play in a browser, or write the page and the teacher's desk",
        "web",
        "web --html lesson.html --config lesson.toml --deck level-2",
    ),
    "flash": ("install on a Pico", "flash", "flash --port COM3 --config lesson.toml"),
    "backup": ("copy all that a box has saved into one zip", "backup", "backup table3.zip"),
    "restore": ("put a backup on a box", "restore table3.zip"),
    "uf2": (
        "write one file to drag onto a new Pico",
        "uf2 --board pico --out beatkeeper.uf2",
        "uf2 --micropython RPI_PICO.uf2 --out class.uf2 --config lesson.toml --deck level-2",
    ),
    "lid": (
        "print a drilling template and a label for the box",
        "lid --pdf lid.pdf",
        "lid --pdf lid.pdf --seats 4 --box 8x6in --button 24 --paper letter",
    ),
    "doctor": ("check a Pico and its wiring", "doctor", "doctor --port /dev/ttyACM0"),
    "demo": ("watch bots play a whole game", "demo --game war --seed 7", "demo --slips 15"),
    "run": (
        "run a script of button presses",
        "run round.txt --gif round.gif --wav round.wav",
        "run recount.txt --data saved",
    ),
    "judge": ("say which card wins", 'judge "q. e" h', "judge minim crotchet", "judge KS 10H"),
    "deck": (
        "list or print a rhythm deck",
        "deck --pdf deck.pdf",
        "deck --pdf class.pdf --deck level-1 --backs 1 2 3 4 5 6",
        "deck --deck mine.xlsx",
    ),
    "results": (
        "read how each seat answered",
        "results --csv table3.csv",
        "results --data",
        "results --desk term.json --class 5B --report 5B.html",
    ),
    "odds": ("simulate how long games last", "odds --game war --players 2 --games 1000"),
    "playout": ("play a known deal to its end", "playout deal.txt --face-down 3"),
}
_WHO_NEEDS = {
    "to play": "web sim judge",
    "to teach": "deck results",
    "to build a box": "flash backup restore uf2 doctor lid",
    "to try the firmware by script": "run demo",
    "to study the games": "odds playout",
}
_TAKE_A_DECK = "sim web flash uf2 demo run odds deck"
_WARNINGS = {
    "uf2": "\n\nThat file replaces every file on the board, saved games and results too."
    "\nTo upgrade a box and keep them, use: beatkeeper flash",
    "restore": "\n\nWhat that box had saved is first kept as a backup in your data folder.",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. Try: {self.prog} --help\n")


def _number(low: int, high: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not (text.strip().isdecimal() and len(text) < 30 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from {low} to {high}")
        return int(text)

    return convert


def _percent(text: str) -> int:
    return _number(0, 100)(text.removesuffix("%"))


def _board(text: str) -> str:
    """Pico 2 W, pico2_w and pico2w are all pico2-w."""
    names = {name.replace("-", ""): name for name in BOARDS}
    return names.get("".join(filter(str.isalnum, text.lower())), text)


def _span_of(key: str) -> Callable[[str], int]:
    span = BY_KEY[key].span
    assert span, "only numeric settings have a span"
    return _number(*span)


def _examples(lines: Sequence[str]) -> str:
    return "examples:\n" + "\n".join(f"  beatkeeper {line}" for line in lines)


def _overview() -> str:
    groups = [
        "\n".join([f"{who}:", *(f"  {name:9}{_COMMANDS[name][0]}" for name in names.split())])
        for who, names in _WHO_NEEDS.items()
    ]
    return "\n\n".join(["A metronome and referee for the card games War and Time War.", *groups])


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="beatkeeper",
        usage="%(prog)s [-h] [--version] COMMAND ...",
        description=_overview(),
        epilog=_examples([_COMMANDS[name][1] for name in " ".join(_WHO_NEEDS.values()).split()])
        + "\n\nFor a command's options, run: beatkeeper COMMAND --help",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"beatkeeper {__version__}")
    subparsers = parser.add_subparsers(
        dest="command", metavar="COMMAND", prog="beatkeeper", help=argparse.SUPPRESS
    )
    commands = {
        name: subparsers.add_parser(
            name,
            description=summary[0].upper() + summary[1:] + "." + _WARNINGS.get(name, ""),
            epilog=_examples(examples),
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        for name, (summary, *examples) in _COMMANDS.items()
    }

    def option(names: str, flag: str, text: str, **how: object) -> None:
        for name in names.split():
            commands[name].add_argument(flag, help=text, **how)  # type: ignore[arg-type]

    def file(names: str, flag: str, text: str, **how: object) -> None:
        option(names, flag, text, type=Path, metavar="FILE", **how)

    def switch(names: str, flag: str, text: str) -> None:
        option(names, flag, text, action="store_true")

    def number(names: str, flag: str, text: str, kind: object, default: int | None = None) -> None:
        text += "" if default is None else f" (default: {default})"
        option(names, flag, text, type=kind, default=default, metavar="N")

    option(
        "run",
        "script",
        "lines such as: press 1, choose Recount, until Who won?",
        type=Path,
        metavar="SCRIPT",
    )
    file("backup", "file", "where to write it (default: your data folder)", nargs="?")
    file("restore", "file", "a zip that `backup` or `flash` wrote")
    file("uf2", "--data", "a backup, whose saved files the box is to start with")
    file("playout", "file", "a line of cards for each seat, top card first")
    option("judge", "cards", "rhythms or ranks, one to each argument", nargs="+", metavar="CARD")
    file("deck", "--pdf", "where to write the cards and the answer key")
    option(
        "deck",
        "--backs",
        "print a deck with backs for each table's number or colour",
        nargs="+",
        metavar="TABLE",
    )
    file("uf2", "--out", "where to write it", required=True)
    image = commands["uf2"].add_mutually_exclusive_group(required=True)
    image.add_argument("--micropython", type=Path, metavar="FILE", help="MicroPython's own .uf2")
    image.add_argument("--board", type=_board, choices=BOARDS, help="download that for this board")
    file("lid", "--pdf", "where to write them", required=True)
    number(
        "lid", "--seats", "how many seat buttons", _number(MIN_PLAYERS, len(SEATS)), USUAL_BOX.seats
    )
    for flag, text, default in (
        ("--box", "the lid's two sides", f"{USUAL_BOX.width}x{USUAL_BOX.height}"),
        ("--button", "the hole for a seat's button", str(USUAL_BOX.button)),
        ("--small-button", "the hole for TIE, UNDO and PLAY", str(USUAL_BOX.small_button)),
    ):
        text += f", in mm, or with cm or in (default: {default})"
        option("lid", flag, text, default=default, metavar="SIZE")
    option(
        "lid",
        "--display",
        f"in inches (default: {USUAL_BOX.display})",
        choices=DISPLAYS,
        default=USUAL_BOX.display,
    )
    option("lid", "--no-led", "leave out the LED's hole", action="store_true")
    file("web", "--html", "write the page there (default: open it in your browser)")
    file("web", "--desk", "write the teacher's desk there (default: beside the page)")
    file("results", "--csv", "write a row for each seat and game or, with --desk, for each pupil")
    file("results", "--report", "write the desk's report, as a web page")
    file("results", "--desk", "read a file that the desk exported, instead of a box")
    option("results", "--class", "which of the desk's classes", dest="class_name", metavar="NAME")
    option(
        "results",
        "--lessons",
        "only these, as the lessons of one class that sat in the same seats",
        type=int,
        nargs="+",
        metavar="N",
    )
    for name, text in (
        ("results", "read a backup, or the simulator's folder, instead"),
        ("run", "start from a copy of a backup, or of the simulator's folder"),
    ):
        text += " (with no PATH: your data folder)"
        option(name, "--data", text, type=Path, nargs="?", const=True, metavar="PATH")
    option(
        "deck lid", "--paper", "default: a4", type=str.lower, choices=("a4", "letter"), default="a4"
    )
    option(
        "deck results",
        "--language",
        "of the printed cards, or the report (default: en)",
        type=str.lower,
        choices=LANGUAGES,
        default="en",
    )
    option(
        "flash backup restore doctor results",
        "--port",
        "any port that mpremote takes (default: find the Pico)",
    )
    switch("flash", "--set-aside", "rename any files on the board that are in the way")
    switch("sim", "--demo", "let bots play")
    switch("sim", "--fresh", "start as a new device; what was saved is left alone")
    switch("sim", "--terminal", "use the terminal even if there is a display")
    option(
        "sim",
        "--data",
        "the folder that it saves in (default: your data folder), or a backup to try",
        type=Path,
        metavar="PATH",
    )
    option("sim demo odds", "--game", "default: time-war", type=str.lower, choices=GAME_NAMES)
    number("sim demo odds", "--players", "how many bots", _number(MIN_PLAYERS, len(SEATS)), 2)
    option(
        "sim demo",
        "--slips",
        "the bots slip up in this share of rounds (default: 0)",
        type=_percent,
        default=0,
        metavar="PERCENT",
    )
    number("odds", "--games", "how many games", _number(1, _MOST_GAMES), 1000)
    option(
        "sim demo odds run", "--seed", "the same seed gives the same cards", type=int, metavar="S"
    )
    file("sim web flash uf2 demo run", "--config", "settings, pins and a lock, in TOML")
    file(
        _TAKE_A_DECK,
        "--deck",
        "first, level-1 to level-4, or your own deck as .xlsx, .ods or CSV",
    )
    option(_TAKE_A_DECK, "--sheet", "which sheet of --deck holds the cards", metavar="NAME")
    option(
        _TAKE_A_DECK,
        "--columns",
        "which columns of --deck to use, such as notes=A,copies=C,name=B,beats=D",
        metavar="USES",
    )
    number("odds", "--deck-size", "cards in the deck", _span_of("deck_size"))
    number("odds playout", "--face-down", "cards laid face down in a war", _span_of("face_down"))
    option(
        "odds playout",
        "--short",
        "the rule for too few cards in a war",
        type=str.lower,
        choices=(LOSE, LAST_CARD),
    )
    switch("odds playout", "--everyone-joins", "all who hold cards fight each war")
    switch("odds", "--equal-piles", "set the spare cards aside")
    number("odds", "--time-limit", "minutes to end within", _span_of("time_limit"), 15)
    number("odds", "--tempo", "beats in a minute", _span_of("tempo"), 80)
    file("sim run", "--tool", "a tool of your own, to add to the menu", action="append", default=[])
    file("run demo", "--png", "write the last screen")
    file("run demo", "--gif", "write every screen")
    file("run demo", "--wav", "write the sound")
    switch("run demo judge odds playout", "--json", "print only a JSON object")
    return parser
