"""Every budget for time, heap and names, with its reason. The tests and the benchmarks read these.

A test fails when its budget is passed. A benchmark only names the targets that are missed, and
docs/performance.md says why. Change a figure only along with its reason.
"""

# Time, in the emulated Pico's tests

WORST_BEAT_US = 2  # the grid is in whole microseconds, and so is the state machine
PLAIN_BEAT_US = 3_000  # by PWM, in a calm game: a period of the tone, and the loop's own delay
PRESS_TIMED_US = 1_000  # fine enough to score a tapped rhythm
TAP_OFFSET_MS = 2  # a tap and its beat are each kept in whole ms
TAP_TO_CLICK_US = 15_000  # a press takes 7 ms to tell from noise, and its time is kept in whole ms
SILENCED_US = 1_500_000  # from the start of a command, which is two beats at the usual tempo
CRASH_SILENCED_US = 2_000_000  # the longest timeline, when nothing is left to stop it
LONGEST_ANSWER_US = 2_000_000  # to a command. mpremote gives up at 10 s, and real flash is slower

# Heap and names, in the same tests

SMALLEST_HEAP_BYTES = 233_000  # a Pico's on MicroPython 1.29. Every other supported one is larger
LEAST_FREE_BYTES = 40_000  # of that, after a collection: room for a picture's garbage many times
LEAST_GAP_BYTES = 8_000  # in one piece: more than any file, module or table needs
LEAST_STACK_BYTES = 1_500  # a button's interrupt that finds too little is switched off
MOST_NAMES = 2_200  # of all the modes together. At 2,541, MicroPython asks for 15 KB in one piece
UNIX_HEAP_KB = (
    400  # a Pico's 240, but pointers are twice the size, and the simulated board is there too
)

# The targets of `make bench`

LED_FROM_BEAT_MS = 5  # the eye cannot tell that from the sound
DRIFT_PPM = 0.1  # far below the crystal's own error
DROPPED_BEATS = 0  # children flip by the beat
TONE_OVERRUN_MS = 1  # a save that stretched a tone would add tens of ms
PRESS_TO_SCREEN_MS = 60  # at the 95th percentile and 132 BPM, so that the answer feels immediate
LOADED_PRESS_TO_SCREEN_MS = 110  # the same under the other loads, which are extremes
WORD_FROM_BEAT_MS = 15  # either way. The word and its sound then seem to come together
BUSY_SHARE = 0.2  # of the processor's time. The rest is sleep, which spares the batteries
POWER_ON_MS = 1_000  # to the first screen, or it seems not to have started

# The web page, in its tests and in `make bench-web`

PAGE_BYTES = 1_700_000  # so that it can be mailed, and a whole class can load it at once
PAGE_START_MS = 1_500  # on a slow Chromebook
DESK_FORM_MS = 2_000  # the same, until the lesson's form shows
DESK_DECK_MS = 10_000  # and until a spreadsheet has been read
DESK_REPORT_MS = 2_000  # for 35 pupils over 40 lessons
PAGE_BEAT_MS = 1  # from the grid; under 1 ms, nobody hears it
PAGE_TOUCH_MS = 100  # to the screen, at the 95th percentile
PAGE_RENDERED_BEAT_MS = 0.3  # from the grid; a beat is found from its samples, so it is not exact
PAGE_ANSWER_MS = 32  # from a touch to its picture, in virtual time: two frames
PAGE_PICTURE_MS = 20  # from its sound, in virtual time: one frame, and a little more
PAGE_TAP_TO_CLICK_MS = 25  # the box's own figure, with part of a frame added
