import random
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from beatkeeper.rules.dealer import Dealer, deal
from beatkeeper.rules.games import GAME_NAMES, Rules
from beatkeeper.rules.referee import Referee
from beatkeeper.rules.shuffler import Shuffler
from beatkeeper_tools.sim.hand_dealer import HandDealer

any_rules = st.builds(
    Rules,
    st.sampled_from(GAME_NAMES),
    st.integers(6, 60),
    st.integers(0, 5),
    st.sampled_from(["lose", "last-card"]),
    st.booleans(),
    st.booleans(),
)


@given(any_rules, st.integers(2, 6), st.integers(1, 8), st.integers(0, 9999))
def test_piles_plus_pot_always_equal_the_deck_and_the_referee_agrees(rules, players, kinds, seed):
    seats = list(range(1, players + 1))
    values = [card % kinds for card in range(rules.deck_size)]
    dealer = deal(rules, values, seats, random.Random(seed).shuffle)
    if rules.variant.hand:
        dealer = HandDealer(rules, values, dealer.piles, dealer.shuffle)
    referee = Referee(rules, rules.deal(seats))

    def every_card():
        return sorted(c for row in (dealer.piles, dealer.laid) for s in seats for c in row[s])

    deck = every_card()
    for _ in range(150):
        best = dealer.best(referee.contenders if referee.war else dealer.open_round())
        if best[1:]:
            dealer.fight(best)
            referee.tie(best)
        else:
            dealer.award(best)
            referee.win(best[0])
        assert every_card() == deck
        assert sum(referee.counts.values()) + referee.pot == len(deck)
        assert (dealer.counts, dealer.over) == (referee.counts, referee.over)
        if dealer.over:
            break


def test_a_pot_goes_under_the_pile_in_seat_order_as_laid():
    dealer = Dealer(Rules("war"), list(range(15)), {1: [5, 2, 3, 7], 2: [5, 4, 9, 8]})
    dealer.play_round()
    assert dealer.piles == {1: [7], 2: [8, 5, 2, 3, 5, 4, 9]}


def test_a_hand_reveals_its_best_and_lays_face_down_from_the_pile_until_that_is_empty():
    piles = {1: [1, 9, 2, 8, 11, 12], 2: [9, 3, 3, 3, 13, 13, 13, 13]}
    dealer = HandDealer(Rules("time-war-hand"), list(range(15)), piles)
    dealer.fight(dealer.best(dealer.open_round()))
    assert dealer.laid == {1: [9, 11, 12, 1, 8], 2: [9, 13, 13, 13, 3]}


def test_when_a_long_war_empties_a_hand_the_reveal_comes_from_the_pile():
    piles = {1: [5, 5, 5, 5, 9, 1], 2: [5, 5, 5, 5, 2, 14]}
    dealer = HandDealer(Rules("time-war-hand", face_down=0), list(range(15)), piles)
    dealer.play_round()
    assert (dealer.wars, dealer.counts) == (4, {1: 11, 2: 1})


def test_the_devices_shuffle_gives_every_order_alike():
    shuffler, orders = Shuffler(7), Counter()
    for _ in range(12_000):
        cards = [0, 1, 2, 3]
        shuffler.shuffle(cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 24
    assert all(400 < count < 600 for count in orders.values())  # 500, give or take 4.5 sigma
