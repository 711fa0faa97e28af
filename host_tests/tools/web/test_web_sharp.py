"""The sharp look: the same screens as in pixels, painted at the device's own resolution."""

import re

import pytest
from PIL import Image, ImageChops

from beatkeeper.graphics.notation import HUGE_NOTES
from beatkeeper.words import LANGUAGES
from beatkeeper_dev import scenes
from beatkeeper_dev.web.sharp_scenes import painted, performed
from beatkeeper_tools.sim.face import SEAT_COLOURS
from beatkeeper_tools.web.in_page.calls import Call
from beatkeeper_tools.web.in_page.sharp import shapes_of
from beatkeeper_tools.web.symbols import symbols

SCALE, MARGIN = 4, 4
# Every text that the page paints, since its last picture began.
WATCH_PAINTING = """{
    const pen = CanvasRenderingContext2D.prototype, { fillText, clearRect } = pen;
    pen.clearRect = function (...area) { globalThis.painted = []; clearRect.apply(this, area) };
    pen.fillText = function (text, ...rest) {
        painted.push({ text, font: this.font, colour: this.fillStyle });
        fillText.call(this, text, ...rest);
    };
}"""
CUT_OR_OUTSIDE = """[...menu.querySelectorAll('*:not([hidden], [hidden] *)')]
    .filter((it) => { const [own, all] = [it, menu].map((each) => each.getBoundingClientRect());
        return it.scrollWidth > it.clientWidth + 1 && it.clientWidth
            || it.matches('button') && it.scrollHeight > it.clientHeight + 1
            || own.right > all.right + 1 || own.bottom > all.bottom + 1 })
    .map((it) => it.textContent)"""


def in_languages(*languages):
    return pytest.mark.parametrize("language", languages)


@pytest.mark.slow
@pytest.mark.sampled(5)
@in_languages(*LANGUAGES)
def test_each_screen_has_the_same_words_and_notes_in_both_looks(language):
    """The pixels' side is read from the glyphs that were drawn, and knows nothing of the calls."""
    known = symbols()
    for scene in scenes.SCENES:
        simulator, calls = performed(scene, language)
        shapes = [shape for shape in shapes_of(calls) if shape["kind"] != "box"]
        sharp = "".join(shape["text"] for shape in shapes).replace(" ", "").replace("O", "0")
        assert sharp == "".join(glyph.character for _, _, glyph, _ in simulator.marks()), scene.name
        for shape in shapes:
            assert shape["kind"] == "text" or set(shape["text"]) <= known[shape["kind"]].keys()


@pytest.mark.web
@pytest.mark.sampled(4)
@in_languages("de", "en", "fr", "es")
def test_no_screen_is_clipped_and_no_two_texts_touch(visit, built, language):
    tab = visit(built()).tab
    for scene in scenes.SCENES:
        calls = performed(scene, language)[1]
        picture = painted(tab, calls, (128 + 2 * MARGIN) * SCALE)
        left, top, right, bottom = picture.getchannel("A").point(lambda it: it > 64).getbbox()
        assert min(left, top, picture.width - right, picture.height - bottom) > 0, scene.name
        texts = [shape for shape in shapes_of(calls) if shape["kind"] == "text"]
        starts = [(it["at"][0] - it["room"] * it["align"] / 2, it) for it in texts]
        for start, one in starts:
            for other_start, other in starts:
                if one["at"][1] == other["at"][1] and start < other_start:
                    assert start + one["room"] <= other_start + 0.5, (scene.name, one["text"])


@pytest.mark.web
def test_each_note_and_rest_has_a_shape_of_its_own_within_its_place(visit, built):
    tab, seen = visit(built()).tab, {}
    for code in symbols()["notes"].keys() - set(" ^"):
        width = HUGE_NOTES.width(code)
        call = Call(40, 20, width, HUGE_NOTES.height, 1, code, HUGE_NOTES, 0)
        ink = painted(tab, [call], (128 + 2 * MARGIN) * SCALE).getchannel("A")
        left, top, right, bottom = (edge / SCALE - MARGIN for edge in ink.getbbox())
        reach = {"~": 6, "i": 7, "j": 7, "k": 7}.get(code, HUGE_NOTES.gap)  # on to the next note
        assert 40 - reach <= left < right <= 40 + width + reach, code
        assert 20 - 8 <= top < bottom <= 20 + HUGE_NOTES.height + 1, code
        assert seen.setdefault(ink.tobytes(), code) == code


@pytest.mark.web
@pytest.mark.parametrize(("size", "ratio"), [((320, 568), 2), ((1920, 1080), 1)])
def test_it_is_painted_for_the_device_and_pixels_are_a_choice(visit, built, size, ratio):
    def has_a_pixel_for_each_of_the_devices():
        shown = "Math.min(panel.clientWidth, panel.clientHeight * 136 / 72) * devicePixelRatio"
        visitor.eventually(f"Math.abs(panel.width - {shown}) < 2")

    page = built(["hr q", "w e e"] * 3, device_deals=True)
    visitor = visit(page, size, WATCH_PAINTING, device_scale_factor=ratio).start().ask()
    has_a_pixel_for_each_of_the_devices()
    texts = visitor.tab.evaluate("painted")
    assert "Who won?" in [it["text"] for it in texts]
    assert {re.search(r"px (\w+)", it["font"])[1] for it in texts} == {"Nunito", "Leland"}
    assert visitor.tab.evaluate("[...document.fonts].map(it => it.status)") == ["loaded"] * 2
    visitor.tap("More").tap("Projector").tap("Close")
    has_a_pixel_for_each_of_the_devices()
    visitor.tap("More").tap("Pixels")
    assert visitor.tab.evaluate("panel.width") == 128
    assert visitor.open().tab.evaluate("[panel.width, panel.height]") == [128, 64]


@pytest.mark.web
def test_seats_have_their_buttons_colours_and_playing_cards_are_cards(visit, built):
    visitor = visit(built(), before=WATCH_PAINTING).start(6).ask()
    counts = [it for it in visitor.tab.evaluate("painted") if it["text"] in ("8", "9")]
    assert tuple(it["colour"] for it in counts) == SEAT_COLOURS
    visitor = visit(built(game="war", device_deals=True)).start().ask()
    size = visitor.tab.evaluate("[panel.width, panel.height]")
    picture = Image.frombytes("RGBA", size, visitor.pixels)
    paper = sum(
        count for count, colour in picture.getcolors(1 << 24) if colour[:3] == (253, 252, 247)
    )
    assert 0.12 < paper / (size[0] * size[1]) < 0.22


@pytest.mark.web
def test_it_is_turned_and_dimmed_with_the_display(visit, built):
    pictures = []
    for flip in (False, True):
        visitor = visit(built(flip=flip))
        size = visitor.tab.evaluate("[panel.width, panel.height]")
        pictures.append(Image.frombytes("RGBA", size, visitor.pixels).getchannel("A").reduce(4))
    assert max(ImageChops.difference(pictures[0], pictures[1].rotate(180)).getextrema()) < 200
    assert visitor.tab.evaluate("getComputedStyle(panel).filter") == "none"
    assert "brightness" in visitor.do("wait 181s").tab.evaluate("getComputedStyle(panel).filter")


@pytest.mark.web
@pytest.mark.sampled(4)
@pytest.mark.parametrize("size", [(320, 568), (1920, 1080)])
@in_languages("de", "fr", "es", "en")
def test_no_row_of_a_menu_is_cut(visit, built, language, size):
    visitor = visit(built(language=language), size).do("hold play 1s")
    for row in range(6):
        assert visitor.tab.evaluate(CUT_OR_OUTSIDE) == []
        visitor.do("press play")
        assert visitor.tab.evaluate(CUT_OR_OUTSIDE) == [], row
        visitor.do("press undo;press 2")
