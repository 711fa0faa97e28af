"""`make bench-desk`: prints the desk's table in docs/performance.md."""

import argparse
import base64
import statistics
import sys
import tempfile
from pathlib import Path

import openpyxl
from playwright.sync_api import Page

from beatkeeper.practice.record import Record
from beatkeeper.rules.games import SEATS
from beatkeeper_tools.common import codes
from beatkeeper_tools.decks.built_in import BUILT_IN
from beatkeeper_tools.desk.page import desk_page
from beatkeeper_tools.record.stored import exported
from beatkeeper_tools.report.made_up import FIRST_DAY, made_up_term

from .. import budgets
from ..emulator.parts import MissingPartError
from .chromium import THROTTLE, chromium, slowed

_PUPILS, _LESSONS, _CLASSES = 35, 40, 10
_IDLE = "body[aria-busy=false]"
_PATIENCE_MS = 120_000
# When the frame that first had each of these was finished. It drops the file as soon as it can.
_PROBE = """
globalThis.seen = {};
const marks = {
    form: '[name=teacher_code]', live: 'body[aria-busy]', deck: '#rows td', report: '.pupil svg',
    notation: 'body[aria-busy=false] #rows img',
};
new MutationObserver(() => {
    for (const [name, selector] of Object.entries(marks)) {
        if (!document.querySelector(selector)) continue;
        delete marks[name];
        requestAnimationFrame(() => setTimeout(() => { seen[name] = performance.now() }));
        if (name === 'live' && globalThis.workbook) setTimeout(drop);
    }
}).observe(document, {childList: true, subtree: true, attributeFilter: ['aria-busy']});
function drop() {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(workbook)], 'deck.xlsx'));
    deck.hidden = false;
    deck.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""

_COLLECT = """async () => {
    const began = performance.now();
    document.getElementsByName('codes')[0].form.requestSubmit();
    while (document.body.ariaBusy === 'true') await new Promise(requestAnimationFrame);
    return performance.now() - began;
}"""


def _seen(tab: Page, name: str) -> dict[str, float]:
    tab.wait_for_function(f"() => seen.{name}", polling=500, timeout=_PATIENCE_MS)
    times: dict[str, float] = tab.evaluate("seen")
    return times


def _start(folder: Path, rate: int) -> dict[str, float]:
    """In a browser of its own, so that nothing has been compiled before."""
    with chromium() as browser:
        tab = browser.new_page(viewport={"width": 1366, "height": 768})
        tab.add_init_script(f"workbook = {list((folder / 'deck.xlsx').read_bytes())};{_PROBE}")
        slowed(tab, rate)
        tab.goto((folder / "desk.html").as_uri(), timeout=_PATIENCE_MS)
        return _seen(tab, "notation")


def _reopen_with(tab: Page, export: Path, rate: int) -> None:
    tab.set_default_timeout(_PATIENCE_MS)
    tab.get_by_label("Import").set_input_files(export)
    tab.get_by_role("button", name="Import it").click()
    tab.get_by_text("Imported").wait_for()
    slowed(tab, rate)
    tab.reload()
    tab.wait_for_selector(_IDLE)


def _hand_in(folder: Path, rate: int) -> dict[str, float]:
    """The second of two, as the first also loads the readers."""
    with chromium() as browser:
        tab = browser.new_page(viewport={"width": 1366, "height": 768})
        tab.goto((folder / "desk.html").as_uri())
        _reopen_with(tab, folder / "year.json", rate)
        tab.click("[data-tab=collect]")
        for table in (1, 2):
            tab.wait_for_selector(_IDLE)
            tab.fill("[name=codes]", made_up_code(table))
            taken = tab.evaluate(_COLLECT)
            tab.get_by_text("collected 1 new result").wait_for()
        return {"code": taken}


def _report(folder: Path, rate: int) -> dict[str, float]:
    """From the first click on a desk that has just been opened, and is no longer busy."""
    with chromium() as browser:
        tab = browser.new_page(viewport={"width": 1366, "height": 768})
        tab.add_init_script(_PROBE)
        tab.goto((folder / "desk.html").as_uri())
        _reopen_with(tab, folder / "term.json", rate)
        began = tab.evaluate(
            "document.querySelector('[data-tab=reports]').click(), performance.now()"
        )
        report = _seen(tab, "report")["report"] - began
        tab.wait_for_selector(_IDLE)
        tab.reload()
        return {"report": report, "last": _seen(tab, "report")["report"]}


def _write_inputs(folder: Path, classes: int) -> None:
    (folder / "desk.html").write_bytes(desk_page())
    (folder / "term.json").write_bytes(exported(made_up_term(_PUPILS, _LESSONS), {}))
    (folder / "year.json").write_bytes(
        exported(made_up_term(_PUPILS, _LESSONS, classes=classes), {})
    )
    book = openpyxl.Workbook()
    for row in [("Rhythm", "Copies"), *((notes, 1) for notes in BUILT_IN["level-2"])]:
        book.worksheets[0].append(row)
    book.save(folder / "deck.xlsx")


def made_up_code(table: int) -> str:
    """One more drill at that table of 5B."""
    name = base64.b64encode(f"Table {table}".encode()).decode()
    game = {"table": name, "game": "keep-the-beat", "deck": "", "over": 1, "seconds": 90}
    pupils = [[seat, *Record().of(seat)] for seat in SEATS]
    labels = {"device": f"new{table}", "class": "5B", "days": [[0, FIRST_DAY.isoformat()]]}
    return codes.packed(
        codes.RESULTS, {"labels": labels, "games": [[1, game | {"pupils": pupils}]]}
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--slowed", type=int, default=THROTTLE, help="how many times")
    parser.add_argument("--classes", type=int, default=_CLASSES, help="when a code is collected")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder, rate = Path(name), arguments.slowed
        _write_inputs(folder, arguments.classes)
        try:
            runs = [
                _start(folder, rate) | _report(folder, rate) | _hand_in(folder, rate)
                for _ in range(arguments.runs)
            ]
        except MissingPartError as error:
            sys.exit(f"bench-desk: {error}")
        megabytes = (folder / "desk.html").stat().st_size / 1e6
    print(f"The desk is {megabytes:.1f} MB. Slowed {rate} times, over {len(runs)} runs.\n")
    print("| Figure, in ms | Target | Median | Slowest |\n|---|---|---|---|")
    missed = []
    for figure, key, target in (
        ("From opening to the form", "form", budgets.DESK_FORM_MS),
        ("From opening to a spreadsheet's rows and beats", "deck", budgets.DESK_DECK_MS),
        ("From opening to its notation", "notation", None),
        (f"A report on {_PUPILS} pupils over {_LESSONS} lessons", "report", budgets.DESK_REPORT_MS),
        ("From opening to the classes and that report, as last seen", "last", budgets.DESK_FORM_MS),
        (f"Collecting a code, with {arguments.classes} such classes", "code", None),
    ):
        times = [run[key] for run in runs]
        wanted = "" if target is None else format(target, ",")
        print(f"| {figure} | {wanted} | {statistics.median(times):,.0f} | {max(times):,.0f} |")
        missed += [figure] * (target is not None and max(times) > target)
    if missed:
        print(f"\nMissed: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
