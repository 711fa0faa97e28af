"""Reads a game that the box deals: which deck it has, and where each card is."""

from ..hints import Fields, Rhythms
from ..play.dealt import Dealt
from ..play.game import Game
from ..rules.decks import level_deck, pack_for
from ..rules.games import Rules, seats_in_a_word
from . import card_order
from .layout import require
from .reader import Reader, seats_in


class DealtReader(Reader):
    make_kind: type[Dealt]

    def kind(self, rules: Rules, fields: Fields, custom_deck: Rhythms | None) -> Dealt:
        fingerprint = int.from_bytes(self.data["cards"][:4], "big")
        rhythms = level_deck(fields["level"]) if fields["level"] else custom_deck or []
        kind = self.make_kind(rules, pack_for(rules, rhythms), self.seed)
        if custom_deck is None:
            kind.fingerprint, kind.deck_is_gone = fingerprint, True
        elif kind.fingerprint != fingerprint:
            kind = self.make_kind(rules, pack_for(rules, []), self.seed)
        require(kind.fingerprint == fingerprint and not rules.variant.hand)
        self._kind, self._cards = kind, kind.take_bytes(self.data["cards"])[4:]
        return kind

    def cards(self, rules: Rules, data: Fields, fields: Fields) -> bytes:
        seats = seats_in(fields["seats"])
        lengths = self._cards[: 2 * len(seats)]
        require(len(lengths) == 2 * len(seats) and sum(lengths) <= rules.deck_size)
        piles, laid = list(lengths[: len(seats)]), list(lengths[len(seats) :])
        require(all(down or not pile for pile, down in zip(piles, laid)))
        if fields["war"]:
            spent = [seat for seat, pile, down in zip(seats, piles, laid) if down and not pile]
            follows = {"counts": piles, "pot": sum(laid), "spent": seats_in_a_word(spent)}
        else:
            require(max(laid) == 1)
            follows = {"counts": [sum(both) for both in zip(piles, laid)], "pot": 0, "spent": ""}
        require(all(data.get(name, value) == value for name, value in follows.items()))
        fields.update(follows)
        order = card_order.unpack(self._cards[len(lengths) :], rules.deck_size)
        return bytes(lengths + order[: sum(lengths)])

    def finish(self, game: Game, fields: Fields) -> None:
        self._kind.take_fields(fields)


READER = DealtReader
