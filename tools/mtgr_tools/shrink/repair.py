"""Mends what cutting a game breaks. IDs, old values, snapshots and keyframes all depend on the lines before them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from mtgr_reference import GameState, Problem, apply, keyframe_entries, stack_entries
from mtgr_reference import record as r

from .draft import Draft, DraftLine, Unreadable, statement_of

Line = r.Line[Any]


def repaired(draft: Draft) -> Draft:
    return replace(draft, body=tuple(_Repair(draft).lines()))


def with_fault_pinned(draft: Draft, fault: Problem) -> Draft:
    """Pins the faulty line, and those of the entries under it that a repair would change."""
    if not (index := next((i + 1 for i, line in enumerate(draft.body) if line.number == fault.line), 0)):
        return draft
    mended = {line.number: line for line in repaired(draft).body}
    has_entries = isinstance(statement_of(draft.body[index - 1]), (r.Keyframe, r.Stack))
    entries = draft.body[index : subtree_end(draft.body, index - 1)] if has_entries else ()
    pinned = {fault.line, *(line.number for line in entries if mended.get(line.number) != line)}
    skips_an_id = fault.line if fault.requirement == "new-ids-in-sequence" else None
    return replace(draft, pinned=frozenset(pinned), skips_an_id=skips_an_id)


def groups(body: Sequence[DraftLine]) -> Iterator[tuple[DraftLine, list[DraftLine]]]:
    """Each line; a `keyframe` or `priority` line with all that stands under it, and a `(` with its variation."""
    start = 0
    while start < len(body):
        line = body[start]
        holds_lines = isinstance(line, r.Bracket) or isinstance(statement_of(line), (r.Keyframe, r.Priority))
        end = subtree_end(body, start) if holds_lines else start + 1
        yield line, list(body[start + 1 : end])
        start = end


def subtree_end(body: Sequence[DraftLine], start: int) -> int:
    """The index after a line and all that stands under it, with its `)` if it is a `(`."""
    first, end = body[start], start + 1
    if not isinstance(first, (r.Line, r.Bracket)):
        return end
    for index in range(start + 1, len(body)):
        line = body[index]
        if isinstance(line, (r.Line, r.Bracket)):
            if line.depth <= first.depth:
                closes = first == r.Bracket(0, first.depth, True) and line == r.Bracket(0, first.depth, False)
                return index + 1 if closes else end
            end = index + 1
    return end


def ids_named(line: Line) -> list[r.Id]:
    ids = [named.id if isinstance(named, r.Obj) else named for named in line.statement.references()]
    return [*ids, line.cause.id] if isinstance(line.cause, (r.ObjectCause, r.CostCause)) else ids


class _Repair:
    def __init__(self, draft: Draft) -> None:
        self._draft, self._state = draft, GameState(draft.game())
        self._pinned = draft.pinned
        # Mana left in a pool may be the fault itself.
        self._may_empty_pools = "mana" not in self._state.waived and not any(
            line.number in draft.pinned and isinstance(statement_of(line), (r.Step, r.Keyframe)) for line in draft.body
        )

    def lines(self) -> Iterator[DraftLine]:
        previous: Line | None = None
        for line, under in groups(self._draft.body):
            if not isinstance(line, r.Line) or line.time is None:
                if isinstance(line, Unreadable):
                    self._may_empty_pools = False  # it may be the line that spends the mana
                yield from (line, *under)
                continue
            if previous and isinstance(line.statement, (r.Step, r.Turn)):
                yield from self._losses(previous)
            if mended := line if line.number in self._pinned else self._event(line):
                under = self._entries(mended, under)
                apply(
                    self._state,
                    mended,
                    [entry for entry in under if isinstance(entry, r.Line) and entry.time is not None],
                )
                yield from (mended, *under)
                previous = mended

    def _losses(self, previous: Line) -> Iterator[Line]:
        for player in self._state.players_with_mana() if self._may_empty_pools and not self._state.in_gap else ():
            loss = r.Line(
                0, previous.time, previous.depth, r.LoseMana(player, self._pool(player)), r.RuleCause("empty-pool")
            )
            apply(self._state, loss, ())
            yield loss

    def _pool(self, player: str) -> r.Mana:
        return tuple(symbol for symbol, count in self._state.players[player].pool.items() for _ in range(count))

    def _exist(self, line: Line) -> bool:
        return all(id in self._state.objects for id in ids_named(line))

    def _event(self, line: Line) -> Line | None:
        """The line as it would have to be now, or None if it can no longer happen."""
        state, statement = self._state, line.statement
        if not self._exist(line):
            return None
        if any(
            state.objects[named.id if isinstance(named, r.Obj) else named].ended for named in statement.references()
        ):
            return None
        if isinstance(statement, r.Turn) and not state.had_gap_this_turn:
            statement = replace(statement, number=state.turn + 1)
        elif not state.in_gap:
            statement = (
                self._object_event(statement) if isinstance(statement, r.ObjectEvent) else self._player_event(statement)
            )
        if statement is None:
            return None
        replacements = tuple(id for id in line.replacements if id in state.objects)
        is_unchanged = statement is line.statement and replacements == line.replacements
        return line if is_unchanged else replace(line, statement=statement, replacements=replacements)

    def _object_event(self, event: r.ObjectEvent) -> r.Statement | None:
        item = self._state.objects[event.object.id]
        match event:
            case r.Tap() | r.Untap() if item.tapped == isinstance(event, r.Tap):
                return None
            case r.Resolve() | r.Fizzle() | r.Countered() if item.id not in self._state.stack:
                return None
            case r.Play() | r.Cast() | r.Move() if item.zone != event.from_:
                return replace(event, from_=item.zone) if item.zone and isinstance(event, r.Move) else None
            case r.Counters():
                return replace(event, **_moved(event, item.counters.get(event.kind, 0)))
            case r.Pt() if event.old != "?":
                return replace(event, old=item.pt or "none")
            case r.Types() if "?" not in (event.old, item.types) and item.types:
                return replace(event, old=item.types)
        return event

    def _player_event(self, event: r.Statement) -> r.Statement | None:
        players = self._state.players
        match event:
            case r.Life():
                life = players[event.player].life
                return replace(event, old=life, new=life + event.new - event.old)
            case r.Poison():
                return replace(event, **_moved(event, players[event.player].poison))
            case r.PlayerCounters():
                return replace(event, **_moved(event, players[event.player].counters.get(event.kind, 0)))
            case r.Pay() | r.LoseMana() if "mana" not in self._state.waived:
                pool, mana = dict(players[event.player].pool), []
                for symbol in event.mana:
                    if pool[symbol]:
                        pool[symbol] -= 1
                        mana.append(symbol)
                return replace(event, mana=tuple(mana)) if mana else None
        return event

    def _entries(self, holder: Line, under: list[DraftLine]) -> list[DraftLine]:
        state = self._state
        under = [
            line for line in under if not isinstance(line, r.Line) or line.number in self._pinned or self._exist(line)
        ]
        if state.in_gap or any(isinstance(line, Unreadable) for line in under):
            return under
        if isinstance(holder.statement, r.Keyframe) and state.has_keyframe:
            return self._agreeing(holder, under, keyframe_entries(state), holder.depth + 1)
        if not isinstance(holder.statement, r.Priority):
            return under
        snapshot = next((line for line in under if isinstance(statement_of(line), r.Stack)), None)
        if holder.number in self._pinned and not snapshot:
            return under
        if not state.stack and not (snapshot and snapshot.number in self._pinned):
            return []
        if not isinstance(snapshot, r.Line):
            snapshot = r.Line(0, holder.time, holder.depth + 1, r.Stack())
        listed = [line for line in under if line is not snapshot]
        return [snapshot, *self._agreeing(snapshot, listed, stack_entries(state), holder.depth + 2)]

    def _agreeing(
        self, holder: Line, under: list[DraftLine], right: Sequence[r.Statement], depth: int
    ) -> list[DraftLine]:
        """The entries with the state's values. Under a pinned line none is added or moved, as that may be the fault."""
        wanted = {_subject(entry): entry for entry in right}
        lines: list[DraftLine] = []
        for line in under:
            entry = statement_of(line)
            subject = _subject(entry)
            if not isinstance(line, r.Line) or subject is None or line.number in self._pinned or self._is_waived(entry):
                lines.append(line)
            elif subject in wanted:
                lines.append(replace(line, statement=_updated(entry, wanted[subject])))
        if holder.number in self._pinned:
            return lines
        listed = {_subject(statement_of(line)): line for line in lines}
        lacking = [entry for key, entry in wanted.items() if key not in listed and not self._is_waived(entry)]
        lacking = [entry for entry in lacking if not isinstance(entry, r.KeyframePlayer)]  # which may be left out
        if not lacking and isinstance(holder.statement, r.Keyframe):
            return lines
        others = [line for line in lines if _subject(statement_of(line)) is None]
        return [listed.get(key) or r.Line(0, holder.time, depth, entry) for key, entry in wanted.items()] + others

    def _is_waived(self, entry: r.Statement) -> bool:
        if isinstance(entry, r.KeyframeEffect):
            return "effects" in self._state.waived
        return isinstance(entry, r.KeyframeObject) and entry.zone == r.LIBRARY and "library" in self._state.waived


def _moved(change: r.Counters | r.Poison | r.PlayerCounters, current: int) -> dict[str, Any]:
    return {"old": current, "new": max(current + change.new - change.old, 0)}


def _subject(entry: r.Statement | None) -> object:
    """What an entry is about; None for a line that is not compared with the state."""
    if isinstance(entry, r.KeyframePlayer):
        return "player", entry.player
    if isinstance(entry, (r.Day, r.Night)):
        return "day or night"
    return entry.id if isinstance(entry, (r.KeyframeObject, r.KeyframeEffect, r.StackSpell, r.StackAbility)) else None


def _updated(entry: r.Statement, right: r.Statement) -> r.Statement:
    """Keeps what the state has no say in: a clock, and the order of counters."""
    if isinstance(entry, r.KeyframePlayer) and isinstance(right, r.KeyframePlayer):
        right = replace(right, clock=entry.clock)
    with_counters = (r.KeyframePlayer, r.KeyframeObject)
    if isinstance(entry, with_counters) and isinstance(right, with_counters):
        is_reordered = len(entry.counters) == len(right.counters) and set(entry.counters) == set(right.counters)
        return replace(right, counters=entry.counters) if is_reordered else right
    return right
