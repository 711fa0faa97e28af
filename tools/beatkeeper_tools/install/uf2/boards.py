"""The boards, and the MicroPython image that is pinned for each."""

from typing import NamedTuple


class Board(NamedTuple):
    title: str
    image: str
    sha256: str


_PLAIN = Board(
    "Pico or Pico W",
    "RPI_PICO-20250415-v1.25.0.uf2",
    "e0c40eacf1afc550a6add74888c48bb981b28788a6d75a62a0e2444e997b9864",
)

# Each is named as its own image names itself, with a hyphen for the underscore.
# Before 1.26.0, an RP2350 never sleeps.
BOARDS = {
    "pico": _PLAIN,
    "pico-w": _PLAIN,  # its own has the radio's driver, which leaves too little memory
    "pico2": Board(
        "Pico 2",
        "RPI_PICO2-20250911-v1.26.1.uf2",
        "0616a3a4298a3c32c9092b71a431867dafcb4250f467245bcf2b6fe9704e4548",
    ),
    "pico2-w": Board(
        "Pico 2 W",
        "RPI_PICO2_W-20250911-v1.26.1.uf2",
        "ac3f6cc13ebeb07d1e7d27f3d3d61d8ff47bef3d636d41722087a5e72f809647",
    ),
}
