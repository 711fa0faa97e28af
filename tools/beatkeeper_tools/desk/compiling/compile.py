"""Runs in Pyodide while the desk is built, and swaps all that the desk imports for bytecode."""

import importlib
import importlib.util
import io
import marshal
import pkgutil
import sys
import zipfile

_DESK = "beatkeeper_tools.desk.in_page"
_IMPORTED_LATER = ("sim.simulator", "decks.excel", "decks.old_excel", "decks.open_document")
_WHOLLY_COMPILED = ("beatkeeper/", "chardet/")  # they import as they go
_NEVER_NEEDED = (
    *("email/", "http/", "multiprocessing/", "_pyrepl/", "unittest/", "xmlrpc/", "wsgiref/"),
    *("pydoc", "doctest", "pdb", "mailbox", "imaplib", "smtplib", "_pydecimal", "_pydatetime"),
)
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # the flags, and then a hash that is not read


def compiled() -> bytes:
    library = next(path for path in sys.path if path.endswith(".zip"))
    for module in pkgutil.iter_modules(importlib.import_module(_DESK).__path__):
        importlib.import_module(f"{_DESK}.{module.name}")
    for name in _IMPORTED_LATER:
        importlib.import_module(f"beatkeeper_tools.{name}")
    imported = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    raw = io.BytesIO()
    with zipfile.ZipFile(library) as sources, zipfile.ZipFile(raw, "w") as archive:
        for name in sources.namelist():
            contents, path = sources.read(name), f"{library}/{name}"
            if path in imported or (name.endswith(".py") and name.startswith(_WHOLLY_COMPILED)):
                code = compile(contents, path, "exec", dont_inherit=True, optimize=2)
                header = importlib.util.MAGIC_NUMBER + _UNCHECKED
                archive.writestr(zipfile.ZipInfo(name + "c"), header + marshal.dumps(code))
            elif not name.startswith(_NEVER_NEEDED):
                archive.writestr(zipfile.ZipInfo(name), contents)
    return raw.getvalue()
