"""The desk in a real browser. Its rules are tested faster in ../desk."""

import io
from pathlib import Path

import openpyxl
import pypdfium2
import pytest

from beatkeeper_dev.web.axe import axe_faults
from teacher import text_on_pages

pytestmark = pytest.mark.web

FIXTURES = Path(__file__).parents[2] / "fixtures"
STEPS = ("Lesson", "Deck", "Classes", "Hand out", "Collect", "Report")
DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    deck.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true})) }"""
READ_CODES = """async bytes => {
    const part = async name => new Response(
        (await fetch('data:;base64,' + document.getElementById('part-' + name).textContent)).body
            .pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
    const script = new Blob([await part('zxing.js')], {type: 'text/javascript'});
    const zxing = (await import(URL.createObjectURL(script))).default;
    zxing.prepareZXingModule({overrides: {wasmBinary: await part('zxing.wasm')}});
    return (await zxing.readBarcodes(new Uint8Array(bytes))).map(code => code.text) }"""


def test_from_a_file_it_keeps_the_lesson_and_names_its_libraries(desk, site):
    teacher = desk((site[0] / "desk.html").as_uri()).press("Level 3").choose("tempo", 90)
    assert "Give 3 to 8 seats" in teacher.type("Teacher's code", "789").said
    assert "Give 3 to 8 seats" in teacher.go("Hand out").said
    assert teacher.links == []
    teacher.go("Lesson").type("Teacher's code", "343").open()
    assert (teacher.field("Tempo").input_value(), teacher.said) == ("90", "")
    assert "level 3, 90 BPM" in teacher.go("Hand out").tab.inner_text("#tables")
    assert "these links work only here" in teacher.tab.inner_text("#tables")
    licences = teacher.tab.locator("footer details details").all_text_contents()
    for library in (
        "Pyodide",
        "Verovio",
        "uqr",
        "zxing",
        "leather",
        "chardet",
        "openpyxl",
        "odfpy",
        "xlrd",
        "Jinja",
    ):
        assert any(library in text[:60] and len(text) > 500 for text in licences)


def test_a_deck_is_typed_or_dropped_and_printed_with_names_in_any_script(desk, visit):
    teacher = desk().go("Deck").type("Your own deck: type", "q. e, 3\nhalf nite, 2\nw, 4")
    rows = teacher.rows("#rows")
    assert [rows[0][2:], rows[2][2:]] == [
        ["2", "3", "dotted quarter + eighth"],
        ["4", "4", "whole"],
    ]
    assert "'nite' is not a note" in rows[1][1]
    widths = teacher.tab.eval_on_selector_all("#rows img", "all => all.map(it => it.naturalWidth)")
    assert widths[0] > widths[1] > 0
    assert "not ready" in teacher.press("Print the cards").said

    book, raw = openpyxl.Workbook(), io.BytesIO()
    names = ["Пауза", "</td><script>throw 1</script>", "Ωμέγα"]
    for row in [
        ("Rhythm", "Copies", "Name"),
        *zip(("hr", "q e e", "w"), (4, 4, 2), names, strict=True),
    ]:
        book.active.append(row)
    book.save(raw)
    teacher.tab.evaluate(DROP, ["json.py", list(raw.getvalue())])
    assert "Read sheet 'Sheet'" in teacher.settled().said
    teacher.type("Its title", "Week 2").choose("backs", 2)
    for paper in ("A4", "Letter"):
        pages = text_on_pages(teacher.print("Print the cards", paper))
        assert [page.count("Week 2") for page in pages] == [9, 9, 1, 1] * 2 + [1]
        assert [pages[3].split()[0], pages[7].split()[0]] == ["1", "2"]
        assert all(name in pages[-1] for name in names)
        assert [pages[0].count(f"no. {n}") for n in (1, 2, 3)] in ([4, 4, 1], [4, 1, 4], [1, 4, 4])
    link = teacher.go("Lesson").choose("part_1", "box-deals").go("Hand out").links[0]
    assert visit(link).start().ask().faces[:2] == ["5", "5"]


def test_the_printed_sheet_is_one_page_whose_codes_are_the_links(desk):
    teacher = desk().add_class("5B", [f"Pupil Number{n}" for n in range(36)], 6).go("Hand out")
    for paper in ("A4", "Letter"):
        (page,) = pypdfium2.PdfDocument(teacher.print("Print the sheet", paper))
        picture = io.BytesIO()
        page.render(150 / 72).to_pil().convert("L").save(picture, "PNG")
        codes = teacher.tab.evaluate(READ_CODES, list(picture.getvalue()))
        assert sorted(codes) == sorted(teacher.links)
    assert len(set(codes)) == 6


def test_two_tabs_do_not_undo_each_other(desk):
    first = desk().add_class("5A", ["Ada"], 1)
    second = desk(beside=first).choose("tempo", 100).add_class("5B", ["Bo"], 1)
    first.add_class("5C", ["Cy"], 1).go("Lesson").choose("volume", 5)
    assert second.go("Hand out").field("Class").locator("option").all_inner_texts() == [
        "5A",
        "5B",
        "5C",
    ]
    second.go("Lesson")
    assert [second.field(label).input_value() for label in ("Tempo", "Volume")] == ["100", "5"]


def test_what_is_changed_before_python_has_started_is_kept(desk):
    early = """new MutationObserver((_, watcher) => {
        const tempo = document.getElementsByName('tempo')[0];
        if (tempo?.length > 100) { tempo.value = 99; watcher.disconnect() }
    }).observe(document, {childList: true, subtree: true})"""
    assert "99 BPM" in desk(before=early).go("Hand out").tab.inner_text("#tables")


def test_a_slow_reply_does_not_undo_what_was_typed_meanwhile(desk):
    teacher = desk()
    teacher.tab.evaluate(
        """document.querySelector('[data-tab=deck]').click();
        const [cards] = document.getElementsByName('cards');
        cards.value = 'h, 6';
        void cards.dispatchEvent(new Event('input', {bubbles: true}))"""
    )
    teacher.tab.get_by_text("6 cards", exact=True).wait_for()
    assert teacher.settled().field("Your own deck: type").input_value() == "h, 6"


def test_with_no_storage_and_no_camera_it_says_so_and_goes_on(desk, tmp_path):
    blocked = """indexedDB.open = () => { throw new DOMException('no', 'SecurityError') };
        navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('no'))"""
    teacher = desk(before=blocked).add_class("5B", ["Ada", "Bo"], 1)
    assert "not saving the desk" in teacher.said
    assert "Ada" in teacher.save("Export everything", tmp_path).read_text()
    teacher.go("Collect").press("Scan codes").tab.get_by_text("camera is refused").wait_for()


def test_collecting_ends_in_a_backup_and_a_chosen_file_is_kept_up_to_date(desk, tmp_path):
    picker = """globalThis.asked = 0; navigator.storage.persist = async () => asked++;
        globalThis.showSaveFilePicker = async () =>
            (await navigator.storage.getDirectory()).getFileHandle('backup', {create: true});
        globalThis.backup = async () => (await (await showSaveFilePicker()).getFile()).text()"""
    teacher = desk(before=picker).add_class("5B", ["Ada", "Bo", "Cy"], 2).go("Collect")
    assert teacher.tab.evaluate("asked")
    teacher.give("Open or drop files", FIXTURES / "web2/results-code.txt")
    with teacher.tab.expect_download() as download:
        teacher.go("Report")
    assert "d00000000" in download.value.path().read_text()
    assert (
        "up to date"
        in teacher.go("Collect").press("Finish").tab.get_by_text("is up to date").inner_text()
    )
    teacher.open().add_class("5C", ["Eve"], 1)
    while "Eve" not in teacher.tab.evaluate("backup().catch(() => '')"):
        teacher.tab.wait_for_timeout(200)
        assert teacher.tab.evaluate("performance.now()") < 60_000
    assert "Ada" in teacher.tab.evaluate("backup()")


@pytest.mark.sampled(2)
@pytest.mark.parametrize("size", [(320, 568), (1366, 768)])
def test_every_step_passes_axe_and_fits_the_screen(desk, size):
    teacher = desk(size=size).add_class("5B", ["Ada", "Bo", "Cy"], 1).go("Collect")
    released = (
        FIXTURES / "csv1/beatkeeper-results.csv",
        FIXTURES / "v6/a-drill-in-a-lesson/results6",
    )
    teacher.give("Open or drop files", *released)
    teacher.type("Table", "1").type("Date", "2027-01-04").press("Save").press("date is right")
    teacher.give("Import", FIXTURES / "desk1/export.json")
    for step in STEPS:
        teacher.go(step)
        if step == "Classes":
            teacher.type("Its pupils", "Name\tBorn\nEve\t2016").press("Read the list")
        elif step == "Collect":
            teacher.press("Open the register")
        assert axe_faults(teacher.tab) == []
        assert teacher.tab.evaluate("document.documentElement.scrollWidth") == size[0]
    assert "one lesson: 2027-01-04" in teacher.tab.inner_text("#findings")
