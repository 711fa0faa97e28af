"""The desk in Chromium, with the emulated Pico where Web Serial would find a box."""

import pytest

from beatkeeper_dev.emulator.filesystem import mounted, with_files
from beatkeeper_dev.emulator.parts import MissingPartError
from beatkeeper_dev.emulator.pico import EmulatedPico
from beatkeeper_dev.scripts import follow
from beatkeeper_dev.web.chromium import chromium
from beatkeeper_tools.desk.page import desk_page
from beatkeeper_tools.install.backup_file import read_backup, write_backup
from beatkeeper_tools.install.config_file import DeviceConfig
from beatkeeper_tools.install.data_files import DATA, data_files
from beatkeeper_tools.sim.memory import MemoryFiles
from emulated import ASKED, START, beatkeeper, shows, switched_on
from teacher import Teacher

pytestmark = pytest.mark.pico

TODAY = "new Date().toLocaleDateString('sv')"
# The desk's timeouts run in the Pico's time, as the emulator is slower than a board.
SERIAL = """
let nowMs = 0;
performance.now = () => nowMs;
navigator.serial.requestPort = async () => {
    let outgoing = [];
    return {
        async open() {},
        async close() {},
        writable: new WritableStream({write(bytes) { outgoing.push(...bytes) }}),
        readable: new ReadableStream({async pull(stream) {
            const bytes = await usb(outgoing.splice(0));
            if (!bytes) return stream.error(new DOMException('lost', 'NetworkError'));
            nowMs += bytes.pop();
            stream.enqueue(new Uint8Array(bytes));
        }}, {highWaterMark: 0}),
    };
}"""


@pytest.fixture
def plugged(lacking, tmp_path):
    """A teacher at the desk. `cut_off` sees all that has been sent, and may pull the cable."""
    try:
        with chromium() as browser:

            def plug_in(pico, cut_off=lambda sent: False):
                sent, idle = bytearray(), [0]

                def usb(outgoing):
                    sent.extend(outgoing)
                    idle[0] = 0 if outgoing else idle[0] + 1
                    millis = min(20, 2 << idle[0])  # short while they are talking
                    return (
                        None if cut_off(sent) else [*pico.exchange(bytes(outgoing), millis), millis]
                    )

                tab = browser.new_page()
                tab.expose_function("usb", usb)
                tab.add_init_script(SERIAL)
                (tmp_path / "desk.html").write_bytes(desk_page())
                return Teacher(tab).open((tmp_path / "desk.html").as_uri())

            yield plug_in
    except MissingPartError as error:
        lacking(str(error))


def data_on(pico):
    files = mounted(pico.flash_contents())
    return {name: files.open(f"{DATA}/{name}", "rb").read() for name in files.listdir(DATA)}


def test_a_lesson_goes_to_a_box_and_its_results_come_back(installed, plugged, device):
    built = data_files(DeviceConfig({"display": "ssd1315"}, {"led": 25}), None)["config"]
    with EmulatedPico(with_files(installed, {f"{DATA}/config": built})) as pico:
        follow(pico, "power-cycle")
        teacher = plugged(pico).add_class("5B", ["Ada", "Bo", "Cy", "Di"], 2).go("Lesson")
        teacher.choose("part_1", "all-answer").choose("tempo", 200)
        teacher.go("Deck").type("Your own deck: type", "h, 4\nq q, 4").go("Hand out")
        assert "now has the lesson for Table 2" in teacher.press("Send to a box", 1).said
        pico.run(1500)
        files = data_on(pico)
        assert all(kept in files["config"] for kept in (b'"led":25', b"ssd1315"))
        same = device(files=MemoryFiles({name: files[name] for name in ("config", "deck")}))
        assert "200 BPM" in same.screen
        assert shows(pico, same)

        # Every card is worth two beats, so whoever presses is right.
        follow(pico, "press 1;press 2;press play;until Ready?;press play")
        follow(pico, "until Longest?;press 2;until Wrong;wait 1s")
        assert "collected 1 new result" in teacher.go("Collect").press("Fetch from a box").said
        teacher.type("Date", teacher.tab.evaluate(TODAY)).press("Save")
        marks = {row[0]: row[1] for row in teacher.go("Report").rows("#findings")}
        assert (marks["Cy"], marks["Di"]) == ("too few 0 of 1", "too few 1 of 1")
        assert b'"handed_in":1,"fetched":1' in data_on(pico)["device"]
        assert "had all of these" in teacher.go("Collect").press("Fetch from a box").said


@pytest.mark.sweep
def test_a_cable_that_is_pulled_leaves_the_old_lesson_whole(installed, plugged):
    old = data_files(DeviceConfig({"tempo": 99}), None)["config"]
    with EmulatedPico(with_files(installed, {f"{DATA}/config": old})) as pico:
        follow(pico, "power-cycle")
        teacher = plugged(pico, lambda sent: b"digest('beatkeeper_data" in sent).go("Hand out")
        assert "Lost contact" in teacher.press("Send to a box").said
        assert "now has" not in teacher.said
        assert data_on(pico)["config"] == old


@pytest.mark.sweep
def test_a_pico_with_no_beatkeeper_or_too_old_a_one_is_named_as_such(blank, plugged):
    with EmulatedPico(blank) as pico:
        follow(pico, "power-cycle")
        assert "not installed" in plugged(pico).go("Collect").press("Fetch from a box").said
    old = {
        "beatkeeper/__init__.py": b"__version__ = '1.0.0'",
        "main.py": b"print('Beatkeeper is running.')",
    }
    with EmulatedPico(with_files(blank, old)) as pico:
        follow(pico, "power-cycle")
        assert "too old" in plugged(pico).go("Hand out").press("Send to a box").said


def after_a_round(pico):
    follow(pico, f"{START}{ASKED}press 1;wait 1s;press play;wait 1s")
    return data_on(pico)


def test_an_update_keeps_a_backup_which_restores_another_box(installed, plugged, tmp_path, file):
    older = {"beatkeeper/stale.mpy": b"M", "beatkeeper/alarm.mpy": b"older", "time.py": b""}
    with switched_on(installed, older) as pico:
        saved = after_a_round(pico)
        teacher = plugged(pico).go("Hand out")
        backup = teacher.save("Install or update", tmp_path)
        assert "is installed and running" in teacher.said
        assert "time.before-beatkeeper-1.py" in teacher.said
        assert read_backup(backup) == saved == data_on(pico)
        assert "Copied 0 files, removed 0" in beatkeeper(pico, "flash").stdout
    with switched_on(installed, {}) as pico:
        teacher = plugged(pico).go("Hand out")
        assert "saved nothing yet" in teacher.press("Back up a box").said
        assert "is not a backup" in teacher.give("Restore a backup", file("x", "x.zip")).said
        assert "now has the backup" in teacher.give("Restore a backup", backup).press("Put ").said
        follow(pico, "wait .5s")
        assert "Paused" in pico.text()
        assert read_backup(teacher.save("Back up a box", tmp_path))["game"] == saved["game"]


@pytest.mark.sweep
def test_it_installs_on_a_new_pico_even_after_a_pulled_lead(blank, plugged):
    with switched_on(blank, {}) as pico:
        teacher = plugged(pico, lambda sent: len(sent) > 30_000).go("Hand out")
        assert "Lost contact" in teacher.press("Install or update").said
        assert "main.py" not in mounted(pico.flash_contents()).listdir("/")
        follow(pico, "power-cycle")
        teacher = plugged(pico).go("Hand out")
        teacher.tab.get_by_role("button", name="Install or update").click()
        teacher.tab.get_by_text("is installed and running").wait_for(timeout=900_000)
        follow(pico, f"wait .5s;{START}{ASKED}")


@pytest.mark.sampled(4)
@pytest.mark.parametrize(
    ("job", "moment"),
    [
        ("Put ", b".new/game"),
        ("Put ", b"os.rename('beatkeeper_data', "),
        ("Install or update", b"copying.tmp"),
        ("Install or update", b"'main.py')"),
    ],
)
def test_a_pulled_lead_loses_nothing(installed, plugged, device, tmp_path, job, moment):
    write_backup(tmp_path / "other.zip", device().start(3).do("wait 1s").files.contents)
    with switched_on(installed, {"beatkeeper/alarm.mpy": b"older"}) as pico:
        saved = after_a_round(pico)
        teacher = plugged(pico, lambda sent: moment in sent).go("Hand out")
        backup = teacher.give("Restore a backup", tmp_path / "other.zip").save(job, tmp_path)
        assert "Lost contact" in teacher.said
        assert read_backup(backup) == saved == data_on(pico)
        follow(pico, "power-cycle")
        assert "is installed" in plugged(pico).go("Hand out").press("Install or update").said
        assert data_on(pico) == saved
