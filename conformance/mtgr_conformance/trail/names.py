"""Objects, causes and lines in words."""

from typing import Any

from mtgr_reference import GameState, main_line, spelling
from mtgr_reference import record as r

from ..excerpts import clipped

_LONGEST_QUOTE = 80


class Names:
    """Names as they stand in `state`. A hidden card has the name that a later line gives it."""

    def __init__(self, game: r.Game, state: GameState) -> None:
        self._state = state
        self._identities: dict[r.Id, str | None] = {}
        for line, _ in main_line(game):
            if isinstance(line.statement, r.Identify):
                self._identities.setdefault(line.statement.object.id, line.statement.name)

    def name(self, id: r.Id) -> str:
        item = self._state.objects.get(id)
        name = item and (self._identities.get(id) if item.awaits_identity else item.name)
        return f"{name} {id}" if name else id

    def label(self, id: r.Id) -> str:
        """An ability or an effect has no name, so it goes by its source's."""
        item = self._state.objects.get(id)
        return f"{item.sort} {id} of {self.name(item.source)}" if item and item.source else self.name(id)

    def cause(self, line: r.Line[Any]) -> str:
        if isinstance(line.cause, r.ObjectCause):
            return self.label(line.cause.id)
        return spelling.cause(line.cause) if line.cause else "?"

    def replacements(self, line: r.Line[Any]) -> list[str]:
        return [self.label(id) for id in line.replacements]

    def with_replacements(self, words: str, line: r.Line[Any]) -> str:
        return f"{words} (replaced by {' and '.join(self.replacements(line))})" if line.replacements else words

    def describe(self, line: r.Line[Any]) -> str:
        return self.with_replacements(self._statement(line.statement), line)

    def _statement(self, statement: r.Statement) -> str:
        match statement:
            case r.Life(player, old, new):
                return f"{player} life {old} -> {new}"
            case r.Damage(_, to, amount, prevented):
                target = to.player if isinstance(to, r.PlayerTarget) else self.name(to.object.id)
                return f"{amount} damage to {target}" + (" (prevented)" if prevented else "")
            case r.Tap(subject):
                return f"tap {self.name(subject.id)}"
            case r.Untap(subject):
                return f"untap {self.name(subject.id)}"
            case r.Move(subject, to=zone, as_=reason):
                return f"{reason} {self.name(subject.id)}" if reason else f"{self.name(subject.id)} to {zone.name}"
        return clipped(spelling.statement(statement), _LONGEST_QUOTE)
