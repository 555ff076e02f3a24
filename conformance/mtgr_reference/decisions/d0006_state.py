"""What the rules of decision 0006 remember."""

from collections import Counter, defaultdict
from typing import Any

from .. import record as r
from ..cards import CardFacts
from ..state import GameState
from .decision import DecisionState
from .line_index import LineIndex
from .parts import life_lost, parts_paid
from .windows import Windows

EMPTY_POOL = r.RuleCause("empty-pool")


def continues_step(line: r.Line[Any]) -> bool:
    """Whether the line shows that its step has not ended."""
    if isinstance(line.statement, r.Add):
        return not line.replacements
    return isinstance(line.statement, (r.Pay, r.Play, r.Cast, r.Priority, r.Pass))


def misattributes_damage(line: r.Line[r.Damage]) -> bool:
    return isinstance(line.cause, r.CostCause) or line.cause == r.ObjectCause(line.statement.object.id)


class ManaState(DecisionState):
    def __init__(self, game: GameState, windows: Windows, cards: CardFacts) -> None:
        super().__init__(game, windows, cards)
        # Payments by (part, ID): those that use the object or name it as cause, and are no cost of an ability of it.
        self.misattributed = LineIndex()
        self.resolved_spells: set[r.Id] = set()  # that went to the graveyard or exile in this step
        self._resolving: set[r.Id] = set()

        # By mana ability: the line of its first damage, and of the first loss of life that it caused
        self.first_damage: dict[r.Id, int] = {}
        self.first_life_loss: dict[r.Id, int] = {}
        self._damaging_ability: dict[r.Id, r.Id] = {}  # by source, its latest mana ability whose text deals damage

        self.pools_emptied: r.Line[r.LoseMana] | None = None  # unless play has gone on since
        self.lost_at_last_step: dict[str, Counter[str]] = {}  # until this step's first action
        self._lost: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def damaging_ability_of(self, source: r.Id) -> r.Id | None:
        ability = self._damaging_ability.get(source)
        return ability if ability in self.windows.open else None

    def record(self, line: r.Line[Any]) -> None:
        statement = line.statement
        if self.pools_emptied and continues_step(line):
            self.pools_emptied = None
        if self.lost_at_last_step and isinstance(statement, (r.NewAbility, r.Cast, r.Priority, r.Pass)):
            self.lost_at_last_step = {}
        if line.cause and self.windows.open:
            self._record_payment(line)
        if isinstance(statement, r.NewAbility):
            if statement.kind == "mana" and self.windows.text_of(statement.text).deals_damage:
                self._damaging_ability[statement.of.id] = statement.id
        elif isinstance(statement, r.Damage):
            self._record_damage(line)
        elif isinstance(statement, r.Life):
            if life_lost(statement) and (causer := self.causer(line)) and causer.id in self.windows.open:
                self.first_life_loss.setdefault(causer.id, line.number)
        elif isinstance(statement, r.Resolve):
            self._resolving.add(statement.object.id)
        elif isinstance(statement, r.ZoneChange):
            self._record_move(statement)
        elif isinstance(statement, r.LoseMana) and line.cause == EMPTY_POOL:
            self.pools_emptied = self.pools_emptied or line
            self._lost[statement.player].update(statement.mana)
        elif isinstance(statement, (r.Step, r.Incomplete)):
            self.pools_emptied, self.resolved_spells = None, set()
            self.lost_at_last_step, self._lost = self._lost, defaultdict(Counter)

    def _record_payment(self, line: r.Line[Any]) -> None:
        paid_for, statement = self.paid_for(line), line.statement
        source_paid_for = paid_for and paid_for.source
        ids = set()
        if isinstance(statement, r.ObjectEvent) and statement.object.id != source_paid_for:
            ids.add(statement.object.id)
        if isinstance(line.cause, (r.ObjectCause, r.CostCause)) and not source_paid_for:
            ids.add(line.cause.id)
        for id in ids:
            for part in parts_paid(statement):
                self.misattributed.add((part, id), line)

    def _record_damage(self, line: r.Line[r.Damage]) -> None:
        named = self.causer(line) or self.paid_for(line)
        if named and named.kind == "mana" and named.id in self.windows.open:
            self.first_damage.setdefault(named.id, line.number)
        elif (ability := self.damaging_ability_of(line.statement.object.id)) and (
            isinstance(line.cause, r.UnknownCause) or misattributes_damage(line)
        ):
            self.first_damage.setdefault(ability, line.number)

    def _record_move(self, move: r.ZoneChange) -> None:
        id = move.object.id
        self.resolved_spells.discard(id)
        if id in self._resolving and move.to in (r.GRAVEYARD, r.EXILE):
            self.resolved_spells.add(id)
        self._resolving.discard(id)
