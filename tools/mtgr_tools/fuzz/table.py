"""The state of a game that is being written. Each change to it writes its line."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from mtgr_tools.records import PLAYERS, Card, appearance_of, quoted

from .cards import face_of
from .game import EVENT_DEPTH, Line, Use
from .mana import spelled, without

LIBRARY = 50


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
        self.uses: list[Use] = []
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

    def write(self, use: Use | None, verb: str, statement: str, cause: str | None = None, **facts: Any) -> None:
        line = Line(verb, statement, cause, pools=dict(self.pools), **facts)
        self.lines.append(line)
        if use:
            use.lines.append(line)

    def cast(self, piece: Piece) -> Use:
        use = Use("spell", piece.id, str(piece), f"{piece} controller {piece.owner}", piece.owner)
        use.cast_from, piece.zone = piece.zone, "stack"
        self._begin(use, f"{piece} cast from {use.cast_from}")
        return use

    def new_ability(self, kind: str, piece: Piece, text: str | None) -> Use:
        self._last_id += 1
        id = f"#{self._last_id}"
        heading = f"{id} {kind} of {piece} {quoted(text) if text else '?'} controller {piece.owner}"
        use = Use(kind, id, id, heading, piece.owner, piece.id, text)
        self._begin(use, f"new ability {heading}" if kind == "mana" else f"new ability {heading} in stack")
        return use

    def _begin(self, use: Use, statement: str) -> None:
        self.uses.append(use)
        self._replayed[use.id] = {"source": use.source} if use.source else {}
        self.write(use, "begin", statement)

    def announce(self, use: Use) -> None:
        for announcement in use.announcements:
            self._replayed[use.id].setdefault("symbols", []).append(str(announcement))
            self.write(use, "choose", use.choice(announcement), frame=self._frame(use))

    def raise_cost(self, use: Use, tax: int, by: Piece) -> None:
        old = use.costs[-1]
        use.costs.append(old.plus(tax))
        self._replayed[use.id]["costs"] = [str(cost) for cost in use.costs]
        self.write(use, "cost", f"{use.subject} cost {old} -> {use.costs[-1]}", by.id, frame=self._frame(use))

    def add(self, use: Use, mana: str, restriction: str | None = None) -> None:
        self.pools[use.player] += mana
        added = {"player": use.player.strip('"'), "mana": spelled(mana), "restriction": restriction}
        self._replayed[use.id].setdefault("added", []).append(added)
        clause = f" restriction {quoted(restriction)}" if restriction else ""
        self._write_mana(use, "add", use.player, mana, use.id, clause)

    def pay(self, use: Use, mana: str) -> None:
        self.pools[use.player] = without(self.pools[use.player], mana)
        self._replayed[use.id]["paid"] = spelled("".join(line.mana for line in use.lines_with("pay")) + mana)
        self._write_mana(use, "pay", use.player, mana, use.as_cost)

    def empty_pools(self) -> None:
        for player, mana in self.pools.items():
            if mana:
                self.pools[player] = ""
                self._write_mana(None, "lose-mana", player, mana, "rule:empty-pool")

    def _write_mana(self, use: Use | None, verb: str, player: str, mana: str, cause: str, clause: str = "") -> None:
        statement = f"{player} {verb} {spelled(mana)}{clause}"
        self.write(use, verb, statement, cause, player=player, mana=mana, frame=self._frame(use))

    def pay_life(self, use: Use, amount: int) -> None:
        self._replayed[use.id]["life_paid"] = self._replayed[use.id].get("life_paid", 0) + amount
        self._change_life(use, "pay-life", use.player, -amount, use.as_cost)

    def damage(self, use: Use, dealer: Piece, player: str, amount: int) -> None:
        self.write(use, "damage", f"{dealer} damage {player} {amount}", use.id)
        self._change_life(use, "lose-life", player, -amount, use.id)

    def gain_life(self, use: Use, amount: int) -> None:
        self._change_life(use, "gain-life", use.player, amount, use.id)

    def _change_life(self, use: Use, verb: str, player: str, change: int, cause: str) -> None:
        old = self.life[player]
        new = self.life[player] = old + change
        self.lowest_life[player] = min(new, self.lowest_life[player])
        statement = f"{player} life {old} -> {new}"
        self.write(use, verb, statement, cause, player=player, life=(old, new), frame=self._frame(use))

    def set_tapped(self, use: Use | None, piece: Piece, tapped: bool, cause: str) -> None:
        piece.tapped = tapped
        verb = "tap" if tapped else "untap"
        self.write(use, verb, f"{piece} {verb}", cause, subject=piece.id)

    def add_counters(self, use: Use | None, piece: Piece, name: str, count: int, cause: str) -> None:
        old = piece.counters.get(name, 0)
        piece.counters[name] = old + count
        self.write(use, "counters", f'{piece} counters "{name}" {old} -> {old + count}', cause, subject=piece.id)

    def set_pump(self, piece: Piece, pump: tuple[int, int], cause: str) -> None:
        old, piece.pump = piece.pt, pump
        self.write(None, "pt", f"{piece} pt {old} -> {piece.pt}", cause)

    def move(self, use: Use | None, piece: Piece, zone: str, cause: str, manner: str = "") -> None:
        statement = f"{piece} move {piece.zone} -> {zone}"
        piece.zone, piece.tapped, piece.pump = zone, False, (0, 0)
        self.write(use, "move", " ".join(filter(None, (statement, manner, piece.appearance))), cause, subject=piece.id)

    def turn(self, number: int, active: str) -> None:
        entries = [*(piece.keyframe_entry() for piece in self.pieces), *self._rehearsed[len(self.pieces) :]]
        self.lines += turn_start(number, active, self.life, entries)

    def snapshot(self, stack: list[Use]) -> None:
        self.write(None, "stack", "stack", depth=EVENT_DEPTH + 1)
        for use in reversed(stack):
            self.write(use, "entry", use.entry(use.announcements), depth=EVENT_DEPTH + 2)

    def _frame(self, use: Use | None) -> dict[str, Any]:
        frame: dict[str, Any] = {
            "pools": {player.strip('"'): spelled(mana) for player, mana in self.pools.items()},
            "life": {player.strip('"'): life for player, life in self.life.items()},
        }
        return {**frame, "objects": {use.id: deepcopy(self._replayed[use.id])}} if use else frame


def turn_start(number: int, active: str, life: dict[str, int], entries: list[str]) -> list[Line]:
    return [
        Line("turn", f"turn {number} {active}", depth=0),
        Line("keyframe", "keyframe", depth=1),
        *(
            Line("player", f"player {who} life {total} poison 0 library {LIBRARY}", player=who, life=(total, total))
            for who, total in life.items()
        ),
        *(Line("object", entry) for entry in entries),
    ]
