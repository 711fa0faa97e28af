"""What the report says, and when it holds its tongue."""

import re

import pytest

from teacher import InProcess, text_of

NAUGHTY = '=A1"><img src=x>{{7*7}}'


def report(teacher, *files):
    teacher.act("collect.from_files", *files)
    return teacher.act("reports.show")


@pytest.mark.parametrize(
    ("seats", "advice", "cell"),
    [
        ([(0, 3), (1, 9)], "too few answers to tell about rests", "Ada too few 0 of 3"),
        ([(3, 10), (10, 10)], "Teach rests again. The class got 65% of 20", "Ada 30% ! 3 of 10"),
        ([(7, 10), (7, 10)], "Go on to harder rhythms", "Ada 70% 7 of 10"),
        ([(139, 200)], "Teach rests again. The class got 69%", "Bo not asked"),
    ],
)
def test_what_to_teach_next(teacher, handed_in, seats, advice, cell):
    text = report(teacher, handed_in(*seats)).text
    assert (advice in text, cell in text) == (True, True)
    assert len(re.findall("too few answers to tell about|again. The class|Go on to", text)) == 1


def test_the_advice_goes_by_the_last_lessons_and_the_plots_by_all(teacher, handed_in):
    rights = (0, 1, 2, 8, 9, 9, 10)
    files = [
        handed_in((right, 10), date=f"2027-02-0{day}", offset_ms=10 * day - 30, spread_ms=60 - day)
        for day, right in enumerate(rights, 1)
    ]
    reply = report(teacher, *reversed(files))
    assert ("Go on to harder" in reply.text, "Ada 55% ! 39 of 70" in reply.text) == (True, True)
    plots = re.findall(
        r'aria-label="[^"]*: ([^"]*)">.*?<path [^>]*?\bd="(.*?)"', reply.html["findings"]
    )
    assert [label for label, _ in plots] == [
        "0, 10, 20, 80, 90, 90, 100",
        "-20, -10, 0, 10, 20, 30, 40",
        "59, 58, 57, 56, 55, 54, 53",
    ]
    heights = [-float(y) for y in plots[0][1].split()[2::3]]
    assert [(y - heights[0]) / (heights[-1] - heights[0]) * 10 for y in heights] == pytest.approx(
        rights
    )


def test_it_names_who_needs_what(teacher, handed_in):
    text = report(
        teacher,
        handed_in((2, 10), false_idea="ignores dots"),
        handed_in((2, 2), (9, 10), table="Table 2", out_of=10),
        handed_in((1, 4), game="keep-the-beat", game_number=2, rush_percent=5, rest_answers=""),
    ).text
    for words in ("probably ignores dots: Ada.", "reading rhythms: Ada.", "the questions: Cy."):
        assert words in text
    assert ("speed up when the click stops: Ada." in text, "Ada 20% !" in text) == (True, True)


def test_names_stay_text_on_every_tab_and_in_the_csv(handed_in):
    teacher = InProcess()
    teacher.add_class(NAUGHTY, [NAUGHTY, "May 5"], 1)
    teacher.act("deck.change", cards=f"notes;copies;name\nq;6;{NAUGHTY}", deck_title=NAUGHTY)
    files = handed_in((1, 30), class_=NAUGHTY), handed_in((1, 2), table=NAUGHTY, name="<img>.csv")
    teacher.act("collect.from_files", *files)
    for action in (
        "deck.print_cards",
        "hand_out.print_sheet",
        "deck.show",
        "classes.show",
        "hand_out.show",
        "collect.show",
        "reports.show",
    ):
        reply = teacher.act(action, backs="1")
        assert NAUGHTY in reply.text
        assert not re.search("<img( src|>)", str(reply.html))
    assert list(teacher.pupils()) == ["'" + NAUGHTY, "'May 5"]


def test_the_command_reports_on_a_box_by_its_seats(device, results, tmp_path):
    player = device(all_answer=True, table="Blue").start()
    for _ in range(5):
        player.until("Longest?").do("press 1").until("Wrong", "Right")
    page = tmp_path / "report.html"
    rows = results(player.do("press play;wait 1s"), "--report", page)
    text = text_of(page.read_text("utf-8"))
    assert re.search(rf"Seat 1 in lesson 1 \d+%( !)? {rows[0]['score']} of 5", text)
    assert ("Report for Blue" in text, "too few answers to tell about any" in text) == (True, True)


def test_what_the_command_refuses_or_warns_of(teacher, handed_in, file, command, refusal, tmp_path):
    teacher.add_class("5C", ["Eve"], 1)
    teacher.act("collect.from_files", handed_in((1, 2), date=""))
    export, page = file(teacher.saved("backup.export")), tmp_path / "report.html"
    desk = ("results", "--desk", export)
    assert "Add --report" in refusal(*desk)
    assert "also an input" in refusal(*desk, "--report", export)
    assert "'5B', '5C'" in refusal(*desk, "--report", page)
    assert "'5B', '5C'" in refusal(*desk, "--report", page, "--class", "5D")
    assert "Leave out" in refusal(*desk, "--report", page, "--data", tmp_path)
    assert "Add --desk" in refusal("results", "--class", "5B")
    assert "not exported" in refusal("results", "--desk", file("[]", "other.json"), "--csv", page)
    status, _, errors = command(*desk, "--report", page, "--class", "5B")
    assert (status, "left out" in errors) == (0, True)
