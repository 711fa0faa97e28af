import re
from contextlib import ExitStack
from itertools import count
from pathlib import Path

import pytest

from beatkeeper_dev.emulator.parts import MissingPartError
from beatkeeper_dev.web.chromium import chromium
from beatkeeper_tools.common.errors import UserError
from beatkeeper_tools.decks.reading import Card
from beatkeeper_tools.desk.page import desk_page
from beatkeeper_tools.install.config_file import DeviceConfig
from beatkeeper_tools.web import offline, page, runtime
from hosting import hosted
from teacher import WATCH_PRINTING, Teacher
from visitor import Visitor

CALENDAR = Path(__file__).with_name("calendar.js")


@pytest.fixture(scope="package")
def browser(lacking):
    with ExitStack() as stack:
        try:
            program = stack.enter_context(chromium())
            runtime.files_of(runtime.MICROPYTHON)
        except (MissingPartError, UserError) as error:
            lacking(str(error))
        yield program


@pytest.fixture
def built(browser, tmp_path):
    """Writes a page with these settings, and returns its address."""
    numbers = count()

    def build(cards=(), table="", locked=False, code="", **settings):
        config = DeviceConfig(settings, {}, locked, table, code) if settings or table else None
        path = tmp_path / f"page{next(numbers)}.html"
        path.write_bytes(page.page(config, [Card(notes) for notes in cards]))
        return path.as_uri()

    return build


@pytest.fixture
def visit(browser):
    """Opens a page in a new browser, or `beside` a visitor. It may raise and fetch nothing."""
    contexts, faults, addresses = [], [], set()

    def is_own(url):
        return url in addresses or url.startswith("blob:") or url.endswith(offline.WORKER)

    def open_page(url, size=(1024, 768), before="", beside=None, **options):
        if not beside:
            viewport = {"width": size[0], "height": size[1]}
            contexts.append(browser.new_context(viewport=viewport, has_touch=True, **options))
        tab = (beside.tab.context if beside else contexts[-1]).new_page()
        tab.add_init_script(path=Path(__file__).with_name("virtual_time.js"))
        tab.add_init_script(path=CALENDAR)
        tab.add_init_script(before or ";")
        addresses.update((url.partition("#")[0], re.split("[?#]", url)[0]))
        tab.on("pageerror", faults.append)
        tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
        tab.on("request", lambda sent: is_own(sent.url) or faults.append(sent.url))
        return Visitor(tab).open(url)

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="package")
def site(browser, tmp_path_factory):
    """Both pages, in a folder and on a host: (the folder, its address)."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "beatkeeper.html").write_bytes(page.page())
    (folder / "desk.html").write_bytes(desk_page())
    (folder / offline.WORKER).write_bytes(offline.worker())
    with hosted(folder) as address:
        yield folder, address


@pytest.fixture
def desk(browser, site):
    """Opens the desk in a new browser, or `beside` a teacher. It may raise and fetch nothing."""
    contexts, faults = [], []

    def open_desk(url=None, before="", beside=None, size=(1366, 768)):
        url = url or site[1] + "desk.html"
        if not beside:
            contexts.append(browser.new_context(viewport={"width": size[0], "height": size[1]}))
        tab = (beside.tab.context if beside else contexts[-1]).new_page()
        tab.add_init_script(path=CALENDAR)
        tab.add_init_script(WATCH_PRINTING + before)
        own = ("blob:", url.partition("#")[0])
        tab.on("pageerror", faults.append)
        tab.on("console", lambda message: message.type == "error" and faults.append(message.text))
        tab.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        return Teacher(tab).open(url)

    yield open_desk
    for context in contexts:
        context.close()
    assert faults == []
