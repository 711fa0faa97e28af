"""A teacher at the desk: clicks, types, reads and prints."""

import base64
import csv
import html
import io
import json
import re
from types import SimpleNamespace

import lxml.html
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
        self.type("Its pupils", "\n".join(pupils)).press("Read the list")
        for row in self.tab.locator("#class-list [type=checkbox]:not(:checked)").all():
            row.check()
        return self.press("Add the class")

    def take_in(self, export):
        return self.give("Import", export).press("Import it")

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
        return (self.tab.inner_text("#notice") + self.tab.inner_text("#said")).strip()

    @property
    def links(self):
        return [a.get_attribute("href") for a in self.tab.locator("#tables .table a.button").all()]

    def rows(self, within):
        """The text of each cell in that element's table."""
        cells = "row => [...row.cells].map(cell => cell.textContent.replace(/\\s+/g, ' ').trim())"
        return self.tab.eval_on_selector_all(f"{within} tbody tr", f"rows => rows.map({cells})")


def text_on_pages(pdf):
    return [page.extract_text() for page in pypdf.PdfReader(io.BytesIO(pdf)).pages]


class InProcess:
    """The desk's Python with no browser, which is a hundred times as quick."""

    def __init__(self, player="https://school.example/beatkeeper.html", today="2027-01-11"):
        self.stored, self.today, self._player = {}, today, player
        self.shown = {}

    def act(self, action, *files, **fields):
        """Each time in a new tab, so that only what was stored lasts."""
        fields = {name.rstrip("_"): value for name, value in fields.items()}
        fields |= {"files": list(map(str, files)), "today": self.today, "player": self._player}
        items = [text for item in self.stored.items() for text in item]
        reply = json.loads(Desk().act(action, json.dumps(fields), *items))
        self.stored = {name: text for name, text in (self.stored | reply["stored"]).items() if text}
        self.shown = reply["html"] or self.shown
        return SimpleNamespace(**reply, text=text_of(" ".join(reply["html"].values())))

    def press(self, words, beside="", place=0, **typed):
        """A button of what was shown last, in a form that has `beside`. None clears a tick."""
        page = lxml.html.fromstring("<form>" + self.shown.get("class-list", "") + "</form>")
        page.extend(lxml.html.fromstring(f"<div>{each}</div>") for each in self.shown.values())
        buttons = [
            (button, form)
            for button in page.iter("button")
            for form in button.xpath("ancestor::form[1]")
            if button.text == words and beside in lxml.html.tostring(form, encoding="unicode")
        ]
        button, form = buttons[place]
        form.extend(page.xpath(f"//*[@form='{form.get('id')}']"))
        fields = dict(form.form_values()) | {button.get("name", ""): button.get("value")}
        fields |= {name.rstrip("_"): value for name, value in typed.items()}
        fields = {name: str(value) for name, value in fields.items() if value is not None}
        return self.act(button.get("data-action") or form.get("data-action"), **fields)

    def add_class(self, name, pupils, tables, **corrections):
        reply = self.act("new_class.read", names="\n".join(pupils))
        if reply.problems:
            return reply
        return self.press("Add the class", name=name, tables=tables, **corrections)

    def collect(self, *files):
        return self.act("collect.from_files", *files)

    def questions(self):
        page = lxml.html.fromstring(f"<div>{self.act('collect.show').html['collected']}</div>")
        return [heading.text_content() for heading in page.iter("h4")]

    def register(self, date, class_="5B"):
        return self.act("register.show", class_=class_, date=date)

    def seating(self, class_="5B", **fields):
        self.act("classes.show", class_=class_, **fields)
        return self

    def take_in(self, export, *ticks):
        """`ticks` are words of the choices to tick."""
        ticked, reply = {}, self.act("backup.preview", export)
        for words in ticks:
            labels = lxml.html.fromstring(reply.html["import"]).iter("label")
            (label,) = (each for each in labels if words in each.text_content())
            ticked[label[0].name] = "on"
            reply = self.act("backup.preview", file=str(export), **ticked)
        return reply if reply.problems else self.press("Import it")

    def links(self, **fields):
        shown = self.act("hand_out.show", **fields).html["tables"]
        return [html.unescape(link) for link in re.findall(r'data-copy="(.*?)"', shown)]

    def saved(self, action, **fields):
        return base64.b64decode(self.act(action, **fields).download[1])

    def pupils(self, **fields):
        """The report's CSV, by name."""
        lines = self.saved("reports.as_csv", **fields).decode("utf-8-sig").splitlines()
        return {row["pupil"]: row for row in csv.DictReader(lines)}

    def scores(self, **fields):
        """(right, answers), of those who have answered."""
        pupils = self.pupils(**fields).items()
        return {
            n: (int(it["right"]), int(it["answers"])) for n, it in pupils if it["answers"] != "0"
        }


def text_of(markup):
    text = re.sub(r"<[^>]*>", " ", re.sub(r"</?(bdi|strong)\b[^>]*>", "", markup))
    return " ".join(html.unescape(text).split())
