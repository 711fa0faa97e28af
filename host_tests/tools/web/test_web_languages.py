"""Both pages follow the browser, until a language is chosen."""

import pytest

from beatkeeper.words import LANGUAGES
from beatkeeper_dev.dist import printable_guide
from beatkeeper_dev.web.axe import axe_faults
from teacher import text_on_pages

pytestmark = pytest.mark.web

IN_GERMAN = "Object.defineProperty(navigator, 'languages', {value: ['pl', 'de-AT', 'en']});"


def screen(visitor):
    return visitor.tab.text_content("#words")


def test_the_players_page_follows_the_browser_and_then_its_menu(built, visit):
    visitor = visit(built(), locale="fr-CA")
    assert "Appuie sur ta place" in screen(visitor)
    assert visitor.do("press 1").faces[0] == "là"
    assert "Quelle carte gagne" in visitor.tap("Guide").tab.inner_text("#guide")
    assert visitor.tab.evaluate("document.querySelector('#guide img').naturalWidth")
    visitor.tap("Fermer").menu("Réglages", "Langue")
    assert "FRANÇAIS" in screen(visitor)
    visitor.do("press 1;press 1;press play;wait 1s")
    assert visitor.tab.inner_text("#open-options") == "More"
    assert "Press your seat" in screen(visitor.open())
    assert visitor.tab.get_attribute("html", "lang") == "en"


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_any_other_browser_gets_english_as_it_was(built, visit, locale):
    visitor = visit(built(device_deals=True, cards=["q"] * 6), locale=locale).start().ask()
    assert "quarter" in screen(visitor)


def test_a_screen_reader_hears_the_notes_by_their_spanish_names(built, visit):
    visitor = visit(built(device_deals=True, language="es", cards=["hr"] * 6)).start()
    assert "silencio de blanca" in screen(visitor.until("¿Ganador?"))


@pytest.mark.parametrize("locale", ["de", "fr", "es"])
def test_longer_words_fit_a_phone(built, visit, locale):
    tab = visit(built(), size=(360, 640), locale=locale).tab
    spills = "all => all.filter(it => it.scrollWidth > it.clientWidth + 1).map(it => it.id)"
    assert tab.eval_on_selector_all("html, #box header, #box button", spills) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_prints_on_one_page(browser, language):
    with browser.new_context() as context:
        tab = context.new_page()
        tab.set_content(printable_guide(language))
        margin = dict.fromkeys(("top", "right", "bottom", "left"), "1cm")
        assert len(text_on_pages(tab.pdf(format="Letter", margin=margin))) == 1


def test_a_damaged_link_is_explained_in_the_browsers_language(built, browser):
    with browser.new_context(locale="es") as context:
        tab = context.new_page()
        tab.goto(built() + "#lesson=1.cut")
        assert "Este enlace está dañado" in tab.wait_for_selector("#problem p:visible").inner_text()


def test_the_desk_follows_the_browser_and_hands_out_what_is_chosen(desk, visit):
    teacher = desk(before=IN_GERMAN)
    assert "Eine Stunde vorbereiten" in teacher.tab.inner_text("main")
    assert "Lautstärke" in teacher.press("Erste Schritte").tab.inner_text("#lesson")
    assert teacher.said == "Stunde und Karten sind jetzt: Erste Schritte."
    assert "Viertelpause" in teacher.go("Karten").tab.inner_text("#rows")
    assert axe_faults(teacher.tab) == []
    assert "Press your seat" in screen(visit(teacher.go("Verteilen").links[0]))
    teacher.go("Karten").choose("language", "fr")
    assert "demi-soupir" in teacher.tab.inner_text("#rows")
    assert "Préparer une leçon" in teacher.open().tab.inner_text("main")
    assert "Appuie sur ta place" in screen(visit(teacher.go("Distribuer").links[0], locale="es"))
