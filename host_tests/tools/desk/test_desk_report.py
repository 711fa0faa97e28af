"""What the report says, and when it holds its tongue."""

import re

import pytest

from beatkeeper_tools.results.false_ideas import FITS_COLUMNS
from teacher import InProcess, text_of

NAUGHTY = '=A1"><img src=x>{{7*7}}'
NO_FITS = dict.fromkeys(FITS_COLUMNS, "")  # as in an older file
IGNORES_DOTS = {"kind": "dot", "fits_no_dots": 19}


def report(teacher, *files):
    teacher.collect(*files)
    return teacher.act("reports.show")


def advice(teacher, *files):
    return report(teacher, *files).text.partition("teach next ")[2].partition(" Pupils and")[0]


def kinds(**tallies):
    return {
        f"{kind}_{name}": count
        for kind, pair in tallies.items()
        for name, count in zip(("right", "answers"), pair, strict=True)
    }


@pytest.mark.parametrize(
    ("seats", "words", "cell"),
    [
        ([(0, 3), (1, 9)], "too few answers to tell about rests", "Ada too few 0 of 3"),
        ([(3, 10), (10, 10)], "Teach rests again. The class got 65% of 20", "Ada 30% ! 3 of 10"),
        ([(7, 10), (7, 10)], "Go on to harder rhythms", "Ada 70% 7 of 10"),
        ([(69, 100), (70, 100)], "Teach rests again. The class got 69%", "Cy not asked"),
        ([(9, 20), (20, 20)], "Stay at this level", "Ada 45% !"),
        ([(30, 30)], "too few to tell about the class. No answers from: Bo; Cy; Di.", "Ada 100%"),
    ],
)
def test_what_to_teach_next(teacher, handed_in, seats, words, cell):
    reply = report(teacher, handed_in(*seats))
    assert (words in reply.text, cell in reply.text) == (True, True)
    assert reply.html["findings"].count("<li><strong>") == 1


@pytest.mark.parametrize(
    ("tallies", "words"),
    [
        (kinds(dot=(10, 20), whole=(4, 10), rest=(15, 20)), "Teach dotted notes again."),
        (kinds(dot=(15, 20), whole=(4, 10), half=(5, 10), rest=(0, 0)), "Teach whole notes again."),
    ],
)
def test_the_kind_to_teach_is_the_one_that_accounts_for_the_mistakes(
    teacher, handed_in, tallies, words
):
    text = advice(teacher, handed_in((30, 40), (30, 40), **tallies))
    assert text.startswith(words)
    assert "also weak" not in text


def test_a_class_that_is_weak_at_everything_is_not_sent_to_one_kind(teacher, handed_in):
    tallies = kinds(dot=(6, 20), whole=(4, 10), rest=(7, 20))
    assert advice(teacher, handed_in((14, 40), (14, 40), **tallies)).startswith("Go back to easier")


@pytest.mark.parametrize(
    "evidence",
    [IGNORES_DOTS, NO_FITS | {"kind": "dot", "false_idea": "ignores dots"}],
    ids=["new", "old"],
)
def test_a_common_idea_is_the_headline_and_nothing_is_called_sound(teacher, handed_in, evidence):
    muddled = handed_in((12, 20), (12, 20), **evidence, **kinds(whole=(1, 10)))
    text = advice(teacher, muddled, handed_in((20, 20), (20, 20), kind="dot", table="Table 2"))
    assert text.startswith("Teach dotted notes again. 2 pupils probably ignore dots: Ada; Bo.")
    assert ("whole" in text, "sound" in text) == (False, False)


@pytest.mark.parametrize("is_old", [False, True])
@pytest.mark.parametrize(
    ("later", "words"),
    [
        ([{"kind": "rest"}], "1 pupil probably ignores dots: Ada."),
        ([{"kind": "rest"}] * 6, "1 pupil probably ignores dots: Ada (last seen: 2027-02-03)."),
        ([{"kind": "dot", "fits_no_dots": 14}] * 2, ""),
        ([{"kind": "dot", "fits_no_dots": 19}, {"kind": "dot"}] * 2, ""),
    ],
)
def test_an_idea_stays_until_a_lesson_refutes_it(teacher, handed_in, later, words, is_old):
    old = NO_FITS if is_old else {}
    held = IGNORES_DOTS | old | {"false_idea": "ignores dots"}
    files = [handed_in((12, 20), date=f"2027-02-0{day}", **held) for day in (1, 2, 3)]
    files += [
        handed_in((20, 20), date=f"2027-03-0{n}", **it | old) for n, it in enumerate(later, 1)
    ]
    text = advice(teacher, *files)
    assert words in text
    assert ("ignores" in text) == bool(words)


def test_three_answers_show_no_idea_and_one_round_no_rush(teacher, handed_in):
    guess = handed_in((0, 3), fits_counting=3, false_idea="counts the notes")
    round_ = handed_in((0, 1), game="keep-the-beat", game_number=2, rush_percent=5, timed=1)
    text = report(teacher, guess, round_).text
    assert ("probably" in text, "Sped up" in text, "too few 0 of 1" in text) == (False, False, True)


def test_a_later_date_than_any_lesson_says_so(teacher, handed_in):
    teacher.collect(handed_in((3, 4)))
    assert "no answers from 2027-02-01 on" in teacher.act("reports.show", since="2027-02-01").text


def test_the_advice_goes_by_the_last_lessons_and_the_plots_by_all(teacher, handed_in):
    rights = (0, 1, 2, 8, 9, 9, 10)
    files = [
        handed_in(
            (right, 10),
            (9, 10),
            date=f"2027-02-0{day}",
            offset_ms=10 * day - 30,
            spread_ms=60 - day,
        )
        for day, right in enumerate(rights, 1)
    ]
    reply = report(teacher, *reversed(files))
    assert ("Go on to harder" in reply.text, "Ada 55% ! 39 of 70" in reply.text) == (True, True)
    plots = re.findall(
        r'aria-label="[^"]*: ([^"]*)">.*?<path [^>]*?\bd="(.*?)"', reply.html["findings"]
    )
    assert [label for label, _ in plots[:3]] == [
        "0, 10, 20, 80, 90, 90, 100",
        "-20, -10, 0, 10, 20, 30, 40",
        "59, 58, 57, 56, 55, 54, 53",
    ]
    heights = [-float(y) for y in plots[0][1].split()[2::3]]
    assert [(y - heights[0]) / (heights[-1] - heights[0]) * 10 for y in heights] == pytest.approx(
        rights
    )


def test_it_names_who_needs_what(teacher, handed_in):
    beat = {"game": "keep-the-beat", "game_number": 2, "rest_answers": ""}
    text = report(
        teacher,
        handed_in((2, 10)),
        handed_in((2, 2), (9, 10), table="Table 2", out_of=10),
        handed_in((1, 4), rush_percent=5, timed=4, **beat),
        handed_in((0, 0), (0, 16), table="Table 2", timed=0, **beat),
    ).text
    for words in ("rhythms: Ada.", "questions: Cy.", "click stopped: Ada.", "Keep the beat: Di."):
        assert words in text
    assert "Ada 20% !" in text
    assert [teacher.pupils()["Di"][name] for name in ("beat_steady", "beat_rounds")] == ["0", "16"]


@pytest.mark.parametrize(("language", "separator"), [("en-gb", ","), ("de", ";"), ("fr", ";")])
def test_the_csv_has_the_separator_of_the_desks_language(teacher, language, separator):
    assert teacher.saved("reports.as_csv", spoken=language).startswith(
        f"\ufeffpupil{separator}lessons".encode()
    )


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
        "register.show",
        "reports.show",
    ):
        reply = teacher.act(action, backs="1", class_=NAUGHTY, date=teacher.today)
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
