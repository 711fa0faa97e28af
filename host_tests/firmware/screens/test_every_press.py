"""On every screen, each button that is asked for does what the words say, and each is answered."""

import re

import pytest

from beatkeeper_dev import scenes
from beatkeeper_dev.scripts import follow
from beatkeeper_tools.sim.script import BUTTONS

every_scene = pytest.mark.parametrize("scene", scenes.SCENES, ids=lambda scene: scene.name)

NAMES_A_BUTTON = re.compile(r"\b(TIE|UNDO|PLAY|SEAT)\b(?!\?)|\b([Pp]ress|[Hh]old)\b(?! \d+ )")
SETUP, DEAL, MENU = "BPM, ", r"\[PLAY\] go$", r" \d/\d .*▲"
CALLED = r"Seat \d won|WINS!|Right!|No, |cards to|[Pp]iles|First:"
PLAYING = r"Get ready|Who won\?|Flip now|Press it again|Take it back|WINS!"
ORDER = r"\[PLAY\] (next|done)"

# The words; what a reader then does; and what has to show. \1 is from the words.
ASKED = [
    (r"Press your seat to join|One more: press a seat", "press 3", r"\[3\]"),
    (r"^(TIME WAR|HAND OF 4) .*?\[TIE\] change", "press tie", r"^(?!\1)(WAR|HAND OF 4) "),
    (r"hold: practice", "hold tie 1s", "^Practice 1/"),
    (r"\[Hold PLAY\] menu", "hold play 1s", "^Menu 1/"),
    (r"\[UNDO\] last game", "press undo", "Paused"),
    (r"\[PLAY\] deal", "press play", DEAL),
    (r"\[PLAY\] the box", "press play", "The box plays"),
    (
        r"\[TIE\] (To the end|Ends after \d+|About \d+ min, limit \d+)",
        "press tie",
        r"\[TIE\] (?!\1)",
    ),
    (r"Press if your card is best", "press play;until Longest?;press 2", "In: 2"),
    (r"Press the seat that wins", "press play;until Who won?;press 1", CALLED),
    (r"Press your seat when", "press play;until lit;wait .3s;press 2", "In: 2"),
    (r"\[PLAY\] go(?! on)", "press play", "Get ready|Look first|^POISON"),
    (r"Who won\?|No: winner press", "wait .3s;press 2", CALLED),
    (r"SEAT or TIE|\[TIE\] (yes No|to war|a war|if the best)", "press tie", "WAR!|WHO TIED"),
    (r"Back in\? Press", "wait .3s;press 3;press play", "piles"),
    (r"PLAY deals (\d) in", "press play", r"Piles.*\[\1\] [1-9]"),
    (r"UNDO if (\d) won", "press undo", r"cards to \1"),
    (r"UNDO: as before", "press undo;hold play 1s;choose Speed", r"\[Normal\]"),
    (r"Press it again", "press 1", "Seat 1 won"),
    (r"Ready\? Press (\d)", r"wait .3s;press \1;wait 1s", "KEEP"),
    (r"\[SEAT\] ready", "wait .3s;press 1;wait 1s", "KEEP|THE"),
    (r"Hold: hear", "hold 1 .7s", "Listen to card"),
    (r"UNDO! Press again", "press 1", "In: 1"),
    (r"Press when lit", "wait .3s;press 2", "In: 2"),
    (r"^First:.*\[PLAY\] next", "wait .5s;press play", r"^(?!First:).*\[PLAY\] done"),
    (r"(?<!note )\[PLAY\] done(?! \[UNDO)|then PLAY", "wait .5s;press play", PLAYING),
    (r"\[PLAY\] go on(?= \[TIE\] more)|Nobody pressed. PLAY", "press play", PLAYING),
    (r"\[TIE\] more", "press tie", r"^Paused 1/"),
    (r"\[PLAY\] next heat", "press play", "Heat 2: all play again"),
    (r"\[PLAY\] again(?= \[TIE\] new)", "press play", DEAL),
    (r"\[PLAY\] go on(?= \[TIE\] new)", "press play", SETUP),
    (r"\[TIE\] new game", "press tie", SETUP),
    (r"Any seat: next page", "press 6", "WINS!"),
    (r"TIE: players", "press tie", "^PLAYERS"),
    (r"TIE: metronome", "press tie", r"\[PLAY\] start"),
    (r"TIE: options", "press tie", "^Options 1/"),
    (r"TIE: lesson", "press tie", "Ask your teacher"),
    (r"^(\D+) (\d)/.*?\[(\d)\] ▲ \[(\d)\] ▼", r"press \4;press \4;press \3", r"^\1 (?!\2)\d/"),
    (r"\[(\w[^]]+)\]( \[[^]]+\])?(?=.*▲)", "press play", r"^(?!.*\[\1\]\2.*▲)"),
    (r"\[PLAY\] ok(?= \[UNDO\] back)", "press play", "."),  # the row before this one checks a menu
    (r"^(\D+ \d/\d|\D+?) .*\[UNDO\] (back|exit|no)", "press undo", r"^(?!\1 )"),
    (r"(?<=to war) \[UNDO\] back", "press undo", r"Who won\?"),
    (r"Press a seat to join or leave", "press 6", r"\[6\]"),
    (r"(\d) is out: twice to deal in", r"press \1;press \1", "This evens out the piles"),
    (r"\[PLAY\] ok(?= \[UNDO\] cancel)", "press play", f"{MENU}|Paused|See all 4"),
    (r"\[UNDO\] cancel", "press undo", f"{MENU}|See all 4"),
    (
        r"\| (?!Beat)(.+) \[1\] - \[2\] \+(?= \[TIE\] (reset|tap))",
        "press 1;press 2;press 1",
        r"\| (?!\1 \[1\] -)",
    ),
    (r"\| (.+?) \[1\] - .*\[TIE\] reset", "press tie", r"\| (ENGLISH|NONE|OFF) "),
    (r"\[TIE\] tap", "press tie;wait .3s;" * 5, r"\| 120 "),
    (r"has an accent .*\[TIE\] change", "press tie", "has no accent"),
    (r"\[PLAY\] stop", "press play", r"\[PLAY\] start"),
    (r"hold: options", "hold play 1s", "^Options 1/"),
    (r"\[1\] low \[2\] high \[PLAY\] again", "press 2;press play", "880 HZ"),
    (r"That makes (\d+) of .*\[PLAY\] next", "press 2;press play", r"2: .*That makes (?!\1)"),
    (r"\[PLAY\] yes(?= \[UNDO\] recount)", "press play", r"Paused \| \[1\] 24"),
    (r"\[UNDO\] recount", "press undo", "That makes 49 of 50"),
    (r"Whose cards\? Press seats.*\[PLAY\] next", "press 1;press play", "Seat 1's card"),
    (r"= (\d+) beats(?=.*\[1\] note)", "press 1;press 2", r"= (?!\1 beats)"),
    (r"= 2 beats UNDO: remove a note", "press undo", "= 1 1/2 beats"),
    (r"= 64 beats UNDO: remove a note", "press undo", "= 58 2/3 beats"),
    (r"= (\d+) beats.*\[TIE\] add note", "press tie", "= 3 beats|at most|= 2 beats UNDO: remove"),
    (r"No\. 22.*\[TIE\] \+10", "press tie", r"No\. (?!22)"),
    (r"^Card \d.*\[PLAY\] done", "press play", "^Card 2|WINS|A TIE"),
    (r"A TIE|SEAT: hear", "press 1", "Listen to card"),
    (r"PLAY: replace", "press play", "First:|to the pot"),
    (r"PLAY: done", "press play", SETUP),
    (r"\[1\] Round 1\.", "press 1", "First:"),
    (r"\[2\] Round 2\.", "press 2", "Pot 10"),
    (r"\[PLAY\] again(?= \[TIE\] other)", "press play", "Look first 1/|Get ready"),
    (r"\[TIE\] other", "press tie", "^Practice"),
    (r"Paused PLAY", "press play", "READ 2/"),
    (r"\[Hold TIE\] yes", "hold tie 1s", "has begun|TIED!"),
    (r"press your code", "press tie;press 2;press 1;press 1;press 2;press play", "^Menu"),
    (r"\[PLAY\] yes(?= \[TIE\] no)", "press play", "Press every button"),
    (r"\[TIE\] no", "press tie;press tie", "SSD1306"),
    (r"\[2\] louder", "press 2", "Loud voice"),
    (r"Press every button.*TIE UNDO PLAY", "press play;hold 3 1s", "^Hardware"),
]


def what_follows(scene, script, first=""):
    """Each screen that shows as the script is followed, and the pitch of each tone."""
    simulator = scenes.perform(scene, scenes.stage(scene))
    follow(simulator, first)
    shown, heard = [simulator.text()], len(simulator.board.tones)
    simulator.board.on_i2c = lambda: shown.append(simulator.text())
    follow(simulator, script + ";wait .2s")
    simulator.finish_picture()
    screens = [text for text in (*shown, simulator.text()) if text]
    return screens, [tone.hertz for tone in simulator.board.tones[heard:]]


@every_scene
def test_the_table_here_has_every_button_that_a_screen_names(scene):
    screen = scenes.rehearsed(scene.name)[0].text()
    covered = [match.span() for words, _, _ in ASKED for match in re.finditer(words, screen)]
    for name in NAMES_A_BUTTON.finditer(screen):
        assert any(start <= name.start() < end for start, end in covered), (name[0], screen)


@pytest.mark.slow
@every_scene
def test_each_button_that_is_asked_for_does_what_the_words_say(scene):
    screen = scenes.rehearsed(scene.name)[0].text()
    for words, script, shows in ASKED:
        if match := re.search(words, screen):
            wanted = re.sub(r"\\(\d)", lambda n, m=match: re.escape(m[int(n[1])] or ""), shows)
            last = what_follows(scene, match.expand(script))[0][-1]
            assert re.search(wanted, last), (words, screen, last)


@pytest.mark.slow
@pytest.mark.sampled(3)
@every_scene
def test_no_press_goes_unanswered(scene):
    """It first lets any answer to the scene's own last press pass."""
    app = scenes.rehearsed(scene.name)[0].supervisor.app
    first = "wait 4s" if app and app.device.notices.answer else "wait .3s"

    def gist(script):
        screens, tones = what_follows(scene, script, first)
        return {re.sub(r"\d+:\d\d", "", text) for text in screens}, tones

    screens, tones = gist("wait .2s")
    for button in BUTTONS:
        its_screens, its_tones = gist(f"press {button}")
        assert its_screens - screens or its_tones != tones, button
