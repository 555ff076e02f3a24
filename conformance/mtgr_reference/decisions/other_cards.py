"""Which cards in the game could change a cost, the mana that a source makes, or its damage, at this moment.

Writers seldom write `cost`, `choose cost` or `replacement`. So another card can always explain a difference without
such a line, but only a difference that it could really cause.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from .. import record as r
from ..cards import ANYTHING, CardFacts, Does, Influence
from ..exemptions import exemption
from ..state import GameObject, GameState
from .unjudged import Reason

_HIDDEN_ZONES = ("library", "hand")
_ZONES_OF_PLAY = ("battlefield", "stack", "command")
_CHANGING_AN_OBJECT = {
    r.NewCard, r.NewHidden, r.NewToken, r.NewCopy, r.Play, r.Cast, r.Move, r.Identify, r.Reveal, r.Attach, r.Unattach,
    r.Control, r.BecomeCopy, r.Transform, r.Cease, r.Untracked,
}  # fmt: skip
_WHILE_IN_PLAY = tuple(influence._replace(lasts="in play") for influence in ANYTHING)
_USUAL_LIFE = 20


class Affected(NamedTuple):
    """A spell, or an ability by its source."""

    item: GameObject
    player: str
    cast_line: int | None = None  # None for an ability
    is_from_elsewhere: bool = False
    types: str = ""  # a spell's type line, if it is sure


def affecting(item: GameObject) -> Affected:
    return Affected(item, item.controller)


class InForce(NamedTuple):
    influence: Influence
    reason: Reason
    times: int | None  # how many objects have it, if that is known


class _Group(NamedTuple):
    """Objects that have one influence for one side. There are few such groups, however long the game is."""

    influence: Influence
    controller: str | None  # None if it is not sure
    host: r.Id | None  # the one object that it applies to


@exemption
def unknown_card_could_do_anything(item: GameObject) -> bool:
    """A card that the facts lack could explain anything. A token is explained by its maker."""
    return item.sort not in ("token", "copy")


@exemption
def unnamed_object_could_be_any_card(item: GameObject) -> bool:
    """A permanent or spell with no name, or an effect or emblem whose source has none, could be any card."""
    return item.sort != "ability"


@exemption
def gap_could_hide_an_effect(has_gap: bool) -> bool:
    """Until its turn ends, a gap may hide an effect."""
    return has_gap


@exemption
def another_card_could_explain_it(influence: Influence, affected: Affected) -> bool:
    """A card in the game could change this cost, this mana or this damage."""
    if affected.cast_line is None:
        return influence.what != "spells"
    if influence.what == "abilities" or (influence.zone == "elsewhere" and not affected.is_from_elsewhere):
        return False
    types = affected.types.lower()
    return not (types and influence.types) or any(
        (word.removeprefix("non") in types) != word.startswith("non") for word in influence.types.split()
    )


class OtherCards:
    def __init__(self, game: GameState, cards: CardFacts) -> None:
        self.has_commanders = False
        self._game, self._cards = game, cards
        # By what they do and to which host; then each object of a group, with the line from which it counts.
        self._groups: defaultdict[tuple[Does, r.Id | None], dict[_Group, dict[r.Id, tuple[Reason, int]]]] = defaultdict(
            dict
        )
        self._passing: dict[r.Id, set[_Group]] = {}  # each object's groups that last only while it is in play
        self._changed: set[r.Id] = set()  # this turn, so that they may have left play
        self._unchanged: set[r.Id] = set()
        self._ever_seen: defaultdict[Does, dict[Influence, Reason]] = defaultdict(dict)
        self._influences: dict[tuple[str | None, ...], tuple[Sequence[Influence], Reason]] = {}
        self._kinds_seen: set[Does] = set()
        self._maybe_stolen: set[r.Id] = set()
        self._has_gap = False  # this turn

    def in_force(self, affected: Affected, *kinds: Does) -> Iterator[InForce]:
        """The influences of these kinds that could apply to a spell or ability."""
        if self._has_gap and gap_could_hide_an_effect(self._has_gap):
            yield from (InForce(each, Reason("after-gap"), None) for each in ANYTHING if each.does in kinds)
        is_borrowing = bool(self._groups.get(("borrows", None)))
        for does in filter(self._kinds_seen.__contains__, kinds):
            for host in (None, affected.item.id):
                for group, objects in self._groups.get((does, host), {}).items():
                    if _is_for(group, affected.player) and another_card_could_explain_it(group.influence, affected):
                        # A spell does not yet influence its own cast.
                        others = (reason for id, (reason, line) in objects.items() if line != affected.cast_line)
                        if reason := next(others, None):
                            yield InForce(group.influence, reason, len(objects))
            for influence, reason in self._ever_seen[does].items() if is_borrowing else ():
                if another_card_could_explain_it(influence, affected._replace(types="")):
                    yield InForce(influence, reason, None)

    def first(self, affected: Affected, *kinds: Does) -> Reason | None:
        return next((found.reason for found in self.in_force(affected, *kinds)), None)

    def record(self, line: r.Line[Any], entries: Sequence[r.Line[Any]]) -> None:
        statement, objects = line.statement, self._game.objects
        kind = type(statement)
        if kind in _CHANGING_AN_OBJECT:
            if item := objects.get(statement.id if isinstance(statement, r.New) else statement.object.id):
                # No line says who gets a card that is cast or returned from a public zone.
                if isinstance(statement, r.ZoneChange) and statement.from_.name not in ("hand", "stack", "command"):
                    self._maybe_stolen.add(item.id)
                self._see(item, line.number, is_used=kind is r.Reveal)
        elif kind is r.NewAbility:
            if (source := objects.get(statement.of.id)) and source.zone != r.BATTLEFIELD:
                self._see(source, line.number, is_used=True)
        elif kind is r.Pay:
            self._see_payment(line)
        elif kind is r.NewEffect or kind is r.NewEmblem:
            self._see_effect(objects[statement.id], line)
        elif kind is r.Incomplete or kind is r.Step:
            self._has_gap |= self._game.in_gap
        elif kind is r.Turn:
            self._end_turn(line.number)
        elif kind is r.Keyframe:
            self._see_keyframe(entries)

    def _see(self, item: GameObject, line: int, is_used: bool = False, lasts: bool = False) -> None:
        if item.id in self._passing:
            self._unchanged.discard(item.id)
            self._changed.add(item.id)
        if (key := (item.name, item.face, item.sort)) not in self._influences:
            self._influences[key] = self._influences_of(item)
        influences, reason = self._influences[key]
        if not influences:
            return
        zone = item.zone.name if item.zone and not item.ended else "library"
        for influence in influences:
            self._kinds_seen.add(influence.does)
            if reason.why == "other-card" and influence.whom != "itself":
                self._ever_seen[influence.does].setdefault(influence, reason)
            if lasts or influence.lasts == "for good":
                if is_used or zone not in _HIDDEN_ZONES:
                    self._add(item, influence._replace(lasts="for good"), reason, line)
            elif is_used or zone in _ZONES_OF_PLAY:
                self._add(item, influence, reason, line)

    def _influences_of(self, item: GameObject) -> tuple[Sequence[Influence], Reason]:
        """Those of every face, as some writers do not say when a card transforms."""
        if item.name is None:
            return _WHILE_IN_PLAY if unnamed_object_could_be_any_card(item) else (), Reason("unnamed-object")
        card = self._cards.get(item.name)
        if not card:
            return ANYTHING if unknown_card_could_do_anything(item) else (), Reason("unknown-card", item.name)
        face_up = card.face(item.face)
        if not (face_up and face_up.is_read):
            return ANYTHING, Reason("unknown-card", item.name)
        return [each for face in card.faces for each in face.influences], Reason("other-card", item.name)

    def _add(self, item: GameObject, influence: Influence, reason: Reason, line: int) -> None:
        host = item.id if influence.whom == "itself" else None
        if influence.whom == "host":
            host = item.attached
            if not host and "effects" not in self._game.waived and self._is_equipment(item):
                return
        is_sure = influence.lasts == "in play" and item.id not in self._maybe_stolen
        group = _Group(influence, item.controller if is_sure else None, host)
        self._groups[influence.does, host].setdefault(group, {}).setdefault(item.id, (reason, line))
        if influence.lasts == "in play":
            self._passing.setdefault(item.id, set()).add(group)
            self._changed.add(item.id)

    def _is_equipment(self, item: GameObject) -> bool:
        """An Aura is always attached, whether or not a line says to what."""
        card = self._cards.get(item.name or "")
        return card is not None and "Equipment" in card.faces[0].types

    def _see_payment(self, line: r.Line[r.Pay]) -> None:
        """A payment for a permanent may unlock a door whose text the facts lack."""
        item = self._game.objects.get(line.cause.id) if isinstance(line.cause, r.CostCause) else None
        card = self._cards.get(item.name) if item and item.name and item.zone == r.BATTLEFIELD else None
        if item and card and not card.is_complete:
            for influence in ANYTHING:
                self._kinds_seen.add(influence.does)
                self._add(item, influence, Reason("unknown-card", item.name), line.number)

    def _see_effect(self, effect: GameObject, line: r.Line[Any]) -> None:
        objects = self._game.objects
        maker = objects.get(line.cause.id) if isinstance(line.cause, r.ObjectCause) else None
        id = effect.source or (maker and (maker.source or maker.id))
        self._see(objects.get(id, effect) if id else effect, line.number, is_used=True, lasts=True)

    def _see_keyframe(self, entries: Sequence[r.Line[Any]]) -> None:
        self._changed |= self._unchanged
        self._unchanged = set()
        for entry in entries:
            if isinstance(entry.statement, r.KeyframeObject) and (item := self._game.objects.get(entry.statement.id)):
                self._see(item, entry.number)
            elif isinstance(entry.statement, r.KeyframePlayer) and not self._game.turn:
                self.has_commanders |= entry.statement.life > _USUAL_LIFE

    def _end_turn(self, line: int) -> None:
        self._has_gap = False
        for id in list(self._changed):
            for group in self._passing.pop(id, ()):
                groups = self._groups[group.influence.does, group.host]
                del groups[group][id]
                if not groups[group]:
                    del groups[group]
            self._see(self._game.objects[id], line)
        self._unchanged |= self._changed & self._passing.keys()
        self._changed = set()


def _is_for(group: _Group, player: str) -> bool:
    if group.controller is None or group.influence.whom not in ("you", "opponents"):
        return True
    return (group.controller == player) == (group.influence.whom == "you")
