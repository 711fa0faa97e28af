"""The file, the command that writes it, and how it lies on a screen."""

import math
import shutil
import subprocess
import webbrowser
from itertools import combinations

import pytest

from beatkeeper_dev import budgets
from beatkeeper_dev.web.axe import axe_faults
from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.web import runtime
from hosting import hosted
from player import goes_clockwise, lies_as_on_the_display

pytestmark = pytest.mark.web

SIZES = {"phone": (360, 640), "tablet": (768, 1024), "projector": (1080, 1920)}
AREAS = """Object.fromEntries([...box.querySelectorAll('button:not(#menu *), #panel')].map(
    each => [each.id, each.getBoundingClientRect().toJSON()]))"""


def overlap(a, b):
    edges = (("left", "right"), ("top", "bottom"))
    return all(a[low] < b[high] and b[low] < a[high] for low, high in edges)


def test_the_command_writes_one_small_page_that_works_from_any_host(visit, command, file, tmp_path):
    name = "</title><img src=x onerror=alert(1)>&amp;{{1}}"
    config = file(f'table = "{name}"\ntempo = 96')
    deck = file("name,notes,copies\n</script><script>throw 1</script>,q,3\nb,h,3", "deck.csv")
    html = tmp_path / "index.html"
    assert command("web", "--html", html, "--config", config, "--deck", deck)[0] == 0
    assert html.stat().st_size <= budgets.PAGE_BYTES
    with hosted(tmp_path) as address:
        visitor = visit(address)
        visitor.eventually("!offline.hidden")
    assert "96 BPM" in visitor.screen
    assert visitor.start().ask().counts == [3, 3]
    assert b"Set up a lesson" in (tmp_path / "index-desk.html").read_bytes()
    assert visitor.tab.title() == f"{name} - Beatkeeper"
    assert visitor.tab.inner_text("header h1") == name
    assert "Damien P. George\n\nPermission is hereby granted" in visitor.tab.text_content("pre")


@pytest.mark.parametrize(("found", "words"), [(True, "Opened"), (False, "found no browser")])
def test_with_no_file_named_it_opens_the_page(visit, command, monkeypatch, tmp_path, found, words):
    opened = []
    monkeypatch.setattr("beatkeeper_tools.commands.web.cache", lambda: tmp_path)
    monkeypatch.setattr(webbrowser, "open", lambda url: opened.append(url) or found)
    assert words in command("web")[1]
    assert visit(*opened).screen.startswith("TIME WAR")


def test_what_the_command_refuses(refusal, monkeypatch, file, tmp_path):
    config, html = file("tempo = 96"), tmp_path / "page.html"
    assert "also an input" in refusal("web", "--html", config, "--config", config)
    assert "tempo" in refusal("web", "--html", html, "--config", file("tempo = 9", "bad.toml"))
    monkeypatch.setattr(runtime, "cache", lambda: tmp_path)
    runtime.MICROPYTHON.cached.write_text("cut short")
    monkeypatch.setattr(shutil, "which", lambda name: None)
    assert "Install Node.js" in refusal("web", "--html", html)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    for status, words in ((1, "Check the network"), (0, "wrong checksum")):

        def npm(arguments, cwd, status=status, **_):
            (tmp_path / cwd / "other.tgz").write_bytes(b"something else")
            return subprocess.CompletedProcess(arguments, status)

        monkeypatch.setattr(subprocess, "run", npm)
        assert words in refusal("web", "--html", html)
    assert not html.exists()


def test_the_page_is_still_written_when_the_desk_cannot_be(
    command, refusal, monkeypatch, tmp_path, browser
):
    def no_network(address):
        raise UserError("npm could not fetch pyodide.")

    monkeypatch.setattr("beatkeeper_tools.commands.web.desk_page", no_network)
    html = tmp_path / "page.html"
    status, _, errors = command("web", "--html", html)
    assert (status, html.exists()) == (0, True)
    assert "no teacher's desk: npm could not fetch" in errors
    assert "could not fetch" in refusal("web", "--html", html, "--desk", tmp_path / "desk.html")
    assert "two outputs" in refusal("web", "--html", html, "--desk", html)


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (1920, 1080)])
def test_it_passes_axe_and_nothing_is_small_cut_or_covered(visit, built, size):
    visitor = visit(built(), size).start(6).ask()
    tab = visitor.tab
    for area in tab.evaluate(AREAS).values():
        assert min(area["width"], area["height"]) >= 44
        assert area["right"] <= size[0]
        assert area["bottom"] <= size[1]
    assert tab.evaluate(
        "() => { const range = new Range(); range.selectNodeContents(title);"
        "return range.getClientRects().length === 1 && title.scrollWidth <= title.clientWidth }"
    )
    assert axe_faults(tab) == []
    for name in ("Guide", "More"):
        shown = visitor.tap(name).tab.locator("dialog[open]")
        close, text = (shown.locator(part).bounding_box() for part in (".bar button", ".text"))
        assert close["y"] + close["height"] <= text["y"]
        assert axe_faults(tab) == []
        visitor.tap("Close")
    assert axe_faults(visitor.tap("More").tap("Projector").tap("Close").tab) == []


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_it_fills_the_screen_either_way_up_with_large_seats_that_face_out(visit, built, size):
    visitor = visit(built(table="A table with a very long name, as long as may be"), size)
    for width, height in (size, size[::-1]):
        visitor.tab.set_viewport_size({"width": width, "height": height})
        areas = visitor.tab.evaluate(AREAS)
        assert not any(overlap(*pair) for pair in combinations(areas.values(), 2))
        for area in areas.values():
            assert 0 <= area["left"] < area["right"] <= width
            assert 0 <= area["top"] < area["bottom"] <= height
        assert min(areas["panel"]["width"], 2 * areas["panel"]["height"]) > 0.5 * width
        seats = {seat: areas[f"button-{seat}"] for seat in range(1, 7)}
        assert min(min(seat["width"], seat["height"]) for seat in seats.values()) >= 80
        middles = {n: (s["x"] + s["width"] / 2, s["y"] + s["height"] / 2) for n, s in seats.items()}
        assert goes_clockwise(middles)
        assert lies_as_on_the_display(middles)
        assert middles[1][0] < width / 2 < middles[2][0]  # as on the display, and minus and plus
    for seat, (x, y) in middles.items():
        turn = visitor.tab.evaluate(
            f"getComputedStyle(box.querySelector('#button-{seat} .face')).rotate"
        )
        angle = math.radians(0 if turn == "none" else float(turn.removesuffix("deg")))
        assert (y - height / 2) * math.cos(angle) - (x - width / 2) * math.sin(angle) > 50


def test_no_gesture_zooms_scrolls_or_selects(visit, built):
    tab = visit(built(), (390, 700), is_mobile=True).tab
    session = tab.context.new_cdp_session(tab)
    for kind, apart in [("touchStart", 10), *(("touchMove", n) for n in (40, 80, 150))]:
        points = [{"id": n, "x": 195 + side * apart, "y": 250} for n, side in enumerate((-1, 1))]
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tab.mouse.wheel(0, 300)
    tab.keyboard.press("Control+a")
    assert tab.evaluate("[visualViewport.scale, scrollY, getSelection().toString()]") == [1, 0, ""]


def test_full_screen_and_the_projector_view_which_is_remembered(visit, built):
    visitor = visit(built(), (1280, 720)).tap("Full screen")
    visitor.eventually("Boolean(document.fullscreenElement)")
    visitor.tap("More").tap("Projector").tap("Close").do("press 2")
    visitor.tab.keyboard.press("Space")  # is PLAY, whichever button was touched last
    assert "One more must join" in visitor.wait(200)
    areas = visitor.open().tab.evaluate(AREAS)
    assert min(areas["panel"]["width"], 2 * areas["panel"]["height"]) > 0.95 * 1280
    assert not any(overlap(*pair) for pair in combinations(areas.values(), 2))


def test_the_flashing_follows_the_preference_until_it_is_chosen(visit, built):
    def is_calm():
        lit = "led.classList.add('lit'); led.getAnimations().forEach(each => each.finish());"
        opacities = visitor.tab.evaluate(
            lit + "[panel, led].map(x => +getComputedStyle(x).opacity)"
        )
        assert (opacities[0] < 1) == (opacities[1] < 0.5)
        return opacities[0] < 1

    visitor = visit(built(), reduced_motion="reduce")
    assert is_calm()
    visitor.tap("More").tap("Less flashing").open()
    assert not is_calm()
    visitor = visit(built())
    assert not is_calm()
    visitor.tap("More").tap("Less flashing")
    assert is_calm()
