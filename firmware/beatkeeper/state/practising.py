"""Starting a drill, listing it in the results, and leaving it."""

from ..practice.drill import Drill
from ..practice.record import ASKED
from ..rules.games import SEATS
from ..saves import results
from ..saves.drill_file import drill_file
from ..saves.storage import DRILL
from .device import Device


def start_drill(device: Device, name: str, given: bool = False) -> None:
    """The table's trouble carries over from the drill before."""
    before = device.table.drill
    leave_drill(device)
    device.table.shelve()
    device.table.drill = Drill(name, device.table.seats, given)
    if before:
        device.table.drill.trouble = before.trouble
    save_drill(device)


def leave_drill(device: Device) -> None:
    if device.table.drill:
        list_drill(device, device.table.drill)
        device.table.seats, device.table.drill = list(device.table.drill.seats), None
        save_drill(device)


def save_drill(device: Device) -> None:
    device.store.keep(DRILL, drill_file(device.table.drill))


def list_drill(device: Device, drill: Drill) -> None:
    """It is saved with its number first, so that no power cut can list it twice."""
    store, config = device.store, device.config
    pupils = [[seat] + drill.record.of(seat) for seat in SEATS if drill.record.of(seat)[ASKED]]
    if not pupils:
        return
    if not drill.number:
        drill.number = results.last_number(store, config) + 1
        store.write(DRILL, drill_file(drill))
        save_drill(device)  # or a save that is still waiting would take the number away again
    fields = {
        "game": drill.name,
        "deck": drill.deck,
        "over": int(drill.done in (0, drill.length)),
        "seconds": drill.seconds,
        "pupils": pupils,
    }
    file = results.with_line(store, drill.number, config, fields)
    if file:
        store.write(*file)
