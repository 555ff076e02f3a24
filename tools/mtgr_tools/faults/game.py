"""A valid game, with its lines sorted by the cast or ability that they belong to."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from mtgr_reference import main_line, read_record
from mtgr_reference import record as r

Line = r.Line[Any]
S = TypeVar("S", bound=r.Statement)

END_OF_STEP = (r.Step, r.Turn, r.Incomplete, r.Concede, r.Lose, r.Win, r.GameDraw)
PLAY_GOES_ON = (r.Priority, r.Pass, r.Resolve, r.Fizzle, r.Countered, *END_OF_STEP)
_OWN_LINES = (r.Choose, r.Target, r.Cost, r.Resolve, r.Cease)


@dataclass(eq=False)
class Use:
    """One cast of a spell, one activation or triggering of an ability, or one loss of unspent mana."""

    kind: str  # spell, loss, or an ability's kind
    first: Line
    id: r.Id
    source: r.Obj  # an ability's; or the spell itself
    text: str | None = None
    lines: list[Line] = field(default_factory=list)  # after the first
    entries: list[Line] = field(default_factory=list)  # in stack snapshots

    def lines_of(self, kind: type[S]) -> list[r.Line[S]]:
        return [line for line in self.lines if isinstance(line.statement, kind)]

    @property
    def payments(self) -> list[Line]:
        """Those that come before it resolves."""
        end = next((line.number for line in self.lines_of(r.Resolve)), float("inf"))
        return [line for line in self.lines if line.cause == self.as_cost and line.number < end]

    def effects(self, kind: type[S]) -> list[r.Line[S]]:
        return [line for line in self.lines_of(kind) if line.cause == self.as_cause]

    @property
    def announcements(self) -> list[r.Line[r.Choose]]:
        return [line for line in self.lines_of(r.Choose) if isinstance(line.statement.choice, r.SymbolChoice)]

    @property
    def as_cause(self) -> r.Cause:
        return r.ObjectCause(self.id)

    @property
    def as_cost(self) -> r.Cause:
        return r.CostCause(self.id)


class Game:
    def __init__(self, text: str) -> None:
        """`text` is a file with one game."""
        self.text = text
        (self.record,) = read_record(text)[0].games
        self.lines: list[Line] = [each for line, entries in main_line(self.record) for each in (line, *entries)]
        self.uses: list[Use] = []
        self._positions = {line.number: position for position, line in enumerate(self.lines)}
        latest: dict[r.Id, Use] = {}
        for line in self.lines:
            statement = line.statement
            if use := _begun_by(line):
                self.uses.append(use)
                latest[use.id] = use
            elif isinstance(statement, r.StackSpell | r.StackAbility) and statement.id in latest:
                latest[statement.id].entries.append(line)
            elif isinstance(statement, _OWN_LINES) and statement.object.id in latest:
                latest[statement.object.id].lines.append(line)
            elif isinstance(line.cause, r.ObjectCause | r.CostCause) and line.cause.id in latest:
                latest[line.cause.id].lines.append(line)

    @property
    def players(self) -> list[str]:
        return [tag.value for tag in self.record.tags if tag.name in ("Player1", "Player2")]

    def after(self, line: Line) -> Iterator[Line]:
        return islice(self.lines, self._positions[line.number] + 1, None)

    def through_next(self, first: Line, kinds: tuple[type[r.Statement], ...]) -> list[Line]:
        lines = [first]
        for line in self.after(first):
            lines.append(line)
            if isinstance(line.statement, kinds):
                break
        return lines

    def window(self, use: Use) -> list[Line]:
        """Its last line is the one that closes it."""
        return self.through_next(use.first, PLAY_GOES_ON)

    def is_alone(self, use: Use) -> bool:
        """Whether play could go on in the middle of it without cutting another cast or ability short."""
        last = self.window(use)[-1].number
        others = (other for other in self.uses if other is not use and other.first.number < use.lines[-1].number)
        return not any(use.first.number < line.number < last for other in others for line in other.lines)


def _begun_by(line: Line) -> Use | None:
    match line.statement:
        case r.Cast(spell):
            return Use("spell", line, spell.id, spell)
        case r.NewAbility(id, kind, source, text):
            return Use(kind, line, id, source, text)
        case r.LoseMana() if line.cause == r.RuleCause("empty-pool"):
            return Use("loss", line, r.Id(""), r.Obj(r.Id("")))
    return None
