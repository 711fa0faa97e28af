"""For a child who cannot read: War from the panel's pixels and the sound, and the first deck."""

import random
import re

import pytest

from beatkeeper_dev.glyphs import read_art
from player import REVEAL_HERTZ

ART = {
    name: ["".join(".#"[dot] for dot in row) for row in rows]
    for name, rows in read_art("pictures.txt").items()
}
INVERTED = str.maketrans(".#", "#.")


def pictures_on(player):
    player.sim.finish_picture()
    rows = player.sim.panel.rows()
    return {
        name
        for name, art in ART.items()
        for look in (art, [row.translate(INVERTED) for row in art])
        for top in range(16, 37)
        for left in (0, 4, 108)
        if all(rows[top + y][left : left + 20] == row for y, row in enumerate(look))
    }


def changes(player, seconds):
    seen = []
    for _ in range(seconds * 10):
        now = pictures_on(player.do("wait .1s"))
        if now and now not in seen[-1:]:
            seen.append(now)
    return seen


@pytest.mark.sampled(5)
@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
@pytest.mark.parametrize("players", [2, 3, 6])
def test_each_step_of_a_round_and_of_a_war_has_its_picture(device, language, players):
    player = device(game="war", language=language).start(players)
    assert changes(player, 6) == [{"back"}, {"flip"}, {"press"}]
    assert changes(player.do("press 1"), 6) == [{"pick-up"}, {"back"}, {"flip"}, {"press"}]
    player.do("press tie" + ";press 1;press 2;press tie" * (players > 2))
    assert changes(player, 7) == [{"down", "flip"}, {"down"}, {"flip"}, {"press"}]


@pytest.mark.parametrize("seed", [1, 4])
def test_a_whole_game_is_followed_with_real_cards(device, seed):
    chance = random.Random(seed)
    cards = chance.sample([2, 3, 4, 5] * 3, 12)
    piles, table, up, wars = {1: cards[:6], 2: cards[6:]}, [], {}, 0
    player, before = device(game="war", deck_size=12, tempo=200).start(), set()

    def lay():
        laid = {seat: pile.pop(0) for seat, pile in piles.items() if pile}
        table.extend(laid.values())
        return laid

    while (now := pictures_on(player.do("wait .05s"))) != {"cup"}:
        assert player.now_us < 300e6
        if now == before:
            continue
        before = now
        if now == {"down"}:
            lay()
        elif now == {"flip"}:
            assert player.sounds()[-1].hertz == REVEAL_HERTZ
            up = lay()
        elif now == {"press"}:
            winner, wars = max(up, key=up.get), wars + (up[1] == up[2])
            player.do("press tie" if up[1] == up[2] else f"press {winner}")
        elif now == {"pick-up"}:
            piles[winner] += chance.sample(table, len(table))
            table.clear()
            assert player.counts == [len(piles[1]), len(piles[2])]
    assert wars
    assert sorted(player.counts) == [0, 12]
    assert len(piles[player.counts.index(0) + 1]) < 2


@pytest.mark.parametrize("drill", ["Which is longer?", "Tap it"])
def test_the_first_deck_has_single_notes_and_suits_the_drills(device, drill):
    player = device(deck="first", all_answer=True).start(6).until("Longest?")
    assert all(re.fullmatch("[whqe]r?", card) for card in player.cards.values())
    cards = player.cards
    assert player.do("wait 1s;power-cycle;press play").until("Longest?").cards == cards
    player = device(deck="first").do("press 1;hold tie 1s").choose(drill).do("press play;wait 1s")
    assert re.search(r"1/\d+", player.screen)


def test_the_other_games_keep_their_large_counts(device):
    assert changes(device().start(), 6) == []
