"""Players, objects and zones."""

from collections import OrderedDict, defaultdict
from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from .. import record as r
from .library import Library
from .waivers import read_waivers

MANA_TYPES: tuple[r.ManaType, ...] = get_args(r.ManaType)

Sort = Literal["card", "hidden", "token", "copy", "ability", "effect", "emblem"]  # the word after `new`


@dataclass(eq=False, slots=True)
class Player:
    life: int = 0
    poison: int = 0
    counters: dict[str, int] = field(default_factory=dict)
    library: Library = field(default_factory=Library)
    hand: set[r.Id] = field(default_factory=set)
    pool: dict[r.ManaType, int] = field(default_factory=lambda: dict.fromkeys(MANA_TYPES, 0))


@dataclass(eq=False, slots=True)
class GameObject:
    id: r.Id
    sort: Sort
    owner: str
    controller: str
    zone: r.Zone | None = None  # None for an effect, and for an ability that is not on the stack
    ended: bool = False

    name: str | None = None
    name_is_unknown: bool = False  # written as `?`; an unidentified hidden card has no name at all
    own_name: tuple[str | None, bool] | None = None  # the two fields above, while it is a copy of something else
    awaits_identity: bool = False

    # Of an ability, an effect or an emblem
    kind: r.AbilityKind | None = None
    source: r.Id | None = None
    text: str | None = None

    face: str | None = None
    fused: bool = False
    tapped: bool = False
    types: r.CardTypes | None = None
    pt: r.PtValue | None = None
    counters: dict[str, int] = field(default_factory=dict)
    attached: r.Id | None = None
    adventure: str | None = None
    companion: bool = False
    goaded: dict[str, None] = field(default_factory=dict)  # by these players, in order
    position: r.Position | None = None  # only outside a library, where nothing shifts it
    link: tuple["GameObject", int] | None = None  # `with`: the other card, and its `moves` at the time
    moves: int = 0  # how often it has moved in a way that ends links to it

    # On the stack
    choices: list[r.StackChoice] = field(default_factory=list)  # with no names, as those may change
    has_inherited_targets: bool = False
    cost: r.CostValue | None = None
    resolving: bool = False

    def faces(self) -> tuple[str, str | None]:
        first, separator, second = (self.name or "").partition(" // ")
        return first, second if separator else None

    def linked_id(self) -> r.Id | None:
        return self.link[0].id if self.link and self.link[0].moves == self.link[1] else None


def without_name(choice: r.StackChoice) -> r.StackChoice:
    match choice:
        case r.ObjectChoice(chosen):
            return r.ObjectChoice(r.Obj(chosen.id))
        case r.TargetChoice(r.ObjectTarget(chosen), amount):
            return r.TargetChoice(r.ObjectTarget(r.Obj(chosen.id)), amount)
    return choice


class GameState:
    def __init__(self, game: r.Game) -> None:
        tags = {tag.name: tag.value for tag in game.tags}
        self.player_names = (tags["Player1"], tags["Player2"])
        self.waived, self.waiver_problems = read_waivers(game)
        # A faulty line may name a third player, and is still applied.
        self.players: defaultdict[str, Player] = defaultdict(Player)
        self.objects: dict[r.Id, GameObject] = {}  # ended ones too
        self.in_game: dict[r.Id, GameObject] = {}  # live, and neither abilities nor outside: a keyframe lists these
        self.companions: dict[r.Id, GameObject] = {}  # and these, which are outside
        self.stack: OrderedDict[r.Id, GameObject] = OrderedDict()  # bottom first
        self.day_night: Literal["day", "night"] | None = None

        self.last_id = 0
        self.sections = 0  # deck, pregame and turn lines so far
        self.turn = 0
        self.active_player: str | None = None
        self.step: r.StepName | None = None
        self.has_keyframe = False
        self.in_gap = False  # from an `incomplete` line to the next keyframe
        self.had_gap_this_turn = False
        self.ending: r.Line[r.Ending] | None = None

        # Kept by the numbered checks
        self.previous: r.Line[Any] | None = None
        self.in_entries = False  # the line in hand stands under a `keyframe` or `priority` line

    def players_with_mana(self) -> list[str]:
        return [name for name in self.player_names if any(self.players[name].pool.values())]

    def library_of(self, item: GameObject) -> Library:
        return self.players[item.owner].library

    def position_of(self, item: GameObject) -> r.Position | None:
        return self.library_of(item).positions.get(item.id) if item.zone == r.LIBRARY else item.position

    def set_position(self, item: GameObject, position: r.Position | None, line: int) -> None:
        """Records where a card is, without shifting the others."""
        if position and item.zone == r.LIBRARY:
            self.library_of(item).set_position(item.id, position, line)
        else:
            item.position = position

    def place(self, item: GameObject, zone: r.Zone | None) -> None:
        item.zone = zone
        if zone and zone.name == "library":
            self.library_of(item).cards.add(item.id)
        elif zone and zone.name == "hand":
            self.players[item.owner].hand.add(item.id)
        if zone and zone.name == "outside":
            if item.companion:
                self.companions[item.id] = item
        elif item.sort != "ability":
            self.in_game[item.id] = item

    def remove(self, item: GameObject) -> None:
        if item.zone and item.zone.name == "library":
            self.library_of(item).discard(item.id)
        elif item.zone and item.zone.name == "hand":
            self.players[item.owner].hand.discard(item.id)
        self.stack.pop(item.id, None)
        self.in_game.pop(item.id, None)
        self.companions.pop(item.id, None)
        item.resolving = False

    def end(self, item: GameObject) -> None:
        self.remove(item)
        item.ended = True

    def link_to(self, id: r.Id | None) -> tuple[GameObject, int] | None:
        other = self.objects.get(id) if id else None
        return (other, other.moves) if other else None
