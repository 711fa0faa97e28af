"""`beatkeeper uf2`: MicroPython and Beatkeeper as one file, to drag onto a Pico."""

from argparse import Namespace

from beatkeeper import __version__

from ..common.errors import UserError
from ..common.textfile import check_output, write_output
from ..install import last_block
from ..install.data_files import DATA
from ..install.provision import files_to_install, inputs_of
from ..install.uf2 import stock
from ..install.uf2.boards import BOARDS
from ..install.uf2.join import joined
from ..sim.folder import saved_box


def main(arguments: Namespace) -> int:
    out = arguments.out
    check_output(out, arguments.micropython, arguments.config, arguments.deck, arguments.data)
    if (out.parent / "INFO_UF2.TXT").exists():
        # The Pico would restart before the file had been closed and renamed.
        raise UserError(f"{out} is on the Pico's drive. Write it elsewhere, then drag it there.")
    saved = saved_box(arguments.data) if arguments.data else {}
    files = {f"{DATA}/{name}": contents for name, contents in saved.items()}
    files |= files_to_install(*inputs_of(arguments))
    image = arguments.micropython or stock.fetched(BOARDS[arguments.board])
    contents, found = joined(image, files)
    write_output(out, contents)
    board = BOARDS.get(found.board)
    title = f"a {board.title}" if board else f"the untried board '{found.board}'"
    print(f"Wrote {out}: Beatkeeper {__version__} and MicroPython {found.version}, for {title}.")
    print("Hold BOOTSEL while you plug the Pico in, then drag this file onto its drive.")
    print("It is for a NEW Pico. It replaces every file on the board, saved games and results too.")
    if saved:
        print(f"The box will start with the {len(saved)} saved files of {arguments.data}.")
    print("To upgrade a box and keep them, use: beatkeeper flash")
    if found.is_rp2350:
        print(last_block.WARNING)
    return 0
