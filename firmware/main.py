"""MicroPython runs this file at power-on."""

import gc
import sys


def sound_the_alarm(error: Exception) -> None:
    """For a fault before the supervisor is up. It uses nothing of the package, which failed."""
    import json
    from time import sleep_ms

    from machine import PWM, Pin

    sys.print_exception(error)
    pins = {"buzzer": 16, "led": 17}
    try:
        with open("/beatkeeper_data/config") as config:
            pins.update(json.loads(config.read().split("\n")[1])["pins"])
    except Exception:
        pass
    try:
        import os

        if "beatkeeper_data" not in os.listdir("/"):
            os.mkdir("/beatkeeper_data")
        with open("/beatkeeper_data/crash.log", "w") as log:
            log.write("Beatkeeper could not start\n")
            sys.print_exception(error, log)
    except OSError:
        pass
    print("Beatkeeper could not start.")
    buzzer, led = PWM(Pin(pins["buzzer"]), freq=2000, duty_u16=0), Pin(pins["led"], Pin.OUT)
    half_blinks = 0
    try:
        while True:  # six beeps, and the light until someone comes
            half_blinks += 1
            led.value(half_blinks % 2)
            buzzer.duty_u16(half_blinks % 2 * 32768 if half_blinks < 12 else 0)
            sleep_ms(150)
    finally:
        buzzer.duty_u16(0)


usual_path = sys.path[:]
try:
    gc.threshold(80_000)  # packs the code at one end of the heap, and leaves the rest in one piece
    sys.modules.clear()  # of whatever boot.py imported
    sys.path[:] = ["/", ".frozen"]
    import beatkeeper

    sys.path[:] = [".frozen"]  # so that a stray time.py cannot stand in for MicroPython's own
    from beatkeeper.drivers.pico import PicoBoard
    from beatkeeper.supervisor import Supervisor

    supervisor = Supervisor(PicoBoard())  # global, so that the REPL can inspect it after Ctrl-C
    supervisor.step()
    gc.threshold(-1)  # from here on, the loop collects between the beats
    print("Beatkeeper", "is running." if supervisor.app else "could not start.")
    supervisor.run()
except Exception as error:
    sys.path[:] = [".frozen"]
    sound_the_alarm(error)
finally:
    sys.path[:] = usual_path
