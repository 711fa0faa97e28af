"""A game, played with no screen, no board and no buttons."""

from hypothesis import given
from hypothesis import strategies as st

from beatkeeper import sounds
from beatkeeper.play import phases
from beatkeeper.play.all_answer import AllAnswer
from beatkeeper.play.chant_only import ChantOnly
from beatkeeper.play.dealt import Dealt
from beatkeeper.play.game import Game
from beatkeeper.play.match import OVER
from beatkeeper.play.new_game import new_game
from beatkeeper.play.refereed import Refereed
from beatkeeper.setting_table import TABLE
from beatkeeper.settings import Settings

BEAT_MS = 750
KINDS = {
    Refereed: {},
    ChantOnly: {"counting": False},
    Dealt: {"device_deals": True},
    AllAnswer: {"all_answer": True},
}


def started(kind=Refereed, **chosen) -> Game:
    settings = Settings(TABLE)
    settings.adopt(KINDS[kind] | chosen)
    game = new_game(kind, settings, [], [1, 2], 0, seed=1)
    game.start()
    return game


def beat(game):
    """Returns its sound."""
    game.tick(BEAT_MS)
    game.on_beat()
    return phases.sound_of(game.course, game.beat, game.settings)


def until_face_up(game):
    passed = []
    while game.phase != phases.FACE_UP:
        passed.append(game.phase)
        beat(game)
    return list(dict.fromkeys(passed))


def test_the_phases_of_a_round_with_a_war():
    game, flip = started(game="time-war-hand"), [phases.CHOOSING, phases.CHANTING, phases.REVEALING]
    assert until_face_up(game) == [phases.COUNT_IN, *flip]
    game.call([1, 2])
    assert (beat(game), until_face_up(game)) == (sounds.WAR, [phases.WAR, *flip])
    game.call([2])
    assert (beat(game), until_face_up(game)) == (game.tune, [phases.PICKING_UP, *flip])
    assert game.match.referee.counts == {1: 20, 2: 30}


@given(
    st.sampled_from(list(KINDS)),
    st.fixed_dictionaries(
        {"chant": st.booleans(), "pace": st.sampled_from(["steady", "ready"])},
        optional={"time_limit": st.just(1), "deck_size": st.just(6)},
    ),
    st.lists(st.tuples(st.integers(1, 40), st.sampled_from([[1], [2], [1, 2]])), max_size=8),
)
def test_what_is_foretold_is_what_happens_and_asking_changes_nothing(kind, chosen, rounds):
    game = started(kind, **chosen)
    for beats, called in rounds:
        before = game.snapshot(), game.course, game.beat
        foretold = game.coming([BEAT_MS * (ahead + 1) for ahead in range(beats)], now_ms=0)
        assert (game.snapshot(), game.course, game.beat) == before
        for sound in foretold:
            edits, answering = game.edits, game.phase == phases.ANSWERING
            heard = beat(game)
            if answering and game.edits != edits:  # the marks could not be foreseen
                break
            assert heard is sound
        if game.phase == phases.FACE_UP:
            game.call(called)
        if game.course.awaited:
            game.ready()


def test_it_keeps_its_own_time():
    game = started(time_limit=2)
    assert (game.tick(59_000), game.tick(2_000)) == (False, True)
    game.pause()
    game.tick(9_000_000)
    assert game.match.clock.left_ms == 59_000
    game.resume()
    game.tick(59_000)
    until_face_up(game)  # a round that is counted in is played
    game.call([1])
    assert (game.match.stage, game.phase) == (OVER, phases.JUST_ENDED)


def test_it_knows_where_the_real_cards_lie_after_an_undo():
    game = started()
    game.call([1])
    until_face_up(game)
    game.undo()
    game.call([2])
    assert (game.phase, game.kind.order.cards, game.kind.order.taker) == (phases.ORDER, 2, 2)
    game.resume()
    assert (game.kind.order, until_face_up(game)) == (None, [phases.COUNT_IN])
