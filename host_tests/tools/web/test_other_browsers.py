"""Both pages in Firefox, and in WebKitGTK: Safari's engine, without an iPad's sound or touch."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from beatkeeper_tools.desk.page import desk_page
from beatkeeper_tools.web import offline
from beatkeeper_tools.web.page import page
from hosting import hosted

pytestmark = pytest.mark.browsers

COLOURS_SHOWN = """const it = panel.getContext("2d").getImageData(0, 0, panel.width, panel.height);
    return new Set(new Uint32Array(it.data.buffer)).size"""


def needed(program, package):
    return shutil.which(program) or pytest.fail(f"{program} is missing. Install {package}.")


def webkit():
    service = webdriver.WebKitGTKService(needed("WebKitWebDriver", "Debian's webkit2gtk-driver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr", "Debian's firefox-esr")
    service = webdriver.FirefoxService(needed("geckodriver", "conda-forge's geckodriver"))
    return webdriver.Firefox(options, service)


@pytest.fixture(params=[webkit, firefox])
def driver(request):
    with request.param() as driver:
        driver.set_window_size(1024, 900)
        yield driver


def test_a_lesson_goes_from_the_desk_to_a_table_and_back(driver, tmp_path):
    def find(selector):
        return driver.find_element(By.CSS_SELECTOR, selector)

    def until(selector, words=""):
        text = "return document.querySelector(arguments[0])?.textContent"
        WebDriverWait(driver, 60, 0.05).until(
            lambda _: words in (driver.execute_script(text, selector) or "\0") != "\0", words
        )

    def click(selector):
        driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", find(selector))
        find(selector).click()
        until("body[aria-busy=false], #words")

    (tmp_path / "beatkeeper.html").write_bytes(page())
    (tmp_path / "desk.html").write_bytes(desk_page())
    (tmp_path / offline.WORKER).write_bytes(offline.worker())
    with hosted(tmp_path) as address:
        for name in ("beatkeeper.html", "desk.html"):
            driver.get(address + name)
            until("#offline:not([hidden])")
    driver.get("about:blank")
    driver.get(address + "desk.html")  # and from here on there is no host
    until("body[aria-busy=false]")
    Select(find("[name=part_1]")).select_by_value("which-is-longer")
    click("[data-tab=deck]")
    assert find("#rows img").get_property("naturalWidth") > 0
    click("[data-tab=classes]")
    find("[name=name]").send_keys("5B")
    find("[name=names]").send_keys("Ada")
    click("#classes .main")
    click("#class-list .main")
    click("[data-tab=hand_out]")

    driver.get(find("#tables .table a.button").get_property("href"))
    until("#words", "Press your seat")
    click("#button-1")
    until("#face-1", "in")
    click("#button-9")
    until("#words", "A [")
    webdriver.ActionChains(driver).pause(0.4).click(find("#button-1")).perform()
    until("#words", "Right:")
    assert driver.execute_script(COLOURS_SHOWN) > 50, "the type is smooth"
    right = int(find("#face-1").text == "✓")
    link = driver.current_url
    driver.get("about:blank")  # the driver's own reload would pass the kept copy by
    driver.get(link)
    until("#words", "Paused after 1 of 10")
    click("#open-options")
    click("#show-code")
    code = find("#results-link").get_property("value")

    driver.get(code)
    until("#said", "collected 1 new result")
    click("[data-tab=reports]")
    until("#findings tbody tr", f"{right} of 1")
