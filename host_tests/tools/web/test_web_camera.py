"""The densest codes, blurred and tilted, through Chromium's own fake camera."""

import io
import random

import pypdfium2
import pytest

import camera
from beatkeeper_dev.pupils.minds import Pupil
from beatkeeper_dev.pupils.table import GAMES, PupilsTable
from teacher import Teacher

pytestmark = [pytest.mark.web, pytest.mark.sweep]

CELLS = ("q", "e e", "h", "qr", "q. e", "w", "er e")
CODES_AREA = "document.querySelector('#results-qr img').getBoundingClientRect().toJSON()"
# The desk takes only results, so a lesson's link is caught on its way to Python.
CATCH_CODES = """JSON.stringify = ((usual) => (it) => {
    if (it?.codes) globalThis.scanned = it.codes; return usual(it) })(JSON.stringify)"""


@pytest.fixture
def held_up(browser, site, tmp_path):
    """Opens a desk whose camera sees those pictures."""
    browsers = []

    def open_desk(*pictures):
        (tmp_path / "film.mjpeg").write_bytes(camera.film(*pictures))
        options = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
        options += [f"--use-file-for-fake-video-capture={tmp_path / 'film.mjpeg'}"]
        program = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        browsers.append(
            browser.browser_type.launch(executable_path=program.split()[0], args=options)
        )
        tab = browsers[-1].new_page()
        tab.add_init_script(CATCH_CODES)
        return Teacher(tab).open(site[1] + "desk.html").go("Collect")

    yield open_desk
    for each in browsers:
        each.close()


def test_the_densest_code_that_the_desk_prints_is_read(desk, held_up):
    chance, teacher = random.Random(1), desk()
    cards = list(dict.fromkeys(" ".join(chance.choices(CELLS, k=4)) for _ in range(140)))
    teacher.go("Deck").type("Your own deck: type", "\n".join(cards)).go("Hand out")
    assert "too much for a QR code" in teacher.tab.inner_text("#tables")
    while not teacher.tab.locator(".table:first-child img").count():
        del cards[-3:]
        teacher.go("Deck").type("Your own deck: type", "\n".join(cards)).go("Hand out")
    assert 1_200 < len(teacher.links[0]) <= 1_273
    teacher.press("Print the sheet").tab.emulate_media(media="print")
    teacher.tab.set_viewport_size({"width": 698, "height": 1000})  # A4, less its margins
    code = teacher.tab.locator("#paper img").first.bounding_box()
    page = pypdfium2.PdfDocument(teacher.tab.pdf(format="A4"))[0]
    picture = io.BytesIO()
    sheet = page.render(300 / 72).to_pil()
    margin, scale = 150, 300 / 96
    left, top = (margin + scale * code[edge] for edge in "xy")
    sheet.crop((left, top, left + scale * code["width"], top + scale * code["height"])).save(
        picture, "PNG"
    )
    reader = held_up(picture.getvalue()).press("Scan codes").tab
    assert reader.wait_for_function("globalThis.scanned").json_value() == teacher.links[0]


def test_a_long_lessons_results_take_turns_as_several_codes(visit, built, device, held_up):
    player = device(table="Table 1", step=3)
    pupils = [Pupil(guesses=True, early_ms=10 * n, spread_ms=30 + 5 * n) for n in range(6)]
    table, drills = PupilsTable(player.sim, pupils, seed=1), [*GAMES, "Tap it", "Keep the beat"] * 2
    table.open(drills[0])
    for drill in drills:
        player.do(f"wait 1s;press tie;choose {drill}")
        table.play_a_set()
    files = player.do("wait 1s;press tie;press undo;wait 1s").files.contents
    stored = "".join(
        f"localStorage['beatkeeper/file/{n}'] ??= '{it.hex()}';" for n, it in files.items()
    )
    visitor, pictures = visit(built(), before=stored, device_scale_factor=2).tap("More"), {}
    assert "2 codes take turns" in visitor.tab.inner_text("#hand-in")
    visitor.tab.evaluate("document.getElementById('results-qr').scrollIntoView()")
    while len(pictures) < 2:
        source = visitor.tab.get_attribute("#results-qr img", "src")
        picture = visitor.tab.screenshot(clip=visitor.tab.evaluate(CODES_AREA))
        if source == visitor.tab.get_attribute("#results-qr img", "src"):
            pictures[source] = picture
    first, second = pictures.values()
    held_up(first).press("Scan codes").tab.get_by_text("has 1 more code").wait_for()
    teacher = held_up(first, second).press("Scan codes")
    teacher.tab.wait_for_function("said.textContent && !said.textContent.includes('more code')")
    assert "had all of these" in teacher.paste(visitor.tab.input_value("#results-link")).said
