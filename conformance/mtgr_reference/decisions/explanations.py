"""Whether the game holds a card that could explain what looks like a fault.

A Forest can add {B}, and damage can cost no life, when another card says so; and writers seldom write `replacement`.
"""

from collections.abc import Sequence
from typing import Any

from .. import record as r
from ..cards import KINDS, CardFacts
from ..exemptions import exemption
from ..state import GameObject, GameState

_HIDDEN_ZONES = ("library", "hand")
_ACTIVE_ZONES = ("battlefield", "stack", "command")
_NAMING = {r.NewCard, r.NewHidden, r.NewToken, r.NewCopy, r.Play, r.Cast, r.Move, r.Identify, r.Reveal}
_OTHERS = {r.NewAbility, r.NewEffect, r.NewEmblem, r.Keyframe, r.Incomplete}


@exemption
def unnamed_object_could_be_any_card(item: GameObject) -> bool:
    """A permanent or spell with no name could be any card."""
    return item.name is None and item.zone is not None and item.zone.name in _ACTIVE_ZONES


@exemption
def unknown_source_could_be_any_card(source: GameObject | None) -> bool:
    """An effect or emblem whose source is unknown could be any card's."""
    return source is None or source.name is None


@exemption
def gap_could_hide_an_effect(game: GameState) -> bool:
    """Where `effects` is waived, an effect may have begun in a gap. Starting in mid-game is no such gap."""
    return "effects" in game.waived and game.turn > 0


@exemption
def card_without_facts_could_do_anything(is_token: bool) -> bool:
    """A card that the facts lack could explain anything. A token is explained by its maker."""
    return not is_token


@exemption
def revealed_card_is_held(statement: r.Statement) -> bool:
    """A card that is revealed from a hand may change a cost from there, as with splice."""
    return isinstance(statement, r.Reveal)


class Explanations:
    def __init__(self, game: GameState, cards: CardFacts) -> None:
        self.unknown_cards: dict[str, int] = {}  # that made a rule give way, each with the line that first held it
        self._game, self._cards = game, cards
        self._held: dict[tuple[str, bool], int] = {}  # by name and whether it is a token, the line that first held it
        self._unread: list[tuple[str, bool]] = []  # held, but not yet looked up
        self._by_kind: dict[str, list[int]] = {kind: [] for kind in KINDS}  # the lines that held such a card
        self._unreported: dict[str, int] = {}  # held cards with no facts, or not all
        self._unnamed: set[r.Id] = set()  # until they are identified
        self._holds_anything = False

    def could_explain(self, kind: str, cast_line: int | None = None) -> bool:
        return self._newer_facts_would_not_help(kind, cast_line) or bool(self._unreported or self.unknown_cards)

    def gives_way(self, kind: str, cast_line: int | None = None) -> bool:
        """The same, for a rule that has found a fault."""
        if not self._newer_facts_would_not_help(kind, cast_line):
            self.unknown_cards |= self._unreported
            self._unreported = {}
        return self.could_explain(kind, cast_line)

    def _newer_facts_would_not_help(self, kind: str, cast_line: int | None) -> bool:
        return self._holds_anything or bool(self._unnamed) or self.holds_marked_card(kind, cast_line)

    def holds_marked_card(self, kind: str, cast_line: int | None = None) -> bool:
        """A card that is first held as it is cast, on `cast_line`, does not yet change costs."""
        self._read_facts()
        return any(line != cast_line for line in self._by_kind[kind][:2])

    def record(self, line: r.Line[Any], entries: Sequence[r.Line[Any]]) -> None:
        """A card is held once a line names it outside a deck list, a library or a hand, and stays held."""
        statement, objects = line.statement, self._game.objects
        if type(statement) in _NAMING:
            item = objects.get(statement.id if isinstance(statement, r.New) else statement.object.id)
            if item and (_is_in_view(item) or revealed_card_is_held(statement)):
                self._hold(item, line.number)
        elif type(statement) not in _OTHERS:
            return
        elif isinstance(statement, r.NewAbility):
            if source := objects.get(statement.of.id):
                self._hold(source, line.number)
        elif isinstance(statement, (r.NewEffect, r.NewEmblem)):
            self._hold_source(objects[statement.id], line)
        elif isinstance(statement, r.Incomplete):
            self._holds_anything |= gap_could_hide_an_effect(self._game)
        else:
            for entry in entries:
                if isinstance(entry.statement, r.KeyframeObject):
                    item = objects.get(entry.statement.id)
                    if item and _is_in_view(item):
                        self._hold(item, entry.number)

    def _hold(self, item: GameObject, line: int) -> None:
        if item.name is None:
            if item.sort not in ("ability", "effect", "emblem") and unnamed_object_could_be_any_card(item):
                self._unnamed.add(item.id)
            return
        self._unnamed.discard(item.id)
        if (key := (item.name, item.sort in ("token", "copy"))) not in self._held:
            self._held[key] = line
            self._unread.append(key)

    def _hold_source(self, item: GameObject, line: r.Line[Any]) -> None:
        objects = self._game.objects
        maker = objects.get(line.cause.id) if isinstance(line.cause, r.ObjectCause) else None
        source = (
            objects.get(item.source) if item.source else objects.get(maker.source) if maker and maker.source else maker
        )
        self._holds_anything |= unknown_source_could_be_any_card(source)
        if source:
            self._hold(source, line.number)

    def _read_facts(self) -> None:
        for name, is_token in self._unread:
            card, line = self._cards.get(name), self._held[name, is_token]
            if card and card.is_complete:
                for kind in card.explains:
                    self._by_kind[kind].append(line)
            elif card or card_without_facts_could_do_anything(is_token):
                self._unreported[name] = line
        self._unread.clear()


def _is_in_view(item: GameObject) -> bool:
    return item.zone is not None and item.zone.name not in _HIDDEN_ZONES
