"""The saved files on a board: keeping a backup of them, and putting others in their place."""

from pathlib import PurePosixPath

from mpremote.transport import TransportExecError

from beatkeeper.saves.layout import VOLUME, kind_of_file

from ..common.language import tr
from ..install.backup_file import belongs_in_a_backup
from ..install.data_files import DATA
from .pico import BoxError, Pico
from .survey import Survey

_NEW, _OLD = f"{DATA}.new", f"{DATA}.old"
_BLOCK = 4096


def saved_on(pico: Pico, survey: Survey) -> dict[str, bytes]:
    """By name."""
    paths = [path for path, size in survey.inside(DATA).items() if size is not None]
    files = contents_of(pico, [path for path in paths if belongs_in_a_backup(_name(path))])
    return {_name(path): contents for path, contents in files.items()}


def to_back_up(pico: Pico) -> dict[str, bytes]:
    if files := saved_on(pico, Survey(pico)):
        return files
    raise BoxError(tr("this box has saved nothing yet. Is it the right one?"))


def contents_of(pico: Pico, paths: list[str]) -> dict[str, bytes]:
    """A file that has lost a block of the flash costs only itself."""
    files = {}
    for path in paths:
        try:
            files[path] = pico.contents(path)
        except (TransportExecError, OSError) as error:
            if isinstance(error, OSError) and not isinstance(error.__context__, TransportExecError):
                raise
            pico.operator.warn(tr("the board cannot read its {}.", path))
    return files


def keep_backup(pico: Pico, files: dict[str, bytes]) -> None:
    if files:
        pico.operator.keep(pico.unique_id(), files)


def put_saved(pico: Pico, survey: Survey, name: str, contents: bytes) -> None:
    """The old file stays whole until the new one is."""
    path = f"{DATA}/{name}"
    if not pico.transport.fs_exists(DATA):
        pico.transport.fs_mkdir(DATA)
    pico.transport.fs_writefile(f"{path}.tmp", contents)
    survey.require_whole(f"{path}.tmp", contents)
    pico.transport.exec(f"os.rename('{path}.tmp', '{path}')")


def replace_saved(pico: Pico, survey: Survey, files: dict[str, bytes]) -> None:
    """A whole new folder takes the place of the old, so no power cut can mix the two."""
    transport = pico.transport
    if DATA not in survey.root:
        transport.fs_mkdir(DATA)
    for left_over in {_NEW, _OLD} & survey.root.keys():
        _clear_away(pico, survey, left_over)
    _make_room(pico, survey, sum(len(contents) + _BLOCK for contents in files.values()))
    transport.fs_mkdir(_NEW)
    for name, contents in files.items():
        path = f"{_NEW}/{name}"
        transport.fs_writefile(path, contents)
        survey.require_whole(path, contents)
    transport.exec(f"os.rename({DATA!r}, {_OLD!r}); os.rename({_NEW!r}, {DATA!r})")
    _clear_away(pico, survey, _OLD)


def _make_room(pico: Pico, survey: Survey, wanted: int) -> None:
    """Two school years do not fit side by side. The caller has kept a backup of this one."""
    if pico.transport.eval("os.statvfs('/')[3]") * _BLOCK < wanted + 8 * _BLOCK:
        for path in survey.listing(DATA):
            if kind_of_file(_name(path)) == VOLUME:
                pico.transport.fs_rmfile(path)


def _clear_away(pico: Pico, survey: Survey, folder: str) -> None:
    """Whatever is no saved file, such as the log of a crash, goes back among those."""
    for path, size in survey.listing(folder).items():
        if size is not None and belongs_in_a_backup(_name(path)):
            pico.transport.fs_rmfile(path)
        else:
            pico.transport.exec(f"os.rename({path!r}, {f'{DATA}/{_name(path)}'!r})")
    pico.transport.fs_rmdir(folder)


def _name(path: str) -> str:
    return PurePosixPath(path).name
