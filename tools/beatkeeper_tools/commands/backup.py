"""`beatkeeper backup`: a box's settings, config, deck, games and results, as one zip."""

from argparse import Namespace

from ..box.box_data import to_back_up
from ..box.connection import connect, dated_path
from ..common.textfile import check_output
from ..install.backup_file import write_backup


def main(arguments: Namespace) -> int:
    if arguments.file:
        check_output(arguments.file)
    with connect(arguments.port) as pico:
        files = to_back_up(pico)
        path = arguments.file or dated_path(pico.unique_id())
        write_backup(path, files)
    print(f"Wrote the box's {len(files)} saved files to {path}")
    print("To put them on a box, use: beatkeeper restore FILE")
    return 0
