"""Who sits where."""

from beatkeeper.rules.games import SEATS

from ..common.errors import UserError
from ..common.language import tr

Plan = list[list[str]]  # the ids of the pupils in each table's six seats; "" is an empty one
Seat = tuple[int, int]  # a table and one of its seats, each from 1

MOST_TABLES = 12
ALL_SEATS = [(table, seat) for table in range(1, MOST_TABLES + 1) for seat in SEATS]


def seated(pupils: list[str], tables: int) -> Plan:
    """In the order of the list, as evenly as can be."""
    if len(pupils) > tables * len(SEATS):
        needed = -(-len(pupils) // len(SEATS))
        fix = tr("Choose {} tables.", needed) if needed <= MOST_TABLES else tr("Split the class.")
        raise UserError(
            tr("{0} pupils do not fit, as a table has {1} seats. {2}", len(pupils), len(SEATS), fix)
        )
    each, extra = divmod(len(pupils), tables)
    seats = [(n + 1, seat) for n in range(tables) for seat in SEATS[: each + (n < extra)]]
    return plan_of(dict(zip(pupils, seats, strict=True)))


def seats_in(plan: Plan) -> dict[str, Seat]:
    """By pupil, in the order of the seats."""
    return {
        pupil: (table, seat)
        for table, pupils in enumerate(plan, 1)
        for seat, pupil in enumerate(pupils, 1)
        if pupil
    }


def plan_of(seats: dict[str, Seat]) -> Plan:
    plan = [[""] * len(SEATS) for _ in range(max((at[0] for at in seats.values()), default=0))]
    for pupil, (table, seat) in seats.items():
        plan[table - 1][seat - 1] = pupil
    return plan


def table_in(plan: Plan, table: int) -> list[str]:
    return plan[table - 1] if table <= len(plan) else [""] * len(SEATS)


def rearranged(plan: Plan, moves: dict[str, Seat]) -> Plan:
    """Whoever loses a seat to a pupil takes the one that was left, and has none if none was."""
    before = seats_in(plan)
    after = dict(moves)
    comer = {seat: pupil for pupil, seat in moves.items()}
    for pupil in [pupil for pupil in before if pupil not in moves]:
        seat: Seat | None = before[pupil]
        while seat in comer:
            seat = before.get(comer[seat])
        if seat:
            after[pupil] = seat
    return plan_of(after)
