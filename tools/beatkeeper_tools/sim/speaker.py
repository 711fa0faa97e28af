"""Streams the buzzer to the sound card, a fixed moment behind the board, so the beat is even."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame
from pygame._sdl2 import audio, sdl2

from .board import Tone
from .sound import RATE, sample_at, samples

DELAY_US = 60_000  # longer than a frame of the window and a buffer of the card together
_SLIP_US = 45_000  # the card's clock is not the computer's


class Stream:
    def __init__(self, tones: list[Tone], clock_us: Callable[[], int]) -> None:
        self._tones = tones
        self._clock_us = clock_us
        self._next = 0

    def fill(self, _device: object, buffer: memoryview) -> None:
        wanted = sample_at(self._clock_us() - DELAY_US)
        if abs(wanted - self._next) > sample_at(_SLIP_US):
            self._next = wanted
        count = len(buffer) // 2
        buffer[:] = samples(self._tones, self._next, count)
        self._next += count


@contextmanager
def playing(tones: list[Tone], clock_us: Callable[[], int]) -> Iterator[bool]:
    """Yields whether there is a sound card."""
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        device = audio.AudioDevice(
            devicename=None,
            iscapture=False,
            frequency=RATE,
            audioformat=audio.AUDIO_S16,
            numchannels=1,
            chunksize=512,
            allowed_changes=0,
            callback=Stream(tones, clock_us).fill,
        )
    except (pygame.error, sdl2.error):
        yield False
        return
    try:
        device.pause(0)
        yield True
    finally:
        device.pause(1)
        device.close()
