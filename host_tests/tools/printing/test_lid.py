"""`beatkeeper lid`, measured on the PDF that it writes."""

import math
import re
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from player import lies_as_on_the_display

MM = 72 / 25.4


class Sheet:
    """In millimetres on the paper, with y up."""

    def __init__(self, page):
        self.size = (float(page.mediabox.width) / MM, float(page.mediabox.height) / MM)
        self.circles, self.rectangles, self.lines, self.words = [], [], [], {}
        self._points, self._in_dashes = [], False
        self.text = page.extract_text(visitor_operand_before=self._note)

    def _note(self, operator, operands, matrix, text_matrix):
        def on_paper(x, y):
            a, b, c, d, e, f = map(float, matrix)
            return (a * x + c * y + e) / MM, (b * x + d * y + f) / MM

        if operator in (b"d", b"Q"):
            self._in_dashes = operator == b"d"
        elif operator == b"Tj":
            self.words[operands[0].decode()] = (*on_paper(*text_matrix[4:]), tuple(matrix[2:4]))
        elif operator == b"re" and not self._in_dashes:
            x, y, width, height = map(float, operands)
            self.rectangles.append((*on_paper(x, y), *on_paper(x + width, y + height)))
        elif operator in (b"m", b"l", b"c"):
            point = on_paper(*map(float, operands[-2:]))
            self._points = [point] if operator == b"m" else [*self._points, point]
            if operator == b"l":
                self.lines.append(self._points[-2:])
            elif len(self._points) == 5 and not self._in_dashes:
                (x1, y1), _, (x2, y2) = self._points[:3]
                circle = ((x1 + x2) / 2, (y1 + y2) / 2, math.dist((x1, y1), (x2, y2)))
                self.circles.append(circle)

    def hole_of(self, word):
        return min(self.circles, key=lambda circle: math.dist(circle[:2], self.words[word][:2]))

    def sizes(self):
        return [(round(x2 - x1, 1), round(y2 - y1, 1)) for x1, y1, x2, y2 in self.rectangles]


@pytest.fixture
def lid(command, tmp_path):
    def write(*options):
        status, _, errors = command("lid", "--pdf", tmp_path / "lid.pdf", *options)
        assert (status, errors) == (0, "")
        return [Sheet(page) for page in PdfReader(tmp_path / "lid.pdf").pages]

    return write


@pytest.mark.parametrize(("paper", "size"), [("a4", (297, 210)), ("letter", (279.4, 215.9))])
def test_it_is_full_size_with_true_rulers_and_the_label_fits_the_template(lid, paper, size):
    template, label = lid("--paper", paper, "--box", "190x140", "--button", 24)
    assert Counter(round(across, 2) for *_, across in template.circles) == {
        24: 6,
        12: 3,
        5: 1,
        3: 1,
    }
    assert set(template.circles) <= set(label.circles)
    for sheet in (template, label):
        assert sheet.size == pytest.approx(size, abs=0.1)
        assert {(190, 140), (31.5, 17)} <= set(sheet.sizes())
        assert {100, 101.6} <= {round(math.dist(*line), 2) for line in sheet.lines}
        assert all(words in sheet.text for words in ("100 mm", "4 in", "actual size", "UNDO"))


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_seats_run_clockwise_and_each_number_faces_its_player(lid, seats):
    template, label = lid("--seats", seats)
    left, bottom, right, top = template.rectangles[template.sizes().index((200, 150))]
    angles = []
    for seat in range(1, seats + 1):
        x, y, _ = template.hole_of(f"SEAT {seat}")
        x, y = x - (left + right) / 2, y - (bottom + top) / 2
        angles.append(math.atan2(-y, x))
        up_x, up_y = label.words[str(seat)][2]
        assert up_x * x + up_y * y < -40 * MM, "its top is away from the player"
    turns = [(angle - angles[0]) % math.tau for angle in angles]
    assert turns == sorted(set(turns))
    assert f"SEAT {seats + 1}" not in template.words


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_seats_lie_where_their_counts_do(lid, seats):
    template, _ = lid("--seats", seats)
    holes = {seat: template.hole_of(f"SEAT {seat}") for seat in range(1, seats + 1)}
    assert lies_as_on_the_display({seat: (x, -y) for seat, (x, y, _) in holes.items()})


def test_a_large_lid_comes_on_sheets_that_join_edge_to_edge(lid):
    sheets = lid("--box", "400x250", "--button", 60)
    assert len(sheets) == 8
    assert "Row 2, column 1" in sheets[2].text
    width, height = sheets[0].sizes()[0]
    x, y, across = sheets[0].circles[0]
    assert sheets[1].circles[0] == pytest.approx((x - width, y, across), abs=0.01)
    assert sheets[2].circles[0] == pytest.approx((x, y + height, across), abs=0.01)


@pytest.mark.parametrize(
    "box",
    ["203.2x152.4", "6 X 8 in", '8" x 6" x 2"', "20,32 \u00d7 15,24 cm", "203.2mm by 6 inches"],
)
def test_sizes_may_be_written_as_shops_write_them(lid, box):
    template, _ = lid("--box", box, "--button", "1-1/8in", "--small-button", '1/2"')
    assert (203.2, 152.4) in template.sizes()
    assert {28.6, 12.7} <= {round(across, 1) for *_, across in template.circles}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--box 300x60", "the display would fall off the edge"),
        ("--button 60", "seat 1 would collide with"),
        ("--small-button 40", "would collide with PLAY"),
        ("--box 150x150", "the LED would collide with the label of seat 6"),
        ("--box 20x15", "is 20 x 15 mm, and must be 40 to 600 mm. If you meant cm or in"),
        ("--box 2000x1500", "must be 40 to 600 mm"),
        ("--box 200", "is not two sizes"),
        ("--box 200x" + "9" * 5000, "is not two sizes"),
        ("--button nan", "is not a size"),
        ("--button 1/0", "is not a size"),
        ("--button 0", "must be 5 to 100 mm"),
        ("--seats 7", "is not a number from 2 to 6"),
    ],
    ids=lambda text: text[:24],
)
def test_what_is_refused(refusal, tmp_path, options, words):
    assert words in refusal("lid", "--pdf", tmp_path / "lid.pdf", *options.split())
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@settings(max_examples=40)
@given(
    sides=st.tuples(st.integers(40, 260), st.integers(40, 160)),
    seats=st.integers(2, 6),
    buttons=st.tuples(st.integers(5, 60), st.integers(5, 24)),
    display=st.sampled_from(["1.3", "0.96", "2.42"]),
)
def test_holes_are_apart_and_on_the_lid_or_the_refusal_names_a_box_that_does(
    command, lid, tmp_path, sides, seats, buttons, display
):
    options = ("--seats", seats, "--button", buttons[0], "--small-button", buttons[1])
    options += ("--display", display, "--box")
    status, _, errors = command(
        "lid", "--pdf", tmp_path / "x.pdf", *options, "{}x{}".format(*sides)
    )
    if status:
        sides = tuple(map(int, re.search(r"Use a box of (\d+) x (\d+) mm", errors).groups()))
    template = lid(*options, "{}x{}".format(*sides))[0]
    outline = template.sizes().index((max(sides), min(sides)))
    left, bottom, right, top = template.rectangles[outline]
    x1, y1, x2, y2 = template.rectangles[-1]  # the display's window
    assert len(template.circles) == seats + 5
    for x, y, across in template.circles:
        assert min(x - left, right - x, y - bottom, top - y) >= across / 2 + 4
        assert math.hypot(max(x1 - x, 0, x - x2), max(y1 - y, 0, y - y2)) >= across / 2 + 3
    for one, other in combinations(template.circles, 2):
        assert math.dist(one[:2], other[:2]) >= (one[2] + other[2]) / 2 + 6


def test_a_large_display_fits_the_usual_box_and_the_led_can_be_left_out(lid):
    template, _ = lid("--display", "2.42", "--no-led")
    assert (57, 29.5) in template.sizes()
    assert "LED" not in template.words
    assert "LED" in lid("--display", "2.42")[0].words
