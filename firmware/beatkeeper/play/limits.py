"""How long a game may last, by the settings."""

from ..modes import chosen_kind
from ..rules.games import variant_named
from ..setting_table import AUTO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..settings import Settings
    from .game import Game

MATCH_MINUTES = 15  # a match of heats ends on time, so it cannot go without a limit


def heat_minutes(settings: "Settings") -> int:
    heats = settings.heats
    return heats if isinstance(heats, int) and chosen_kind(settings).counting else 0


def limit_minutes(settings: "Settings", game: "Game | None" = None) -> int:
    """For the next deal or, if one is given, for a game in play."""
    if isinstance(settings.time_limit, int):
        return settings.time_limit
    if game.heat_minutes if game else heat_minutes(settings):
        return MATCH_MINUTES
    variant = game.rules.variant if game else variant_named(settings.game)
    return variant.minutes if settings.time_limit == AUTO else 0
