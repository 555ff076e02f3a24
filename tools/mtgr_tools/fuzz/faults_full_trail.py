"""Faults in what a mana trail adds, pays and deals. Each function is named for its requirement.

Most of these requirements give way when a card in the game could explain the record, so such games get no edit.
"""

from collections import Counter
from collections.abc import Iterator

from mtgr_tools.records import PLAYERS

from .edits import (
    Changes,
    Edit,
    Injector,
    caused,
    in_window,
    left_over,
    life_lines,
    life_shifted,
    losing,
    reworded,
    with_life,
    with_mana,
    wrong_amounts,
)
from .game import Game, Line, Use
from .mana import LIFE, TYPES, without


def _mana_abilities(game: Game, unless_explained: str) -> list[Use]:
    """The activated ones whose text the record gives."""
    return [] if unless_explained in game.explains else [use for use in game.uses if use.yields and use.text]


def _is_in_a_later_keyframe(game: Game, line: Line) -> bool:
    return any(later.verb == "keyframe" for later in game.after(line))


def mana_trigger_event(game: Game) -> Iterator[Edit]:
    for use in game.of_kind("triggered"):
        if not use.lines_with("entry"):
            begin, resolve, _, cease = use.lines
            as_mana = Line("begin", begin.statement.replace(" triggered of ", " mana of ").removesuffix(" in stack"))
            changes: Changes = {begin: [as_mana], resolve: [], cease: []}
            blamed = game.through_next(cease, "priority", "pass", "step", "resolve")
            yield Edit("An ability that triggers on entering has the kind mana.", changes, [*use.lines, *blamed])


def mana_ability_other_costs(game: Game) -> Iterator[Edit]:
    for use in _mana_abilities(game, "costs"):
        for line in use.lines_with("tap", "move", "counters"):
            if line.verb == "counters" or line.subject != use.source:
                yield in_window("A cost is recorded as the mana ability's effect.", game, use, caused(line, use.id))
                if not _is_in_a_later_keyframe(game, line):
                    yield in_window("A part of a mana ability's cost has no line.", game, use, {line: []})


def cost_tap_on_battlefield(game: Game) -> Iterator[Edit]:
    for move in game.lines_with("move"):
        if move.statement.endswith("as sacrifice") and not _is_in_a_later_keyframe(game, move):
            for use in game.of_kind("spell"):
                for pay in use.lines_with("pay")[-1:]:
                    if pay in game.after(move) and pay.player == _owner(game, move):
                        tap = Line("tap", f"{move.statement.partition(' move ')[0]} tap", use.as_cost)
                        yield in_window("A permanent is sacrificed, and then tapped.", game, use, {pay: [pay, tap]})


def _owner(game: Game, line: Line) -> str:
    return next(use.player for use in game.uses if line in use.lines)


def add_matches_text(game: Game) -> Iterator[Edit]:
    for use in _mana_abilities(game, "production"):
        (add,) = use.lines_with("add")
        last = add.mana[-1]
        changes = with_mana(add, add.mana + last) | losing(game, add, use.player, more=last)
        yield in_window("A mana ability adds one mana too many.", game, use, changes)
        if last not in left_over(game, add):
            continue
        changes = with_mana(add, add.mana[:-1]) | losing(game, add, use.player, less=last)
        yield in_window("A mana ability adds one mana too few.", game, use, changes)
        other = next(letter for letter in TYPES if letter not in "".join(use.yields))
        changes = with_mana(add, add.mana[:-1] + other) | losing(game, add, use.player, more=other, less=last)
        yield in_window("A mana ability adds a type that its text does not allow.", game, use, changes)
        opponent = next(player for player in PLAYERS if player != use.player)
        if len(add.mana) == 1:
            changes = reworded(add, use.player, opponent) | losing(game, add, use.player, less=last)
            changes |= losing(game, add, opponent, more=last)
            yield in_window("A mana ability adds its mana to the opponent's pool.", game, use, changes)


def cost_line_paid(game: Game) -> Iterator[Edit]:
    return (edit for use in game.uses if use.costs for edit in wrong_amounts(game, use))


def spell_cost_paid(game: Game) -> Iterator[Edit]:
    for use in game.of_kind("spell"):
        if not (use.costs or use.announcements or "costs" in game.explains):
            yield from wrong_amounts(game, use)
            payments = use.lines_with("pay")
            unpaid = losing(game, payments[-1], use.player, more="".join(pay.mana for pay in payments))
            yield in_window("A spell is not paid for.", game, use, {pay: [] for pay in payments} | unpaid)


def _other_colors(game: Game, use: Use) -> Iterator[tuple[str, Changes]]:
    """Each payment that has left-over mana in place of one that the cost requires."""
    if "spending" in game.explains or ("costs" in game.explains and not use.costs):
        return
    if not (use.costs or use.text or use.kind == "spell"):
        return
    paid = "".join(pay.mana for pay in use.lines_with("pay"))
    for pay in use.lines_with("pay")[-1:]:
        for needed in dict.fromkeys(pay.mana):
            for spare in left_over(game, pay):
                if not _covers(wrong := without(paid, needed) + spare, use.total.typed):
                    changes = with_mana(pay, without(pay.mana, needed) + spare)
                    yield wrong, changes | losing(game, pay, use.player, more=needed, less=spare)


def _covers(mana: str, needed: str) -> bool:
    return Counter(needed) <= Counter(mana)


def _lacks_only_announced_mana(use: Use, mana: str) -> bool:
    announced = "".join(payment for _, payment in use.announcements if payment != LIFE)
    return not use.costs and _covers(mana, without(use.total.typed, announced))


def pay_colors(game: Game) -> Iterator[Edit]:
    for use in game.uses:
        for mana, changes in _other_colors(game, use):
            if not _lacks_only_announced_mana(use, mana):
                yield in_window("The mana paid lacks a colour of the cost.", game, use, changes)


def announced_colors_paid(game: Game) -> Iterator[Edit]:
    for use in game.uses:
        for mana, changes in _other_colors(game, use):
            if _lacks_only_announced_mana(use, mana):
                yield in_window("The mana paid lacks a colour that was announced.", game, use, changes)


def _with_life_change(game: Game, line: Line, change: int) -> Changes:
    """The line changes the total by this much, and later totals follow suit."""
    old, new = line.life
    changes: Changes = with_life(line, old, old + change) if change else {line: []}
    return changes | life_shifted(game.after(line), line.player, old + change - new)


def _can_spare_a_life(game: Game, player: str) -> bool:
    return all(line.life[1] > 1 for line in life_lines(game.lines, player))


def _painful(game: Game) -> Iterator[tuple[Use, Line, Line, int]]:
    for use in _mana_abilities(game, "damage"):
        for damage, life in zip(use.lines_with("damage"), use.lines_with("lose-life"), strict=True):
            if _can_spare_a_life(game, use.player):
                yield use, damage, life, life.life[0] - life.life[1]


def mana_damage_amount(game: Game) -> Iterator[Edit]:
    for use, damage, life, amount in _painful(game):
        changes = reworded(damage, f"{use.player} {amount}", f"{use.player} {amount + 1}")
        changes |= _with_life_change(game, life, -amount - 1)
        yield in_window("A mana ability deals more damage than its text says.", game, use, changes)


def mana_damage_costs_life(game: Game) -> Iterator[Edit]:
    for use, _, life, amount in _painful(game):
        yield in_window("Damage takes one life too many.", game, use, _with_life_change(game, life, -amount - 1))
        if not life_lines(game.window(use)[game.window(use).index(life) + 1 :], use.player):
            yield in_window("Damage takes no life.", game, use, _with_life_change(game, life, 0))


def mana_life_gain_recorded(game: Game) -> Iterator[Edit]:
    for use in _mana_abilities(game, "damage"):
        for gain in use.lines_with("gain-life"):
            yield in_window("Life is gained by the permanent, not its ability.", game, use, caused(gain, use.source))
            yield in_window("One life too many is gained.", game, use, _with_life_change(game, gain, 2))
            if _can_spare_a_life(game, use.player):
                yield in_window("A gain of life has no line.", game, use, _with_life_change(game, gain, 0))


INJECTORS: tuple[Injector, ...] = (
    mana_trigger_event, mana_ability_other_costs, cost_tap_on_battlefield, add_matches_text,
    cost_line_paid, spell_cost_paid, pay_colors, announced_colors_paid,
    mana_damage_amount, mana_damage_costs_life, mana_life_gain_recorded,
)  # fmt: skip
