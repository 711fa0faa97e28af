import csv
import gc
import os
from collections import defaultdict
from itertools import count

import pytest
from hypothesis import HealthCheck, settings

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
pytest.register_assert_rewrite("dragged", "emulated", "player", "teacher", "visitor")

from beatkeeper_tools import cli  # noqa: E402
from beatkeeper_tools.sim.private_loader import PrivateLoader  # noqa: E402
from player import Player  # noqa: E402

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _no_users_data(tmp_path_factory):
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))


@pytest.fixture
def backups(tmp_path, monkeypatch):
    """Lists those that the commands have kept in the user's data folder, oldest first."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return lambda: sorted(tmp_path.glob("data/beatkeeper/backups/*.zip"), key=os.path.getmtime)


@pytest.fixture
def device():
    """Switches simulated devices on, and checks afterwards that nothing was drawn amiss."""
    players = []

    def switch_on(**options):
        players.append(Player(**options))
        return players[-1]

    yield switch_on
    assert not {fault for player in players for fault in player.sim.scribe.faults}


@pytest.fixture
def altered(monkeypatch):
    """Has `change` called on each board's own copy of a module, whenever it is loaded."""

    def alter(name, change):
        def load(loader, wanted):
            module = usual(loader, wanted)
            if wanted == name:
                change(module)
            return module

        usual = PrivateLoader._import
        monkeypatch.setattr(PrivateLoader, "_import", load)

    return alter


@pytest.fixture
def command(capsys):
    """Runs `beatkeeper ...`, and returns its exit status, output and errors."""

    def run(*arguments):
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def refusal(command):
    """Runs a command that must be refused in one line, and returns that line."""

    def run(*arguments):
        status, _, errors = command(*arguments)
        assert status != 0
        assert errors.count("\n") == 1
        return errors

    return run


@pytest.fixture
def results(command, tmp_path_factory):
    """Reads a player's files as the command would read the simulator's folder."""

    def read(player, *options, without=()):
        folder = tmp_path_factory.mktemp("box")
        for name in player.files.contents.keys() - set(without):
            (folder / name).write_bytes(player.files.contents[name])
        assert command("results", "--data", folder, "--csv", folder / "out.csv", *options)[0] == 0
        with (folder / "out.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return read


@pytest.fixture
def file(tmp_path):
    def write(contents, name="input.txt"):
        (tmp_path / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return tmp_path / name

    return write


@pytest.fixture(scope="session")
def lacking():
    """Skips for a missing program. CI installs them all, so there it fails."""
    return pytest.fail if os.environ.get("BEATKEEPER_REQUIRE_TOOLS") else pytest.skip


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    """Of a test that is marked `sampled(n)`, every nth case runs each time and the rest weekly."""
    places = defaultdict(count)
    for item in items:
        sampled = item.get_closest_marker("sampled")
        if sampled and next(places[item.function]) % sampled.args[0]:
            item.add_marker("sweep")


def pytest_collection_finish():
    gc.freeze()  # or each collection would search all the libraries that the tests import
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter, config):
    if config.option.markexpr.startswith("not pico"):
        terminalreporter.write_line(
            "Not run here: `make test-slow`; `make test-pico`, which downloads MicroPython for an "
            "emulated Pico; and `make test-web`, which needs Chromium. Those two need Node.js."
        )
