"""Downloads a board's MicroPython image, once, into the cache."""

from pathlib import Path

from ...common.cache import cache
from ...common.errors import UserError
from .boards import Board

SITE = "https://micropython.org/resources/firmware/"


class WrongChecksumError(UserError):
    pass


def fetched(board: Board) -> Path:
    import pooch  # slow to load, and --micropython does without it

    folder = cache()
    url = SITE + board.image
    pooch.get_logger().setLevel("WARNING")
    try:
        return Path(pooch.retrieve(url, f"sha256:{board.sha256}", board.image, folder))
    except OSError:
        if (copy := folder / board.image).exists():  # a good one would have been used
            raise WrongChecksumError(
                f"{copy} has the wrong SHA-256, and {url} cannot be downloaded. Replace that copy."
            ) from None
        raise UserError(
            f"cannot download {url}. Check the network, or put that file in {folder}."
        ) from None
    except ValueError:
        raise WrongChecksumError(
            f"{url} arrived with the wrong SHA-256. Try another network, or download "
            "MicroPython yourself and name it with --micropython."
        ) from None
