"""A whole term of slips. Each pupil's total is what that pupil pressed, or the desk is asking.

The classroom keeps its own count. The teacher answers from what she knows to have happened.
"""

import random
import re
from datetime import date, timedelta

import lxml.html
import pytest

from beatkeeper_tools.common import codes
from teacher import InProcess

SEATS = [(1, 1), (1, 2), (1, 3), (2, 1), (2, 2), (3, 1), (3, 2)]


class Classroom:
    def __init__(self, seed, handed_in, folder):
        self.chance, self.handed_in, self.folder = random.Random(seed), handed_in, folder
        self.desk = InProcess(today="2027-01-04")
        self.names = dict(enumerate(["Ada", "Bo", "Cy", "Di", "Eve", "Flo", "Gus"]))
        self.seats, self.class_name = dict(enumerate(SEATS)), "5B"
        self.desk.add_class("5B", self.names.values(), 3)
        config = codes.unpacked(codes.LESSON, self.desk.links()[0].partition("#")[2])[0]["config"]
        self.class_id = re.search('"class":"(.*?)"', config)[1]
        self.waiting, self.collected, self.exports = [], {}, []
        self.truth = {}  # by the end of a device's name: where and when it really was
        self.pressed = {}  # by file
        self.mended = 0

    def week(self, number):
        chance, desk = self.chance, self.desk
        desk.today = (date(2027, 1, 4) + timedelta(weeks=number)).isoformat()
        one, other = chance.sample(sorted(self.seats), 2)
        if chance.random() < 0.4:
            seat = "{}-{}".format(*self.seats[other])
            self.edit("Move the pupil", pupil=self.names[one], seat=seat)
            self.seats[one], self.seats[other] = self.seats[other], self.seats[one]
        if chance.random() < 0.3:
            self.edit("Save", f'"{self.names[one]}"', name=self.names[one] + "x")
            self.names[one] += "x"
        if chance.random() < 0.2:
            self.edit("Rename the class", name=self.class_name + "+")
            self.class_name += "+"
        absent = [other] * (chance.random() < 0.5)
        for who in absent:
            self.edit("Mark absent", pupil=self.names[who])
        links = chance.choice([(1, 2, 3), (1, 2, 3), (1, 1, 3), (1, 3, 3), (2, 1, 3)])
        is_plain_to_see = absent == [] or links != (2, 1, 3)  # a swap shows by its third seat
        for table, link in enumerate(links if is_plain_to_see else (1, 2, 3), 1):
            self.play(number, table, link, absent)

    def play(self, week, table, link, absent):
        chance, day = self.chance, self.desk.today
        at = {seat: who for who, (its_table, seat) in self.seats.items() if its_table == table}
        tallies = [
            (0, 0) if at[seat] in absent else (chance.randint(0, 9), 9) for seat in sorted(at)
        ]
        clock = chance.choice([day] * 4 + [f"2001{day[4:]}", f"2037{day[4:]}"])
        device = f"d{week:02}x{table}"
        labels = {
            "table": f"Table {link}",
            "date": clock,
            "device": device,
            "class_id": self.class_id,
        }
        self.truth[device[-4:]] = table, day
        for share in (chance.choice((1, 2)), 1):  # it may be handed in part way through, too
            part = [
                (right // share, (given - right) // share + right // share)
                for right, given in tallies
            ]
            file = self.handed_in(*part, **labels)
            self.pressed[file] = device, {at[n]: pair for n, pair in enumerate(part, 1)}
            self.waiting.append(file)

    def edit(self, button, beside="", **fields):
        assert self.desk.seating(self.class_name).press(button, beside, **fields).problems == []

    def collect(self, everything=False):
        chance = self.chance
        chance.shuffle(self.waiting)
        for file in self.waiting[: None if everything else chance.randint(0, 8)]:
            self.desk.collect(
                file, *chance.sample(sorted(self.pressed.keys() - {*self.waiting}) or [file], 1)
            )
            self.waiting.remove(file)
            device, tallies = self.pressed[file]
            self.collected[device] = max(self.collected.get(device, {}), tallies, key=size)

    def export_or_import(self):
        path = self.folder / f"{len(self.exports)}.json"
        path.write_bytes(self.desk.saved("backup.export"))
        self.exports.append(path)
        if self.chance.random() < 0.3:
            self.desk = InProcess(today=self.desk.today)
            self.desk.take_in(path)
        self.desk.take_in(self.chance.choice(self.exports))

    def answer_the_questions(self):
        """She puts right each hand-in that is shown to her, and looks over that day's register."""
        while self.desk.questions():
            wrong = self.misplaced()
            assert wrong, "it asks about something that is right"
            for _, day in [self.truth[device] for device in self.put_right(wrong[:1])]:
                while self.desk.register(day, self.class_name) and self.put_right(
                    self.misplaced()[:1]
                ):
                    pass

    def misplaced(self):
        page = lxml.html.fromstring("<div>{}</div>".format("".join(self.desk.shown.values())))
        return [
            device
            for form in page.iter("form")
            for device in re.findall(r"device (\w+)", form.text_content())
            if (int(form.fields.get("table") or 0), form.fields["date"]) != self.truth[device]
        ]

    def put_right(self, devices):
        for device in devices:
            table, day = self.truth[device]
            self.mended += 1
            self.desk.press("Save", f"device {device}", table=table, date=day)
        return devices

    def is_right(self):
        wanted = {}
        for tallies in self.collected.values():
            for who, pair in tallies.items():
                wanted[who] = tuple(map(sum, zip(wanted.get(who, (0, 0)), pair, strict=True)))
        return self.desk.scores() == {self.names[who]: it for who, it in wanted.items() if it[1]}


def size(tallies):
    return sum(answers for _, answers in tallies.values())


@pytest.mark.sampled(10)
@pytest.mark.parametrize("seed", range(30))
def test_a_term(seed, handed_in, tmp_path):
    room = Classroom(seed, handed_in, tmp_path)
    for week in range(1, 9):
        room.week(week)
        room.collect(everything=room.chance.random() < 0.5 or week == 8)
        if room.chance.random() < 0.4:
            room.export_or_import()
        if not room.waiting:  # a table on another's link cannot show until that one is in
            assert room.is_right() or room.desk.questions()
            room.answer_the_questions()
            assert room.is_right()
    assert room.mended
