"""What the page sounds, rendered by the browser's own audio engine."""

import csv
from itertools import pairwise

import pytest

from beatkeeper_dev import budgets
from player import REVEAL_HERTZ, WORD_HERTZ

pytestmark = pytest.mark.web

METRONOME = "hold play 1s;press tie;"


def off_grid_ms(sounds, beat_ms):
    beats = [(sound["ms"] - sounds[0]["ms"]) / beat_ms for sound in sounds]
    return max(abs(beat - round(beat)) for beat in beats) * beat_ms


def test_the_first_touch_unlocks_it_and_the_page_says_so(visit, built):
    visitor = visit(built())
    assert "touch turns the sound on" in visitor.messages
    assert "Sound is on" in visitor.do("press 1").messages


def test_it_does_not_claim_sound_at_volume_0(visit, built):
    assert visit(built(volume=0)).do("press 1").messages.startswith("The volume is 0.")


@pytest.mark.parametrize("latency_ms", [0, 200])
def test_the_chant_is_on_the_grid_with_its_words_and_the_led(visit, built, latency_ms):
    visitor = visit(built(tempo=132), before=f"outputLatency = {latency_ms / 1000}").start().ask()
    pressed_ms = visitor.now_ms
    visitor.do("press 1").ask()
    shown = visitor.tab.evaluate("world.shown")
    assert (
        next(ms for ms, text, _ in shown if "Seat 1 won" in text) - pressed_ms
        <= budgets.PAGE_ANSWER_MS
    )
    sounds = visitor.sounds()
    assert off_grid_ms(sounds, 60_000 / 132) < budgets.PAGE_RENDERED_BEAT_MS
    reveal = max(n for n, sound in enumerate(sounds) if sound["hertz"] > 0.9 * REVEAL_HERTZ)
    chant = sounds[reveal - 2 : reveal + 1]
    pitches = [WORD_HERTZ, WORD_HERTZ, REVEAL_HERTZ]
    assert [sound["hertz"] for sound in chant] == pytest.approx(pitches, rel=0.02)
    for sound, word in zip(chant, ("KEEP", "THE", "BEAT"), strict=True):
        seen_ms = next(ms for ms, text, _ in shown if ms > pressed_ms and word in text)
        lit_ms = next(ms for ms, _, lit in shown if lit and ms > sound["ms"] + latency_ms - 100)
        assert [seen_ms, lit_ms] == pytest.approx(
            [sound["ms"] + latency_ms] * 2, abs=budgets.PAGE_PICTURE_MS
        )


def test_a_short_stall_loses_no_beat_and_a_long_one_brings_no_burst(visit, built):
    visitor = visit(built(metronome_tempo=300)).do(METRONOME + "press play;wait 1s")
    for stall_ms in [90] * 10 + [1000]:
        visitor.tab.evaluate("ms => world.stall(ms)", stall_ms)
        visitor.wait(430)
    sounds = visitor.do("wait 1s").sounds()
    gaps = [round(b["ms"] - a["ms"]) for a, b in pairwise(sounds)]
    assert len(gaps) > 30
    assert [gap for gap in gaps if gap != 200] in ([1000], [1200])


def test_a_tapped_beat_lands_on_the_taps(visit, built):
    visitor = visit(built()).do(METRONOME + "press play" + ";wait .3s;press tie" * 6)
    last_tap_ms = visitor.now_ms - 200
    later = [s["ms"] for s in visitor.do("wait 2s").sounds() if s["ms"] > last_tap_ms + 250]
    assert later[:3] == pytest.approx(
        [last_tap_ms + 500 * n for n in (1, 2, 3)], abs=budgets.PAGE_TAP_TO_CLICK_MS
    )


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        ("delete globalThis.AudioContext", "No sound here"),
        ("AudioContext.prototype.resume = () => new Promise(() => {})", "No sound here"),
        (
            "Object.defineProperty(AudioContext.prototype, 'currentTime', {value: 0})",
            "turns the sound",
        ),
    ],
    ids=["missing", "never allowed", "its clock stands"],
)
def test_with_no_audio_play_goes_on(visit, built, fault, words):
    visitor = visit(built(), before=fault).start().ask().do("wait 10s;press 2")
    assert visitor.screen.startswith("14:46")
    assert visitor.ask().counts == [24, 26]
    assert words in visitor.messages


@pytest.mark.parametrize("dialog", ["Guide", "More"])
def test_a_metronome_counts_only_the_time_that_was_heard(visit, built, dialog):
    visitor = visit(built(metronome_timer=1)).do(METRONOME + "press play;wait 2s")
    for _ in range(3):
        visitor.tap(dialog).do("wait 5s").tap("Close")
    assert " 0:58 " in visitor.do("press 2").screen  # 2.6 s have been heard


def offset_of_taps(visitor, late_ms):
    """Of a pupil who taps a card of four beats, that long after each beat has been scheduled."""
    visitor.do("press 1;press play").until("TAP").wait(late_ms)
    for gap_ms in (2000, 1000, 1000):
        visitor.do(f"press 1;wait {gap_ms - 200}ms")
    with visitor.until("Listen", "2/6").tap("More").tab.expect_download() as download:
        visitor.tap("Download")
    (row,) = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    return int(row["offset_ms"])


def test_a_tap_is_timed_from_its_stamp_however_long_the_event_waited(visit, built):
    url = built(["h q q"] * 6, tempo=60, part_1="tap-it")
    assert offset_of_taps(visit(url), 90) == pytest.approx(90, abs=budgets.PAGE_PICTURE_MS)
    late = visit(url, before="world.lagMs = 90")
    assert offset_of_taps(late, 90) == pytest.approx(0, abs=budgets.PAGE_PICTURE_MS)


@pytest.mark.parametrize(("wobble_ms", "words"), [(0, "delay of 230 ms"), (90, "too uneven")])
def test_tapping_along_measures_a_bluetooth_speaker(visit, built, wobble_ms, words):
    visitor = visit(built(tempo=120)).tap("More").tap("Tap along")
    visitor.wait(750 - 50 + 230)
    for tap in range(8):
        visitor.tap("Tap along").wait(750 - 50 + wobble_ms * (-1) ** tap * 2)
    assert words in visitor.tab.inner_text("#calibration")
    visitor.open().start().ask().do("press 1").ask()
    shown = visitor.tab.evaluate("world.shown")
    seen_ms = max(ms for (_, old, _), (ms, new, _) in pairwise(shown) if "BEAT" in new != old)
    flip_ms = max(s["ms"] for s in visitor.sounds() if s["hertz"] > 0.9 * REVEAL_HERTZ)
    delay_ms = 0 if wobble_ms else 230
    assert seen_ms - flip_ms == pytest.approx(delay_ms, abs=budgets.PAGE_PICTURE_MS)
