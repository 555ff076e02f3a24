"""Players, objects and zones."""

from collections import OrderedDict, defaultdict
from collections.abc import Sequence
from typing import Any

from ..syntax import statements as s
from ..syntax.tags import Tags
from .library import Library


class Player:
    def __init__(self) -> None:
        self.life = 0
        self.poison = 0
        self.counters: dict[str, int] = {}
        self.library = Library()
        self.empty_pool()

    def empty_pool(self) -> None:
        self.pool = dict.fromkeys("WUBRGC", 0)


class GameObject:
    """Defaults stand on the class, as a long game makes a great many abilities that use few of them."""

    live = True
    zone: str | None = None
    name: str | None = None
    name_is_unknown = False  # written as `?`; an unidentified hidden card has no name at all
    own_name: tuple[str | None, bool] | None = None  # the two fields above, while it is a copy of something else
    awaits_identity = False
    kind: str | None = None
    source: str | None = None
    text: str | None = None

    face: str | None = None
    fused = False
    tapped = False
    types: str | None = None
    pt: str | None = None
    attached: str | None = None
    link: tuple["GameObject", int] | None = None  # `with`: the other card, and its count of moves at the time
    moves = 0
    adventure: str | None = None
    companion = False
    goaded: tuple[str, ...] = ()
    position: s.Position | None = None  # only outside a library, where nothing shifts it

    inherited_targets = False
    cost: str | None = None
    resolving = False
    resolved_in_step: int | None = None  # for a spell that then went to the graveyard or exile

    def __init__(self, id: str, sort: str, owner: str) -> None:
        self.id = id
        self.sort = sort  # card, hidden, token, copy, ability, effect or emblem
        self.owner = owner
        self.controller = owner
        self.choices: list[s.Choice] = []
        self.counters: dict[str, int] = {}

    def faces(self) -> tuple[str, str | None]:
        first, separator, second = (self.name or "").partition(" // ")
        return first, second if separator else None

    def linked_id(self) -> str | None:
        return self.link[0].id if self.link and self.link[0].moves == self.link[1] else None


class Game:
    def __init__(self, tags: Tags, waived: set[str]) -> None:
        self.tags = tags
        self.waived = waived
        self.player_names = (tags["Player1"].value, tags["Player2"].value)
        # A faulty line may name a third player, and is still applied.
        self.players: defaultdict[str, Player] = defaultdict(Player)
        self.objects: dict[str, GameObject] = {}
        self.in_keyframes: dict[str, GameObject] = {}  # the live objects that end if a keyframe leaves them out
        self.companions: dict[str, GameObject] = {}  # those outside the game, which keyframes list too
        self.stack: OrderedDict[str, GameObject] = OrderedDict()  # bottom first
        self.day_night: str | None = None

        self.last_id = 0
        self.sections = 0
        self.turn = 0
        self.steps = 0
        self.has_keyframe = False
        self.incomplete = False  # since the last keyframe
        self.may_skip_turns = False
        self.ending: s.Line[s.Ending] | None = None
        self.previous: s.Line[Any] | None = None

    def pools_with_mana(self) -> Sequence[str]:
        if "mana" in self.waived:
            return ()
        return [name for name in self.player_names if any(self.players[name].pool.values())]

    def library_of(self, item: GameObject) -> Library:
        return self.players[item.owner].library

    def position_of(self, item: GameObject) -> s.Position | None:
        return self.library_of(item).position_of(item.id) if item.zone == "library" else item.position

    def place(self, item: GameObject, zone: str | None) -> None:
        item.zone = zone
        if zone == "library":
            self.library_of(item).cards.add(item.id)
        if zone and zone.startswith("outside"):
            if item.companion:
                self.companions[item.id] = item
        elif item.sort != "ability":
            self.in_keyframes[item.id] = item

    def set_position(self, item: GameObject, position: s.Position | None) -> None:
        """Record where a card is, without shifting the others."""
        item.position = position
        if item.zone == "library" and position and position[1] is not None:
            self.library_of(item).place(item.id, position[0], position[1])

    def remove(self, item: GameObject) -> None:
        if item.zone == "library":
            self.library_of(item).discard(item.id)
        self.stack.pop(item.id, None)
        self.in_keyframes.pop(item.id, None)
        self.companions.pop(item.id, None)
        item.resolving = False

    def end(self, item: GameObject) -> None:
        self.remove(item)
        item.live = False

    def link_to(self, id: str | None) -> tuple[GameObject, int] | None:
        other = self.objects.get(id) if id else None
        return (other, other.moves) if other else None
