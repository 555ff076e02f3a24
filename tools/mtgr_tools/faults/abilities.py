"""Faults in what a mana ability is, and in its costs: items 1 and 2 of decision 0006."""

from collections.abc import Iterator
from dataclasses import replace

from mtgr_reference import record as r

from .edits import (
    CAUSES,
    NAMES,
    RESOLVING,
    SYNTAX,
    TAPPING,
    Changes,
    Edit,
    beside,
    caused,
    changed,
    fault,
    in_window,
    misspelled,
    on_line,
    removed,
)
from .game import Game, Line, Use

_BY_RESOLVING = r.RuleCause("resolve")


@fault("mana-ability-identified")
def unidentified(game: Game, use: Use) -> Iterator[Edit]:
    line = use.first
    yield on_line("A mana ability has no kind.", line, misspelled(line, " mana of ", " of "), SYNTAX)
    misnamed = changed(line, of=r.Obj(use.source.id, "Grizzly Bears"))
    yield on_line("A mana ability's source has another card's name.", line, misnamed, NAMES)


@fault("mana-ability-never-resolves")
def resolved(game: Game, use: Use) -> Iterator[Edit]:
    if use.lines and game.is_alone(use):
        last = use.lines[-1]
        changes: Changes = {last.number: [last, beside(last, r.Resolve(r.Obj(use.id)))]}
        yield on_line("A mana ability has a resolve line.", last, changes, RESOLVING)


def _ceasing(use: Use, changes: Changes) -> Changes:
    """What is put on the stack has to leave it again, or later snapshots and resolutions would be wrong too."""
    last = use.lines[-1]
    cease = beside(last, r.Cease(r.Obj(use.id)), _BY_RESOLVING)
    return changes | {last.number: [*changes.get(last.number, [last]), cease]}


@fault("mana-ability-off-stack")
def created_on_the_stack(game: Game, use: Use) -> Iterator[Edit]:
    if use.lines:
        changes = _ceasing(use, changed(use.first, in_stack=True))
        yield in_window("A mana ability is created on the stack.", game, use, changes)


@fault("mana-ability-no-targets")
def targeting(game: Game, use: Use) -> Iterator[Edit]:
    line = [use.first, *use.announcements][-1]
    target = beside(line, r.Target(r.Obj(use.id), r.PlayerTarget(game.players[1]), None))
    yield in_window("A mana ability has a target.", game, use, {line.number: [line, target]})


def _is_trigger(use: Use) -> bool:
    return "whenever" in (use.text or "").lower() and not use.payments


@fault("mana-ability-kind", "mana-trigger-event")
def using_the_stack(game: Game, use: Use) -> Iterator[Edit]:
    effects = [line for line in use.lines if line.cause == use.as_cause]
    if effects and game.is_alone(use):
        kind, requirement = ("triggered", "mana-trigger-event") if _is_trigger(use) else ("activated", "")
        changes = changed(use.first, kind=kind, in_stack=True)
        changes[effects[0].number] = [beside(effects[0], r.Resolve(r.Obj(use.id))), effects[0]]
        why = f"A mana ability has the kind {kind}, and resolves."
        yield in_window(why, game, use, _ceasing(use, changes), requirement=requirement)


@fault("mana-trigger-event", of=["triggered"])
def skipping_the_stack(game: Game, use: Use) -> Iterator[Edit]:
    if use.effects(r.Add) and not use.entries:
        changes = changed(use.first, kind="mana", in_stack=False) | removed(
            *use.lines_of(r.Resolve), *use.lines_of(r.Cease)
        )
        passes = [line for line in game.through_next(use.first, (r.Resolve,)) if isinstance(line.statement, r.Pass)]
        blamed = [*game.window(use), *use.lines, *game.window(replace(use, first=use.lines[-1]))]
        yield Edit("An ability that triggers on something else has the kind mana.", changes | removed(*passes), blamed)


@fault("mana-ability-immediate")
def adding_late(game: Game, use: Use) -> Iterator[Edit]:
    # With a text, the mana that its window then lacks would be a second fault.
    if not use.text and use.lines and isinstance((add := use.lines[-1]).statement, r.Add) and game.is_alone(use):
        changes: Changes = {add.number: [beside(add, r.Pass(add.statement.player)), add]}
        yield in_window("A mana ability adds its mana after its controller has passed.", game, use, changes)


def _other_than_mana(use: Use) -> list[Line]:
    return [line for line in use.payments if not isinstance(line.statement, r.Pay)]


@fault("mana-cost-has-cause")
def cost_with_no_cause(game: Game, use: Use) -> Iterator[Edit]:
    for line in _other_than_mana(use):
        yield in_window("A mana ability's cost has no cause.", game, use, caused(line, None), CAUSES)
        unknown = caused(line, r.CostCause(r.Id("#99999")))
        yield in_window("A mana ability's cost names an ID that does not exist.", game, use, unknown, CAUSES)


@fault("mana-cost-is-payable")
def tapped_twice(game: Game, use: Use) -> Iterator[Edit]:
    for tap in use.lines_of(r.Tap):
        yield on_line("A source that is already tapped is tapped.", tap, {tap.number: [tap, tap]}, TAPPING)


@fault("mana-ability-cost-recorded", "mana-ability-other-costs")
def cost_unrecorded(game: Game, use: Use) -> Iterator[Edit]:
    for line in _other_than_mana(use):
        match line.statement:
            case r.Life() | r.Move(as_="sacrifice"):
                is_basic = True
            case r.Tap(paid_with) | r.Move(paid_with, to=r.EXILE):
                is_basic = paid_with.id == use.source.id
            case _:
                is_basic = False
        requirement = "" if is_basic else "mana-ability-other-costs"
        as_effect = caused(line, use.as_cause)
        yield in_window(
            "A cost is recorded as the mana ability's effect.", game, use, as_effect, requirement=requirement
        )
        yield in_window(
            "A part of a mana ability's cost has no line.", game, use, removed(line), requirement=requirement
        )


@fault("cost-tap-on-battlefield")
def tapped_after_leaving(game: Game, use: Use) -> Iterator[Edit]:
    for move in use.lines_of(r.Move):
        gone = move.statement
        pays = (line for line in game.after(move) if isinstance(line.statement, r.Pay) and line.cause != use.as_cost)
        if gone.from_ == r.BATTLEFIELD and move.cause == use.as_cost and (pay := next(pays, None)):
            tap = beside(pay, r.Tap(gone.object), pay.cause)
            yield Edit("A permanent leaves as a cost, and is then tapped for another.", {pay.number: [pay, tap]}, [pay])
