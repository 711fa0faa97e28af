import json
import math
import random

import pytest


@pytest.mark.slow
def test_war_lasts_as_long_as_the_published_figures_say(command):
    games = 2000
    odds = json.loads(command("odds", "--game", "war", "--games", games, "--seed", 1, "--json")[1])
    # Three standard errors. The lengths fall off exponentially, which gives the quantiles'.
    error = 3 * 365 / math.sqrt(games)
    assert 440 - error < odds["mean"] < 445 + error
    assert 330 - error < odds["median"] < 335 + error
    assert abs(odds["p95"] - 1160) < error * math.sqrt(0.95 / 0.05)


def test_our_deck_ties_about_one_round_in_eight(command):
    odds = json.loads(command("odds", "--games", 300, "--seed", 1, "--json")[1])
    assert 0.10 < odds["wars_per_round"] < 0.15


def test_the_options_reach_the_games(command):
    def odds(*options):
        return json.loads(command("odds", "--games", 40, "--seed", 1, "--json", *options)[1])

    usual = odds("--players", 3)
    assert usual == odds("--players", 3)
    for option in (
        "--face-down 0",
        "--short lose",
        "--everyone-joins",
        "--equal-piles",
        "--deck-size 9",
    ):
        assert odds("--players", 3, *option.split())["mean"] != usual["mean"]
    assert odds("--time-limit", 1)["within_limit"] < odds("--time-limit", 120)["within_limit"]


def test_the_histogram_holds_every_game(command):
    rows = command("odds", "--games", 50, "--seed", 1)[1].split("rounds\n")[-1].splitlines()
    assert sum(float(row.split()[1].rstrip("%")) for row in rows) == pytest.approx(100)


def test_games_that_do_not_end_are_counted_as_such(command, monkeypatch):
    monkeypatch.setattr("beatkeeper_tools.commands.odds.MOST_ROUNDS", 2)
    assert "unfinished at 2 rounds: 5" in command("odds", "--game", "war", "--games", 5)[1]


@pytest.mark.parametrize("arguments", ["--players 7", "--games 0", "--games 1e9", "--game snap"])
def test_bad_arguments(refusal, arguments):
    assert arguments.split()[0] in refusal("odds", *arguments.split())


def by_the_book(piles, face_down, short):
    """The rules again, written apart from the product's, and remembering every position."""
    seen, rounds = set(), 0
    while sum(map(bool, piles)) > 1:
        if repr(piles) in seen:
            return {"outcome": "endless", "winners": [], "rounds": rounds}
        seen.add(repr(piles))
        rounds += 1
        laid, fighters = [[] for _ in piles], [s for s, pile in enumerate(piles) if pile]

        def lay(seats, count, laid=laid):
            for seat in seats:
                laid[seat] += piles[seat][:count]
                del piles[seat][:count]

        lay(fighters, 1)
        while True:
            top = max(laid[seat][-1] for seat in fighters)
            fighters = [seat for seat in fighters if laid[seat][-1] == top]
            held = {seat: len(piles[seat]) for seat in fighters}
            if len(fighters) == 1 or not any(held.values()):
                break
            if short == "lose":
                lay([seat for seat in fighters if held[seat] <= face_down], face_down)
                able = [seat for seat in fighters if held[seat] > face_down]
                fighters = able or [seat for seat in fighters if held[seat] == max(held.values())]
                if len(able) < 2:
                    break
            lay(fighters, face_down + 1)
        if len(fighters) > 1 and not any(piles):
            return {"outcome": "draw", "winners": [s + 1 for s in fighters], "rounds": rounds}
        for place, card in enumerate(card for cards in laid for card in cards):
            piles[fighters[place % len(fighters)]].append(card)
    return {
        "outcome": "won",
        "winners": [s + 1 for s, p in enumerate(piles) if p],
        "rounds": rounds,
    }


@pytest.mark.slow
def test_playout_agrees_with_a_second_reading_of_the_rules(command, file):
    chance, outcomes = random.Random(1), set()
    for _ in range(250):
        top, face_down = chance.randint(2, 9), chance.randint(0, 3)
        short, seats = chance.choice(["lose", "last-card"]), range(chance.randint(2, 5))
        piles = [[chance.randint(2, top) for _ in range(chance.randint(1, 7))] for _ in seats]
        deal = file("\n".join(" ".join(map(str, pile)) for pile in piles))
        output = command("playout", deal, "--face-down", face_down, "--short", short, "--json")[1]
        assert json.loads(output) == by_the_book(piles, face_down, short)
        outcomes.add(json.loads(output)["outcome"])
    assert outcomes == {"won", "draw", "endless"}


def test_a_deal_as_people_type_it(command, file):
    typed = "# mine\r\nks, 10h,\t4\r\n\r\nK♦;3c;2\r\n".encode("utf-16")
    assert command("playout", file(typed))[1] == "Seat 1 wins after 1 round.\n"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("A K\nQ 1S", "line 2: '1S' is not a card"),
        ("A K", "2 piles"),
        ("A\n" * 7, "over 6"),
        ("A\n" + "2 " * 10_000, "10,000"),
    ],
    ids=range(4),
)
def test_a_bad_deal(refusal, file, text, words):
    assert words in refusal("playout", file(text))
