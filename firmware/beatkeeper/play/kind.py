"""What sets one kind of play apart from the others. Each kind has a row in `modes.KINDS`."""

from .. import sounds
from . import phases
from .history import Move
from .match import Match, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from ..rules.referee import Ruling
    from .history import History
    from .real_cards import RealCards

    class Table(Protocol):
        """All that a kind may ask of its game."""

        match: Match
        history: History
        real_cards: RealCards
        phase: int
        ruling: Ruling | None

        def turn_up(self) -> None: ...

        def rule(self, best: list[int]) -> Ruling: ...

        def end_if_due(self) -> None: ...

        def carry_out(self, ruling: Ruling) -> None: ...

        def announce(self, sound: sounds.Sound) -> None: ...

        def return_to(self, position: Position) -> None: ...


class Kind:
    """Its attributes are those of refereed play. Each kind overrides what differs."""

    name = "refereed"
    after_flip = phases.FACE_UP
    pot_sound: sounds.Sound | None = sounds.TAKEN
    holds_cards = False  # in place of the players
    tools: tuple[str, ...] = ("recount", "players", "by-number")  # modes, for the pause menu
    own_settings = ""  # the menu whose settings go there too
    ending = "standings"  # the mode that shows the result
    has_results = False
    fingerprint = level = 0  # of the deck that the box holds
    deck_is_gone = False
    box_seat = 0  # that the box itself plays

    # A round

    def turn_up(self, match: Match) -> None:
        if not match.revealed:
            match.revealed = True
            match.edits += 1  # or a power cut would have them flip twice

    def call(self, game: "Table", called: list[int]) -> None:
        raise NotImplementedError

    def contested(self) -> None:
        """The last call was only half of one."""

    def take_back(self, game: "Table", move: Move) -> None:
        game.return_to(move.before)
        game.real_cards.order = None

    def reseat(self, game: "Table", newcomers: list[int]) -> None:
        game.match.reseat(newcomers)

    def leaving(self, phase: int) -> None:
        """That phase has had its time."""

    def at_war(self, match: Match) -> bool:
        return match.referee.war is not None

    def played(self, match: Match) -> bool:
        """Whether a new deal would lose anything."""
        return bool(match.referee.rounds or match.referee.wars)

    # The cards that the box holds, if it holds any

    def deal(self, match: Match) -> None:
        pass

    def cards(self) -> bytes:
        return b""

    def return_to(self, match: Match, cards: bytes) -> None:
        pass

    # What it adds to a saved game

    def saved_fields(self) -> "dict[str, Any]":
        return {}

    def saved_bytes(self) -> bytes:
        return b""

    def load(self, fields: "dict[str, Any]", saved: bytes) -> bytes:
        """Takes its own bytes from the end of `saved`, and returns the rest."""
        return saved

    def unrecorded(self, game: "Table") -> bool:
        """Whether its line in the results is due to be written."""
        return False

    # What it says on the screens that all kinds share: two lines with a | between, or nothing

    def deal_lines(self, again: str) -> str:
        """In place of how to deal real cards. `again` announces a later heat."""
        return ""

    def score_lines(self) -> str:
        """Beside the winner."""
        return ""
