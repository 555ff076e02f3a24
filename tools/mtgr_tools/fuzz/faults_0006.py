"""Faults against decision 0006. Each function is named for its requirement, and yields every way to break it."""

from collections.abc import Iterator

from mtgr_tools.records import PLAYERS, quoted

from .cards import PLAIN_CREATURE
from .edits import (
    CAUSES,
    NAMES,
    OLD_VALUES,
    POOLS,
    RESOLVING,
    SYNTAX,
    TAPPING,
    Edit,
    Injector,
    caused,
    extended,
    in_window,
    on_line,
    reworded,
    with_life,
    with_mana,
    wrong_amounts,
)
from .game import Game, Line, Use
from .mana import TYPES, spelled

_UNUSED_ID = "#9999"


def _mana_ability_lines(game: Game, *verbs: str) -> Iterator[tuple[Use, Line]]:
    return ((use, line) for use in game.of_kind("mana") for line in use.lines_with(*verbs))


def mana_ability_identified(game: Game) -> Iterator[Edit]:
    for _, line in _mana_ability_lines(game, "begin"):
        yield on_line("A mana ability has no kind.", line, reworded(line, " mana of ", " of "), SYNTAX)
        misnamed = reworded(line, quoted(line.statement.split('"')[1]), quoted(PLAIN_CREATURE))
        yield on_line("A mana ability's source has another card's name.", line, misnamed, NAMES)


def mana_ability_never_resolves(game: Game) -> Iterator[Edit]:
    for use in game.of_kind("mana"):
        if not use.interrupts:
            last, resolve = use.lines[-1], Line("resolve", f"{use.id} resolve")
            yield on_line("A mana ability has a resolve line.", resolve, {last: [last, resolve]}, RESOLVING)


def mana_ability_off_stack(game: Game) -> Iterator[Edit]:
    for use, line in _mana_ability_lines(game, "begin"):
        # It has to leave again, or later snapshots and resolutions would be wrong too.
        last, cease = use.lines[-1], Line("cease", f"{use.id} cease", "rule:resolve")
        changes = extended(line, "in stack") | {last: [last, cease]}
        yield in_window("A mana ability is created on the stack.", game, use, changes)


def mana_ability_no_targets(game: Game) -> Iterator[Edit]:
    for use in game.of_kind("mana"):
        line, target = use.lines_with("begin", "choose")[-1], Line("target", f"{use.id} target {PLAYERS[1]}")
        yield in_window("A mana ability has a target.", game, use, {line: [line, target]})


def mana_ability_kind(game: Game) -> Iterator[Edit]:
    for use, add in _mana_ability_lines(game, "add"):
        if use.text and use.yields and not use.interrupts:
            first, last = use.lines[0], use.lines[-1]
            begin = Line("begin", first.statement.replace(" mana of ", " activated of ", 1) + " in stack")
            changes = {first: [begin], add: [Line("resolve", f"{use.id} resolve"), add]}
            changes[last] = [*changes.get(last, [last]), Line("cease", f"{use.id} cease", "rule:resolve")]
            yield in_window("A mana ability has the kind activated, and resolves.", game, use, changes)


def mana_ability_immediate(game: Game) -> Iterator[Edit]:
    for use, add in _mana_ability_lines(game, "add"):
        # With a text, the mana that its window then lacks would be a second fault.
        if not use.text and not use.interrupts and not use.lines_with("damage", "gain-life"):
            changes = {add: [Line("pass", f"{use.player} pass"), add]}
            yield in_window("A mana ability adds its mana after its controller has passed.", game, use, changes)


def mana_cost_has_cause(game: Game) -> Iterator[Edit]:
    for use, line in _mana_ability_lines(game, "tap", "move", "pay-life"):
        yield in_window("A mana ability's cost has no cause.", game, use, caused(line, None), CAUSES)
        unknown = caused(line, f"cost:{_UNUSED_ID}")
        yield in_window("A mana ability's cost names an ID that does not exist.", game, use, unknown, CAUSES)


def mana_cost_is_payable(game: Game) -> Iterator[Edit]:
    for _, tap in _mana_ability_lines(game, "tap"):
        again = Line("tap", tap.statement, tap.cause)
        yield on_line("A source that is already tapped is tapped.", again, {tap: [tap, again]}, TAPPING)


def mana_ability_cost_recorded(game: Game) -> Iterator[Edit]:
    for use, line in _mana_ability_lines(game, "tap", "move", "pay-life"):
        if use.text and line.subject in ("", use.source):
            yield in_window("A cost is recorded as the mana ability's effect.", game, use, caused(line, use.id))
            if line.verb == "tap" and not any(later.verb == "keyframe" for later in game.after(line)):
                yield in_window("A mana ability's source is never tapped.", game, use, {line: []})


def add_event_form(game: Game) -> Iterator[Edit]:
    for add in game.lines_with("add"):
        number = reworded(add, spelled(add.mana), f"{{{len(add.mana)}}}")
        yield on_line("A number is added in place of mana.", add, number, SYNTAX)
        yield on_line("Mana is added with no cause.", add, caused(add, None), CAUSES)


def add_cause(game: Game) -> Iterator[Edit]:
    for use, add in _mana_ability_lines(game, "add"):
        yield in_window("Mana is added by a cost.", game, use, caused(add, use.as_cost))
        if not use.lines_with("move"):
            yield in_window("Mana is added by the permanent, not its ability.", game, use, caused(add, use.source))


def pay_event_form(game: Game) -> Iterator[Edit]:
    for pay in game.lines_with("pay"):
        number = reworded(pay, spelled(pay.mana), f"{{{len(pay.mana)}}}")
        yield on_line("A number is paid in place of mana.", pay, number, SYNTAX)


def pay_from_pool(game: Game) -> Iterator[Edit]:
    for use in game.uses:
        for pay in use.lines_with("pay"):
            for absent in [letter for letter in TYPES if letter not in pay.mana + pay.pools[pay.player]][:1]:
                changes = with_mana(pay, pay.mana[:-1] + absent)
                yield on_line("Mana is paid that the pool does not hold.", pay, changes, POOLS)


def pay_cause(game: Game) -> Iterator[Edit]:
    for use in game.of_kind("spell"):
        if not use.costs and not use.announcements:  # or the payment would also fall short
            for pay in use.lines_with("pay"):
                yield in_window("Mana is paid by the spell, not by its cost.", game, use, caused(pay, use.id))


def pay_total(game: Game) -> Iterator[Edit]:
    for use in game.uses:
        if use.text and not use.costs and not use.announcements:
            yield from wrong_amounts(game, use)


def mana_effect_has_cause(game: Game) -> Iterator[Edit]:
    for use, line in _mana_ability_lines(game, "damage", "lose-life"):
        yield in_window("A mana ability's effect has no cause.", game, use, caused(line, None), CAUSES)


def mana_effect_changes_state(game: Game) -> Iterator[Edit]:
    for _, line in _mana_ability_lines(game, "lose-life"):
        changes = with_life(line, line.life[0] + 1, line.life[1] + 1)
        yield on_line("A mana ability's damage starts from the wrong life total.", line, changes, OLD_VALUES)


def mana_damage_cause(game: Game) -> Iterator[Edit]:
    for use, line in _mana_ability_lines(game, "damage"):
        yield in_window("A mana ability's damage is caused by its cost.", game, use, caused(line, use.as_cost))
        if use.text:
            yield in_window("A mana ability's damage is caused by the permanent.", game, use, caused(line, use.source))


def mana_damage_life_cause(game: Game) -> Iterator[Edit]:
    for use, line in _mana_ability_lines(game, "lose-life"):
        for cause in (use.source, use.as_cost):
            yield in_window("The damage and the life that it takes differ in cause.", game, use, caused(line, cause))


def mana_damage_recorded(game: Game) -> Iterator[Edit]:
    for use, life in _mana_ability_lines(game, "lose-life"):
        if use.text:
            (damage,) = use.lines_with("damage")
            yield in_window("Life is lost with no damage line.", game, use, {damage: []})
            if game.after(life)[0].verb != "pay-life":  # or that payment would pass for the damage's result
                changes = {damage: [], life: [life, damage]}
                yield in_window("Life is lost before the damage is dealt.", game, use, changes)


def lose_event_form(game: Game) -> Iterator[Edit]:
    for loss in game.lines_with("lose-mana"):
        yield on_line("Mana is lost with no cause.", loss, caused(loss, None), CAUSES)


def unspent_mana_is_lost(game: Game) -> Iterator[Edit]:
    for loss in game.lines_with("lose-mana"):
        step = game.through_next(loss, "step")[-1]
        yield on_line("Mana is still in a pool when the next step begins.", step, {loss: []}, POOLS)


def lose_only_unspent(game: Game) -> Iterator[Edit]:
    for loss in game.lines_with("lose-mana"):
        yield on_line("More mana is lost than was left.", loss, with_mana(loss, loss.mana + loss.mana[0]), POOLS)


def lose_cause(game: Game) -> Iterator[Edit]:
    for loss in game.lines_with("lose-mana"):
        for cause in ("rule:cleanup", loss.player):
            yield Edit("Unspent mana is lost to something other than the empty-pool rule.", caused(loss, cause), [loss])


def lose_at_step_end(game: Game) -> Iterator[Edit]:
    losses = game.lines_with("lose-mana")
    for loss in losses:
        if game.after(loss)[0].verb == "step":
            together = [other for other in losses if loss in game.through_next(other, "step")]
            for verb in ("priority", "pass"):
                changes = {loss: [loss, Line(verb, f"{loss.player} {verb}")]}
                yield Edit("Play goes on in a step after the pools have emptied.", changes, together)


def restriction_form(game: Game) -> Iterator[Edit]:
    for line in game.lines_with("pay", "lose-mana"):
        yield on_line("A restriction stands on mana that leaves a pool.", line, extended(line, "restriction ?"), SYNTAX)
    for add in game.lines_with("add"):
        if "restriction" not in add.statement:
            yield on_line("A restriction has no text.", add, extended(add, "restriction"), SYNTAX)


def restriction_recorded(game: Game) -> Iterator[Edit]:
    for use, add in _mana_ability_lines(game, "add"):
        if use.text and (start := add.statement.find(" restriction ")) > 0:
            yield in_window("Restricted mana is not marked.", game, use, reworded(add, add.statement[start:], ""))


INJECTORS: tuple[Injector, ...] = (
    mana_ability_identified, mana_ability_never_resolves, mana_ability_off_stack, mana_ability_no_targets,
    mana_ability_kind, mana_ability_immediate,
    mana_cost_has_cause, mana_cost_is_payable, mana_ability_cost_recorded,
    add_event_form, add_cause,
    pay_event_form, pay_from_pool, pay_cause, pay_total,
    mana_effect_has_cause, mana_effect_changes_state, mana_damage_cause, mana_damage_life_cause, mana_damage_recorded,
    lose_event_form, unspent_mana_is_lost, lose_only_unspent, lose_cause, lose_at_step_end,
    restriction_form, restriction_recorded,
)  # fmt: skip
