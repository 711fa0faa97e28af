import pytest

from beatkeeper.rules.games import Rules
from beatkeeper.rules.referee import Referee
from worked_rulings import WORKED_RULINGS


def referee_with(counts, game="war", **options):
    return Referee(Rules(game, **options), dict(enumerate(counts, 1)))


@pytest.mark.parametrize(("game", "everyone", "before", "calls", "after", "pot"), WORKED_RULINGS)
def test_worked_ruling(game, everyone, before, calls, after, pot):
    referee = referee_with(before, game, everyone_joins=everyone)
    for call in calls:
        ruling = referee.tie(call) if call[1:] else referee.win(call[0])
    assert list(referee.counts.values()) == after
    assert (ruling.pot, referee.pot, referee.rounds) == (pot, 0, 1)
    assert referee.wars == sum(len(call) > 1 for call in calls)
    assert referee.drawn == (len(calls) == 13)


def test_the_first_seats_get_the_spare_cards_and_a_rematch_moves_them_on():
    rules = Rules("time-war")
    assert rules.deal([1, 4, 6]) == {1: 17, 4: 17, 6: 16}
    assert rules.deal([1, 4, 6], first=1) == {1: 16, 4: 17, 6: 17}
    assert rules.deal([1, 4, 6], first=5) == {1: 17, 4: 16, 6: 17}
    assert Rules("time-war", equal_piles=True).deal([1, 4, 6]) == {1: 16, 4: 16, 6: 16}


def test_with_no_card_between_them_the_fighters_share_the_pot():
    referee = referee_with([48, 1, 1], "time-war")
    assert referee.tie([2, 3]).takers == [2, 3]
    assert referee.counts == {1: 47, 2: 2, 3: 1}
    assert not referee.over


def test_only_the_short_fighters_who_held_most_share():
    referee = referee_with([2, 2, 1, 47])
    assert referee.tie([1, 2, 3]).out == [3]
    assert referee.counts == {1: 3, 2: 3, 3: 0, 4: 46}


def test_a_short_fighter_drops_out_and_the_others_fight_on():
    referee = referee_with([25, 25, 2])
    referee.tie([1, 2, 3])
    assert (referee.contenders, referee.pot) == ([1, 2], 8)
    assert referee.win(2).out == [3]


def test_a_seat_with_no_card_left_does_not_join_for_everyone():
    referee = referee_with([25, 24, 1], "time-war", everyone_joins=True)
    referee.tie([1, 2])
    assert referee.contenders == [1, 2]


def test_a_draw_is_won_by_all_who_share_it_however_it_divides():
    referee = referee_with([2, 1, 1], "time-war")
    referee.tie([1, 2, 3])
    referee.tie([1, 2, 3])
    assert (referee.over, referee.leaders, referee.counts) == (True, [1, 2, 3], {1: 2, 2: 1, 3: 1})


@pytest.mark.parametrize(
    "call", [lambda r: r.win(3), lambda r: r.tie([1]), lambda r: r.tie([1, 3])]
)
def test_an_impossible_call_changes_nothing(call):
    referee = referee_with([26, 26, 0])
    with pytest.raises(ValueError, match="seat"):
        call(referee)
    assert (referee.counts, referee.wars) == ({1: 26, 2: 26, 3: 0}, 0)
