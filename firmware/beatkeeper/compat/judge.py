"""What was released in `screens.extras.judge`, and the box no longer uses."""

from ..screens.base import Screen
from ..screens.tools.judge import first_screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screens.base import Navigator


def open_judge(flow: "Navigator", parent: Screen, in_game: bool) -> None:
    flow.show(first_screen(flow, parent, in_game))
