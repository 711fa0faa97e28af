"""A teacher at the desk: clicks, types, reads and prints."""

import base64
import csv
import html
import io
import json
import re
from types import SimpleNamespace

import pypdf

from beatkeeper_tools.desk.in_page.desk import Desk

WATCH_PRINTING = "globalThis.printed = 0; globalThis.print = () => printed++;"


class Teacher:
    def __init__(self, tab):
        self.tab = tab

    def open(self, url=None):
        self.tab.goto(url) if url else self.tab.reload()
        return self.settled()

    def settled(self):
        self.tab.wait_for_selector("body[aria-busy=false]", timeout=120_000)
        return self

    def go(self, step):
        self.tab.get_by_role("navigation").get_by_role("button", name=step).click()
        return self.settled()

    def press(self, words, place=0):
        self.tab.get_by_role("button", name=words).nth(place).click()
        return self.settled()

    def field(self, label):
        return self.tab.get_by_label(label).filter(visible=True).first

    def type(self, label, text):
        self.field(label).fill(text)
        self.field(label).blur()
        return self.settled()

    def choose(self, name, value):
        self.tab.locator(f"select[name={name}]:visible").first.select_option(str(value))
        self.tab.wait_for_timeout(50)
        return self.settled()

    def give(self, button, *paths):
        self.tab.get_by_label(button).set_input_files(paths)
        return self.settled()

    def add_class(self, name, pupils, tables):
        self.go("Classes").type("A new class's name", name).choose("tables", tables)
        return self.type("Its pupils", "\n".join(pupils)).press("Add the class")

    def paste(self, codes):
        return self.go("Collect").type("paste links", codes).press("Collect them")

    def save(self, button, folder, place=0):
        with self.tab.expect_download() as download:
            self.press(button, place)
        download.value.save_as(folder / download.value.suggested_filename)
        return folder / download.value.suggested_filename

    def print(self, button, paper="A4"):
        """Returns the PDF."""
        before = self.tab.evaluate("printed")
        self.press(button)
        assert self.tab.evaluate("printed") == before + 1, self.said
        return self.tab.pdf(format=paper)

    @property
    def said(self):
        return self.tab.inner_text("#messages")

    @property
    def links(self):
        return [a.get_attribute("href") for a in self.tab.locator("#tables a.button").all()]

    def rows(self, within):
        """The text of each cell in that element's table."""
        cells = "row => [...row.cells].map(cell => cell.textContent.replace(/\\s+/g, ' ').trim())"
        return self.tab.eval_on_selector_all(f"{within} tbody tr", f"rows => rows.map({cells})")


def text_on_pages(pdf):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages]


class InProcess:
    """The desk's Python with no browser, which is a hundred times as quick."""

    def __init__(self, player="https://school.example/beatkeeper.html"):
        self.stored, self.today, self._player = {}, "2027-01-11", player

    def act(self, action, *files, **fields):
        """Each time in a new tab, so that only what was stored lasts."""
        fields = {name.rstrip("_"): value for name, value in fields.items()}
        fields |= {"files": list(map(str, files)), "today": self.today, "player": self._player}
        items = [text for item in self.stored.items() for text in item]
        reply = json.loads(Desk().act(action, json.dumps(fields), *items))
        self.stored |= reply["stored"]
        return SimpleNamespace(**reply, text=text_of(" ".join(reply["html"].values())))

    def add_class(self, name, pupils, tables):
        return self.act("classes.add", name=name, names="\n".join(pupils), tables=str(tables))

    def links(self, **fields):
        shown = self.act("hand_out.show", **fields).html["tables"]
        return [html.unescape(link) for link in re.findall(r'data-copy="(.*?)"', shown)]

    def saved(self, action, **fields):
        return base64.b64decode(self.act(action, **fields).download[1])

    def pupils(self, **fields):
        """The report's CSV, by name."""
        lines = self.saved("reports.as_csv", **fields).decode("utf-8-sig").splitlines()
        return {row["pupil"]: row for row in csv.DictReader(lines)}


def text_of(markup):
    text = re.sub(r"<[^>]*>", " ", re.sub(r"</?(bdi|strong)\b[^>]*>", "", markup))
    return " ".join(html.unescape(text).split())
