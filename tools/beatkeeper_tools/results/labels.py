"""What the player's page knows about its results, and a box cannot. It keeps to MicroPython.

They are in the file `labels`, which the firmware never reads.

  `device`  tells apart two tablets that had the same link
  `class`   as the lesson's link has it
  `days`    [number, date] for each day of use: the results from that number on began then
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from beatkeeper.saves.storage import Store

    Labels = dict[str, Any]

LABELS = "labels"


def labels_in(store: "Store") -> "Labels":
    def checked(data: "Any") -> "Labels":
        days = [[int(number), str(date)] for number, date in data["days"]]
        return {"device": str(data["device"]), "class": str(data["class"]), "days": days}

    return store.load(LABELS, checked) or {"device": "", "class": "", "days": []}


def labels_of(number: int, labels: "Labels") -> dict[str, str]:
    """One game's, by column. A box's has no date, and nor has one from before there were labels."""
    dates = [date for first, date in labels["days"] if first <= number]
    if not dates:
        return {"device": labels["device"]}
    return {"date": dates[-1], "class": labels["class"], "device": labels["device"]}
