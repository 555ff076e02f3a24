"""Checks 6 and 14: a stack snapshot stands where one is needed, and shows the stack."""

from collections.abc import Sequence
from typing import Any

from .. import record as r
from ..rules import Fault
from ..state.game import GameObject, GameState, without_name
from .differences import difference
from .registry import ENTRY_RULES, in_gap

StackEntry = r.Line[r.StackSpell | r.StackAbility]


def _snapshots(entries: Sequence[r.Line[Any]]) -> list[tuple[r.Line[r.Stack], list[StackEntry]]]:
    """Each `stack` line under a `priority` line, with its entries."""
    snapshots: list[tuple[r.Line[r.Stack], list[StackEntry]]] = []
    for line in entries:
        if isinstance(line.statement, r.Stack):
            snapshots.append((line, []))
        elif isinstance(line.statement, (r.StackSpell, r.StackAbility)) and snapshots:
            snapshots[-1][1].append(line)
    return snapshots


@ENTRY_RULES.rule("priority-shows-stack", r.Priority, check=14, unless=[in_gap])
def priority_shows_stack(state: GameState, line: r.Line[r.Priority], entries: Sequence[r.Line[Any]]) -> Fault | None:
    snapshot = next((entry for entry in entries if isinstance(entry.statement, r.Stack)), None)
    if state.stack and not snapshot:
        return Fault(
            f"the stack has {next(reversed(state.stack))} on top, but this priority line has no stack snapshot"
        )
    if snapshot and not state.stack:
        return Fault("there is a stack snapshot, but the stack is empty", snapshot.number)
    return None


@ENTRY_RULES.rule("snapshot-matches-stack", r.Priority, check=6, unless=[in_gap])
def snapshot_matches_stack(state: GameState, line: r.Line[r.Priority], entries: Sequence[r.Line[Any]]) -> Fault | None:
    for snapshot, listed in _snapshots(entries):
        if len(listed) != len(state.stack):
            message = f"the snapshot lists {len(listed)} objects, but the stack holds {len(state.stack)}"
            return Fault(message, snapshot.number)
        for entry, item in zip(listed, reversed(state.stack.values()), strict=True):
            if fault := _entry_difference(entry, item):
                return Fault(fault.message, snapshot.number)
    return None


def _entry_difference(line: StackEntry, item: GameObject) -> Fault | None:
    entry = line.statement
    if entry.id != item.id:
        return Fault(f"line {line.number} lists {entry.id}, but that place on the stack holds {item.id}")
    spell = entry if isinstance(entry, r.StackSpell) else None
    ability = entry if isinstance(entry, r.StackAbility) else None
    return difference(
        line,
        item.id,
        name=(spell and spell.object.name, item.name),
        face=(spell and spell.face, item.face),
        fused=(bool(spell and spell.fused), item.fused),
        kind=(ability and ability.kind, item.kind),
        source=(ability and ability.of.id, item.source),
        text=(ability and ability.text, item.text),
        controller=(entry.controller, item.controller),
        choices=([without_name(choice) for choice in entry.choices], item.choices),
    )
