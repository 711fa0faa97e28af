"""MicroPython runs this file at power-on."""

import gc
import sys

usual_path = sys.path[:]
# 6 KB for the alarm, in case it is memory that runs out. Clearing a list shrinks it at once, while
# anything that is left to the collector can be kept alive by a stale pointer.
reserve = [None] * 1_500
try:
    sys.modules.clear()  # of whatever boot.py imported
    sys.path[:] = ["/"]
    __import__("beatkeeper")
    sys.path[:] = [".frozen"]  # so that a stray time.py cannot stand in for MicroPython's own

    from beatkeeper.hardware.pico import PicoBoard
    from beatkeeper.loop.supervisor import Supervisor

    gc.collect()  # those imports leave more garbage than code
    board = PicoBoard()
    supervisor = Supervisor(board)  # global, so that the REPL can inspect it after Ctrl-C
    supervisor.step()
    reserve.clear()
    print("The beat is", "timed by hardware." if board.keeps_time else "played plainly, by PWM.")
    print("Beatkeeper is running." if supervisor.app else "Beatkeeper could not start.")
    supervisor.run()
except Exception as error:
    reserve.clear()
    sys.path[:] = ["/beatkeeper"]
    __import__("alarm").sound(error)
finally:
    sys.path[:] = usual_path
