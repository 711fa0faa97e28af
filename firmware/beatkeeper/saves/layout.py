"""What each saved file holds. To change a file, see "Saved files" in docs/architecture.md.

A file is the line `beatkeeper VERSION CRC32`, and then a JSON object that states its `kind`.
A deck or a dealt game adds a newline and its `cards`, as bytes, and the results their `lines`.
A file with no game holds `null`.

  settings  `settings`, those ever set; `stamps`, the installs already applied, by file; `part`, of
            the lesson, from 1; `closed`, the number of the last result of an earlier lesson; and,
            for a child alone, `best_streak` and `good_step`, at which one good set has been played
  config    `stamp`; `settings`; `pins`, those that were moved; `locked`; and, unless empty,
            `code`, the teacher's seats, `table`, its name as UTF-8 in base 64, and `class`, the id
            that the desk gave
  deck      `stamp`; `chosen`, the deck setting; `notes`, `cards`, their `crc`, `width` and
            `numbered`, as `PackedDeck` takes them; and its `metre`, if it states one
  game      the fields below
  previous  the same, for the game that UNDO would bring back
  answers   `seats`, those that are in when all answer; `asked`, which names the cards that were up.
            It is apart from the game, as it is saved at each press
  drill     what `saves.drill_file` describes, while one is being practised
  resultsN  `lines`, which `saves.results` describes. N counts up for ever
  device    `id`, which tells this box's results from another's; `handed_in`, the number of the last
            result that is closed; `fetched`, of the last that may be dropped; `earlier`, a last
            number and an id for each box that it was restored from. Only the host changes it

A volumeN has no such line. It holds older results files, packed as `saves.volumes` describes.
"""

from ..hints import Fields
from ..modes import KINDS

_GAME_KINDS = tuple(kind.name for kind in KINDS)
RESULTS, VOLUME = "results", "volume"

# Each file's newest version, its oldest that needs no migration, and the kinds that it may state.
FILES = {
    "settings": (3, 3, ("settings",)),
    "config": (3, 2, ("config",)),
    "deck": (4, 4, ("deck",)),
    "game": (6, 4, _GAME_KINDS),
    "previous": (6, 4, _GAME_KINDS),
    "answers": (2, 2, ("answers",)),
    "drill": (4, 4, ("drill",)),
    "device": (2, 2, ("device",)),
    RESULTS: (3, 2, (RESULTS,)),
}

INLINE_BYTES = 512  # littlefs needs an erase for each save of anything larger
MOVES_SAVED = 8  # for UNDO after a power cut, if they fit
CALLS_SAVED = 3  # of them, or already undone, even if they do not fit

# A game's fields, with the value that each has when it is left out. Flags are 0 or 1, a set of
# seats is a string such as "135", and lists go by the order of `seats`.
PLAN: Fields = {
    "game": "time-war",
    "size": 50,  # of the deck
    "down": 3,  # cards face down in a war
    "short": "last-card",
    "all": 0,  # everyone joins a war
    "even": 0,  # equal piles
    "first": 0,
    "limit": 15,  # minutes, or 0 for none
    "heats": 0,  # minutes in each, or 0 for none
    "ms": 0,  # on the clock
    "calls": 0,  # the score of a dealt game
    "right": 0,
    "seen": 0,  # undone calls, which will not score again
    "level": 0,  # of the built-in deck that is dealt, if it is one of those
    "no": 0,  # its number in the results, once it has one
    "box": 0,  # the seat that the box plays, against one player
    "won": [],  # by each of the six seats, in the games that this is a rematch of
}
POSITION: Fields = {
    "stage": 1,  # dealing, playing, heat over or over: 0 to 3
    "up": 0,  # cards are face up
    "seats": "",
    "next": "",  # the seats once players have joined and left; empty for no change
    "counts": [],  # a dealt game has these three in its cards
    "pot": 0,
    "spent": "",  # seats that have no cards, but are in until the round ends
    "war": "",  # how many cards each seat lays, or "-"
    "drawn": 0,
    "rounds": 0,
    "wars": 0,
    "heat": 1,
    "began": 0,  # the heat, in ms on the clock
    "wins": [],  # of heats; empty for none
}
# `moves`  the latest, oldest first. Each has those POSITION fields that were different before it,
#          `called` and `resets`. A call that follows straight on from another is only its seats
# `real`   where the real cards should lie, while the counts say otherwise: `owned` and `laid`, each
#          for the pot and seats 1 to 6, and `up`
# `undone` what is to be gone through again, with spaces between: a call as c:contenders:called, or
#          as w:contenders:called in a war, and a change of players as s:roster:newcomers
# `order`  the one that stands, as [round, cards, taker, back]
# `cards`  the deck's CRC32, in 4 bytes; a byte for the length of each seat's pile; one for what
#          each has laid; and then the order of the whole deck, by `card_order`; and, if all
#          answer, the bytes of their `Marks`


def kind_of_file(name: str) -> str:
    """Its key in FILES."""
    return name.rstrip("0123456789")


def require(condition: object) -> None:
    if not condition:
        raise ValueError("impossible contents")
