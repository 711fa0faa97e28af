"""The emulator's own PIO, against the RP2040 datasheet's figures. No Beatkeeper is installed."""

from itertools import pairwise

import pytest

from beatkeeper_dev.emulator.pico import EmulatedPico
from beatkeeper_dev.scripts import follow
from emulated import repl

pytestmark = pytest.mark.pico

PROGRAMS = """
import rp2, time, array
from machine import Pin, mem32
LOW = rp2.PIO.OUT_LOW
@rp2.asm_pio(set_init=LOW)
def square():
    set(pins, 1)[3]
    set(pins, 0)[5]
@rp2.asm_pio(sideset_init=LOW)
def pulses():
    pull().side(0)
    mov(x, osr).side(0)
    label("high")
    jmp(x_dec, "high").side(1)[1]
@rp2.asm_pio(sideset_init=LOW)
def stepped_pulses():
    pull().side(0)
    mov(x, osr).side(0)
    label("high")
    nop().side(1)
    jmp(x_dec, "high").side(1)
@rp2.asm_pio(fifo_join=rp2.PIO.JOIN_TX)
def joined():
    pull()
def start(program, hertz, **pins):
    rp2.PIO(0).remove_program()
    program[1] = -1
    machine = rp2.StateMachine(0, program, hertz, **pins)
    machine.active(1)
    return machine
def level_after(machine, words):
    machine.active(0)
    for word in range(words):
        mem32[0x50200010] = word
    return machine.tx_fifo()
"""


@pytest.fixture(scope="module")
def pico(blank):
    with EmulatedPico(blank) as board:
        follow(board, "power-cycle")
        repl(board, f"exec({PROGRAMS!r})")
        yield board


def bursts_of(pico, line, millis):
    pico.bursts.clear()
    repl(pico, line)
    pico.run(millis)
    repl(pico, "m.active(0); m.exec('set(pins, 0)')")
    return pico.bursts


@pytest.mark.parametrize(("hertz", "divider"), [(10_000, 12_500), (30_000, 4166 + 170 / 256)])
def test_an_instruction_takes_one_divided_cycle_and_its_delay(pico, hertz, divider):
    (burst,) = bursts_of(pico, f"m = start(square, {hertz}, set_base=Pin(16))", 100)
    assert burst.hertz == pytest.approx(125e6 / divider / 10, rel=1e-6)


@pytest.mark.parametrize("program", ["pulses", "stepped_pulses"])
def test_a_count_down_lasts_the_same_whether_it_is_skipped_or_stepped(pico, program):
    line = f"m = start({program}, 1_000_000, sideset_base=Pin(16)); m.put(1234)"
    (burst,) = bursts_of(pico, line, 20)
    assert burst.end_us - burst.start_us == pytest.approx(2 * 1235, abs=0.01)
    assert not pico.buzzer_high, "a side-set takes effect although its instruction stalls"


def test_a_machine_that_is_stopped_in_a_count_down_holds_what_was_left(pico):
    line = "m = start(pulses, 10_000, sideset_base=Pin(16)); m.put(5000); time.sleep_ms(200)"
    repl(pico, f"{line}; m.active(0); m.exec(0xA0C1); m.exec(0x8020)")  # mov isr, x; push
    assert int(repl(pico, "m.get()")) == pytest.approx(4000, abs=10)


def test_joined_fifos_hold_eight_words_and_a_change_of_join_empties_them(pico):
    assert repl(pico, "m = start(pulses, 10_000); level_after(m, 9)") == "4"
    assert repl(pico, "m.restart(); m.tx_fifo()") == "4"
    assert repl(pico, "mem32[0x502010D0] = mem32[0x502010D0] = 1 << 31; m.tx_fifo()") == "0"
    assert repl(pico, "m = start(joined, 10_000); level_after(m, 9)") == "8"


def test_dma_feeds_it_through_an_erase(pico):
    pico.erase_ms = 400
    pico.erases_us.clear()
    feed = (
        "m = start(pulses, 2_000, sideset_base=Pin(17)); words = array.array('I', [20] * 40); "
        "d = rp2.DMA(); d.config(read=words, write=0x50200010, count=40, "
        "ctrl=d.pack_ctrl(inc_write=False, treq_sel=0), trigger=True); rp2.Flash().ioctl(6, 300)"
    )
    pico.flashes_us.clear()
    bursts_of(pico, feed, 600)
    assert pico.flashes_us[0] < pico.erases_us[0] + 22_000 < pico.flashes_us[-1] - 400_000
    assert [round(b - a, 2) for a, b in pairwise(pico.flashes_us)] == [22_000] * 39
