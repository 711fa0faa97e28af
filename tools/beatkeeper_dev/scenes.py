"""Every screen at its worst, each reached by a button script from power-on."""

from typing import NamedTuple

from beatkeeper.saves import storage
from beatkeeper_tools.decks.deck_file import Card
from beatkeeper_tools.install.config_file import DeviceConfig, Value
from beatkeeper_tools.install.provision import data_files
from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.script import parse_script
from beatkeeper_tools.sim.simulator import Simulator


class Scene(NamedTuple):
    name: str
    script: str  # with semicolons between its lines
    settings: dict[str, Value] | None = None
    deck: tuple[str, ...] = ()
    mishap: str = ""


def seated(players: int) -> str:
    return "".join(f"press {seat};" for seat in range(1, players + 1))


def begun(players: int) -> str:
    return seated(players) + "press play;press play;wait 6s;"


def wins(*seats: int) -> str:
    return "".join(f"press {seat};wait 7s;" for seat in seats)


def war(*seats: int) -> str:
    return "press tie;" + "".join(f"press {seat};" for seat in seats) + "press tie;"


def menu(item: int) -> str:
    """Choose that item of the main menu, counting from 1."""
    return "hold play 1s;" + "press 2;" * (item - 1) + "press play;"


_BIG: dict[str, Value] = {"deck_size": 208, "time_limit": 120, "tempo": 80}
_CROWD = begun(6) + wins(*[1] * 14)  # seat 1 has three digits
_DEALT: dict[str, Value] = {"device_deals": True}
_LONG_CARDS = (
    "e e s s s s",
    "q3 qr3 q3 e3 e3 e3",
    "h.. e..r t",
    "b br wr hr",
    "t..3 s.r tr w3",
    "b.. b.. b.. b.. b.. t3",
)
_LONGEST_CARDS = (
    "[s s s s s s] [s s s s s s]",
    "e3 e3 e3 s3 s3 s3 e. s~ s t t",
    " ".join(["w..r3"] * 12),
    "[e e e~] [e. s e]",
    "q3 e3 er3 e3 e3",
    "h~ q.~ e",
)
_QUIZ: dict[str, Value] = {"all_answer": True, "deck": "level-4"}
_QUIZ_OVER = begun(6) + "press 1 2;wait 18.75s;" * 4
_JUDGE = "press 2;press tie;press 1;press 1;press play;press 1;press play;"
_UNEVEN = (  # a recount from 4 each to 1, 2, 3, 4, 5 and 9
    "press play;press tie;press play;"
    + "".join(f"press {1 + (n > 0)};" * abs(n) + "press play;" for n in (-3, -2, -1, 0, 1, 5))
    + "press play;wait 4s;"
)
_ALL_SHORT = begun(6) + _UNEVEN + war(1, 2, 3, 4, 5, 6)
_FIVE_DOWN: dict[str, Value] = {"deck_size": 24, "face_down": 5}
_WAR: dict[str, Value] = {"game": "war"}
_READY: dict[str, Value] = {"pace": "ready"}
_SIX_WINS = "press 6;wait 1s;press 6;wait 5s;" * 6
_PLAYERS = "press play;press tie;press 1;press 2;press 2;press play;"
_END = "press play;press tie;press 1;press 1;press play;"
_SHORT: dict[str, Value] = {"deck_size": 21, "face_down": 3}

_LEVEL_4: dict[str, Value] = {"deck": "level-4"}
_SIX_TAP = (  # "q e e qr q" at 80 BPM. Only seats 1 and 2 are right
    "press 1 2 3 4 5 6;wait .55s;press 1 2 3 4 5 6;wait .175s;press 1 2 3 4 6;wait .175s;press 6;"
    "wait .3s;press 3;wait .05s;press 1 2 5 6;wait .05s;press 4;wait .3s;press 1 2 3 4 5 6;"
)


def drill(row: int, players: int = 6) -> str:
    """To that drill's first screen, counting from 1."""
    return seated(players) + "hold tie 1s;" + "press 2;" * (row - 1) + "press play;"


SCENES = (
    Scene("setup-new", ""),
    Scene("setup", seated(6) + "press tie", {"tempo": 300, "time_limit": 120}, mishap="battery"),
    Scene("setup-after-game", begun(2) + "press play;press tie;press 1;press play"),
    Scene("deal", seated(3) + "press play"),
    Scene(
        "deal-six", seated(6) + "press play", _BIG | {"game": "time-war-hand", "equal_piles": True}
    ),
    Scene("deal-our-deck", seated(4) + "press play", {"deck": "beatkeeper"}),
    Scene("count-in", seated(2) + "press play;press play", _BIG, mishap="battery"),
    Scene("thinking", seated(2) + "press play;press play;wait 3s", {"game": "time-war-hand"}),
    Scene("chant", seated(2) + "press play;press play;wait 2.5s"),
    Scene("reveal", seated(2) + "press play;press play;wait 4s"),
    Scene("call-two", begun(2), _BIG),
    Scene("call-three", begun(3) + wins(*[2] * 16), _BIG),
    Scene("call-six", _CROWD, _BIG),
    Scene("pick-up", _CROWD + "press 1", _BIG),
    Scene("out", begun(6) + "press 1", {"deck_size": 8}),
    Scene("out-seat-presses", begun(5) + wins(1) + "press 5", {"deck_size": 8}),
    Scene("together", begun(6) + "press 2 5"),
    Scene("who-tied", begun(6) + "press tie;press 2;press 5"),
    Scene("war", begun(2) + "press tie"),
    Scene("war-of-five", begun(6) + war(1, 2, 3, 4, 5)),
    Scene("war-short", begun(3) + wins(*[1] * 4) + war(1, 3), _SHORT),
    Scene("war-all-short", _ALL_SHORT, _FIVE_DOWN),
    Scene("war-decided", begun(3) + wins(*[1] * 5) + war(2, 3), _SHORT | {"game": "war"}),
    Scene("call-in-war", begun(6) + war(1, 2, 3, 4, 5) + "wait 9s", _BIG),
    Scene("too-early", seated(2) + "press play;press play;wait 2.5s;press 1"),
    Scene("war-count", seated(2) + "press play;press play;wait 3.2s", _WAR),
    Scene("war-flip", seated(2) + "press play;press play;wait 4s", _WAR),
    Scene("war-who-won", begun(2), _WAR),
    Scene("war-pick-up", begun(3) + "press 2", _WAR),
    Scene("war-pick-up-six", begun(6) + "press 1", _WAR | {"deck_size": 8}),
    Scene("war-lay", begun(4) + war(1, 2, 3, 4), _WAR),
    Scene("war-down", begun(2) + "press tie;wait 3s", _WAR),
    Scene("war-winner", begun(2) + wins(1, 1, 1), _WAR | {"deck_size": 6}),
    Scene("not-playing", begun(2) + "press 5"),
    Scene("undone", begun(3) + wins(1) + "press undo"),
    Scene("called-again", begun(3) + wins(1, 3) + "press undo;press undo;press 2;wait 4s"),
    Scene("hand-over", _CROWD + "press undo;press 2", _BIG),
    Scene("hand-over-war", begun(6) + wins(1) + "press undo;" + war(2, 3)),
    Scene("hand-over-lay", begun(6) + wins(1) + "press undo;" + war(2, 3) + "wait 6s"),
    Scene(
        "hand-over-all-short",
        _ALL_SHORT + "wait 9s;press undo;" + war(1, 2, 3, 4, 5, 6) + "wait 3s",
        _FIVE_DOWN,
    ),
    Scene("hand-over-void", begun(6) + _SIX_WINS + "press undo;" * 6 + war(1, 2), _READY),
    Scene("hand-over-chant", begun(2) + "press tie;press undo;press 2;wait 3s"),
    Scene("hand-over-call", begun(2) + "press tie;wait 9s;press 1;press undo;press 2;wait 9s"),
    Scene(
        "hand-over-end", begun(2) + "wait 60s;press 1;press undo;press 2;wait 5s", {"time_limit": 1}
    ),
    Scene("undone-paused", begun(6) + war(1, 2) + "wait 9s;press 1;press play;press undo"),
    Scene("resuming", begun(2) + "power-cycle;press play"),
    Scene("resuming-war", begun(2) + "press tie;press play;press play;wait 3s"),
    Scene("ready", begun(6) + "press 4", _READY),
    Scene("ready-out", begun(6) + "press 1", _READY | {"deck_size": 8}),
    Scene("ready-war", begun(6) + war(1, 2, 3, 4, 5), _READY),
    Scene("ready-no-counting", begun(2), _READY | {"counting": False}),
    Scene("players", begun(3) + _PLAYERS + "press 5"),
    Scene("players-out", begun(3) + wins(1, 2) + _PLAYERS, {"deck_size": 6}),
    Scene("joining", begun(2) + "press 1;" + _PLAYERS + "press 4;press play", _BIG),
    Scene("leaving", begun(6) + "press 1;" + _PLAYERS + "press 1;press play", _BIG | {"heats": 9}),
    Scene("heat-last-minute", begun(4), {"heats": 1}),
    Scene("heat-pause", begun(6) + war(1, 2) + "press play", {"heats": 10}),
    Scene("time-up", begun(2) + "wait 60s", {"time_limit": 1}),
    Scene("no-counting", seated(2) + "press play;press play;wait 5s", {"counting": False}),
    Scene("no-counting-end", begun(2) + _END, {"counting": False}),
    Scene("refill", begun(2) + "wait 3s;press 1", {"game": "time-war-hand"}),
    Scene("pause", _CROWD + "press play", _BIG),
    Scene("restored", begun(2) + "press tie;wait 1s;power-cycle"),
    Scene("pause-menu", begun(2) + "press play;press tie"),
    Scene("pause-menu-end", "press 3;press 5;" + begun(0) + "press play;press tie;press 3;press 5"),
    Scene("recount", _CROWD + "press play;press tie;press play;press 2", _BIG),
    Scene("recount-war", begun(2) + "press tie;press play;press tie;press play"),
    Scene("recount-asks", begun(2) + "press play;press tie;press play;press 1" + ";press play" * 2),
    Scene("winner", _CROWD + "press play;press tie;press 1;press 1;press play", _BIG),
    Scene(
        "shared-win",
        begun(6) + "press play;press tie;press 1;press 1;press play",
        {"deck_size": 48},
    ),
    Scene("heat", begun(6) + "wait 60s;press 4", {"heats": 1, "time_limit": 120}),
    Scene("heat-deal", begun(6) + "wait 60s;press 4;press play", {"heats": 1}),
    Scene("match", begun(4) + "wait 60s;press 4;wait 60s", {"heats": 1, "time_limit": 2}),
    Scene("dealt-two", begun(2), _DEALT, ("q. e", "h", "e e er", "q3 q3", "w.", "qr s")),
    Scene("dealt-four", begun(4), _DEALT),
    Scene("dealt-six", begun(6), _DEALT, _LONG_CARDS),
    Scene("dealt-ranks-two", begun(2), _DEALT | {"game": "war"}),
    Scene("dealt-ranks", begun(6), _DEALT | {"game": "war"}),
    Scene("checked", begun(3) + "press tie", _DEALT),
    Scene("checked-six", begun(6) + "press 1", _DEALT, _LONG_CARDS),
    Scene(
        "dealt-end", begun(2) + "wait 60s;" + "press 1;wait 12s;" * 3, _DEALT | {"time_limit": 1}
    ),
    Scene("dealt-level-3", begun(6), _DEALT | {"deck": "level-3"}),
    Scene("dealt-longest", begun(6) + "wait 1s", _DEALT, _LONGEST_CARDS),
    Scene("checked-longest", begun(6) + "press 1", _DEALT, _LONGEST_CARDS * 3),
    Scene(
        "hear", begun(2) + "press tie;wait .5s;hold 1 .6s;wait 2.5s", _DEALT | {"deck": "level-4"}
    ),
    Scene("answer-deal", seated(6) + "press play", _QUIZ),
    Scene("answer", begun(6) + "press 1 2 3 4 5 6", _QUIZ | {"answer_beats": 32}),
    Scene("answer-marked", begun(6) + "press 1 2 3 4 5 6;wait 5s", _QUIZ),
    Scene("answer-deserted", begun(2) + "wait 60s", _QUIZ),
    Scene("scores", _QUIZ_OVER + "press 1;press 1", _QUIZ | {"time_limit": 1}),
    Scene("missed", _QUIZ_OVER + "press 1", _QUIZ | {"time_limit": 1}),
    Scene("answer-cleared", begun(6) + "press 1 2;press undo", _QUIZ),
    Scene("answer-when-out", begun(5) + "press 1;wait 16.5s", _QUIZ | {"deck_size": 8}),
    Scene("setup-unmarked", "press 1", _QUIZ | {"game": "time-war-hand"}),
    Scene("setup-alone", "press 1", _DEALT),
    Scene("deal-alone", "press 1;press play", _DEALT),
    Scene("dealt-war", begun(2) + "press 1;wait 5s", _DEALT, ("q",) * 20),
    Scene(
        "end-alone",
        "press 2;press play;press play;wait 6s;press 1;wait 9s;press play;press tie;"
        "press 1;press 1;press play",
        _DEALT,
    ),
    Scene("practice", "hold tie 1s"),
    Scene("drill", drill(1, 3)),
    Scene("longer", drill(1) + "press play;wait 4.5s;press 1 4;wait 2s", _LEVEL_4),
    Scene(
        "longer-marked",
        drill(1) + "press play;wait 4.5s;press 1 2;wait 4s;press 3 4 5 6;wait 2s",
        _LEVEL_4,
    ),
    Scene("tap-it", drill(2) + "press play;wait 5s;press 1 4", _LEVEL_4),
    Scene(
        "tap-it-marked",
        drill(2) + "press play;wait 5.9s;" + _SIX_TAP + "wait 2s",
        deck=("q e e qr q",) * 6,
    ),
    Scene("keep-the-beat", drill(3) + "press play;wait 11s;press 1 4"),
    Scene(
        "keep-the-beat-marked",
        drill(3) + "press play;wait 7.3s;" + "press 1 2;press 3 4;wait .33s;" * 13 + "wait 2s",
    ),
    Scene(
        "drill-scores",
        drill(1)
        + "press play;"
        + "wait 4.5s;press 1 2;wait 2s;press 3 4;wait 2s;press 5;wait 18.1s;" * 10,
    ),
    Scene(
        "lesson", "hold play 1s;press tie;press 2;press 1;press 1;press 2;press play", mishap="code"
    ),
    Scene("new-lesson", "hold play 1s;press tie;hold tie 1s;press 2;press play", mishap="locked"),
    Scene("setup-locked", "press tie;wait 2s", {"heats": 2}, mishap="locked"),
    Scene(
        "locked-end",
        begun(2) + "press play;press tie;press 1;press 1;press play",
        {"heats": 2},
        mishap="locked",
    ),
    Scene("teacher-code", menu(5) + "press 1;" * 12, mishap="code"),
    Scene("menu", "hold play 1s"),
    Scene("menu-sound", menu(4)),
    Scene("menu-play", menu(5), {"deck": "first"}),
    Scene("menu-screen", menu(7)),
    Scene("menu-rules", menu(6) + "press 2;press 2", {"short": "last-card"}),
    Scene("language", menu(14) + "press 2;press 2"),
    Scene("menu-locked", "hold play 1s", mishap="locked"),
    Scene("edit-tempo", menu(1), {"tempo": 300}),
    Scene("edit-longest", menu(8) + "hold play 1s;press 2;press play;press 1;press 1"),
    Scene(
        "metronome",
        menu(8) + "press play;wait 1s",
        {
            "metronome_bar": 16,
            "metronome_accents": "1,4,7,11,13",
            "metronome_tempo": 300,
            "metronome_timer": 60,
            "metronome_subdivision": "sixteenths",
        },
    ),
    Scene("metronome-options", menu(8) + "press play;hold play 1s" + ";press 2" * 4),
    Scene(
        "accents",
        menu(8) + "hold play 1s" + ";press 2" * 5 + ";press play;press 1;press tie",
        {"metronome_bar": 16},
    ),
    Scene("tuning", menu(8) + "hold play 1s" + ";press 2" * 4 + ";press play"),
    Scene("judge-number", menu(12) + "press tie;press tie;press 2", {"deck": "level-4"}),
    Scene("judge-longest", menu(9) + "press 1;" * 6 + "press 2;" * 6 + "press tie;" * 11),
    Scene("judge-seats", begun(6) + "press play;press tie;press 2;press play;press 3"),
    Scene("judge-notes", menu(9) + "press 2;press tie;press 1;press 1"),
    Scene("judge-kept", menu(9) + "press play;press 1;press undo;press play"),
    Scene("judge-replace", begun(2) + "press 1;press play;press tie;press 2;press play;" + _JUDGE),
    Scene("judge-verdict", menu(9) + _JUDGE),
    Scene("judge-winner", menu(9) + "press play;press 1;press play"),
    Scene("self-test", menu(10)),
    Scene("loud-voice", menu(10) + "press 2;" * 8),
    Scene("self-test-buttons", menu(10) + "press play;press 1;press 2;press tie"),
    Scene("about", menu(11)),
    Scene("stuck", begun(2) + "hold 3 13s"),
    Scene("damaged", "", mishap="damaged"),
    Scene("error", "", mishap="crash"),
)

# The README's moving picture: a round, then a war.
FILM = Scene(
    "round",
    "wait 1s;press 1;wait .4s;press 2;wait 1s;press play;wait 2s;press play;wait 5.3s;"
    "press 1;wait 5s;press tie;wait 7s;press 2;wait 1s",
)


def _break() -> None:
    raise RuntimeError("staged for the picture")


def stage(scene: Scene, language: str = "en") -> Simulator:
    """The device, ready to be switched on."""
    settings = (scene.settings or {}) | ({"language": language} if language != "en" else {})
    config = DeviceConfig(settings, locked=scene.mishap in ("locked", "code"))
    config.teacher_code = "2112" if scene.mishap == "code" else ""
    files = MemoryFiles(data_files(config, [Card(notes) for notes in scene.deck]))
    if scene.mishap == "damaged":
        files.write(storage.SETTINGS, b"")
    simulator = Simulator(files)
    simulator.board.supply = 2800 if scene.mishap == "battery" else None
    if scene.mishap == "crash":
        simulator.board.supply_mv = _break  # type: ignore[method-assign]
    return simulator


def perform(scene: Scene, simulator: Simulator) -> Simulator:
    simulator.boot()
    for action in parse_script(scene.script.replace(";", "\n")):
        simulator.do(action)
    simulator.finish_picture()
    return simulator
