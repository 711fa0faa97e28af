"""The pictures and tables in the docs are those of today's firmware. `make docs` mends them."""

import io
import re

import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader
from pypdfium2 import PdfDocument

from beatkeeper.hardware.pins import HEADER_GPIOS, PINS
from beatkeeper.setting_table import TABLE
from beatkeeper_dev import glyphs, pictures, scenes, wiring
from beatkeeper_tools.decks.built_in import BUILT_IN
from beatkeeper_tools.decks.deck_file import numbered
from beatkeeper_tools.decks.reading import Card
from beatkeeper_tools.install.config_file import allowed_values
from beatkeeper_tools.rhythms.card_text import in_words, parse_rhythm
from beatkeeper_tools.sim import picture

ROOT = pictures.ROOT


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def sheet():
    with Image.open(pictures.IMAGES / "screens.png") as image:
        return image.convert("RGB")


@pytest.mark.parametrize("scene", scenes.SCENES, ids=lambda scene: scene.name)
def test_each_screen_is_as_recorded_and_nothing_clips_overlaps_or_straddles(scene, sheet):
    simulator, _ = scenes.rehearsed(scene.name)
    assert simulator.scribe.faults == []
    assert pictures.text_art(simulator) == read(f"host_tests/screens/{scene.name}.txt")
    fresh = picture.picture(picture.look_of(simulator.panel), pictures.SHEET_SCALE).convert("RGB")
    x, y = pictures.corner(scenes.SCENES.index(scene), pictures.SHEET_COLUMNS)
    assert sheet.crop((x, y, x + fresh.width, y + fresh.height)).tobytes() == fresh.tobytes()


def test_the_moving_picture_is_fresh():
    def frames(file):
        with Image.open(file) as film:
            return [hash(frame.convert("RGB").tobytes()) for frame in ImageSequence.Iterator(film)]

    assert frames(pictures.IMAGES / "round.gif") == frames(io.BytesIO(pictures.film()))


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_ready_made_decks_have_todays_cards_and_numbers(name):
    numbers = {card.notes: n for n, card in enumerate(numbered(list(map(Card, BUILT_IN[name]))), 1)}
    for paper in pictures.PAPERS:
        pages = PdfDocument(pictures.DECKS / f"{name}-{paper}.pdf")
        text = " ".join(page.get_textpage().get_text_range() for page in pages)
        assert re.findall(r"no\. (\d+)", text) == [str(numbers[card]) for card in BUILT_IN[name]]
        assert all(in_words(card) in " ".join(text.split()) for card in numbers)
        assert f"decks/{name}-{paper}.pdf" in read("docs/decks.md")


@pytest.mark.parametrize("paper", pictures.PAPERS)
def test_the_ready_made_lid_is_what_the_command_writes_today(command, tmp_path, paper):
    def drawing(path):
        return [page.get_contents().get_data() for page in PdfReader(path).pages]

    command("lid", "--pdf", tmp_path / "lid.pdf", "--paper", paper)
    assert drawing(pictures.LID / f"lid-{paper}.pdf") == drawing(tmp_path / "lid.pdf")


def test_every_example_on_the_rhythms_page_is_read_as_it_says():
    rows = re.findall(r"^\|[^|]*\| (`.*`) \| `(.*)` \|$", read("docs/rhythms.md"), re.MULTILINE)
    assert len(rows) > 15
    for examples, notes in rows:
        assert {parse_rhythm(text) for text in re.findall("`(.*?)`", examples)} == {notes}


def test_the_glyph_tables_match_their_drawings():
    sources = glyphs.sources()
    assert {path: path.read_text(encoding="utf-8") for path in sources} == sources


def test_wiring_md_holds_the_firmwares_pin_table():
    rows = re.findall(r"^\| `(\w+)` .*\| GP(\d+) \| (\d+) \|", read("wiring.md"), re.MULTILINE)
    assert {name: int(gpio) for name, gpio, _ in rows} == PINS
    assert all(wiring.HEADER[int(number)] == f"GP{gpio}" for _, gpio, number in rows)


def test_the_header_is_the_picos():
    assert sorted(n for n, name in wiring.HEADER.items() if "GND" in name) == list(range(3, 40, 5))
    landmarks = {1: "GP0", 20: "GP15", 21: "GP16", 30: "RUN", 36: "3V3", 39: "VSYS", 40: "VBUS"}
    assert landmarks.items() <= wiring.HEADER.items()
    gpios = [name for name in wiring.HEADER.values() if name.startswith("GP")]
    assert gpios == [f"GP{gpio}" for gpio in HEADER_GPIOS]


def test_the_wiring_pictures_are_fresh():
    assert (pictures.IMAGES / "wiring.svg").read_bytes() == wiring.board_svg()
    assert (pictures.IMAGES / "buzzer-and-battery.svg").read_bytes() == wiring.extras_svg()


def test_the_settings_page_lists_every_setting():
    page = read("docs/settings.md")
    for setting in TABLE:
        values = allowed_values(setting).replace('"', "").replace("true or false", "on or off")
        default = {"True": "on", "False": "off"}.get(str(setting.default), setting.default)
        if setting.key.startswith("part_"):  # one paragraph has them all
            assert all(f"`{word}`" in page for word in setting.words), setting.key
        elif setting.key == "deck":
            assert f"| `deck` | Deck | standard, custom or [ours](decks.md) | {default} |" in page
        else:
            assert f"| `{setting.key}` | {setting.label} | {values} | {default} |" in page


def test_every_link_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text(encoding="utf-8"))
        for name, anchor in links:
            target = page.parent / name if name else page
            assert target.exists(), f"{page.name} links to {name}"
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", h).replace(" ", "-").lower() for h in headings]
                assert anchor in anchors, f"{page.name} links to {name}#{anchor}"


def test_the_architecture_pages_tree_lists_every_folder():
    listed, path = set(), []
    for indent, name in re.findall(r"^( *)(\w+)/  ", read("docs/architecture.md"), re.MULTILINE):
        path[len(indent) // 2 :] = [name]
        listed.add(ROOT.joinpath(*path))
    files = [file for top in ("firmware", "tools") for file in (ROOT / top).rglob("*.*")]
    folders = {file.parent for file in files if file.suffix != ".pyc"}
    assert listed == folders | {ROOT / "tools"}
