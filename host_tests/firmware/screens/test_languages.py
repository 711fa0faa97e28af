"""Every screen in every language, and in a false one whose words are a third longer."""

import gettext
import io
import re
from functools import cache

import pytest
from PIL import Image

from beatkeeper import words
from beatkeeper.graphics import layout
from beatkeeper.graphics.canvas import MEDIUM, SMALL, Canvas
from beatkeeper.rules.games import GAME_NAMES
from beatkeeper.screens.menus.menu import EditScreen, MenuScreen
from beatkeeper.screens.menus.rows import LANGUAGE_NAMES, value_text
from beatkeeper.setting_table import TABLE
from beatkeeper_dev import budgets, pictures, scenes
from beatkeeper_dev.languages.table import table
from beatkeeper_dev.languages.texts import is_drawn, template
from beatkeeper_tools.sim import picture
from player import REVEAL_HERTZ

every_scene = pytest.mark.parametrize("scene", scenes.SCENES, ids=lambda scene: scene.name)
every_language = pytest.mark.parametrize("language", words.LANGUAGES)

NEVER_TRANSLATED = {"TIE", "UNDO", "PLAY", "BEATKEEPER", "settings"}
NEVER_TRANSLATED |= {*LANGUAGE_NAMES, *map(str.upper, LANGUAGE_NAMES)}
MARKS = ("tap-it-marked", "tap-it-paused", "keep-the-beat-marked", "echo-marked", "poison-caught")
SYLLABLES = {"ta", "ti", "ka", "di", "mi", "ki", "da", "la", "li"}
SEATS = "1,2,3,4,5"
# What goes into a text that no scene may show, where two digits would be too kind.
LONGEST_VALUES = {
    "No room to open {}": "previous",
    "Saved {} too new": "previous",
    "Saved {} damaged": "previous",
    "{}? Press again": "Platz 6",
    "Seats {} are at war": SEATS,
    "Waiting for {}": SEATS + ",6",
    "Worst beat: {} us late": "99999",
}
BESIDE_THE_CLOCK = (
    *("Again: no marks", "Seats undone", "Was a tie", "Shared", "A tie", "Unless laid"),
    *("Last minute", "Last round", "Time is up!", "Refill first", "Too few cards"),
)


class Invented(gettext.NullTranslations):
    def __init__(self, reword):
        super().__init__()
        self.gettext = reword

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def padded(text):
    def longer(found):
        accented = found[0].translate(str.maketrans("aeiouAEIOU", "äéíöüÄÉÍÖÜ"))
        return accented + ("Ñ" if found[0].isupper() else "ñ") * -(-len(accented) // 3)

    return re.sub(r"\b(?!TIE\b|UNDO\b|PLAY\b)[A-Za-z]+", longer, text)


@cache
def table_with(reword):
    english = gettext.NullTranslations()
    return table([english, Invented(reword)] + [english] * (len(words.LANGUAGES) - 2))


@pytest.fixture
def invent(monkeypatch):
    """Puts a made-up language in German's place."""

    def use(reword):
        monkeypatch.setattr(words._table, "_file", io.BytesIO(table_with(reword)))
        words.choose("fr")  # so that German is read afresh

    words.choose("en")
    yield use
    monkeypatch.undo()
    for language in ("fr", "en"):
        words.choose(language)


def numbers_on(simulator):
    """They tell one screen from another. A translation may have more, for want of room."""
    text = re.sub(r"^(\d+):\d\d", r"\1", simulator.text())  # the clock may be about to tick,
    return set(re.findall(r"\d+\b(?! ms)", text))  # and a tap may differ by a ms or two


def is_readable(scene, simulator):
    """In play there is large text, and at most one small line besides seats and syllables.

    The deal, the results and a drill's marks are read at leisure. A notice is soon gone.
    """
    app, lines = simulator.supervisor.app, {}
    name = type(app and app.flow.screen).__name__
    at_leisure = name in ("DealScreen", "StandingsScreen", "ScoresScreen") or scene.name in MARKS
    if at_leisure or not (name == "PauseScreen" or (app and app.flow.screen.shows_play)):
        return True
    marks, notices = simulator.marks(), app.device.notices
    for _, y, glyph, _ in marks:
        if glyph.font is SMALL and not (y >= layout.MESSAGE_Y and (notices.answer or notices.news)):
            lines[y] = lines.get(y, "") + glyph.character
    labels = re.compile(rf"([\d/=ABC]|{words.tr('out')})*")
    syllables = {y + glyph.font.height + 1 for _, y, glyph, _ in marks if glyph.font is not SMALL}
    small = [line for y, line in lines.items() if y not in syllables and not labels.fullmatch(line)]
    return len(small) <= 1 and any(glyph.font is MEDIUM for _, _, glyph, _ in marks)


@every_scene
def test_in_play_there_is_large_text_and_at_most_one_small_line(scene):
    words.choose("en")
    assert is_readable(scene, scenes.rehearsed(scene.name)[0])


@pytest.fixture(scope="module")
def sheets():
    paths = {name: pictures.IMAGES / f"screens-{name}.png" for name in pictures.OTHER_LANGUAGES}
    return {name: Image.open(io.BytesIO(path.read_bytes())) for name, path in paths.items()}


@pytest.mark.slow
@every_scene
@pytest.mark.parametrize("language", pictures.OTHER_LANGUAGES)
def test_no_letter_is_lost_and_the_sheet_of_screens_is_fresh(scene, language, sheets):
    simulator = scenes.perform(scene, scenes.stage(scene, language))
    assert simulator.scribe.faults == []
    assert numbers_on(simulator) >= numbers_on(scenes.rehearsed(scene.name)[0])
    assert is_readable(scene, simulator)
    fresh = picture.picture(picture.look_of(simulator.panel), pictures.SHEET_SCALE).convert("RGB")
    x, y = pictures.corner(scenes.SCENES.index(scene), pictures.SHEET_COLUMNS)
    recorded = sheets[language].crop((x, y, x + fresh.width, y + fresh.height))
    assert recorded.convert("RGB").tobytes() == fresh.tobytes()


@pytest.mark.slow
@every_scene
def test_longer_words_end_in_an_ellipsis_and_none_stays_english(scene, invent):
    invent(padded)
    simulator, shown = scenes.stage(scene, "de"), set()
    simulator.board.on_i2c = lambda: shown.add(simulator.text() or "")
    scenes.perform(scene, simulator)
    assert [fault for fault in simulator.scribe.faults if not fault.startswith("…")] == []
    assert ("crash.log" in simulator.board.files.names()) == (scene.mishap == "crash")
    seen = set(re.findall(r"\w{2,}", " ".join(shown))) - NEVER_TRANSLATED - SYLLABLES
    is_notation = re.compile("[bwhqest]?r?3?").fullmatch
    assert [
        word for word in seen if re.search("[aeiouAEIOU]", word) and not is_notation(word)
    ] == []


@every_language
def test_each_text_fits_a_line_even_if_no_scene_shows_it(device, language):
    player = device(language=language)
    canvas, too_long = Canvas(player.board), []
    for entry in filter(is_drawn, template()):
        values = (LONGEST_VALUES.get(entry.msgid, "6" if "[" in entry.msgid else "18"),) * 3
        texts = [words.tr(entry.msgid, *values)]
        if entry.msgid_plural:
            texts = [words.tr_n(entry.msgid, entry.msgid_plural, n, *values) for n in (1, 208)]
        for line in "|".join(texts).split("|"):
            canvas.clear()
            if entry.msgid in BESIDE_THE_CLOCK:
                layout.title(canvas, "15:00", line)
                assert layout.fits_beside("15:00", line[1:]), line
            else:
                (layout.keys if "[" in line else layout.footer)(canvas, line)
            if player.sim.scribe.faults:
                too_long.append(line)
                player.sim.scribe.faults.clear()
    assert too_long == []


@every_language
def test_each_remark_of_an_order_fits_beside_its_hint(device, language):
    player = device(language=language)
    for remark in (
        "Undone",
        "Seats undone",
        "Later calls void",
        "One card up each",
        "If {} lacks them",
        "Unless there",
    ):
        for hint in ("[PLAY] next", "[PLAY] done"):
            layout.keys(Canvas(player.board), f"{words.tr(remark, 4)} {words.tr(hint)}")
    assert player.sim.scribe.faults == []


@every_language
def test_the_longest_times_fit_on_the_deal_screen(device, language):
    player = device(language=language)
    for text, most in (("Ends after", 120), ("About {0} min", 115), ("To the end", 95)):
        for entry in [entry for entry in template() if entry.msgid.startswith(text)]:
            layout.keys(Canvas(player.board), "[TIE] " + words.tr(entry.msgid, most, 120))
    assert player.sim.scribe.faults == []


@every_language
def test_each_setting_fits_its_row_its_editor_and_its_notices(device, language):
    player = device(language=language)
    app, canvas, too_long = player.sim.supervisor.app, Canvas(player.board), []
    for setting in TABLE:
        label = words.tr(setting.label)
        for value in (*setting.words, *(setting.span or ()), setting.default):
            setattr(app.device.settings, setting.key, value)
            for draw in (
                MenuScreen(app.flow, None, "", [setting.key]).draw,
                EditScreen(app.flow, None, setting).draw,
            ):
                canvas.clear()
                draw(canvas)
            layout.notice(canvas, f"{label}: {value_text(setting.key, value)}")
            if not isinstance(value, bool):
                layout.notice(canvas, words.tr("{} not changed", label))
            if player.sim.scribe.faults:
                too_long.append((label, value))
                player.sim.scribe.faults.clear()
    assert too_long == []


@pytest.mark.parametrize("letters", ["Łódź", "音量", "🎵", "Ø€%"])
def test_a_letter_with_no_glyph_is_a_box(device, invent, letters):
    invent(lambda text: letters if text in ("Speed", "Play", "Which card game to play") else text)
    player = device(language="de").do("hold play 1s")
    assert player.screen.count("□") >= 2
    assert "□" in player.do("press play").screen
    player.sim.scribe.faults.clear()


def test_the_menu_changes_its_language_at_once_and_keeps_it(device):
    player = device().menu("Language").do("press 2")
    assert "DEUTSCH" in player.screen
    assert player.do("press play").screen.startswith("Einstellungen")
    assert "[Lautstärke] [4]" in player.do("press 2").screen
    assert "Drück deinen Platz" in player.do("wait 1s;power-cycle").screen
    assert "Press your seat" in device().screen
    assert "Noch jemand" in player.do("press 1").screen


def test_a_new_lesson_keeps_the_language_that_its_config_leaves_out(device):
    player = device(tempo=90, table="1").menu("Language").do("press 2;hold play 1s")
    assert (
        "Eine neue Stunde"
        in player.menu("Spielen", "Stunde", "Neue Stunde").do("hold tie 1s").screen
    )


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("language", pictures.OTHER_LANGUAGES)
def test_each_chant_keeps_its_beats_with_the_flip_on_the_last(device, game, language):
    script = "wait 9s;press 1;wait 10s;press tie;wait 12s"
    english, other = (device(game=game, language=it).start().do(script) for it in ("en", language))

    def beats(player):
        return [(round(tone.start_us / 750_000), tone.hertz) for tone in player.sounds()]

    assert beats(other) == beats(english)
    flips = [tone.start_us for tone in other.sounds() if tone.hertz == REVEAL_HERTZ]
    lit = [when for when, text in other.shown if re.search(r"\| \[[A-Z]+\]$", text)]
    assert len(flips) == 3
    assert all(
        any(abs(when - flip) < 1000 * budgets.WORD_FROM_BEAT_MS for when in lit) for flip in flips
    )


def test_plurals_go_by_the_languages_own_rule(device):
    assert "1 Schlag" in device(language="de", pickup_beats=1).menu("Spieltempo").screen
    assert "3 Schläge" in device(language="de").menu("Spieltempo").screen
    french = device(language="fr", device_deals=True).start()
    assert "0 juste sur" in french.options("Finir la partie").screen


def test_british_names_can_be_chosen(device):
    player = device(language="en-gb", metronome_subdivision="sixteenths").menu("Metronome")
    assert "semiquavers" in player.screen
