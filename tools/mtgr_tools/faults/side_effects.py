"""Faults in a mana ability's damage and gain of life: item 5 of decision 0006."""

from collections.abc import Iterator

from mtgr_reference import record as r

from .edits import (
    CAUSES,
    OLD_VALUES,
    Changes,
    Edit,
    caused,
    changed,
    fault,
    in_window,
    on_line,
    removed,
    with_life_change,
)
from .game import Game, Line, Use


def _damage_and_loss(use: Use) -> Iterator[tuple[r.Line[r.Damage], r.Line[r.Life]]]:
    losses = [line for line in use.effects(r.Life) if line.statement.new < line.statement.old]
    return zip(use.effects(r.Damage), losses, strict=False)


@fault("mana-effect-has-cause")
def effect_with_no_cause(game: Game, use: Use) -> Iterator[Edit]:
    lines: list[Line] = [*use.effects(r.Damage), *use.effects(r.Life)]
    for line in lines:
        yield in_window("A mana ability's effect has no cause.", game, use, caused(line, None), CAUSES)


@fault("mana-effect-changes-state")
def loss_from_the_wrong_total(game: Game, use: Use) -> Iterator[Edit]:
    for _, loss in _damage_and_loss(use):
        changes = changed(loss, old=loss.statement.old + 1, new=loss.statement.new + 1)
        yield on_line("A mana ability's damage starts from the wrong life total.", loss, changes, OLD_VALUES)


@fault("mana-damage-is-no-cost")
def damage_as_a_cost(game: Game, use: Use) -> Iterator[Edit]:
    for damage in use.effects(r.Damage):
        yield in_window("A mana ability's damage is caused by its cost.", game, use, caused(damage, use.as_cost))


@fault("mana-damage-cause")
def damage_by_the_source(game: Game, use: Use) -> Iterator[Edit]:
    for damage, loss in _damage_and_loss(use):
        changes = caused(damage, r.ObjectCause(use.source.id)) | caused(loss, r.ObjectCause(use.source.id))
        yield in_window("A mana ability's damage is caused by the permanent.", game, use, changes)


@fault("mana-damage-life-cause")
def loss_by_something_else(game: Game, use: Use) -> Iterator[Edit]:
    for _, loss in _damage_and_loss(use):
        for cause in (r.ObjectCause(use.source.id), use.as_cost):
            yield in_window("The damage and the life that it takes differ in cause.", game, use, caused(loss, cause))


@fault("mana-damage-recorded")
def damage_unrecorded(game: Game, use: Use) -> Iterator[Edit]:
    for damage, loss in _damage_and_loss(use):
        yield in_window("Life is lost with no damage line.", game, use, removed(damage))
        yield in_window("No damage is dealt.", game, use, removed(damage) | with_life_change(game, loss, 0))
        if not isinstance(next(game.after(loss)).statement, r.Life):  # or that line would pass for the damage's result
            changes: Changes = {damage.number: [], loss.number: [loss, damage]}
            yield in_window("Life is lost before the damage is dealt.", game, use, changes)


@fault("mana-damage-amount")
def more_damage(game: Game, use: Use) -> Iterator[Edit]:
    for damage, loss in _damage_and_loss(use):
        amount = damage.statement.amount + 1
        changes = changed(damage, amount=amount) | with_life_change(game, loss, -amount)
        yield in_window("A mana ability deals more damage than its text says.", game, use, changes)


@fault("mana-damage-costs-life")
def other_loss(game: Game, use: Use) -> Iterator[Edit]:
    for damage, loss in _damage_and_loss(use):
        changes = with_life_change(game, loss, -damage.statement.amount - 1)
        yield in_window("Damage takes one life too many.", game, use, changes)
        if not isinstance(next(game.after(loss)).statement, r.Life):
            yield in_window("Damage takes no life.", game, use, with_life_change(game, loss, 0))


@fault("mana-life-gain-recorded")
def other_gain(game: Game, use: Use) -> Iterator[Edit]:
    for gain in use.effects(r.Life):
        if (amount := gain.statement.new - gain.statement.old) > 0:
            by_source = caused(gain, r.ObjectCause(use.source.id))
            yield in_window("Life is gained by the permanent, not its ability.", game, use, by_source)
            yield in_window("One life too many is gained.", game, use, with_life_change(game, gain, amount + 1))
            yield in_window("A gain of life has no line.", game, use, with_life_change(game, gain, 0))
