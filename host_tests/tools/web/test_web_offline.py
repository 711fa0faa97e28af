"""Both pages from a host: with no network, on the home screen, and in a newer version."""

import json
import os
import re
import shutil
from itertools import count

import pytest

from beatkeeper_tools.web import offline
from hosting import hosted
from teacher import InProcess

pytestmark = pytest.mark.web

BUILD = "document.body.dataset.build"
WIDTH_OF = "async src => { let it = new Image; it.src = src; await it.decode(); return it.width }"
HOURS = count(1)


@pytest.fixture
def folder(site, tmp_path):
    return shutil.copytree(site[0], tmp_path / "site")


def publish(path, build, ending=True):
    html = re.sub(r'<body data-build="\w+"', f'<body data-build="{build}"', path.read_text("utf-8"))
    path.write_text(html if ending else html[:-20_000], "utf-8")
    later = path.stat().st_mtime + 3600 * next(HOURS)
    os.utime(path, (later, later))


def kept(person):
    person.tab.wait_for_selector("#offline:not([hidden])", state="attached")
    return person


def without_a_network(tab):
    """The page's own attempts to reach its host then fail, which the browser logs."""
    tab.context.set_offline(True)
    tab.context.add_init_script(
        "fetch = ((usual) => (url, how) => String(url).startsWith('http')"
        " ? Promise.reject(new TypeError()) : usual(url, how))(fetch.bind(globalThis))"
    )


def test_both_open_with_no_network_and_can_be_installed(visit, desk, folder):
    with hosted(folder) as address:
        link = InProcess(player=address + "beatkeeper.html").links()[2]
        visitor, teacher = visit(link), kept(desk(address + "desk.html"))
        visitor.eventually("!offline.hidden")
        teacher.add_class("5B", ["Ada", "Bo"], 1)
    for person, start in ((visitor, link), (teacher, address + "desk.html")):
        session = person.tab.context.new_cdp_session(person.tab)
        found = session.send("Page.getAppManifest")
        manifest = json.loads(found["data"])
        assert (found["errors"], manifest["start_url"]) == ([], start)
        assert manifest["display"] == "standalone"
        assert person.tab.evaluate(WIDTH_OF, manifest["icons"][0]["src"]) == 512
        without_a_network(person.tab)
    visitor.tab.goto("about:blank")
    assert "Press your seat" in visitor.open(link).screen
    assert "Ada" in teacher.open().go("Hand out").tab.inner_text("#tables")


def test_a_new_version_waits_for_the_end_of_a_game_and_keeps_what_is_stored(visit, folder):
    with hosted(folder) as address:
        visitor = visit(address + "beatkeeper.html")
        visitor.eventually("!offline.hidden")
        old = visitor.tab.evaluate(BUILD)
        visitor.start().ask().do("press 1;wait 1s")
        publish(folder / "beatkeeper.html", "second")
        for _ in range(2):
            visitor.open().do("wait 61s").eventually("!offline.hidden")
            visitor.tab.wait_for_timeout(1200)
            assert (visitor.tab.evaluate(BUILD), visitor.counts) == (old, [26, 24])
        visitor.do("press tie").tap("End the game").until("WINS").do("wait 1s")
        visitor.tab.wait_for_timeout(1200)
        assert visitor.tab.evaluate(BUILD) == old, "somebody has only just touched it"
        with visitor.tab.expect_navigation():
            visitor.tab.evaluate("world.stall(61_000)")
        visitor.eventually("world.running")
        assert visitor.tab.evaluate(BUILD) == "second"
        assert visitor.until("WINS").counts == [26, 24]
        visitor.eventually("!offline.hidden")  # so that it has finished with its host


def test_half_an_upload_and_a_sign_in_page_are_never_taken_up(visit, folder):
    path = folder / "beatkeeper.html"
    with hosted(folder) as address:
        visitor = visit(address + path.name)
        visitor.eventually("!offline.hidden")
        old = visitor.tab.evaluate(BUILD)
        for spoil in (lambda: None, lambda: path.write_text("<html>Sign in</html>")):
            spoil()
            publish(path, "spoilt", ending=path.stat().st_size < 100)
            visitor.open().eventually("!offline.hidden")
            visitor.open().eventually("!offline.hidden")
            assert visitor.tab.evaluate(BUILD) == old


def test_the_desk_takes_up_a_new_version_once_nothing_is_half_typed(desk, folder):
    with hosted(folder) as address:
        teacher = kept(desk(address + "desk.html")).add_class("5B", ["Ada", "Bo"], 1)
        publish(folder / "desk.html", "second")
        teacher.tab.add_init_script(
            "if (!sessionStorage.typed) addEventListener('DOMContentLoaded', () => {"
            "document.getElementsByName('names')[0].value = sessionStorage.typed = 'Cy' })"
        )
        kept(teacher.open()).tab.wait_for_timeout(1200)
        assert teacher.tab.evaluate(BUILD) != "second"
        with teacher.tab.expect_navigation():
            teacher.tab.evaluate("document.getElementsByName('names')[0].value = ''")
        assert kept(teacher.settled()).tab.evaluate(BUILD) == "second"
        assert "Ada" in teacher.go("Hand out").tab.inner_text("#tables")


def test_a_page_that_is_alone_on_its_host_plays_as_it_is(browser, folder):
    (folder / offline.WORKER).unlink()
    with hosted(folder) as address, browser.new_context() as context:
        tab, faults = context.new_page(), []
        tab.on("pageerror", faults.append)
        tab.goto(address + "beatkeeper.html")
        tab.get_by_text("Press your seat").wait_for(state="attached")
        tab.wait_for_timeout(300)
        assert (faults, tab.evaluate("offline.hidden")) == ([], True)
