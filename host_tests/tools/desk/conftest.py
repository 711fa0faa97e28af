import pytest

from beatkeeper_tools.report.page import csv_file
from beatkeeper_tools.results.rows import COLUMNS, KINDS, spreadsheet
from teacher import InProcess


@pytest.fixture
def teacher():
    desk = InProcess()
    desk.add_class("5B", ["Ada", "Bo", "Cy", "Di"], 2)
    return desk


@pytest.fixture
def handed_in(tmp_path_factory):
    """A table's file of one drill. Each seat has (right, answers), all of them about `kind`."""

    def write(*seats, kind="rest", name="results.csv", **columns):
        rows = []
        for seat, (right, answers) in enumerate(seats, 1):
            row = dict.fromkeys(COLUMNS, "") | {"table": "Table 1", "class": "5B", "device": "d1"}
            row |= {"date": "2027-01-11", "game_number": 1, "lesson": 1, "game": "which-is-longer"}
            row |= {k + tally: 0 for k in KINDS for tally in ("_right", "_answers")}
            row |= {f"{kind}_right": right, f"{kind}_answers": answers, "seat": seat}
            row |= {"right": right, "score": right, "answers": answers, "out_of": answers}
            rows.append(row | {key.rstrip("_"): value for key, value in columns.items()})
        path = tmp_path_factory.mktemp("tablet") / name
        path.write_bytes(csv_file(spreadsheet(rows)))
        return path

    return write
