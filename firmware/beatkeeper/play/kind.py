"""What sets one kind of play apart from the others. Each kind has a row in `modes.KINDS`."""

from ..hints import Any, Fields, Rhythms
from ..rules.games import Rules
from ..settings import Settings
from . import phases
from .match import Match, Move

_CARDS_PER_BEAT, _MOST_EXTRA_BEATS = 3, 8


class Kind:
    """Its attributes are those of refereed play. Each kind overrides what differs."""

    name = "refereed"
    after_flip = phases.FACE_UP
    pictured = True  # its screens may have pictures of what to do with the cards
    players_set_the_pace = True  # when there is no chant
    tools: tuple[str, ...] = ("recount", "players", "by-number")  # modes, for the pause menu
    own_settings = ""  # the menu whose settings go there too
    ending = "standings"  # the mode that shows the result
    has_results = False
    level = 0  # of the built-in deck that it was given, if it is one of those
    box_seat = 0  # that the box itself plays
    verdict: Any = None  # on the last call, if the box knows the cards
    pressed: list[int] = []  # noqa: RUF012  # the seats whose answers wait to be marked

    def __init__(self, rules: Rules, rhythms: Rhythms, seed: int) -> None:
        """`rhythms` and `seed` are for a kind that deals."""

    # A round

    def turned_up(self) -> bool:
        """Says whether to save, so that a power cut does not have the cards flipped twice."""
        return True

    def best(self, match: Match, called: list[int]) -> list[int]:
        """The seats to rule for."""
        return called

    def ruled(self, match: Match, called: list[int]) -> None:
        """The counts have just moved."""

    def contested(self, match: Match) -> None:
        """The last call was only half of one, and the counts have gone back."""

    def war_beats(self, match: Match, settings: Settings) -> int:
        return max(settings.pickup_beats, match.rules.face_down + 1)

    def pickup_beats(self, match: Match, settings: Settings) -> int:
        """The setting is for one card from each seat. A war's pot takes longer to gather."""
        extra = match.ruling.pot - len(match.seats) if match.ruling and not self.question else 0
        return settings.pickup_beats + min(_MOST_EXTRA_BEATS, max(0, extra) // _CARDS_PER_BEAT)

    def played(self, match: Match) -> bool:
        """Whether a new deal would lose anything."""
        return bool(match.referee.rounds or match.referee.wars)

    # When the counts move with no round being played

    @property
    def question(self) -> Any:
        """The undone call that is to be made again, if there is one."""
        return None

    @property
    def order(self) -> Any:
        """How the players are to move the real cards before play goes on, if they have to."""
        return None

    def take_back(self, match: Match, move: Move) -> None:
        match.return_to(move.before)
        self.return_to(match, move.before.cards)

    def reseat(self, match: Match, newcomers: list[int]) -> None:
        match.reseat(newcomers)

    def refuses(self, newcomers: list[int]) -> str:
        """Why the players cannot be changed just now, if they cannot."""
        return ""

    def counted_afresh(self) -> None:
        """By a deal or a recount."""

    def resume(self, match: Match, after_a_pause: bool) -> None:
        """Any order has been carried out."""

    # The cards that the box holds, if it holds any

    def deal(self, match: Match) -> None:
        pass

    def cards(self) -> bytes:
        return b""

    def return_to(self, match: Match, cards: bytes) -> None:
        pass

    def saved_fields(self) -> Fields:
        """What it adds to a saved game. Its reader takes them back."""
        return {}

    def is_unrecorded(self, phase: int, edits: int) -> bool:
        """Whether its line in the results is due to be written."""
        return False

    # What it says on the screens that all kinds share: two lines with a | between, or nothing

    def deal_lines(self, again: str) -> str:
        """In place of how to deal real cards. `again` announces a later heat."""
        return ""

    def score_lines(self) -> str:
        """Beside the winner."""
        return ""
