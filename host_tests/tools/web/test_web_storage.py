"""What the page keeps, and what it does when it cannot."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.web

FIXTURES = Path(__file__).parents[2] / "fixtures"
BLOCKED = """Object.defineProperty(globalThis, 'localStorage', {
    get() { throw new DOMException('denied', 'SecurityError') }})"""
FILL = """for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem(n, 'x'.repeat(size)) } catch { size >>= 1 }}"""


def stored(visitor):
    items = visitor.tab.evaluate("({...localStorage})")
    prefix = "beatkeeper/file/"
    return {key.removeprefix(prefix): text for key, text in items.items() if prefix in key}


def test_a_reload_in_mid_war_loses_nothing_not_even_the_last_press(visit, built):
    visitor = visit(built()).start().ask().do("press 1").ask().do("press tie").open()
    assert "Pot 10 [PLAY] go on" in visitor.screen
    assert visitor.do("press play").ask().do("press 2").ask().counts == [21, 29]
    assert visitor.tab.inner_text("#problem") == ""
    assert visitor.open().counts == [21, 29]


def test_a_setting_outlasts_a_reload_and_a_new_lesson_file_sets_it_again(visit, built):
    visitor = visit(built(tempo=100)).do(
        "hold play 1s;choose Speed;choose Tempo;press 2;press play"
    )
    assert "101 BPM" in visitor.open().screen
    assert "96 BPM" in visit(built(tempo=96), beside=visitor).screen


def test_blocked_storage_gives_a_notice_and_play_goes_on(visit, built):
    visitor = visit(built(), before=BLOCKED).start().ask().do("press 1")
    assert visitor.ask().counts == [26, 24]
    assert "blocks saving" in visitor.messages


def test_full_storage_gives_a_notice_and_is_used_once_there_is_room(visit, built):
    visitor = visit(built())
    visitor.tab.evaluate(FILL)
    assert visitor.start().ask().do("press 1").ask().counts == [26, 24]
    assert "storage is full" in visitor.messages
    visitor.tab.evaluate("localStorage.removeItem(0)")
    assert "full" not in visitor.do("press 1").ask().messages
    assert visitor.open().counts == [27, 23]


def test_a_new_tab_takes_over_and_the_old_one_stops_until_it_is_reloaded(visit, built):
    url = built()
    first = visit(url).start().ask().do("press 1;wait 1s")
    second = visit(url, beside=first)
    first.eventually("problem.innerText.includes('taken over')")
    assert second.do("press play").ask().do("press 1").ask().counts == [27, 23]
    second.hide()
    first.tab.keyboard.type(" 2 2")
    assert first.do("wait 9s").open().counts == [27, 23]
    second.eventually("problem.innerText.includes('taken over')")


def test_a_tab_that_was_frozen_does_not_save_over_a_later_one(visit, built):
    url = built()
    deaf = "addEventListener('storage', event => event.stopImmediatePropagation())"
    frozen = visit(url, before=deaf).start().ask().do("press 1").hide()
    later = visit(url, beside=frozen).do("press play").ask().do("press 1;wait 1s")
    frozen.eventually(f"localStorage['beatkeeper/file/game'] === '{stored(later)['game']}'")
    assert "taken over" in frozen.hide(False).do("wait 1s").tab.inner_text("#problem")
    assert later.open().counts == [27, 23]


def test_a_damaged_item_is_kept_aside(visit, built):
    damage = "localStorage.setItem('beatkeeper/file/game', 'not hex ♠')"
    visitor = visit(built(), before=damage).until("Saved game damaged")
    assert (stored(visitor)["game.kept1"], "game" in stored(visitor)) == ("not hex ♠", False)


def test_damaged_results_are_not_taken_for_none(visit, built):
    visitor = visit(built(), before="localStorage.setItem('beatkeeper/file/results2', '00')")
    assert "are damaged" in visitor.tap("More").tap("Download").tab.inner_text("dialog[open]")


def test_what_a_browser_stored_with_the_first_page_opens(visit, built):
    items = json.loads((FIXTURES / "web1/local-storage.json").read_text(encoding="utf-8"))
    visitor = visit(built(), before=f"Object.assign(localStorage, {json.dumps(items)})")
    assert "Pot 10 [PLAY] go on" in visitor.screen
    assert visitor.counts == [21, 19]
    assert visitor.tab.evaluate("calm.checked")


def test_the_first_lesson_link_opens_with_what_it_stored(visit, built):
    items, code = (
        (FIXTURES / "web2" / name).read_text("utf-8").strip()
        for name in ("local-storage.json", "lesson-code.txt")
    )
    visitor = visit(f"{built()}#{code}", before=f"Object.assign(localStorage, {items})")
    assert "Paused" in visitor.screen
    with visitor.tap("More").tab.expect_download() as download:
        visitor.tap("Download")
    saved = FIXTURES / "csv2" / download.value.suggested_filename
    old, new = (path.read_bytes().splitlines() for path in (saved, download.value.path()))
    assert [line[: len(before)] for before, line in zip(old, new, strict=True)] == old


@pytest.mark.parametrize("table", ['=1+1, "Grün"', "5 класс", "May 5"])
def test_a_whole_game_in_which_all_answer_downloads_as_the_command_writes_it(
    visit, built, command, tmp_path, table
):
    settings = {"all_answer": True, "answer_beats": 8, "time_limit": 1, "tempo": 60}
    visitor = visit(built(["q. e", "h", "w", "q", "e~ e", "qr"], table, **settings))
    assert "No results yet" in visitor.tap("More").tap("Download").tab.inner_text("dialog[open]")
    visitor.tap("Close").start()
    while "Longest?" in visitor.until("Longest?", "[PLAY]").screen:
        visitor.do("press 1").until("Right!", "Wrong:")
    with visitor.open().tap("More").tab.expect_download() as download:
        visitor.tap("Download")
    for name, text in stored(visitor).items():
        (tmp_path / name).write_bytes(bytes.fromhex(text))
    assert command("results", "--data", tmp_path, "--csv", tmp_path / "host.csv")[0] == 0
    assert download.value.path().read_bytes() == (tmp_path / "host.csv").read_bytes()
    assert b",yes," in download.value.path().read_bytes()
    assert b",2027-01-11," in download.value.path().read_bytes()
