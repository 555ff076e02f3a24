"""The state of a game that is being written. Each change to it writes its line."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mtgr_conformance.roles.viewer.frames import Frame
from mtgr_tools.records import PLAYERS, Card, appearance_of, quoted

from .cards import face_of
from .mana import Announcement, Cost, spelled, without

LIBRARY = 50
EVENT_DEPTH = 2


class Line(NamedTuple):
    text: str
    frame: Frame | None = None  # what a replay must show just after it


@dataclass(eq=False)
class Use:
    """One cast of a spell, or one activation or triggering of an ability."""

    id: str
    subject: str  # how its own lines begin
    heading: str  # how its stack entry begins
    player: str
    announcements: tuple[Announcement, ...] = ()
    target: str | None = None
    costs: list[Cost] = field(default_factory=list)  # empty if nothing changes its cost
    paid: str = ""

    @property
    def as_cost(self) -> str:
        return f"cost:{self.id}"


@dataclass(eq=False)
class Piece:
    """A card."""

    id: str
    name: str
    owner: str
    zone: str
    attached: str | None = None
    tapped: bool = False
    pump: tuple[int, int] = (0, 0)
    counters: dict[str, int] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.id} {quoted(self.name)}"

    @property
    def pt(self) -> str:
        printed = face_of(self.name).pt.split("/")
        grown = self.counters.get("+1/+1", 0)
        return "/".join(str(int(base) + grown + change) for base, change in zip(printed, self.pump, strict=True))

    @property
    def appearance(self) -> str:
        if self.zone != "battlefield":
            return ""
        types, _, printed_pt = appearance_of(face_of(self.name)).partition(" pt ")
        return f"{types} pt {self.pt}" if printed_pt else types

    def keyframe_entry(self) -> str:
        parts = [
            f"{self} {self.zone}",
            self.owner if self.zone not in ("exile", "command") else None,
            self.appearance,
            "tapped" if self.tapped else None,
            f"attached {self.attached}" if self.attached else None,
            *(f'counters "{name}" {count}' for name, count in self.counters.items() if count),
        ]
        return " ".join(filter(None, parts))


class Table:
    def __init__(self, life: dict[str, int], rehearsed: Sequence[str] = ()) -> None:
        """`rehearsed` has the opening keyframe entry of every card that will be dealt."""
        self.lines: list[Line] = []
        self.pieces: list[Piece] = []
        self.opening_cards: list[Card] = []
        self.opening_entries: list[str] = []
        self.life = dict(life)
        self.lowest_life = dict(life)
        self.pools = dict.fromkeys(PLAYERS, "")
        self._rehearsed = rehearsed
        self._last_id = len(rehearsed)
        self._replayed: dict[str, dict[str, Any]] = {}

    def deal(
        self, name: str, owner: str, zone: str = "battlefield", attached: str | None = None, **counters: int
    ) -> Piece:
        """A card that has been there since the record began."""
        piece = Piece(f"#{len(self.pieces) + 1}", name, owner, zone, attached, counters=counters)
        self.pieces.append(piece)
        self.opening_cards.append(Card(name, zone, owner, piece.appearance))
        self.opening_entries.append(piece.keyframe_entry())
        return piece

    def write(
        self, statement: str, cause: str | None = None, depth: int = EVENT_DEPTH, frame: Frame | None = None
    ) -> None:
        self.lines.append(line(f"{statement} by {cause}" if cause else statement, depth)._replace(frame=frame))

    def cast(self, piece: Piece) -> Use:
        self.write(f"{piece} cast from {piece.zone}")
        piece.zone, self._replayed[piece.id] = "stack", {}
        return Use(piece.id, str(piece), f"{piece} controller {piece.owner}", piece.owner)

    def new_ability(self, kind: str, piece: Piece, text: str | None) -> Use:
        self._last_id += 1
        id = f"#{self._last_id}"
        heading = f"{id} {kind} of {piece} {quoted(text) if text else '?'} controller {piece.owner}"
        self.write(f"new ability {heading}" if kind == "mana" else f"new ability {heading} in stack")
        self._replayed[id] = {"source": piece.id}
        return Use(id, id, heading, piece.owner)

    def announce(self, use: Use) -> None:
        for announcement in use.announcements:
            self._replayed[use.id].setdefault("symbols", []).append(str(announcement))
            self.write(f"{use.subject} choose symbol {announcement}", frame=self._frame(use))

    def raise_cost(self, use: Use, tax: int, by: Piece) -> None:
        old = use.costs[-1]
        use.costs.append(old.plus(tax))
        self._replayed[use.id]["costs"] = [str(cost) for cost in use.costs]
        self.write(f"{use.subject} cost {old} -> {use.costs[-1]}", by.id, frame=self._frame(use))

    def add(self, use: Use, mana: str, restriction: str | None = None) -> None:
        self.pools[use.player] += mana
        added = {"player": use.player.strip('"'), "mana": spelled(mana), "restriction": restriction}
        self._replayed[use.id].setdefault("added", []).append(added)
        clause = f" restriction {quoted(restriction)}" if restriction else ""
        self.write(f"{use.player} add {spelled(mana)}{clause}", use.id, frame=self._frame(use))

    def pay(self, use: Use, mana: str) -> None:
        self.pools[use.player] = without(self.pools[use.player], mana)
        use.paid += mana
        self._replayed[use.id]["paid"] = spelled(use.paid)
        self.write(f"{use.player} pay {spelled(mana)}", use.as_cost, frame=self._frame(use))

    def empty_pools(self) -> None:
        for player, mana in self.pools.items():
            if mana:
                self.pools[player] = ""
                self.write(f"{player} lose-mana {spelled(mana)}", "rule:empty-pool", frame=self._frame(None))

    def pay_life(self, use: Use, amount: int) -> None:
        self._replayed[use.id]["life_paid"] = self._replayed[use.id].get("life_paid", 0) + amount
        self.change_life(use, use.player, -amount, use.as_cost)

    def damage(self, use: Use, dealer: Piece, player: str, amount: int) -> None:
        self.write(f"{dealer} damage {player} {amount}", use.id)
        self.change_life(use, player, -amount, use.id)

    def change_life(self, use: Use, player: str, change: int, cause: str) -> None:
        old = self.life[player]
        new = self.life[player] = old + change
        self.lowest_life[player] = min(new, self.lowest_life[player])
        self.write(f"{player} life {old} -> {new}", cause, frame=self._frame(use))

    def set_tapped(self, piece: Piece, tapped: bool, cause: str) -> None:
        piece.tapped = tapped
        self.write(f"{piece} {'tap' if tapped else 'untap'}", cause)

    def add_counters(self, piece: Piece, name: str, count: int, cause: str) -> None:
        old = piece.counters.get(name, 0)
        piece.counters[name] = old + count
        self.write(f'{piece} counters "{name}" {old} -> {old + count}', cause)

    def set_pump(self, piece: Piece, pump: tuple[int, int], cause: str) -> None:
        old, piece.pump = piece.pt, pump
        self.write(f"{piece} pt {old} -> {piece.pt}", cause)

    def move(self, piece: Piece, zone: str, cause: str, manner: str = "") -> None:
        statement = f"{piece} move {piece.zone} -> {zone}"
        piece.zone, piece.tapped, piece.pump = zone, False, (0, 0)
        self.write(" ".join(filter(None, (statement, manner, piece.appearance))), cause)

    def turn(self, number: int, active: str) -> None:
        entries = [*(piece.keyframe_entry() for piece in self.pieces), *self._rehearsed[len(self.pieces) :]]
        self.lines += turn_start(number, active, self.life, entries)

    def snapshot(self, stack: list[Use]) -> None:
        self.write("stack", depth=EVENT_DEPTH + 1)
        for use in reversed(stack):
            choices = [
                *(f"symbol {each}" for each in use.announcements),
                *([f"target {use.target}"] if use.target else []),
            ]
            self.write(" ".join([use.heading, *choices]), depth=EVENT_DEPTH + 2)

    def _frame(self, use: Use | None) -> dict[str, Any]:
        frame: dict[str, Any] = {
            "pools": {player.strip('"'): spelled(mana) for player, mana in self.pools.items()},
            "life": {player.strip('"'): life for player, life in self.life.items()},
        }
        return {**frame, "objects": {use.id: deepcopy(self._replayed[use.id])}} if use else frame


def line(statement: str, depth: int = EVENT_DEPTH) -> Line:
    return Line(f"0:00 {'  ' * depth}{statement}\n")


def turn_start(number: int, active: str, life: dict[str, int], entries: list[str]) -> list[Line]:
    players = [f"player {who} life {total} poison 0 library {LIBRARY}" for who, total in life.items()]
    return [line(f"turn {number} {active}", 0), line("keyframe", 1), *map(line, [*players, *entries])]
