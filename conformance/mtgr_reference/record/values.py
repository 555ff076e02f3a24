"""The values that statements are made of."""

from dataclasses import dataclass
from typing import Literal, NewType, TypeVar, dataclass_transform

_T = TypeVar("_T")


@dataclass_transform(frozen_default=True)
def frozen(cls: type[_T]) -> type[_T]:
    return dataclass(frozen=True, slots=True)(cls)


Id = NewType("Id", str)  # as it is spelled: "#3", or "#h3" for a hypothetical object
Time = NewType("Time", int)  # in milliseconds

Unknown = Literal["?"]
ManaType = Literal["W", "U", "B", "R", "G", "C"]
Mana = tuple[ManaType, ...]
CostValue = tuple[str, ...]  # {2}{U} is ("2", "U")
Payment = Literal["life", "W", "U", "B", "R", "G", "C", "2"]
Color = Literal["white", "blue", "black", "red", "green"]
CardType = Literal["artifact", "battle", "creature", "enchantment", "kindred", "land", "planeswalker"]
CardTypes = tuple[CardType, ...] | Unknown
AbilityKind = Literal["activated", "triggered", "loyalty", "mana"]
ZoneName = Literal["library", "hand", "graveyard", "battlefield", "stack", "exile", "command", "ante", "outside"]
LibraryEnd = Literal["top", "bottom"]
MoveReason = Literal["draw", "discard", "sacrifice", "destroy", "mill"]
SpecialAction = Literal["companion", "suspend", "plot"]
Board = Literal["main", "side"]
Result = Literal["1-0", "0-1", "1/2-1/2", "*"]
StepName = Literal[
    "untap", "upkeep", "draw", "precombat-main", "beginning-of-combat", "declare-attackers", "declare-blockers",
    "combat-damage", "end-of-combat", "postcombat-main", "end", "cleanup",
]  # fmt: skip
RuleName = Literal[
    "opening-hand", "mulligan", "untap", "draw", "combat-damage", "cleanup", "sba", "empty-pool", "resolve", "fizzle",
    "no-choice", "intervening-if", "declare-attackers", "lore", "replacement-order", "duration", "delayed-trigger",
    "day-night",
]  # fmt: skip
SourceEvent = Literal["clock", "disconnect"]


@frozen
class Obj:
    """An ID, and the name written beside it."""

    id: Id
    name: str | None = None


Reference = Obj | Id  # a bare ID where the grammar allows no name


@frozen
class Zone:
    name: ZoneName
    label: str | None = None  # only for `outside`


LIBRARY = Zone("library")
HAND = Zone("hand")
GRAVEYARD = Zone("graveyard")
BATTLEFIELD = Zone("battlefield")
STACK = Zone("stack")
EXILE = Zone("exile")
COMMAND = Zone("command")
ANTE = Zone("ante")


@frozen
class Position:
    end: LibraryEnd
    n: int


@frozen
class PowerToughness:
    power: int
    toughness: int


PtValue = PowerToughness | Literal["none", "?"]


@frozen
class CounterCount:
    kind: str
    count: int


@frozen
class Printing:
    set: str
    number: str


@frozen
class Clock:
    player: str
    time: Time


@frozen
class Restriction:
    text: str


@frozen
class UnknownRestriction:
    """`restriction ?`: the mana may have one that the source does not report."""


@frozen
class Keyword:
    """An extension's argument that is a bare word."""

    keyword: str


@frozen
class PlayerTarget:
    player: str


@frozen
class ObjectTarget:
    object: Obj


AnyTarget = PlayerTarget | ObjectTarget


@frozen
class Entering:
    """How an object arrives in a zone."""

    face: str | None = None
    tapped: bool = False
    attacking: AnyTarget | None = None
    types: CardTypes | None = None
    pt: PowerToughness | None = None


# Choices


@frozen
class ModeChoice:
    text: str


@frozen
class CostChoice:
    text: str


@frozen
class OptionChoice:
    text: str


@frozen
class TypeChoice:
    text: str


@frozen
class NameChoice:
    name: str


@frozen
class XChoice:
    value: int


@frozen
class NumberChoice:
    value: int


@frozen
class SymbolChoice:
    symbol: str  # {B/P} is "B/P"
    payment: Payment


@frozen
class ColorChoice:
    color: Color


@frozen
class ObjectChoice:
    object: Obj


@frozen
class PlayerChoice:
    player: str


@frozen
class HiddenChoice: ...


@frozen
class TargetChoice:
    target: AnyTarget
    amount: int | None = None


Choice = (
    ModeChoice | CostChoice | OptionChoice | TypeChoice | NameChoice | XChoice | NumberChoice | SymbolChoice
    | ColorChoice | ObjectChoice | PlayerChoice | HiddenChoice
)  # fmt: skip
StackChoice = Choice | TargetChoice  # a stack entry lists choices and targets together


def objects_in(*values: StackChoice | AnyTarget | None) -> tuple[Obj, ...]:
    """The objects that these choices and targets name."""
    objects = []
    for value in values:
        chosen = value.target if isinstance(value, TargetChoice) else value
        if isinstance(chosen, (ObjectChoice, ObjectTarget)):
            objects.append(chosen.object)
    return tuple(objects)


# Causes


@frozen
class ObjectCause:
    id: Id


@frozen
class CostCause:
    id: Id


@frozen
class PlayerCause:
    player: str


@frozen
class RuleCause:
    rule: RuleName


@frozen
class SourceCause:
    source: SourceEvent


@frozen
class UnknownCause: ...


Cause = ObjectCause | CostCause | PlayerCause | RuleCause | SourceCause | UnknownCause
