"""Chromium, made to misbehave as an iPad or an iPhone is known to."""

import pytest

pytestmark = pytest.mark.web

IPAD = """Object.defineProperties(navigator, {
    vendor: {value: 'Apple Computer, Inc.'}, maxTouchPoints: {value: 5}})"""
WAKE_LOCK = """globalThis.locks = new Set(); globalThis.refusing = false;
    Object.defineProperty(navigator, 'wakeLock', {value: {async request() {
        if (refusing) throw new DOMException('low battery', 'NotAllowedError');
        const lock = new EventTarget();
        lock.release = () => locks.delete(lock) && lock.dispatchEvent(new Event('release'));
        locks.add(lock);
        return lock }}})"""


def test_it_asks_to_be_heard_past_the_silent_switch(visit, built):
    visitor = visit(built(), before="navigator.audioSession = {type: 'auto'}").do("press 1")
    assert visitor.tab.evaluate("navigator.audioSession.type") == "playback"


def test_when_the_audio_clock_stands_after_a_lock_a_touch_brings_the_sound_back(visit, built):
    visitor = visit(built()).start().ask().hide()
    visitor.tab.evaluate(
        "void Object.defineProperty(world.tape, 'currentTime', {value: world.tape.currentTime})"
    )
    assert "Sound is on" not in visitor.do("wait 5s").hide(False).do("wait 1.5s").messages
    touched_ms = visitor.now_ms
    assert "Sound is on" in visitor.do("press play").ask().messages
    assert len([sound for sound in visitor.sounds() if sound["ms"] > touched_ms]) >= 3


def test_an_ipad_is_offered_the_home_screen_and_warned_of_its_short_memory(visit, built):
    ipad, other = visit(built(), before=IPAD), visit(built())
    for visitor in (ipad, other):
        assert visitor.tab.is_visible("#full-screen") == (visitor is other)
        more = visitor.tap("More").tab.inner_text("dialog[open]")
        assert ["Home Screen" in more, "seven days" in more] == [visitor is ipad] * 2


def test_a_sixth_finger_that_cancels_the_others_is_owned_up_to(visit, built):
    visitor = visit(built())
    visitor.fingers.down(1, 2, 3, 4, 5)
    visitor.wait(80)
    visitor.fingers.cancel()
    assert "five fingers" in visitor.do("wait 6s").messages
    assert visitor.do("press 6").faces == ["in"] * 6
    assert "five fingers" not in visitor.messages


def test_it_needs_no_import_map_and_no_form_to_close_a_dialog(visit, built, tmp_path):
    assert b"importmap" not in (tmp_path / built().rpartition("/")[2]).read_bytes()
    no_forms = "addEventListener('submit', event => event.preventDefault(), true)"
    visitor = visit(built(), before=no_forms).tap("Guide").tap("Close")
    assert visitor.do("press 1").faces[0] == "in"


def test_the_screen_is_kept_awake_until_the_box_itself_dims(visit, built):
    visitor = visit(built(), before=WAKE_LOCK).start().ask()
    assert visitor.tab.evaluate("locks.size") == 1
    assert visitor.hide().tab.evaluate("locks.size") == 0
    assert visitor.hide(False).do("wait .1s").tab.evaluate("locks.size") == 1
    assert visitor.do("wait 181s").tab.evaluate("locks.size") == 0


def test_a_wake_lock_that_was_refused_or_taken_back_is_asked_for_again(visit, built):
    visitor = visit(built(), before=WAKE_LOCK + ";refusing = true").do("press 1")
    assert visitor.tab.evaluate("refusing = false, locks.size") == 0
    assert visitor.do("press 2").tab.evaluate("locks.size") == 1
    visitor.tab.evaluate("locks.forEach(lock => lock.release())")
    assert visitor.do("press 3").tab.evaluate("locks.size") == 1
