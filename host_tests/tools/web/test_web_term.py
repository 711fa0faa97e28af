"""A term in a real browser: set up, hand out, two classes on two days, collect and report.

The pupils read the screen, and keep their own count of what they pressed.
"""

import csv
import re
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import chain

import pytest

from beatkeeper_dev.web.axe import axe_faults
from teacher import text_on_pages

pytestmark = pytest.mark.web

BEATS = {"whole": 4, "half": 2, "quarter": 1, "eighth": Fraction(1, 2)}
DAYS = ("2027-01-11", "2027-01-18")
NAUGHTY = "=1+1 <img src=x onerror=alert(1)>"
SEATING = {
    ("5A", DAYS[0]): [["Ada", "Bo"], ["李明", NAUGHTY]],
    ("5A", DAYS[1]): [["李明", "Ada"], ["Bo", NAUGHTY]],
    ("5B", DAYS[0]): [["Ada", "Eve"], ["Flo", "Gus"]],
    ("5B", DAYS[1]): [["Ada", "Eve"], ["Flo", "Gus"]],
}
# Each link draws its device's id by chance, which the tests' clock otherwise makes 0.
OWN_ID = "delete crypto.getRandomValues"
# The camera sees whatever picture the test holds up.
CAMERA = """const view = document.createElement('canvas');
    Object.assign(view, {width: 1280, height: 720});
    navigator.mediaDevices.getUserMedia = async () => view.captureStream();
    globalThis.holdUp = async bytes => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        setInterval(() => view.getContext('2d').drawImage(picture, 300, 20), 50) }"""


def length(card, rests=True):
    notes = re.findall(r"(whole|half|quarter|eighth)( rest)?", card)
    return sum(BEATS[name] for name, rest in notes if rests or not rest)


def longer(cards, **idea):
    first, second = (length(card, **idea) for card in cards)
    return "=" if first == second else "A" if first > second else "B"


def answer_of(pupil, cards):
    habits = {"Bo": longer(cards, rests=False), "Eve": "B", "Gus": None, NAUGHTY: "A"}
    return habits.get(pupil, longer(cards))


def take_the_drill(visitor, pupils, counts):
    visitor.do("press 1;press 2;press play")
    for _ in range(10):
        cards = re.search(r"\[A\] (.*) \[B\] (.*)", visitor.until("Look first").screen).groups()
        for lit, words in (("A", "A ["), ("B", "B ["), ("=", "= [")):
            seats = [str(n) for n, pupil in enumerate(pupils, 1) if answer_of(pupil, cards) == lit]
            if seats:
                visitor.until(words).do(f"wait .4s;press {' '.join(seats)}")
        visitor.until("Right:")
        for pupil, face in zip(pupils, visitor.faces, strict=False):
            answer = answer_of(pupil, cards)
            assert face == ("" if not answer else "✓" if answer == longer(cards) else "✗")
            for kind in ("", *(k + "_" for k in (*BEATS, "rest") if k in " ".join(cards))):
                counts[pupil][kind + "answers"] += bool(answer)
                counts[pupil][kind + "right"] += answer == longer(cards)
    visitor.until("Scores")


@pytest.mark.sweep
def test_a_term(desk, visit, command, tmp_path):
    teacher = desk(before=CAMERA).press("Level 2").choose("part_1", "which-is-longer")
    links = {}
    for name in ("5A", "5B"):
        teacher.add_class(name, [pupil for table in SEATING[name, DAYS[0]] for pupil in table], 2)
        links[name] = teacher.go("Hand out").choose("class", name).links
    assert len(text_on_pages(teacher.print("Print the sheet"))) == 1
    lesson_file = teacher.save("Save as a file", tmp_path, 1)
    assert lesson_file.name == "lesson-5B-table-2.html"
    links["5B"][1] = lesson_file.as_uri()

    # Each table has one tablet, which both classes use.
    tablets, handed_in = {}, []
    counts = {name: defaultdict(Counter) for name in links}
    for day in DAYS:
        for name in links:
            for table, pupils in enumerate(SEATING[name, day]):
                visitor = visit(
                    links[name][table], before=f"day = '{day}';{OWN_ID}", beside=tablets.get(table)
                )
                tablets[table] = visitor
                take_the_drill(visitor, pupils, counts[name])
                with visitor.tap("More").tab.expect_download() as download:
                    visitor.tap("Download")
                path = tmp_path / download.value.suggested_filename
                assert path.name == f"beatkeeper-{day}-{name}-Table-{table + 1}.csv"
                download.value.save_as(path)
                code = visitor.tab.locator("#results-qr img").screenshot()
                handed_in.append((path, visitor.tab.input_value("#results-link"), code))
                visitor.tab.goto("about:blank")

    # The second day's come first, each in another way, and the seats are changed only afterwards.
    files, sent, shown = zip(*handed_in, strict=True)
    teacher.tab.evaluate(f"day = '{DAYS[1]}'")
    teacher.go("Collect").give("Open or drop files", files[7])
    assert "collected 2 new results" in teacher.said
    assert "(5B, Table 1): collected 1" in desk(sent[6], f"day = '{DAYS[1]}'", teacher).said
    teacher.paste(f"Here you are:\n{sent[5]}\n\nand {sent[4][:90]}\n{sent[4][90:]}, thanks")
    assert teacher.rows("#collected")[-1][:4] == [DAYS[1], "5A", "1, 2", "none"]
    teacher.tab.evaluate("holdUp", list(shown[0]))
    teacher.press("Scan codes").tab.get_by_text("(5A, Table 1): collected 1").wait_for()
    teacher.give("Open or drop files", files[1], files[2], files[0], files[7]).paste(sent[4])
    assert "you had all of these already" in teacher.said
    assert [row[3] for row in teacher.rows("#collected")] == ["none"] * 2
    teacher.go("Classes").choose("class", "5A")
    for table, pupils in enumerate(SEATING["5A", DAYS[1]], 1):
        for seat, pupil in enumerate(pupils, 1):
            teacher.type(f"Table {table}, seat {seat}", pupil)
    assert "Choose a later date" in teacher.press("Save the seating").said
    teacher.field("also corrects").check()
    teacher.type("holds from", DAYS[1]).press("Save the seating")

    assert teacher.go("Collect").tab.locator(".question").all_inner_texts() == []
    export = teacher.save("Export everything", tmp_path)
    teacher = desk().take_in(export).go("Report")
    for name, pupils in counts.items():
        shown = {row[0]: row[1] for row in teacher.choose("class", name).rows("#findings")}
        table = teacher.save("Export as CSV", tmp_path)
        rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
        assert [row["pupil"].lstrip("'") for row in rows] == list(chain(*SEATING[name, DAYS[1]]))
        for row in rows:
            pupil = row["pupil"].lstrip("'")
            tallies = {k: int(v) for k, v in row.items() if k.endswith(("right", "answers"))}
            assert +Counter(tallies) == +pupils[pupil]
            if pupils[pupil]["answers"]:
                assert shown[pupil].endswith(f"{pupils[pupil]['right']} of 20")
        page = tmp_path / "report.html"
        outputs = ("--report", page, "--csv", tmp_path / "host.csv")
        assert command("results", "--desk", export, "--class", name, *outputs)[0] == 0
        assert (tmp_path / "host.csv").read_bytes() == table.read_bytes()
        alone = teacher.tab.context.new_page()
        alone.goto(page.as_uri())
        assert alone.inner_html(".report") == teacher.tab.inner_html(".report")
        assert axe_faults(alone) == []
        printed = " ".join(text_on_pages(teacher.print("Print the report")))
        assert ("Export" in printed, "Percent right" in printed) == (False, True)
    assert "No answers from: Gus." in teacher.tab.inner_text(".advice")
    assert axe_faults(teacher.tab) == []
