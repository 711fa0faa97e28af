"""Streams the buzzer to the sound card, a fixed moment behind the board, so the beat is even."""

import pygame

from .board import SimBoard
from .quiet import hushed
from .sound import RATE, sample_at, samples

CHUNK = RATE // 25  # samples: outlasts a frame of the window
_SLACK = RATE // 50  # chunks are asked for this unevenly
_LOST = RATE // 4
_EASING = 8


class Stream:
    def __init__(self, board: SimBoard) -> None:
        self._board = board
        self._next: int | None = None

    def chunk(self) -> bytes:
        # The board's own time can be a whole job ahead of this.
        wanted = sample_at(self._board.horizon_us) - CHUNK - _SLACK
        if self._next is None or abs(wanted - self._next) > _LOST:
            self._next = wanted
        # The card's clock is not the computer's. Ease it back, too gently to be heard.
        behind = wanted - self._next
        first = self._next + (behind - max(-_SLACK, min(_SLACK, behind))) // _EASING
        self._next = first + CHUNK
        return samples(self._board.tones, first, CHUNK)


class Speaker:
    """Uses the mixer's queue: pygame can deadlock on closing a device that calls into Python."""

    def __init__(self, board: SimBoard) -> None:
        self._stream = Stream(board)
        self._channel: pygame.mixer.Channel | None = None
        try:
            with hushed():
                pygame.mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
        except pygame.error:
            return
        self._channel = pygame.mixer.Channel(0)

    @property
    def present(self) -> bool:
        return self._channel is not None

    def feed(self) -> None:
        """Call once a frame."""
        if self._channel and not self._channel.get_queue():
            self._channel.queue(pygame.mixer.Sound(buffer=self._stream.chunk()))
