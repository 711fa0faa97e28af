"""A known deck, laid out in the shapes that people use, is read as that deck or refused."""

import csv
import datetime
import os
import random
from collections import Counter
from fractions import Fraction

from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.decks.deck_file import NO_CHOICE, reading_of
from spreadsheets import Merged, ods, xlsx

SHAPES = int(os.environ.get("BEATKEEPER_DECK_SHAPES", 200))

# Each rhythm's beats, and its spellings. The last is in syllables.
RHYTHMS = {
    "q": (1, "q", "quarter note", "noire", "ta"),
    "h": (2, "h", "Halbe", "minim (2 beats)", "ta-a"),
    "w": (4, "w", "whole", "redonda", "ta-a-a-a"),
    "h.": (3, "h.", "dotted half", "blanche pointée", "ta - a - a"),
    "e e": (1, "e e", "eighth, eighth", "2 quavers", "ti-ti"),
    "q. e": (2, "q. e", "dotted quarter, eighth", "♩. ♪", "tam ti"),
    "h q": (3, "h q", "half, quarter", "half | quarter", "ta-a ta"),
    "qr": (1, "qr", "quarter rest", "soupir", "sh"),
    "e": (Fraction(1, 2), "e", "eighth", "croche", "ti"),
    "s s s s": (1, "s s s s", "4 sixteenths", "quatre doubles", "ti ka ti ka"),
}
HEADINGS = {
    "notes": ["Rhythm", "notes", "Pattern", "Flashcard", "Front", "Rythme", "What to clap"],
    "copies": ["Copies", "How many?", "Qty", "Count", "#", "Stack", "Anzahl"],
    "name": ["Name", "Label", "Say it"],
    "beats": ["Beats", "Value", "Counts", "Worth"],
    "number": ["No.", "#", "Card no"],
    "remark": ["Notes", "Comments", "Colour"],
    "level": ["Level", "Year", "Week"],
    "group": ["Group", "Set"],
}
REMARKS = ["easy", "red", "", "use in week 2", "a half, really", "see\nover"]
SECTIONS = ["Easy", "Harder ones", "Dotted notes", "Week 3:", "Rests and ties"]
FOOTNOTES = ["* a dotted half lasts three beats", "Cut out, then shuffle", "Made in 2026"]


class Layout:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.kind = chance.choice(["csv", "csv", "csv", xlsx, ods])
        self.headed = self.sometimes(0.8)
        wanted = ["copies"] * self.sometimes(0.8) + ["name"] * self.sometimes(0.5)
        self.columns = ["notes", *wanted]
        if (
            self.headed
        ):  # with no headings, a column of other numbers is copies for all anyone knows
            self.columns += [use for use in list(HEADINGS)[3:] if self.sometimes(0.25)]
            if self.sometimes(0.4):
                chance.shuffle(self.columns)
        elif self.sometimes(0.3):
            self.columns.append("beats")
        self.spelling = chance.randrange(1, 4)
        counted = "copies" in self.columns
        rhythms = chance.sample(list(RHYTHMS), chance.randint(3 if counted else 6, 9))
        self.cards = [(notes, chance.randint(2, 6) if counted else 1) for notes in rhythms]
        self.deck = Counter(dict(self.cards))

    def sometimes(self, share):
        return self.chance.random() < share

    def card_row(self, number, notes, copies):
        beats, chance = RHYTHMS[notes][0], self.chance
        cells = {
            "notes": RHYTHMS[notes][self.spelling],
            "copies": copies,
            "name": RHYTHMS[notes][-1],
            "beats": float(beats) if beats % 1 else beats,
            "number": number,
            "remark": chance.choice(REMARKS),
            "level": chance.randint(1, 3),
            "group": chance.choice("ABEH"),
        }
        if notes == "e" and self.kind != "csv" and self.sometimes(0.2):
            cells[chance.choice(("notes", "beats", "name"))] = datetime.date(2026, 1, 8)
        return [cells[use] for use in self.columns]

    def rows(self):
        chance, width = self.chance, len(self.columns)
        cards = [self.card_row(number, *card) for number, card in enumerate(self.cards, 1)]
        header = [[chance.choice(HEADINGS[use]) for use in self.columns]] * self.headed
        if self.sometimes(0.08) and len(cards) > 3:  # as two tables, side by side
            half, gap = (len(cards) + 1) // 2, [""] * chance.randrange(2)
            rest = [*cards[half:], []]
            return [row + gap + row for row in header] + [
                row + gap + rest[place] for place, row in enumerate(cards[:half])
            ]
        if self.sometimes(0.08) and self.spelling == 1:  # with a cell for each note
            at = self.columns.index("notes")
            for row in header + cards:
                row[at : at + 1] = [
                    *(row[at].split() if row in cards and isinstance(row[at], str) else [row[at]]),
                    "",
                    "",
                    "",
                ][:4]
            return header + cards
        rows = [["Year 5 rhythm deck"], []] * self.sometimes(0.3) + header
        sections = self.sometimes(0.3)
        for row in cards:
            if sections and self.sometimes(0.4):
                name = chance.choice(SECTIONS)
                merged = self.kind != "csv" and width > 1 and self.sometimes(0.5)
                rows += [
                    [Merged(name, columns=width) if merged else name]
                ] + header * self.sometimes(0.2)
            rows += [row] + [[]] * self.sometimes(0.1)
        if "beats" in self.columns and self.sometimes(0.3):
            rows += [[0 if use == "beats" else "" for use in self.columns]] * 3
        if "copies" in self.columns and self.sometimes(0.3):
            total = {"notes": chance.choice(("Total", "All", "")), "copies": self.deck.total()}
            rows.append([total.get(use, "") for use in self.columns])
        rows += [[], [chance.choice(FOOTNOTES)]] * self.sometimes(0.3)
        margin = [""] * self.sometimes(0.2)
        return [margin + row for row in rows]

    def write(self, path):
        if self.kind == "csv":
            separator, rows = self.chance.choice(",,;\t"), self.rows()
            with path.open("w", encoding="utf-8", newline="") as file:
                if self.headed and self.sometimes(0.2):  # typed, with no quotation marks
                    lines = (separator.join(map(str, row)).replace("\n", " ") for row in rows)
                    file.write("\n".join(lines))
                else:
                    csv.writer(file, delimiter=separator).writerows(rows)
            return path
        others = {
            "Class": [["Name", "Table", "Notes"], ["Tim", 1, "left-handed"], ["Ann", 2]],
            "Key": [["Note", "Beats"], *([notes, float(row[0])] for notes, row in RHYTHMS.items())],
        }
        sheets = [
            ("Deck", self.rows()),
            *(sheet for sheet in others.items() if self.sometimes(0.2)),
        ]
        self.chance.shuffle(sheets)
        return self.kind(path, **dict(sheets))


def test_a_deck_in_any_shape_is_that_deck_or_a_refusal(tmp_path):
    refused, wrong = 0, []
    for seed in range(SHAPES):
        layout = Layout(seed)
        try:
            cards = reading_of(layout.write(tmp_path / "deck"), NO_CHOICE).cards
        except UserError:
            refused += 1
            continue
        named_well = all(
            card.name in ("", RHYTHMS[card.notes][-1], "2026-01-08")
            for card in cards
            if card.notes in RHYTHMS
        )
        if Counter(card.notes for card in cards) != layout.deck or not named_well:
            wrong.append(seed)
    assert wrong == []
    assert refused < SHAPES / 2  # or refusing everything would pass
