"""Every screen at its worst, each reached by a button script from power-on."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from beatkeeper.saves import storage
from beatkeeper_tools.decks.reading import Card
from beatkeeper_tools.install.config_file import DeviceConfig, Value
from beatkeeper_tools.install.data_files import data_files
from beatkeeper_tools.sim.memory import MemoryFiles
from beatkeeper_tools.sim.simulator import Simulator

from .scripts import actions_in

if TYPE_CHECKING:
    from beatkeeper_tools.sim.rig import Action


class Scene(NamedTuple):
    name: str
    script: str  # with semicolons between its lines
    settings: dict[str, Value] | None = None
    deck: tuple[str, ...] = ()
    mishap: str = ""


def seated(players: int) -> str:
    return "".join(f"press {seat};" for seat in range(1, players + 1))


def started(players: int) -> str:
    return seated(players) + "press play;press play;"


def begun(players: int) -> str:
    return started(players) + _ASKED


def wins(*seats: int) -> str:
    return "".join(f"press {seat};{_ASKED}" for seat in seats)


def war(*seats: int) -> str:
    return "press tie;" + "".join(f"press {seat};" for seat in seats) + "press tie;"


def menu(*rows: str) -> str:
    return "hold play 1s;" + "".join(f"choose {row};" for row in rows)


def judge(how: str) -> str:
    return menu("Practice") + f"press tie;choose Judge {how};"


def paused(row: str) -> str:
    return f"press play;press tie;choose {row};"


_ASKED, _ALL_ASKED = "until Who won?;", "until Longest?;"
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
_QUIZ_OVER = started(6) + (_ALL_ASKED + "press 1 2;until Wrong;") * 4 + "until SCORES;"
_JUDGE = "press 2;press tie;press 1;press 1;press play;press 1;press play;"
_UNEVEN = (  # a recount from 4 each to 1, 2, 3, 4, 5 and 9
    paused("Recount")
    + "".join(f"press {1 + (n > 0)};" * abs(n) + "press play;" for n in (-3, -2, -1, 0, 1, 5))
    + "press play;"
    + _ASKED
)
_ALL_SHORT = begun(6) + _UNEVEN + war(1, 2, 3, 4, 5, 6)
_FIVE_DOWN: dict[str, Value] = {"deck_size": 24, "face_down": 5}
_WAR: dict[str, Value] = {"game": "war"}
_READY: dict[str, Value] = {"pace": "ready"}
_SIX_WINS = ("press 6;wait 1s;press 6;" + _ASKED) * 6
_PLAYERS, _END, _RECOUNT = paused("Players"), paused("End the game"), paused("Recount")
_OPTIONS = menu("Metronome") + "hold play 1s;"
_TIME_UP = "until 0:00;wait .3s;"  # so that the same waits reach it in any language
_HEAT_OVER = "until 0:00;press 4;"
_SHORT: dict[str, Value] = {"deck_size": 21, "face_down": 3}

_LEVEL_4: dict[str, Value] = {"deck": "level-4"}
_LONGER, _HEARD = "Which is longer?", "Which did you hear?"
_SIX_TAP = (  # "q e e qr q" at 80 BPM. Only seats 1 and 2 are right
    "press 1 2 3 4 5 6;wait .55s;press 1 2 3 4 5 6;wait .175s;press 1 2 3 4 6;wait .175s;press 6;"
    "wait .3s;press 3;wait .05s;press 1 2 5 6;wait .05s;press 4;wait .3s;"
)
_ONE_CARD = ("q e e qr q",) * 6
_TWO_CARDS = ("q e e qr q", "h e e q") * 3
_FOUR_TAPS = "press {0};wait .55s;press {0};wait .175s;press {0};wait .925s;press {0};wait .55s;"


def _echoes(*seats: str) -> str:
    """A set of _ONE_CARD, which is played twice from halfway. `seats` tap each half."""
    bars = [_FOUR_TAPS.format(seats[0])] * 4 + [_FOUR_TAPS.format(seats[-1]) * 2] * 4
    return (
        "".join(f"until YOUR TURN;wait .7s;{bar}until good;" for bar in bars)
        + "until again;wait .5s"
    )


def drill(name: str, players: int = 6) -> str:
    return seated(players) + f"hold tie 1s;choose {name};"


SCENES = (
    Scene("setup-new", ""),
    Scene("setup", seated(6) + "press tie", {"tempo": 300, "time_limit": 120}, mishap="battery"),
    Scene("setup-after-game", begun(2) + menu("New game")),
    Scene("deal", seated(3) + "press play"),
    Scene(
        "deal-six", seated(6) + "press play", _BIG | {"game": "time-war-hand", "equal_piles": True}
    ),
    Scene("deal-our-deck", seated(4) + "press play", {"deck": "beatkeeper"}),
    Scene("deal-war", seated(3) + "press play", _WAR),
    Scene("deal-timed", seated(3) + "press play;press tie;press tie", _WAR),
    Scene("count-in", started(2), _BIG, mishap="battery"),
    Scene("thinking", started(2) + "until 3 Choose", {"game": "time-war-hand"}),
    Scene("chant", started(2) + "until KEEP"),
    Scene("reveal", started(2) + "until BEAT"),
    Scene("call-two", begun(2), _BIG),
    Scene("call-three", begun(3) + wins(*[2] * 16), _BIG),
    Scene("call-six", _CROWD, _BIG),
    Scene("pick-up", _CROWD + "press 1", _BIG),
    Scene("out", begun(6) + "press 1", {"deck_size": 8}),
    Scene("out-seat-presses", begun(5) + wins(1) + "press 5", {"deck_size": 8}),
    Scene("disputed", begun(3) + "press 1;wait .8s;press 2"),
    Scene("together", begun(6) + "press 2 5"),
    Scene("who-tied", begun(6) + "press tie;press 2;press 5"),
    Scene("war", begun(2) + "press tie"),
    Scene("war-of-five", begun(6) + war(1, 2, 3, 4, 5)),
    Scene("war-short", begun(3) + wins(*[1] * 4) + war(1, 3), _SHORT),
    Scene("war-all-short", _ALL_SHORT, _FIVE_DOWN),
    Scene("war-decided", begun(3) + wins(*[1] * 5) + war(2, 3), _SHORT | {"game": "war"}),
    Scene("call-in-war", begun(6) + war(1, 2, 3, 4, 5) + _ASKED, _BIG),
    Scene("too-early", started(2) + "until KEEP;press 1"),
    Scene("war-count", started(2) + "until TWO", _WAR),
    Scene("war-flip", started(2) + "until FLIP", _WAR),
    Scene("war-who-won", begun(2), _WAR),
    Scene("war-pick-up", begun(3) + "press 2", _WAR),
    Scene("war-pick-up-six", begun(6) + "press 1", _WAR | {"deck_size": 8}),
    Scene("war-lay", begun(4) + war(1, 2, 3, 4), _WAR),
    Scene("war-down", begun(2) + "press tie;until Pot 6 DOWN", _WAR),
    Scene("war-winner", begun(2) + wins(1, 1) + "press 1", _WAR | {"deck_size": 6}),
    Scene(
        "rematch",
        begun(2)
        + (wins(1) + _END + "press play;press play;" + _ASKED) * 2
        + _END
        + "until Games won",
    ),
    Scene("not-playing", begun(2) + "press 5"),
    Scene("undone", begun(3) + wins(1) + "press undo"),
    Scene("called-again", begun(3) + wins(1, 3) + "press undo;press undo;press 2;" + _ASKED),
    Scene("order", _CROWD + "press undo;press 2", _BIG),
    Scene("order-two", begun(2) + "press 1;press undo;press 2"),
    Scene("order-too-soon", begun(2) + "press 1;press undo;press 2;press play"),
    Scene("order-pot", begun(6) + "press 1;press undo;" + war(2, 3)),
    Scene("order-take-back", begun(2) + "press tie;press undo;press 2"),
    Scene("order-one-up", begun(3) + wins(2, 1) + "press undo;press 3", {"deck_size": 7}),
    Scene(
        "order-void", begun(6) + _SIX_WINS + "press undo;" * 6 + war(1, 2) + "wait 1s;press play"
    ),
    Scene(
        "order-last-round",
        begun(2) + f"press 1;{_ASKED}{_TIME_UP}press undo;press 2",
        {"time_limit": 1},
    ),
    Scene("order-undone", begun(2) + "press 1;" + _PLAYERS + "press 4;press play;press undo"),
    Scene(
        "order-piles-flipped",
        begun(2) + "press 1;" + _PLAYERS + "press 4;press play;wait 1.3s;press play;"
        f"{_ASKED}press play;until Paused;press undo;wait 1.3s;press play",
        _BIG,
    ),
    Scene("no-cards-move", begun(2) + wins(1, 1) + "press undo;press undo;press 2"),
    Scene("new-piles", begun(3) + "press 1;" + _PLAYERS + "press 4;press play", _DEALT),
    Scene("undone-paused", begun(6) + war(1, 2) + _ASKED + "press 1;press play;press undo"),
    Scene("resuming", begun(2) + "wait 1s;power-cycle;press play"),
    Scene("resuming-flipped", begun(2) + "press play;press play"),
    Scene("resuming-war", begun(2) + "press tie;press play;press play;until WAR!"),
    Scene("ready", begun(6) + "press 4", _READY),
    Scene("ready-out", begun(6) + "press 1", _READY | {"deck_size": 8}),
    Scene("ready-war", begun(6) + war(1, 2, 3, 4, 5), _READY),
    Scene("ready-no-counting", started(2) + "until PICK UP", _READY | {"counting": False}),
    Scene("players", begun(3) + _PLAYERS + "press 5"),
    Scene("players-out", begun(3) + wins(1, 2) + _PLAYERS, {"deck_size": 6}),
    Scene("joining", begun(2) + "press 1;" + _PLAYERS + "press 4;press play", _BIG),
    Scene("leaving", begun(6) + "press 1;" + _PLAYERS + "press 1;press play", _BIG | {"heats": 9}),
    Scene("heat-last-minute", begun(4), {"heats": 1}),
    Scene("heat-pause", begun(6) + war(1, 2) + "press play", {"heats": 10}),
    Scene("time-up", begun(2) + _TIME_UP, {"time_limit": 1}),
    Scene("no-counting", started(2) + "until PICK UP", {"counting": False}),
    Scene("no-counting-end", started(2) + _END, {"counting": False}),
    Scene("refill", begun(2) + "press 1", {"game": "time-war-hand"}),
    Scene("pause", _CROWD + "press play", _BIG),
    Scene("restored", begun(2) + "press tie;wait 1s;power-cycle"),
    Scene("pause-menu", begun(2) + "press play;press tie"),
    Scene("pause-menu-end", "press 3;press 5;" + begun(0) + "press play;press tie;press 3;press 3"),
    Scene("pause-judges", begun(2) + paused("Judge notes"), _LEVEL_4),
    Scene("slower", begun(2) + "press 1;" + paused("Slower"), _WAR),
    Scene("recount", _CROWD + _RECOUNT + "press 2", _BIG),
    Scene("recount-war", begun(2) + "press tie;" + _RECOUNT),
    Scene("recount-asks", begun(2) + _RECOUNT + "press 1;press play;press play"),
    Scene("winner", _CROWD + _END, _BIG),
    Scene(
        "shared-win",
        begun(6) + _END,
        {"deck_size": 48},
    ),
    Scene("heat", begun(6) + _HEAT_OVER, {"heats": 1, "time_limit": 120}),
    Scene("heat-deal", begun(6) + _HEAT_OVER + "press play", {"heats": 1}),
    Scene("match", begun(4) + _HEAT_OVER + "until WINS!", {"heats": 1, "time_limit": 2}),
    Scene("dealt-two", begun(2), _DEALT, ("q. e", "h", "e e er", "q3 q3", "w.", "qr s")),
    Scene("dealt-four", begun(4), _DEALT),
    Scene("dealt-six", begun(6) + "wait 2s", _DEALT, _LONG_CARDS),
    Scene("dealt-ranks-two", begun(2), _DEALT | {"game": "war"}),
    Scene("dealt-ranks", begun(6), _DEALT | {"game": "war"}),
    Scene("dealt-single", begun(2), _DEALT | {"deck": "first"}),
    Scene("dealt-three", begun(3), _DEALT | {"deck": "first"}),
    Scene("checked", begun(3) + "press tie", _DEALT),
    Scene("checked-six", begun(6) + "press 1", _DEALT, _LONG_CARDS),
    Scene(
        "dealt-end",
        begun(2) + _TIME_UP + wins(1) + "press 1;until WINS!",
        _DEALT | {"time_limit": 1},
    ),
    Scene("dealt-level-3", begun(6), _DEALT | {"deck": "level-3"}),
    Scene("dealt-longest", begun(6) + "wait 2s", _DEALT, _LONGEST_CARDS),
    Scene("checked-longest", begun(6) + "press 1", _DEALT, _LONGEST_CARDS * 3),
    Scene(
        "hear",
        begun(2) + "press tie;wait .5s;hold 1 .6s;until 2 Listen",
        _DEALT | {"deck": "level-4"},
    ),
    Scene("answer-deal", seated(6) + "press play", _QUIZ),
    Scene(
        "answer", started(6) + "until 31 Longest?;press 1 2 3 4 5 6", _QUIZ | {"answer_beats": 32}
    ),
    Scene("answer-marked", started(6) + _ALL_ASKED + "press 1 2 3 4 5 6;until Wrong", _QUIZ),
    Scene("answer-deserted", started(2) + "until Nobody pressed", _QUIZ),
    Scene("scores", _QUIZ_OVER, _QUIZ | {"time_limit": 1}),
    Scene("missed", _QUIZ_OVER + "until MISSED", _QUIZ | {"time_limit": 1}),
    Scene("answer-cleared", started(6) + _ALL_ASKED + "press 1 2;press undo", _QUIZ),
    Scene(
        "answer-when-out",
        started(5) + _ALL_ASKED + "press 1;until Wrong;until 7 Longest?",
        _QUIZ | {"deck_size": 8},
    ),
    Scene("setup-unmarked", "press 1", _QUIZ | {"game": "time-war-hand"}),
    Scene("setup-alone", "press 1", _DEALT),
    Scene("deal-alone", "press 1;press play", _DEALT),
    Scene("dealt-war", begun(2) + "press 1;until WAR!", _DEALT, ("q",) * 20),
    Scene(
        "end-alone",
        "press 2;" + begun(0) + wins(1) + _END,
        _DEALT,
    ),
    Scene("practice", "hold tie 1s"),
    Scene("practice-options", "hold tie 1s;press tie", {"deck": "step-1"}),
    Scene("drill", drill(_LONGER, 3)),
    Scene("longer", drill(_LONGER) + "press play;wait 4.5s;press 1 4;wait 2s", _LEVEL_4),
    Scene("longer-large", drill(_LONGER) + "press play;wait 4.5s", {"deck": "first"}),
    Scene(
        "longer-marked",
        drill(_LONGER) + "press play;wait 4.5s;press 1 2;wait 4s;press 3 4 5 6;wait 2s",
        _LEVEL_4,
    ),
    Scene("tap-it", drill("Tap it") + "press play;until TAP;press 1 4", _LEVEL_4),
    Scene(
        "tap-it-count",
        drill("Tap it") + "press play;wait 5.3s",
        {"step": 6, "syllables": "takadimi"},
    ),
    Scene("tap-it-kodaly", drill("Tap it") + "press play", {"step": 3, "syllables": "kodaly"}),
    Scene(
        "tap-it-two-bars",
        drill("Tap it", 1) + "press play",
        {"syllables": "counts"},
        ("e s s qr q. e e e q h",) * 6,
    ),
    Scene(
        "tap-it-marked",
        drill("Tap it") + "press play;wait 5.9s;" + _SIX_TAP + "wait 2s",
        deck=_ONE_CARD,
    ),
    Scene(
        "tap-it-paused",
        drill("Tap it", 2) + "press play;wait 5.9s;press 1;until Listen;press play",
        {"syllables": "kodaly"},
        _ONE_CARD,
    ),
    Scene("echo-start", drill("Echo", 4)),
    Scene("echo", drill("Echo") + "press play;until LISTEN;wait 1.6s"),
    Scene("echo-turn", drill("Echo") + "press play;until YOUR TURN;wait .8s;press 2 5"),
    Scene(
        "echo-marked",
        drill("Echo") + "press play;wait 5.9s;" + _SIX_TAP + "wait 2s",
        deck=_ONE_CARD,
    ),
    Scene("echo-stars", drill("Echo") + "press play;" + _echoes("1 2 4", "1 2 3"), deck=_ONE_CARD),
    Scene("echo-alone", drill("Echo", 1) + "press play;" + _echoes("1"), deck=_ONE_CARD),
    Scene("poison-start", drill("Poison", 4)),
    Scene("poison", drill("Poison") + "press play;wait 4s", {"step": 6, "syllables": "takadimi"}),
    Scene("poison-echo", drill("Poison") + "press play;until ECHO?;wait .8s;press 3", {"step": 4}),
    Scene(
        "poison-caught",
        drill("Poison")
        + "press play;"
        + f"until ECHO?;wait .7s;{_FOUR_TAPS.format('1 2 4')}until good;"
        + "until ECHO?;wait .7s;press 2;wait 4s",
        deck=_TWO_CARDS,
    ),
    Scene("heard-start", drill(_HEARD, 4)),
    Scene(
        "heard",
        drill(_HEARD) + "press play;until lit;wait .3s;press 1 4",
        {"step": 4, "syllables": "takadimi"},
    ),
    Scene(
        "heard-marked",
        drill(_HEARD, 2)
        + "press play;"
        + "until Press when lit;wait .3s;press 1 2;until Right:;" * 4,
        {"step": 5},
    ),
    Scene("keep-the-beat", drill("Keep the beat") + "press play;wait 11s;press 1 4"),
    Scene(
        "keep-the-beat-marked",
        drill("Keep the beat")
        + "press play;wait 7.3s;"
        + "press 1 2;press 3 4;wait .33s;" * 13
        + "wait 2s",
    ),
    Scene(
        "drill-scores",
        drill(_LONGER)
        + "press play;"
        + "wait 4.5s;press 1 2;wait 2s;press 3 4;wait 2s;press 5;wait 18.1s;" * 10,
    ),
    Scene(
        "lesson", "hold play 1s;press tie;press 2;press 1;press 1;press 2;press play", mishap="code"
    ),
    Scene("new-lesson", "hold play 1s;press tie;hold tie 1s;choose New lesson", mishap="locked"),
    Scene("setup-locked", "press tie;wait 2s", {"heats": 2}, mishap="locked"),
    Scene(
        "locked-end",
        begun(2) + _END,
        {"heats": 2},
        mishap="locked",
    ),
    Scene("teacher-code", menu("Teacher") + "press 1;" * 12, mishap="code"),
    Scene("menu", "hold play 1s"),
    Scene("menu-play", menu("Play") + "press 2", {"deck": "first", "part_1": "cards"}),
    Scene("menu-how", menu("Play", "How to play")),
    Scene("menu-speed", menu("Speed")),
    Scene("menu-overall", menu("Speed", "Overall")),
    Scene("menu-rules", menu("House rules") + "press 2;press 2", {"short": "last-card"}),
    Scene("menu-settings", menu("Settings")),
    Scene("menu-hardware", menu("Settings", "Hardware")),
    Scene("language", menu("Settings", "Language") + "press 2;press 2"),
    Scene("menu-locked", "hold play 1s", mishap="locked"),
    Scene("edit-tempo", menu("Speed", "Tempo"), {"tempo": 300}),
    Scene("edit-longest", _OPTIONS + "choose Clicks;choose Subdivide;press 1;press 1"),
    Scene(
        "metronome",
        menu("Metronome") + "press play;wait 1s",
        {
            "metronome_bar": 16,
            "metronome_accents": "1,4,7,11,13",
            "metronome_tempo": 300,
            "metronome_timer": 60,
            "metronome_subdivision": "sixteenths",
        },
    ),
    Scene("metronome-options", menu("Metronome") + "press play;hold play 1s"),
    Scene(
        "accents",
        _OPTIONS + "choose Clicks;choose Accents;press 1;press tie",
        {"metronome_bar": 16},
    ),
    Scene("tuning", _OPTIONS + "choose Tuning A"),
    Scene(
        "judge-number",
        judge("by number") + "press tie;press tie;press 2",
        {"deck": "level-4"},
    ),
    Scene(
        "judge-longest",
        judge("notes") + "press 1;" * 6 + "press 2;" * 6 + "press tie;" * 11,
    ),
    Scene("judge-seats", begun(6) + paused("Judge notes") + "press 3"),
    Scene("judge-notes", judge("notes") + "press 2;press tie;press 1;press 1"),
    Scene("judge-kept", judge("notes") + "press play;press 1;press undo;press play"),
    Scene("judge-replace", begun(2) + "press 1;" + paused("Judge notes") + _JUDGE),
    Scene("judge-which", begun(2) + wins(1) + paused("Judge notes") + _JUDGE + "press play"),
    Scene("judge-verdict", judge("notes") + _JUDGE),
    Scene("judge-winner", judge("notes") + "press play;press 1;press play"),
    Scene("self-test", menu("Settings", "Hardware", "Self-test")),
    Scene("loud-voice", menu("Settings", "Hardware", "Self-test") + "press 2;" * 8),
    Scene(
        "self-test-buttons",
        menu("Settings", "Hardware", "Self-test") + "press play;press 1;press 2;press tie",
    ),
    Scene("about", menu("Settings", "Hardware", "About")),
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


def _break_once(simulator: Simulator) -> None:
    def supply_mv() -> None:
        del simulator.board.supply_mv
        raise RuntimeError("staged for the picture")

    simulator.board.supply_mv = supply_mv  # type: ignore[method-assign]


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
        _break_once(simulator)
    return simulator


def rehearse(scene: Scene, simulator: Simulator) -> "list[Action]":
    """In English, which the scripts read. Returns what another box must do to come as far.

    A wait that ends in a save runs over, so each run of them is noted as the time that it took.
    """
    simulator.boot()
    actions: list[Action] = []
    for action in actions_in(scene.script, simulator):
        began_ms = simulator.board.now_us // 1000
        simulator.do(action)
        if action[0] == "wait":
            before_ms = actions.pop()[1] if actions and actions[-1][0] == "wait" else 0
            action = ("wait", before_ms + simulator.board.now_us // 1000 - began_ms, [])
        actions.append(action)
    simulator.finish_picture()
    return actions


@cache
def rehearsed(name: str) -> "tuple[Simulator, list[Action]]":
    """For those who only look at it."""
    scene = next(scene for scene in SCENES if scene.name == name)
    simulator = stage(scene)
    return simulator, rehearse(scene, simulator)


def perform(scene: Scene, simulator: Simulator) -> Simulator:
    """In any language, by the presses and waits of its rehearsal."""
    simulator.boot()
    for action in rehearsed(scene.name)[1]:
        simulator.do(action)
    simulator.finish_picture()
    return simulator
