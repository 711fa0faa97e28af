"""The worked rulings: game, everyone joins, counts before, calls, counts after, pot taken."""

WORKED_RULINGS = [
    ("war", False, [26, 26], [[1]], [27, 25], 2),
    ("war", False, [26, 26], [[1, 2], [2]], [23, 29], 6),
    ("time-war", False, [25, 25], [[1, 2], [1]], [30, 20], 10),
    ("time-war", False, [25, 25], [[1, 2], [1, 2], [1]], [34, 16], 18),
    ("time-war", False, [17, 17, 16], [[1, 3], [3]], [12, 16, 22], 11),
    ("time-war", True, [17, 17, 16], [[1, 3], [2]], [12, 27, 11], 15),
    ("war", False, [50, 2], [[1, 2]], [52, 0], 3),
    ("time-war", False, [47, 3], [[1, 2], [2]], [42, 8], 8),
    ("time-war", False, [49, 1], [[1, 2], [2]], [44, 6], 6),
    ("war", False, [49, 2, 1], [[2, 3]], [48, 4, 0], 4),
    ("war", False, [48, 2, 2], [[2, 3]], [47, 3, 2], 5),
    ("war", False, [26, 26], [[1, 2]] * 13, [26, 26], 52),
]
