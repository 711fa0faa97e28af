"""A game, played with no screen, no board and no buttons."""

from beatkeeper import sounds
from beatkeeper.play import phases
from beatkeeper.play.game import Game
from beatkeeper.play.match import OVER, Plan
from beatkeeper.play.refereed import Refereed
from beatkeeper.rules.games import Rules


def started(name="time-war", minutes=0):
    game = Game(Plan(Rules(name), [1, 2], 0, minutes, 0, True), Refereed())
    game.start()
    return game


def until_face_up(game):
    passed = []
    while game.phase != phases.FACE_UP:
        passed.append(game.phase)
        game.go_on()
    return passed


def test_the_phases_of_a_round_with_a_war():
    game, flip = started("time-war-hand"), [phases.CHOOSING, phases.CHANTING, phases.REVEALING]
    assert until_face_up(game) == [phases.COUNT_IN, *flip]
    game.call([1, 2])
    assert (until_face_up(game), game.chant[-1]) == ([phases.WAR, *flip], "NOW")
    game.call([2])
    assert until_face_up(game) == [phases.PICKING_UP, *flip]
    assert (game.referee.counts, game.news) == ({1: 20, 2: 30}, [sounds.WAR, sounds.TAKEN])


def test_it_keeps_its_own_time():
    game = started(minutes=2)
    game.tick(61_000)
    assert game.news == [sounds.WARNING]
    game.pause()
    game.tick(9_000_000)
    assert game.left_ms == 59_000
    game.resume()
    game.tick(59_000)
    game.go_on()
    assert (game.stage, game.phase) == (OVER, phases.JUST_ENDED)


def test_it_knows_where_the_real_cards_lie_after_an_undo():
    game = started()
    game.call([1])
    until_face_up(game)
    game.undo()
    game.call([2])
    assert game.orders.gifts == [(1, 2, 2)]
    assert until_face_up(game) == [phases.HANDING_OVER]
    assert game.orders is None
