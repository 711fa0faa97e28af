"""`beatkeeper backup`: a box's settings, config, deck, games and results, as one zip."""

from argparse import Namespace

from ..common.errors import UserError
from ..common.textfile import check_output
from ..install.backup_file import dated_path, write_backup
from ..install.box_data import saved_on
from ..install.connection import connect
from ..install.survey import Survey


def main(arguments: Namespace) -> int:
    if arguments.file:
        check_output(arguments.file)
    with connect(arguments.port) as pico:
        files = saved_on(pico, Survey(pico))
        if not files:
            raise UserError(f"the box at {pico.port} has saved nothing yet. Is it the right one?")
        path = arguments.file or dated_path(pico.unique_id())
        write_backup(path, files)
    print(f"Wrote the box's {len(files)} saved files to {path}")
    print("To put them on a box, use: beatkeeper restore FILE")
    return 0
