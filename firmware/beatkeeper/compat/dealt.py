"""What was released in `screens.dealt`, and the box no longer uses."""

from ..screens.play.dealt import RightOrWrongScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..screens.base import Navigator


class CheckedScreen(RightOrWrongScreen):
    """Makes the call itself. The box leaves that to the game."""

    def __init__(self, flow: "Navigator", called: list[int]) -> None:
        flow.device.game.call(called)  # type: ignore[union-attr]
        super().__init__(flow)
