"""The one table of released paths that have moved, and the code that stands in for each."""

# By package: each released module, and the module that it is now. Any more after that hold the
# rest of its names. A released folder has none.
MOVED = {
    "beatkeeper": {
        "app": "loop.app compat.app",
        "beeper": "hardware.beeper compat.beeper",
        "board": "hardware.board",
        "buttons": "hardware.buttons compat.buttons",
        "config": "saves.config",
        "dealt_game": "play.dealt",
        "device": "state.device",
        "display": "loop.display loop.idle",
        "drivers": "",
        "drivers.oled": "hardware.oled",
        "drivers.pico": "hardware.pico",
        "error_screen": "loop.error_screen",
        "game": "play.game play.match play.clock play.history",
        "grid": "loop.grid",
        "pins": "hardware.pins",
        "saved_game": "compat.saved_game",
        "saver": "state.saver",
        "screens.call": "screens.play.call",
        "screens.chant": "screens.play.chant",
        "screens.dealt": "screens.play.dealt compat.dealt",
        "screens.extras": "",
        "screens.extras.about": "screens.tools.about",
        "screens.extras.deal": "screens.play.deal",
        "screens.extras.judge": "screens.tools.judge compat.judge",
        "screens.extras.labels": "screens.menus.labels compat.labels",
        "screens.extras.menu": "screens.menus.menu",
        "screens.extras.menus": "screens.menus.contents",
        "screens.extras.metronome": "screens.tools.metronome",
        "screens.extras.recount": "screens.tools.recount",
        "screens.extras.selftest": "screens.tools.selftest",
        "screens.extras.setup": "screens.play.setup",
        "screens.extras.tap_tempo": "screens.menus.tap_tempo",
        "screens.flow": "compat.flow",
        "screens.interlude": "screens.play.interlude screens.play.thinking screens.play.chant_only",
        "screens.pause": "screens.play.pause",
        "screens.screen": "screens.base",
        "screens.standings": "screens.play.standings",
        "screens.table": "screens.play.table screens.play.breaks",
        "screens.tie": "screens.play.tie screens.play.who_tied screens.play.table",
        "screens.war": "screens.play.war",
        "settings": "setting_values setting_table",
        "storage": "saves.storage",
        "supervisor": "loop.supervisor",
        "table_setup": "play.new_game compat.table_setup",
        "ticks": "hardware.ticks",
    },
    "beatkeeper_tools": {
        "build": "install.build",
        "card_text": "rhythms.card_text",
        "config_file": "install.config_file",
        "connection": "install.connection",
        "deck_file": "decks.deck_file",
        "deck_pdf": "printing.deck_pdf",
        "engrave": "printing.engrave",
        "errors": "common.errors",
        "ports": "install.ports",
        "provision": "install.provision",
        "script": "sim.script",
        "textfile": "common.textfile",
    },
}


def homes(released: str) -> list[str] | None:
    """Where that module's names are now, by their full paths. None if it has not moved."""
    package, _, path = released.partition(".")
    row = MOVED.get(package, {}).get(path)
    return None if row is None else [f"{package}.{home}" for home in row.split()]


def forwarder(released: str) -> str:
    """The source of a module to stand at that path."""
    lines = [f"from {home} import *" for home in reversed(homes(released) or [])]
    if released.startswith("beatkeeper.screens."):
        lines.append("import beatkeeper.compat.hooks")
    elif released in ("beatkeeper.app", "beatkeeper.device", "beatkeeper.supervisor"):
        lines.append("import beatkeeper.compat.beeper")  # each leads to a `Beeper`
    return "\n".join(lines)
