"""Typed statements. IDs keep their spelling ("#3"), mana is its letters ("GGC"), and `?` for a name or text is None."""

from collections.abc import Sequence
from dataclasses import dataclass
from types import EllipsisType
from typing import Any, Generic, NamedTuple, TypeVar

S = TypeVar("S", covariant=True)

Choice = tuple[Any, ...]  # its keyword, then its values: ("symbol", "{B/P}", "life"), ("target", "#4", None)
Position = tuple[str, int | None]  # ("top", 2); None for `bottom ?`
CounterCounts = tuple[tuple[str, int], ...]  # sorted by name


class Cause(NamedTuple):
    form: str  # id, cost, player, rule, source or ?
    value: str


# An ID within a statement, with the name written beside it. The name is None if an OBJ has none, and `...` where the
# grammar has a bare ID.
Mention = tuple[str, str | EllipsisType | None]


@dataclass(slots=True, eq=False)
class Parsed:
    """What lines of one shape have in common."""

    statement: Any
    cause: Cause | None
    replacements: Sequence[str]
    has_annotations: bool
    cause_forms: frozenset[str | None]  # what the statement allows; None stands for no cause
    mentions: list[Mention]  # all but the ID that it introduces
    players: Sequence[str]  # those that must be one of the two
    hypothetical: str | None  # a #h ID anywhere on the line
    plan: Any = None  # the checker's note of which rules apply

    @property
    def has_wrong_cause_form(self) -> bool:
        return (self.cause and self.cause.form) not in self.cause_forms

    @property
    def counter_names(self) -> list[str]:
        said = self.statement
        if isinstance(said, (PlayerEntry, ObjectEntry)):
            return [name for name, _ in said.counters]
        return [said.name] if isinstance(said, (Counters, PlayerCounters)) else []

    @property
    def has_face(self) -> bool:
        return getattr(getattr(self.statement, "appearance", self.statement), "face", None) is not None


class Line(Generic[S]):
    __slots__ = ("cause", "children", "mentions", "number", "parsed", "statement", "time")

    def __init__(
        self, number: int, time: str, parsed: Parsed, statement: S, cause: Cause | None, mentions: list[Mention]
    ) -> None:
        self.number = number
        self.time = time
        self.parsed = parsed
        self.statement = statement
        self.cause = cause
        self.mentions = mentions
        self.children: list[Line[Any]] = []  # only under keyframe, priority and stack lines


class Appearance(NamedTuple):
    face: str | None = None
    fused: bool = False
    tapped: bool = False
    types: str | None = None
    pt: str | None = None


# Structure


class Deck(NamedTuple): ...


class Pregame(NamedTuple): ...


class Turn(NamedTuple):
    number: int
    player: str


class Step(NamedTuple):
    name: str


class Keyframe(NamedTuple): ...


class Snapshot(NamedTuple): ...


class Extension(NamedTuple): ...


class Inert(NamedTuple):
    """Any statement that changes no state and has no check of its own."""


# New objects


class NewCard(NamedTuple):
    id: str
    sort: str  # card, hidden, token or copy
    name: str | None
    owner: str
    zone: str
    position: Position | None = None
    appearance: Appearance = Appearance()
    original: str | None = None


class NewAbility(NamedTuple):
    id: str
    kind: str
    source: str
    text: str | None
    controller: str
    on_stack: bool


class NewAbilityCopy(NamedTuple):
    id: str
    original: str
    controller: str


class NewEffect(NamedTuple):
    id: str
    source: str
    text: str | None
    controller: str


class NewEmblem(NamedTuple):
    id: str
    text: str | None
    owner: str


New = NewCard | NewAbility | NewAbilityCopy | NewEffect | NewEmblem
NEW = (NewCard, NewAbility, NewAbilityCopy, NewEffect, NewEmblem)

# Events about an object


class Move(NamedTuple):
    id: str
    verb: str  # play, cast or move
    origin: str
    destination: str
    appearance: Appearance
    reason: str | None = None
    position: Position | None = None
    link: str | None = None


class Choose(NamedTuple):
    id: str
    choice: Choice


class Target(NamedTuple):
    id: str
    choice: Choice


class CostChange(NamedTuple):
    id: str
    old: str
    new: str


class Tap(NamedTuple):
    id: str


class Untap(NamedTuple):
    id: str


class Attach(NamedTuple):
    id: str
    host: str | None = None


class Reveal(NamedTuple):
    id: str


class Transform(NamedTuple):
    id: str


class Goad(NamedTuple):
    id: str


class EndGoad(NamedTuple):
    id: str
    player: str


class Cease(NamedTuple):
    """`cease` or `untracked`."""

    id: str


class Resolve(NamedTuple):
    id: str


class Fizzle(NamedTuple):
    id: str


class Countered(NamedTuple):
    id: str


class BecomeCopy(NamedTuple):
    id: str
    original: str


class Control(NamedTuple):
    id: str
    player: str


class Counters(NamedTuple):
    id: str
    name: str
    old: int
    new: int


class PtChange(NamedTuple):
    id: str
    old: str
    new: str


class TypesChange(NamedTuple):
    id: str
    old: str
    new: str


class Damage(NamedTuple):
    id: str
    target: str  # an ID, or a player's name in its quotation marks
    amount: int
    prevented: bool


class Special(NamedTuple):
    id: str


class Identify(NamedTuple):
    id: str
    name: str | None


# Events about a player or the game


class Add(NamedTuple):
    player: str
    mana: str
    restriction: str | None  # "?" when the source does not report it


class Pay(NamedTuple):
    player: str
    mana: str


class LoseMana(NamedTuple):
    player: str
    mana: str


class Life(NamedTuple):
    player: str
    old: int
    new: int


class Poison(NamedTuple):
    player: str
    old: int
    new: int


class PlayerCounters(NamedTuple):
    player: str
    name: str
    old: int
    new: int


class PlayerChoose(NamedTuple):
    player: str
    choice: Choice


class Shuffle(NamedTuple):
    player: str


class Priority(NamedTuple): ...


class Pass(NamedTuple): ...


class Ending(NamedTuple):
    player: str | None  # None for a draw
    wins: bool = False


class Incomplete(NamedTuple): ...


class DayNight(NamedTuple):
    """An event, or a keyframe entry."""

    value: str


# Keyframe and stack entries


class PlayerEntry(NamedTuple):
    player: str
    life: int
    poison: int
    library: int
    counters: CounterCounts


class EffectEntry(NamedTuple):
    id: str
    source: str | None
    text: str | None
    controller: str


class ObjectEntry(NamedTuple):
    id: str
    name: str | None
    zone: str | None
    player: str | None
    face: str | None
    types: str | None
    pt: str | None
    tapped: bool
    attached: str | None
    link: str | None
    adventure: str | None
    companion: bool
    goaded: tuple[str, ...]
    counters: CounterCounts
    position: Position | None
    emblem: str | None


class StackEntry(NamedTuple):
    id: str
    name: str | None
    face: str | None
    fused: bool
    kind: str | None
    source: str | None
    text: str | None
    controller: str
    choices: tuple[Choice, ...]
