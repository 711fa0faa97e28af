import pytest

from beatkeeper_tools.report.page import csv_file
from beatkeeper_tools.results.false_ideas import FITS_COLUMNS
from beatkeeper_tools.results.rows import COLUMNS, KINDS, spreadsheet
from teacher import InProcess


@pytest.fixture
def teacher():
    """5B began on 4 January, and it is now the end of the term."""
    desk = InProcess(today="2027-01-04")
    desk.add_class("5B", ["Ada", "Bo", "Cy", "Di"], 2)
    desk.today = "2027-03-31"
    return desk


@pytest.fixture
def handed_in(tmp_path_factory):
    """A table's file of one drill. Each seat has (right, answers), all of them about `kind`.

    Unless it is told otherwise, each table has one tablet, which plays one drill a day.
    """

    def write(*seats, kind="rest", name="results.csv", **columns):
        columns = {key.rstrip("_"): value for key, value in columns.items()}
        shared = {"table": "Table 1", "class": "5B", "date": "2027-01-11"} | columns
        shared = {
            "device": f"d{shared['table'][-1]}{shared['class']}",
            "game_number": int(shared["date"][5:].replace("-", "") or 1),
            "lesson": 1,
            "game": "which-is-longer",
        } | shared
        rows = []
        for seat, (right, answers) in enumerate(seats, 1):
            row = dict.fromkeys(COLUMNS, "") | dict.fromkeys(FITS_COLUMNS, right)
            row |= {k + tally: 0 for k in KINDS for tally in ("_right", "_answers")}
            row |= {f"{kind}_right": right, f"{kind}_answers": answers, "seat": seat}
            row |= {"right": right, "score": right, "answers": answers, "out_of": answers}
            rows.append(row | shared)
        path = tmp_path_factory.mktemp("tablet") / name
        path.write_bytes(csv_file(spreadsheet(rows)))
        return path

    return write
