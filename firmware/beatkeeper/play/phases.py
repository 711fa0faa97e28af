"""The phases of a game: how long each lasts, what sounds in it, and which comes next.

Play applies `following` when a beat passes. The timeline applies it again and again, to learn
what will sound if nobody presses. Nothing here changes the game.
"""

from .. import sounds
from ..hints import Any
from .match import PLAYING, Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ..settings import Settings

    class Playing(Protocol):
        """The `Game`, which this module cannot name, as that one imports it."""

        match: Match
        settings: Settings
        now_ms: int
        tune: sounds.Sound | None

        @property
        def kind(self) -> Any: ...


COUNT_IN = 0
CHOOSING = 1  # a card from the hand
CHANTING = 2
REVEALING = 3  # the beat of the chant's last word
FACE_UP = 4
WHO_TIED = 5
CONTESTED = 6  # several seats have claimed the cards at once
ANSWERING = 7  # when all answer, in place of FACE_UP
CHECKED = 8  # the box that deals shows whether the call was right
WAR = 9
PICKING_UP = 10

MARKING, RESEATING = 11, 12  # the game acts on these at once, so they have no screen

ORDER = 13  # the players move the real cards
DEAL, PAUSED, JUST_ENDED, STANDINGS = 14, 15, 16, 17
AT_REST = (ORDER, DEAL, PAUSED, JUST_ENDED, STANDINGS)  # silent, until somebody presses

READING_MS = 2_000  # however fast the tempo, news stays up this long
_NEXT_ROUND = -1  # stands for whichever phase `_next_round` gives when the time comes
_HURRIED_BEATS = 2


class Course:
    """How one phase runs. It ends on the first beat for which none of these holds it up."""

    then: int | None = None  # the next phase. With None, only a press ends this one
    beats = until_ms = 0
    awaited: list[int] | None = None  # at the ready pace, one of these seats must press

    news: sounds.Sound | None = None  # on its first beat
    sound: sounds.Sound | None = sounds.TICK  # on the others

    def __init__(self, phase: int, at_war: bool) -> None:
        self.phase, self.at_war = phase, at_war


def course_of(phase: int, game: "Playing", at_ms: int, before: Course | None = None) -> Course:
    """For that phase, if it begins at that time."""
    match, kind, settings = game.match, game.kind, game.settings
    ruling, war = match.ruling, match.referee.war
    # A war in which nothing is counted is known only from the phases before.
    carried = before is not None and before.at_war and phase in (CHOOSING, CHANTING, REVEALING)
    course = Course(phase, bool(war) or phase == WAR or carried)

    if phase == COUNT_IN:
        course.beats, course.sound = 3, sounds.COUNT_IN
        course.then = WAR if war and not match.revealed else _NEXT_ROUND
    elif phase == CHOOSING:
        course.beats, course.then = settings.thinking_beats, CHANTING
    elif phase == CHANTING:
        course.beats, course.then = len(chant_in(course, match)) - 1, REVEALING
        course.sound = sounds.WORD
    elif phase == REVEALING:
        course.beats, course.then, course.sound = 1, kind.after_flip, sounds.REVEAL
    elif phase == ANSWERING:
        course.beats, course.then = settings.answer_beats * kind.pages - 1, MARKING
    elif phase == MARKING:
        course.news = sounds.HURRY
    elif phase == CHECKED:
        wrong = kind.verdict.wrong
        course.then = PAUSED if kind.deserted and match.stage == PLAYING else after_ruling(game)
        course.beats, course.until_ms = 1, at_ms + (2 * READING_MS if wrong else READING_MS // 2)
        course.news = sounds.WRONG if wrong else sounds.TAKEN
    elif phase == WAR:
        course.beats, course.until_ms = kind.war_beats(match, settings), at_ms + READING_MS
        course.news = sounds.WAR
        if ruling and ruling.takers:  # too few cards have decided it
            course.then = _taking_the_pot(match)
        else:
            course.then = _NEXT_ROUND
            _await(course, settings, war.fighters if war else match.seats)
    elif phase == PICKING_UP:
        course.beats, course.then = kind.pickup_beats(match, settings), _NEXT_ROUND
        course.news = game.tune
        if ruling and ruling.out:
            course.news, course.until_ms = sounds.OUT, at_ms + 2 * READING_MS
        if not kind.question:  # while undone calls are asked again, no cards move
            takers = ruling.takers if ruling else match.seats
            _await(course, settings, [seat for seat in takers if seat in match.referee.players])
    elif phase in AT_REST or phase == RESEATING:
        course.sound = None
    return course


def following(course: Course, beat: int, game: "Playing", ahead_ms: int) -> tuple[Course, int]:
    """After that beat of that course comes another, `ahead_ms` from now. Which is it, and of what?

    Beats count from 1. A phase that a press began is at 0 until its first.
    """
    at_ms, then = game.now_ms + ahead_ms, course.then
    if then is None or beat < course.beats or at_ms < course.until_ms:
        return course, beat + 1
    if is_waiting(course, game.match, ahead_ms):
        return course, beat + 1
    if then == _NEXT_ROUND:
        then = _next_round(course, game, ahead_ms)
    return course_of(then, game, at_ms, course), 1


def sound_of(course: Course, beat: int, settings: "Settings") -> sounds.Sound | None:
    if beat == 1 and course.news:
        return course.news
    if course.phase == ANSWERING and beat > course.beats - _HURRIED_BEATS:
        return sounds.HURRY
    if not settings.chant or (course.sound is sounds.TICK and not settings.ticking):
        return None
    return course.sound


def after_ruling(game: "Playing") -> int:
    match, kind = game.match, game.kind
    if kind.order:
        return ORDER
    if match.ruling and match.ruling.war and not kind.question:
        return WAR
    return _taking_the_pot(match)


def is_waiting(course: Course, match: Match, ahead_ms: int = 0) -> bool:
    """For a seat to say that it is ready. Once time is up, there is no round to be ready for."""
    return bool(course.awaited) and bool(match.referee.war or not _time_is_up(match, ahead_ms))


def chant_in(course: Course, match: Match) -> list[str]:
    variant = match.rules.variant
    return variant.tie_chant if course.at_war else variant.chant


def _next_round(course: Course, game: "Playing", ahead_ms: int) -> int:
    match = game.match
    after_flip: int = game.kind.after_flip
    if match.stage != PLAYING:
        return JUST_ENDED
    if match.revealed:
        return after_flip
    promised = course.at_war or course.phase == COUNT_IN
    if match.referee.over or (not promised and _time_is_up(match, ahead_ms)):
        return JUST_ENDED
    if match.must_reseat():
        return RESEATING
    if not game.settings.chant:
        return after_flip
    return CHOOSING if match.rules.variant.hand else CHANTING


def _taking_the_pot(match: Match) -> int:
    return PICKING_UP if match.stage == PLAYING else JUST_ENDED


def _await(course: Course, settings: "Settings", seats: list[int]) -> None:
    if settings.pace == "ready" and settings.chant:
        course.awaited = seats


def _time_is_up(match: Match, ahead_ms: int) -> bool:
    left_ms = match.clock.left_ms
    return left_ms is not None and left_ms <= ahead_ms
