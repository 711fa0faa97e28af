"""From the form and the deck to a box that plays them."""

import json
from pathlib import Path

import pytest

from beatkeeper.saves import storage
from beatkeeper.setting_table import BY_KEY
from beatkeeper_tools.common import codes
from beatkeeper_tools.desk.in_page import form
from beatkeeper_tools.install.config_file import read_config
from beatkeeper_tools.sim.memory import MemoryFiles

EXAMPLE = Path(__file__).parents[3] / "docs/examples/lesson.toml"


def config_in(link):
    fields, _ = codes.unpacked(codes.LESSON, link.partition("#")[2])
    return storage.decode(fields["config"].encode())


def test_every_choice_in_the_form_reaches_the_link(teacher):
    for setting in (*form.MAIN, *form.PARTS, *form.OTHERS):
        for choice in {*form.choices(setting)[:3], form.choices(setting)[-1]}:
            assert teacher.act("lesson.change", **{setting.key: choice}).problems == []
            settings = config_in(teacher.links()[0])["settings"]
            assert form.text_of(settings.get(setting.key, setting.default)) == choice


def test_the_example_config_is_the_ready_lesson_of_its_level(teacher):
    reply = teacher.act("lesson.open_config", EXAMPLE)
    assert reply.fields == form.FIRST | form.READY["level-2"] | {"teacher_code": "2112"}
    assert reply.said[1] == "The desk does not take these from a file: pitch, table."
    settings = config_in(teacher.links()[0])["settings"]
    for key, value in read_config(EXAMPLE).settings.items():
        assert settings.get(key, BY_KEY[key].default) == value


def test_a_link_holds_no_name_and_stays_the_same_until_the_lesson_changes(teacher):
    links = teacher.links()
    contents = [codes.unpacked(codes.LESSON, link.partition("#")[2]) for link in links]
    assert not any(name in str(contents) for name in ("Ada", "Cy"))
    teacher.seating().press("Save", '"Ada"', name="Eve")
    assert teacher.links() == links
    teacher.act("lesson.change", tempo="73")
    assert len({config_in(link)["stamp"] for link in links + teacher.links()}) == 4
    assert [config_in(link)["settings"]["pitch"] for link in links] == [1, 2]


@pytest.mark.parametrize("address", ["javascript:alert(1)", "school.example/play"])
def test_an_address_must_be_one(teacher, address):
    reply = teacher.act("hand_out.show", address=address)
    assert ("not a web address" in reply.problems[0], reply.html["tables"]) == (True, "")


def test_every_faulty_row_is_shown_and_the_deck_is_not_handed_out(teacher):
    reply = teacher.act("deck.change", cards="Rhythm,Copies\nq,x\nh,4\nq nite,2\ne3 e3,4\nsee me")
    for words in ("2 'x' is not a whole", "3 2 4 half", "4 'nite' is not", "incomplete triplet"):
        assert words in reply.text
    assert "Left out: cell A6 ('see me')." in reply.problems
    assert "not ready: line 2" in teacher.act("hand_out.show").problems[0]


def test_a_file_with_a_fault_leaves_the_deck_as_it_was(teacher, file):
    teacher.act("deck.change", cards="q, 6")
    reply = teacher.act("deck.open_file", file("notes,copies\nh,6\nnite,2", "bad.csv"))
    assert ("line 3" in reply.problems[0], "'nite' is not" in reply.text) == (True, True)
    assert teacher.act("deck.show").fields["cards"] == "q, 6"


def test_a_deck_that_can_be_read_in_two_ways_asks_in_the_desks_own_terms(teacher, file):
    text = "q,2,3\nh,4,1\nw,1,5\ne,7,2"
    assert "line of headings" in teacher.act("deck.change", cards=text).problems[0]
    problem = teacher.act("deck.open_file", file(text)).problems[0]
    assert ("Columns notes=A,copies=B" in problem, "--" in problem) == (True, False)
    assert "14 cards" in teacher.act("deck.open_file", file(text), columns="notes=A,copies=B").text


@pytest.mark.parametrize("deck", ["beatkeeper", "level-1", "level-2", "level-3", "level-4"])
def test_a_copy_of_a_deck_prints_the_same_key(teacher, deck):
    def key():
        return teacher.act("deck.print_cards", backs="0").text.partition("answer key")[2]

    teacher.act("deck.change", deck=deck)
    before = key()
    assert teacher.act("deck.copy").fields["deck"] == "custom"
    assert key() == before != ""


def test_awkward_names_outlast_the_way_from_a_file_into_the_text(teacher, file):
    names = ['Say "ta"', "a, b; c|d", "h", "12"]
    rows = [
        f'q {"e " * n},2,"{name.replace(chr(34), chr(34) * 2)}"' for n, name in enumerate(names)
    ]
    teacher.act("deck.open_file", file("\n".join(["notes,copies,name", *rows])))
    reply = teacher.act("deck.show")
    assert reply.problems == []
    assert all(f"2 {name} quarter" in reply.text for name in names)


def test_a_box_keeps_its_pins_and_display_but_no_earlier_lessons_settings(teacher, device):
    old = {"kind": "config", "stamp": "a", "pins": {"buzzer": 22}, "locked": False}
    old = storage.encode(old | {"settings": {"flip": True, "all_answer": True}})
    files = MemoryFiles({"config": old})
    device(files=files).do("wait 1s")
    box = {"files": {"config": old.hex()}, "settings": list(BY_KEY)}
    teacher.act("lesson.change", lock="off", part_1="auto")
    sent = teacher.act("hand_out.for_a_box", table="2", box=box).for_the_box
    files.contents |= {name: bytes.fromhex(text) for name, text in sent.items()}
    player = device(files=files).start().ask()
    assert player.sim.panel.upside_down
    assert json.loads(files.contents["config"].split(b"\n")[1])["pins"] == {"buzzer": 22}
    for change, words in (
        ({"settings": ["tempo"]}, "too old"),
        ({"files": {"config": "00"}}, "pins"),
    ):
        reply = teacher.act("hand_out.for_a_box", table="2", box=box | change)
        assert (words in reply.problems[0], reply.for_the_box) == (True, {})
