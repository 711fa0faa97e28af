"""`beatkeeper restore`: puts a backup on a box."""

from argparse import Namespace

from ..box.connection import connect
from ..box.restoring import restore
from ..install.backup_file import read_backup


def main(arguments: Namespace) -> int:
    files = read_backup(arguments.file)
    with connect(arguments.port) as pico:
        restore(pico, files)
    print(f"The box now has the {len(files)} saved files of {arguments.file}, and is running.")
    return 0
