"""What is known of one card."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from ..abilities import Effect, Output

FACE_SEPARATOR = " // "

Does = Literal[
    "less",  # takes generic mana off a cost
    "more",  # adds to a cost
    "other-cost",  # changes or replaces a cost in any other way
    "payment",  # replaces a payment of life or counters
    "any-type",  # lets mana be spent as another type
    "more-mana",
    "other-mana",
    "mana-ability",  # grants one
    "ability",  # grants one that is no mana ability
    "damage",  # prevents or changes it, or what follows from it
    # The rest are only ever read from a text, and never assumed of a card that is unknown.
    "life",  # changes a gain or loss of life
    "life-payment",
    "keeps-mana",  # replaces a loss of unspent mana
    "borrows",  # copies or steals other cards, so that their influences may serve anyone at any time
]


class Influence(NamedTuple):
    """Something that a card can do to other spells and abilities. Each default is the widest value."""

    does: Does
    whom: Literal["itself", "host", "you", "opponents", "everyone"] = "everyone"  # host: what it is attached to
    what: Literal["spells", "abilities", "both"] = "both"
    types: str = ""  # a spell must have one of these card types, such as "instant sorcery" or "noncreature"
    zone: Literal["any", "elsewhere"] = "any"  # that a spell is cast from; elsewhere is not hand or the command zone
    lasts: Literal["in play", "for good"] = "for good"  # in play: until the turn ends in which it was last there
    amount: int | None = None  # of "less"
    outputs: tuple[Output, ...] | None = None  # of "mana-ability"


class OwnCost(NamedTuple):
    """A way in which a spell's own text lets it be cast for something other than its printed cost."""

    does: Literal["adds", "repeats", "lessens", "replaces", "convoke", "delve", "improvise"]
    mana: str | None = None  # None for any amount
    name: str = ""  # the keyword, as a `choose cost` line gives it
    zone: Literal["any", "graveyard", "exile"] = "any"  # that it must be cast from


# Implementations are sent only these kinds of explanation. Each stands for the widest influences of its kind.
_INFLUENCES_OF_KIND: dict[str, tuple[Does, ...]] = {
    "production": ("mana-ability", "other-mana", "more-mana"),
    "spending": ("any-type",),
    "costs": ("other-cost", "payment", "less", "more"),
    "damage": ("damage",),
}
KINDS = (*_INFLUENCES_OF_KIND, "own-cost")
_KIND_OF = {does: kind for kind, all_does in _INFLUENCES_OF_KIND.items() for does in all_does} | {"life": "damage"}

ANYTHING = tuple(Influence(does) for all_does in _INFLUENCES_OF_KIND.values() for does in all_does)
ANY_COST = OwnCost("replaces")


class Face(NamedTuple):
    name: str
    mana_cost: str | None = None  # "" for a face that has no cost, and None where the facts lack the face
    types: str = ""  # the type line: "Legendary Creature — Human Soldier"
    pt: str = ""  # as printed: "2/1", "*/*"
    is_read: bool = True  # False if its text was not known; it could then say anything
    own_costs: tuple[OwnCost, ...] = ()
    influences: tuple[Influence, ...] = ()
    adds: tuple[Effect, ...] = ()  # what each mana ability does, or what an instant or sorcery does

    @property
    def is_spell(self) -> bool:
        """An instant or sorcery."""
        return "Instant" in self.types or "Sorcery" in self.types


@dataclass(frozen=True, slots=True)
class Card:
    name: str  # the whole name: "Fire // Ice"
    faces: tuple[Face, ...]  # one for each part of the name, front first

    def face(self, name: str | None = None) -> Face | None:
        """The face of that name, or the front face."""
        return next((face for face in self.faces if name in (None, face.name)), None)

    @property
    def is_complete(self) -> bool:
        return all(face.is_read for face in self.faces)

    @property
    def explains(self) -> frozenset[str]:
        if not self.is_complete:
            return frozenset(KINDS)
        kinds = {
            _KIND_OF.get(influence.does)
            for face in self.faces
            for influence in face.influences
            if (influence.does, influence.zone) != ("other-cost", "elsewhere")  # such a cast has no printed cost
        }
        has_own_cost = self._own_costs_from_hand() or any("{X}" in (face.mana_cost or "") for face in self.faces)
        return frozenset(filter(None, kinds | {"own-cost" if has_own_cost else None}))

    @property
    def costs_at_least_printed(self) -> bool:
        """Its own cost only adds to the printed one, as kicker and X do."""
        only_adds = all(cost.does in ("adds", "repeats") for cost in self._own_costs_from_hand())
        return self.is_complete and only_adds and "own-cost" in self.explains

    def _own_costs_from_hand(self) -> list[OwnCost]:
        return [cost for face in self.faces for cost in face.own_costs if cost.zone == "any"]


def with_kinds(face: Face, kinds: frozenset[str], costs_at_least_printed: bool) -> Face:
    """A face of which nothing finer is known than the kinds of explanation that its card can give."""
    from_hand = [OwnCost("adds") if costs_at_least_printed else ANY_COST] if "own-cost" in kinds else []
    return face._replace(
        is_read=True,
        own_costs=(*from_hand, ANY_COST._replace(zone="graveyard"), ANY_COST._replace(zone="exile")),
        influences=tuple(influence for influence in ANYTHING if _KIND_OF[influence.does] in kinds),
        adds=(),
    )
