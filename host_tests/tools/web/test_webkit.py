"""Both pages in WebKitGTK, which has Safari's engine, but not an iPad's sound or touch."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from beatkeeper_tools.desk.page import desk_page
from beatkeeper_tools.web.page import page

pytestmark = pytest.mark.webkit


@pytest.fixture
def webkit():
    program = shutil.which("WebKitWebDriver")
    if not program:
        pytest.fail("WebKitWebDriver is missing. On Debian, install webkit2gtk-driver.")
    options = webdriver.WebKitGTKOptions()
    with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program)) as driver:
        driver.set_window_size(1024, 900)
        yield driver


def test_a_lesson_goes_from_the_desk_to_a_table_and_back(webkit, tmp_path):
    def find(selector):
        return webkit.find_element(By.CSS_SELECTOR, selector)

    def until(selector, words=""):
        text = "return document.querySelector(arguments[0])?.textContent"
        WebDriverWait(webkit, 60, 0.05).until(
            lambda _: words in (webkit.execute_script(text, selector) or "\0") != "\0", words
        )

    def click(selector):
        find(selector).click()
        until("body[aria-busy=false], #words")

    (tmp_path / "beatkeeper.html").write_bytes(page())
    (tmp_path / "desk.html").write_bytes(desk_page())
    webkit.get((tmp_path / "desk.html").as_uri())
    until("body[aria-busy=false]")
    find("[name=part_1]").send_keys("which")
    click("[data-tab=deck]")
    assert find("#rows img").get_property("naturalWidth") > 0
    click("[data-tab=classes]")
    find("[name=name]").send_keys("5B")
    find("[name=names]").send_keys("Ada")
    click("#classes .main")
    click("#class-list .main")
    click("[data-tab=hand_out]")

    webkit.get(find("#tables a.button").get_property("href"))
    until("#words", "Press your seat")
    click("#button-1")
    until("#face-1", "in")
    click("#button-9")
    until("#words", "A [")
    webdriver.ActionChains(webkit).pause(0.4).click(find("#button-1")).perform()
    until("#words", "Right:")
    right = int(find("#face-1").text == "✓")
    webkit.refresh()
    until("#words", "Paused after 1 of 10")
    click("#open-options")
    click("#show-code")
    code = find("#results-link").get_property("value")

    webkit.get((tmp_path / "desk.html").as_uri() + code)
    until("#said", "collected 1 new result")
    click("[data-tab=reports]")
    until("#findings tbody tr", f"{right} of 1")
