"""One class for each of the format's statements."""

from .values import (
    BATTLEFIELD,
    STACK,
    AbilityKind,
    AnyTarget,
    Board,
    CardTypes,
    Choice,
    Clock,
    CostValue,
    CounterCount,
    Entering,
    Id,
    Keyword,
    LibraryEnd,
    Mana,
    MoveReason,
    Obj,
    Position,
    PowerToughness,
    Printing,
    PtValue,
    Reference,
    Restriction,
    SpecialAction,
    StackChoice,
    StepName,
    Time,
    UnknownRestriction,
    Zone,
    frozen,
    objects_in,
)


@frozen
class Statement:
    def references(self) -> tuple[Reference, ...]:
        """The objects that it refers to, without the one that it creates."""
        return ()


@frozen
class New(Statement):
    id: Id


@frozen
class ObjectEvent(Statement):
    object: Obj

    def references(self) -> tuple[Reference, ...]:
        return (self.object,)


@frozen
class PlayerEvent(Statement):
    player: str


def _present(*ids: Id | None) -> tuple[Id, ...]:
    return tuple(filter(None, ids))


# Structure


@frozen
class Deck(Statement):
    player: str
    name: str | None
    unknown: bool


@frozen
class DeckEntry(Statement):
    board: Board
    count: int
    name: str | None
    src: tuple[str, ...]


@frozen
class Pregame(Statement): ...


@frozen
class Turn(Statement):
    number: int
    player: str


@frozen
class Step(Statement):
    step: StepName


@frozen
class Extension(Statement):
    name: str
    args: tuple[str | int | Keyword, ...]


# Keyframes and stack snapshots


@frozen
class Keyframe(Statement): ...


@frozen
class KeyframePlayer(Statement):
    player: str
    life: int
    poison: int
    library: int
    counters: tuple[CounterCount, ...]
    clock: Time | None


@frozen
class RoundClock(Statement):
    time: Time


@frozen
class KeyframeEffect(Statement):
    id: Id
    of: Obj
    text: str | None
    controller: str

    def references(self) -> tuple[Reference, ...]:
        return self.id, self.of


@frozen
class KeyframeObject(Statement):
    object: Obj
    zone: Zone
    player: str | None
    face: str | None
    types: CardTypes | None
    pt: PtValue | None
    tapped: bool
    attached: Id | None
    with_: Id | None
    adventure: str | None
    companion: bool
    goaded: tuple[str, ...]
    counters: tuple[CounterCount, ...]
    position: Position | None
    emblem: str | None

    def references(self) -> tuple[Reference, ...]:
        return self.object, *_present(self.attached, self.with_)

    @property
    def id(self) -> Id:
        return self.object.id


@frozen
class Stack(Statement): ...


@frozen
class StackSpell(Statement):
    object: Obj
    face: str | None
    fused: bool
    controller: str
    choices: tuple[StackChoice, ...]

    def references(self) -> tuple[Reference, ...]:
        return self.object, *objects_in(*self.choices)

    @property
    def id(self) -> Id:
        return self.object.id


@frozen
class StackAbility(Statement):
    id: Id
    kind: AbilityKind
    of: Obj
    text: str | None
    controller: str
    choices: tuple[StackChoice, ...]

    def references(self) -> tuple[Reference, ...]:
        return self.id, self.of, *objects_in(*self.choices)


# New objects


@frozen
class NewCard(New):
    name: str | None
    owner: str
    zone: Zone
    position: Position | None
    entering: Entering
    print: Printing | None
    src: tuple[str, ...]

    def references(self) -> tuple[Reference, ...]:
        return objects_in(self.entering.attacking)


@frozen
class NewHidden(New):
    owner: str
    zone: Zone
    position: Position | None


@frozen
class NewToken(New):
    name: str | None
    owner: str
    zone: Zone
    entering: Entering
    src: tuple[str, ...]

    def references(self) -> tuple[Reference, ...]:
        return objects_in(self.entering.attacking)


@frozen
class NewCopy(New):
    of: Obj
    name: str | None
    owner: str
    zone: Zone
    entering: Entering

    def references(self) -> tuple[Reference, ...]:
        return self.of, *objects_in(self.entering.attacking)


@frozen
class NewAbilityCopy(New):
    of: Id
    controller: str

    def references(self) -> tuple[Reference, ...]:
        return (self.of,)


@frozen
class NewAbility(New):
    kind: AbilityKind
    of: Obj
    text: str | None
    controller: str
    in_stack: bool
    from_: Id | None

    def references(self) -> tuple[Reference, ...]:
        return self.of, *_present(self.from_)


@frozen
class NewEffect(New):
    of: Obj
    text: str | None
    controller: str

    def references(self) -> tuple[Reference, ...]:
        return (self.of,)


@frozen
class NewEmblem(New):
    text: str | None
    owner: str


# Events about an object


@frozen
class Play(ObjectEvent):
    from_: Zone
    face: str | None
    tapped: bool
    types: CardTypes | None
    pt: PowerToughness | None

    @property
    def to(self) -> Zone:
        return BATTLEFIELD

    @property
    def entering(self) -> Entering:
        return Entering(self.face, self.tapped, None, self.types, self.pt)


@frozen
class Cast(ObjectEvent):
    from_: Zone
    face: str | None
    fused: bool

    @property
    def to(self) -> Zone:
        return STACK

    @property
    def entering(self) -> Entering:
        return Entering(self.face)


@frozen
class Move(ObjectEvent):
    from_: Zone
    to: Zone
    as_: MoveReason | None
    position: LibraryEnd | None
    nth: int | None  # the N of `top N`
    random: bool  # `bottom ?`
    entering: Entering
    with_: Id | None

    def references(self) -> tuple[Reference, ...]:
        return self.object, *objects_in(self.entering.attacking), *_present(self.with_)


@frozen
class Choose(ObjectEvent):
    choice: Choice

    def references(self) -> tuple[Reference, ...]:
        return self.object, *objects_in(self.choice)


@frozen
class Target(ObjectEvent):
    target: AnyTarget
    amount: int | None

    def references(self) -> tuple[Reference, ...]:
        return self.object, *objects_in(self.target)


@frozen
class Cost(ObjectEvent):
    old: CostValue
    new: CostValue


@frozen
class Counters(ObjectEvent):
    kind: str
    old: int
    new: int


@frozen
class Pt(ObjectEvent):
    old: PtValue
    new: PtValue


@frozen
class Types(ObjectEvent):
    old: CardTypes
    new: CardTypes


@frozen
class Damage(ObjectEvent):
    to: AnyTarget
    amount: int
    prevented: bool

    def references(self) -> tuple[Reference, ...]:
        return self.object, *objects_in(self.to)


@frozen
class Attack(ObjectEvent):
    target: AnyTarget

    def references(self) -> tuple[Reference, ...]:
        return self.object, *objects_in(self.target)


@frozen
class Block(ObjectEvent):
    attacker: Obj

    def references(self) -> tuple[Reference, ...]:
        return self.object, self.attacker


@frozen
class Attach(ObjectEvent):
    to: Obj

    def references(self) -> tuple[Reference, ...]:
        return self.object, self.to


@frozen
class BecomeCopy(ObjectEvent):
    of: Obj

    def references(self) -> tuple[Reference, ...]:
        return self.object, self.of


@frozen
class Control(ObjectEvent):
    player: str


@frozen
class Look(ObjectEvent):
    player: str


@frozen
class EndGoad(ObjectEvent):
    player: str


@frozen
class Special(ObjectEvent):
    action: SpecialAction


@frozen
class Identify(ObjectEvent):
    name: str | None
    print: Printing | None
    src: tuple[str, ...]


@frozen
class Tap(ObjectEvent): ...


@frozen
class Untap(ObjectEvent): ...


@frozen
class Unattach(ObjectEvent): ...


@frozen
class Reveal(ObjectEvent): ...


@frozen
class Transform(ObjectEvent): ...


@frozen
class Goad(ObjectEvent): ...


@frozen
class Resolve(ObjectEvent): ...


@frozen
class Fizzle(ObjectEvent): ...


@frozen
class Countered(ObjectEvent): ...


@frozen
class Cease(ObjectEvent): ...


@frozen
class Untracked(ObjectEvent): ...


# Events about a player


@frozen
class Add(PlayerEvent):
    mana: Mana
    restriction: UnknownRestriction | Restriction | None


@frozen
class Pay(PlayerEvent):
    mana: Mana


@frozen
class LoseMana(PlayerEvent):
    mana: Mana


@frozen
class Life(PlayerEvent):
    old: int
    new: int


@frozen
class Poison(PlayerEvent):
    old: int
    new: int


@frozen
class PlayerCounters(PlayerEvent):
    kind: str
    old: int
    new: int


@frozen
class PlayerChoose(PlayerEvent):
    choice: Choice

    def references(self) -> tuple[Reference, ...]:
        return objects_in(self.choice)


@frozen
class ChooseFirst(PlayerEvent):
    first: str


@frozen
class Search(PlayerEvent):
    zone: Zone
    of: str | None


@frozen
class Roll(PlayerEvent):
    sides: int | None
    result: int


@frozen
class Priority(PlayerEvent):
    clock: tuple[Clock, ...] | None


@frozen
class Pass(PlayerEvent): ...


@frozen
class Mulligan(PlayerEvent): ...


@frozen
class Keep(PlayerEvent): ...


@frozen
class Shuffle(PlayerEvent): ...


@frozen
class Concede(PlayerEvent): ...


@frozen
class Lose(PlayerEvent): ...


@frozen
class Win(PlayerEvent): ...


# Events about the game


@frozen
class Incomplete(Statement):
    reason: str


@frozen
class GameDraw(Statement): ...


@frozen
class Day(Statement):
    """An event, or a keyframe entry."""


@frozen
class Night(Statement):
    """An event, or a keyframe entry."""


NewWithEntering = NewCard | NewToken | NewCopy
ZoneChange = Play | Cast | Move
Ending = Concede | Lose | Win | GameDraw

STATEMENTS: tuple[type[Statement], ...] = tuple(
    cls
    for cls in list(globals().values())
    if isinstance(cls, type) and issubclass(cls, Statement) and cls not in (Statement, New, ObjectEvent, PlayerEvent)
)
