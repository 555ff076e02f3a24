"""Looking a card up by name."""

from collections.abc import Iterable, Sequence

from .card import Card, Face
from .scryfall import ScryfallObject, is_card, read_card
from .table import built_in_card, built_in_rows


class CardFacts:
    """Given cards, over the built-in table. Neither is read until a card is asked for."""

    def __init__(self, cards: Iterable[ScryfallObject] = (), *, built_in: bool = True) -> None:
        self._uses_table = built_in
        self._given: dict[str, list[ScryfallObject]] = {}
        self._found: dict[str, Card] = {}
        for fields in filter(is_card, cards):
            self._given.setdefault(fields["name"], []).append(fields)

    def get(self, name: str) -> Card | None:
        """By its whole name, exactly as Scryfall spells it."""
        if name not in self._found and (card := self._read(name)):
            self._found[name] = card
        return self._found.get(name)

    def names(self) -> set[str]:
        return {*self._given, *(built_in_rows() if self._uses_table else ())}

    def _read(self, name: str) -> Card | None:
        known = built_in_card(name) if self._uses_table else None
        if name not in self._given:
            return known
        return _any_of([read_card(fields, known) for fields in self._given[name]])


def card_facts(cards: Iterable[ScryfallObject] = (), *, built_in: bool = True) -> CardFacts:
    """`cards` are Scryfall objects, each with its Oracle text or with `explains`."""
    return CardFacts(cards, built_in=built_in)


def _any_of(namesakes: Sequence[Card]) -> Card:
    """A few playtest and joke cards share a name with another card, and a record does not say which it means."""
    first = namesakes[0]
    return Card(first.name, tuple(_merged(face, [card.face(face.name) for card in namesakes]) for face in first.faces))


def _merged(face: Face, namesakes: Sequence[Face | None]) -> Face:
    for other in (other or Face(face.name, is_read=False) for other in namesakes if other != face):
        face = face._replace(
            mana_cost=face.mana_cost if face.mana_cost == other.mana_cost else None,
            is_read=face.is_read and other.is_read,
            own_costs=face.own_costs + other.own_costs,
            influences=face.influences + other.influences,
            adds=face.adds + other.adds,
        )
    return face
