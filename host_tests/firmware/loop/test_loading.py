"""Code comes and goes at the top of the loop, and nothing goes on using what has gone."""

import gc
import inspect
import weakref
from pathlib import Path

import pytest

from beatkeeper.hardware.buttons import MORE, TIE
from beatkeeper.modes import KINDS, MODES
from beatkeeper.needs import NEEDS
from beatkeeper_dev.bench import tour
from beatkeeper_dev.bench.table import largest_deck
from beatkeeper_tools.sim.private_loader import PrivateLoader

DECK = [row.partition(",")[0] for row in largest_deck().splitlines()[1:]]


@pytest.fixture
def imports(monkeypatch):
    """Of each module that a board loads: its name, the calls that led there, and its classes."""
    seen, usual = [], PrivateLoader._import

    def load(loader, name):
        is_new = name.encode() not in loader._imported()
        module = usual(loader, name)
        if is_new and name != "needs":
            frame, callers = inspect.currentframe(), []
            while frame := frame.f_back:
                if "firmware/beatkeeper" in Path(frame.f_code.co_filename).as_posix():
                    callers.append(frame.f_code.co_name)
            own = [
                it for it in vars(module).values() if getattr(it, "__module__", "").endswith(name)
            ]
            # The simulator keeps each named tuple's type, to save time.
            classes = [it for it in own if isinstance(it, type) and not issubclass(it, tuple)]
            seen.append((name, callers, [weakref.ref(it) for it in classes]))
        return module

    monkeypatch.setattr(PrivateLoader, "_import", load)
    return seen


def take_the_tour(device, visits):
    player = device(tempo=300, language=tour.LANGUAGE, cards=DECK, table="1")
    player.board.tools.write(tour.OWN_TOOL.name, tour.OWN_TOOL.read_bytes())
    for script in tour.scripts(visits):
        player.do("" if script == tour.FILL_HISTORY else script)
    return player


def test_no_import_nests_or_starts_in_a_screen_and_what_is_unloaded_is_freed(device, imports):
    player = take_the_tour(device, [name for name in tour.VISITS if name != "a long game"])
    for name, callers, _ in imports:
        assert not {"<module>", "press", "event", "on_beat", "tick"} & set(callers), name
        assert {"_arrive", "do_one", "__init__"} & set(callers), name
    loaded = {name for name, _, _ in imports}
    assert loaded >= {kind.screens for kind in KINDS} | {f"screens.{it}" for it in MODES.values()}
    assert loaded >= {name.decode() for name in NEEDS if name.startswith(b"screens.")}
    player.do("wait 1s")
    gc.collect()
    alive = [name for name, _, classes in imports if any(each() for each in classes)]
    assert sorted(alive) == ["rules.packed_deck", "screens.play.setup", "setting_table"]


def test_a_screen_that_outlives_its_code_fails_at_once(device):
    player = device().menu()
    menu = player.sim.supervisor.app.flow.screen
    player.do("press undo")
    with pytest.raises(NameError):
        menu.press(1, 0)


@pytest.mark.parametrize("before", ["", "press play;until Who won?;press 1;press play;"])
@pytest.mark.parametrize("phase_ms", range(0, 750, 150))
def test_a_beat_that_passes_while_play_loads_is_not_one_of_its_count_in(
    device, monkeypatch, before, phase_ms
):
    player, usual = device().do(f"press 1 2;press play;{before}wait 2s"), PrivateLoader.switch_to

    def slowly(loader, names):
        usual(loader, names)
        player.board.spend(500_000)

    monkeypatch.setattr(PrivateLoader, "switch_to", slowly)
    heard = len(player.do(f"wait {phase_ms + 1}ms").sounds())
    tones = player.do("press play;wait 3.5s").sounds()[heard:]
    assert [tone.hertz for tone in tones[:3]] == [881] * 3


def test_a_tool_returns_to_its_row_of_the_menu(device):
    assert "[About] [>]" in device().menu("About").do("press undo").screen


def test_a_press_that_comes_with_the_one_that_changes_the_mode_waits_for_its_screen(device):
    player = device().start().win(1).do("press play;until Paused")
    for button, after_ms in ((TIE, 0), (MORE, 1)):
        player.sim.touch(button, True, after_ms)
        player.sim.touch(button, False, 80)
    player.board.spend(10_000)  # so that the loop finds both at once
    assert player.do("wait .3s").screen.startswith("Paused 2/")


@pytest.mark.parametrize("where", ["loading", "drawing", "saving"])
def test_after_running_out_of_memory_the_game_comes_back(device, monkeypatch, where):
    player = device().start().win(1).ask()
    player.board.traceback = repr
    owner, name = {
        "loading": (PrivateLoader, "_load_in_turn"),
        "drawing": (player.board, "view_of"),
        "saving": (player.files, "write"),
    }[where]
    usual = getattr(owner, name)

    def once(*_):
        monkeypatch.setattr(owner, name, usual)
        raise MemoryError

    monkeypatch.setattr(owner, name, once)
    player.do("press 1;hold play 1s" if where == "loading" else "press 1").until("OOPS!")
    assert player.files.contents["crash.log"].endswith(b"MemoryError()")
    assert player.do("press play").counts == [27, 23]
