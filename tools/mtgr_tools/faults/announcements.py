"""Faults against decision 0033."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import get_args

from mtgr_reference import SPLIT_SYMBOLS, spelling
from mtgr_reference import record as r

from .edits import (
    ANY,
    CAUSES,
    OLD_VALUES,
    SNAPSHOTS,
    SYNTAX,
    TYPES,
    Changes,
    Edit,
    caused,
    changed,
    fault,
    in_window,
    life_shifted,
    misspelled,
    on_line,
    removed,
    with_life_change,
)
from .game import Game, Line, Use

_COLORS = "WUBRG"


def _choices(use: Use) -> list[r.SymbolChoice]:
    return [choice for line in use.announcements if isinstance(choice := line.statement.choice, r.SymbolChoice)]


def _for(use: Use, ability: str, card: str) -> str:
    return card if use.kind == "spell" else ability


def _in_entry(entry: Line, symbols: Sequence[r.SymbolChoice]) -> Changes:
    choices = entry.statement.choices
    place = next((index for index, each in enumerate(choices) if isinstance(each, r.SymbolChoice)), 0)
    others = [each for each in choices if not isinstance(each, r.SymbolChoice)]
    return changed(entry, choices=(*others[:place], *symbols, *others[place:]))


def _reannounced(use: Use, replacements: dict[int, r.SymbolChoice]) -> Changes:
    """The snapshots follow suit, so that they are no second fault."""
    changes: Changes = {}
    for entry in use.entries:
        changes |= _in_entry(entry, [replacements.get(index, old) for index, old in enumerate(_choices(use))])
    for index, choice in replacements.items():
        changes |= changed(use.announcements[index], choice=choice)
    return changes


# Item 1


@fault("announcement-form", of=ANY)
def malformed_announcement(game: Game, use: Use) -> Iterator[Edit]:
    for line, choice in zip(use.announcements, _choices(use), strict=True):
        symbol, whole = f"{{{choice.symbol}}}", spelling.choice(choice)
        for why, words in (
            ("An announcement has no payment.", f"symbol {symbol}"),
            ("An announcement's payment is the symbol itself.", f"symbol {symbol} {symbol}"),
            ("An announcement names two symbols.", whole.replace(symbol, symbol * 2)),
        ):
            yield on_line(why, line, misspelled(line, whole, words), SYNTAX)


@fault("symbol-exists", of=ANY)
def symbol_of_one_color(game: Game, use: Use) -> Iterator[Edit]:
    for index, choice in enumerate(_choices(use)):
        if choice.payment in _COLORS:
            doubled = replace(choice, symbol=f"{choice.payment}/{choice.payment}")
            yield in_window("A hybrid symbol has one colour twice.", game, use, _reannounced(use, {index: doubled}))


@fault("symbol-payment", of=ANY)
def foreign_payment(game: Game, use: Use) -> Iterator[Edit]:
    for index, choice in enumerate(_choices(use)):
        foreign = [each for each in TYPES if each not in choice.symbol]
        if choice.payment in TYPES and not use.lines_of(r.Cost):  # or the first cost value would be wrong too
            changes = _reannounced(use, {index: replace(choice, payment=foreign[0])})
            yield in_window("A payment is no part of its symbol.", game, use, changes)


@fault("announcement-timing", of=ANY)
def announced_late(game: Game, use: Use) -> Iterator[Edit]:
    for choice in use.announcements[-1:]:
        for following in [line for line in use.lines if line.number > choice.number][:1]:
            changes: Changes = {choice.number: [], following.number: [following, choice]}
            for entry in use.entries if isinstance(following.statement, r.Target) else ():
                *earlier, symbol, target = entry.statement.choices  # a snapshot lists them in the order of their lines
                changes |= changed(entry, choices=(*earlier, target, symbol))
            yield in_window("A symbol is announced after a target, a cost change or a payment.", game, use, changes)


@fault("announcements-match-ability", "announcements-match-card", of=ANY)
def other_symbols(game: Game, use: Use) -> Iterator[Edit]:
    requirement = _for(use, "announcements-match-ability", "announcements-match-card")
    for index, choice in enumerate(_choices(use)):
        other = next(each for each, ways in SPLIT_SYMBOLS.items() if each != choice.symbol and choice.payment in ways)
        changes = _reannounced(use, {index: replace(choice, symbol=other)})
        yield in_window("An announced symbol is not in the cost.", game, use, changes, requirement=requirement)
    for index, (first, second) in enumerate(pairwise(_choices(use))):
        if first.symbol != second.symbol:
            changes = _reannounced(use, {index: second, index + 1: first})
            yield in_window("Two symbols are announced out of order.", game, use, changes, requirement=requirement)


# Item 2


def _cost_lines(use: Use) -> list[r.Line[r.Cost]]:
    return use.lines_of(r.Cost) if use.announcements else []


@fault("cost-has-no-split-symbols", of=ANY)
def split_symbol_in_a_cost(game: Game, use: Use) -> Iterator[Edit]:
    for line in _cost_lines(use):
        changes = misspelled(line, " ->", f"{{{_choices(use)[0].symbol}}} ->")
        yield on_line("A cost value holds a hybrid or Phyrexian symbol.", line, changes, SYNTAX)


@fault("announced-cost-chain", of=ANY)
def broken_chain(game: Game, use: Use) -> Iterator[Edit]:
    for line in _cost_lines(use)[1:]:
        changes = changed(line, old=_cost_lines(use)[0].statement.old)
        yield on_line("A cost change ignores the one before it.", line, changes, OLD_VALUES)


@fault("first-cost-has-payments", of=ANY)
def smaller_first_cost(game: Game, use: Use) -> Iterator[Edit]:
    payments = [choice.payment for choice in _choices(use)]
    for first in _cost_lines(use)[:1]:
        for payment in dict.fromkeys(payments):
            old = list(first.statement.old)
            if payment in TYPES and old.count(payment) == payments.count(payment):  # no plain symbol stands in for it
                old.remove(payment)
                changes = changed(first, old=tuple(old or "0"))
                yield in_window("The first cost value lacks mana that was announced.", game, use, changes)


@fault("first-cost-matches-ability", "first-cost-matches-card", of=ANY)
def larger_first_cost(game: Game, use: Use) -> Iterator[Edit]:
    requirement = _for(use, "first-cost-matches-ability", "first-cost-matches-card")
    for first in _cost_lines(use)[:1]:
        color = next(letter for letter in _choices(use)[0].symbol if letter in _COLORS)
        changes = changed(first, old=(*(each for each in first.statement.old if each != "0"), color))
        why = "The first cost value has mana that was not announced."
        yield in_window(why, game, use, changes, requirement=requirement)


# Item 3


def _life_payments(use: Use) -> list[r.Line[r.Life]]:
    is_announced = any(choice.payment == "life" for choice in _choices(use))
    return [line for line in use.payments if is_announced and isinstance(line.statement, r.Life)]


@fault("life-payment-has-cause", of=ANY)
def life_with_no_cause(game: Game, use: Use) -> Iterator[Edit]:
    for line in _life_payments(use):
        yield in_window("Life for a Phyrexian symbol is paid with no cause.", game, use, caused(line, None), CAUSES)


@fault("life-payment-changes-total", of=ANY)
def life_from_the_wrong_total(game: Game, use: Use) -> Iterator[Edit]:
    for line in _life_payments(use):
        changes = life_shifted([line], line.statement.player, 1)
        yield on_line("A life payment starts from the wrong total.", line, changes, OLD_VALUES)


@fault("phyrexian-life-paid", of=ANY)
def life_unpaid(game: Game, use: Use) -> Iterator[Edit]:
    for line in _life_payments(use):
        changes = with_life_change(game, line, line.statement.new - line.statement.old + 1)
        yield in_window("One life too few is paid.", game, use, changes)
        yield in_window("The life is lost as an effect, not paid as a cost.", game, use, caused(line, use.as_cause))


@fault("life-paid-last", of=ANY)
def life_paid_early(game: Game, use: Use) -> Iterator[Edit]:
    earlier_lines: list[Line] = [*use.lines_of(r.Target), *use.lines_of(r.Cost)]
    for line in _life_payments(use):
        for earlier in earlier_lines:
            changes: Changes = {earlier.number: [line, earlier], line.number: []}
            yield in_window("Life is paid before a target or a cost change.", game, use, changes)


@fault("life-affordable", of=ANY)
def life_unaffordable(game: Game, use: Use) -> Iterator[Edit]:
    for line in _life_payments(use):
        life = line.statement
        totals = [each.statement.new for each in game.lines if isinstance(each.statement, r.Life) and each is not line]
        if all(total > life.new for total in totals) and not life_shifted(game.after(line), life.player, 1):
            changes = life_shifted(game.lines, life.player, -1 - life.new)
            yield Edit("A player pays more life than they have.", changes, game.window(use))


# Items 4 and 5


def _wrong_snapshots(why: str, game: Game, use: Use, symbols: Sequence[r.SymbolChoice]) -> Iterator[Edit]:
    for entry in use.entries:
        stacks = [line for line in game.lines if isinstance(line.statement, r.Stack) and line.number < entry.number]
        yield Edit(why, _in_entry(entry, symbols), [stacks[-1], entry], SNAPSHOTS)


@fault("snapshot-repeats-announcements", of=ANY)
def snapshot_differs(game: Game, use: Use) -> Iterator[Edit]:
    for first, *rest in [_choices(use)] if use.announcements else ():
        payments = (each for each in get_args(r.Payment) if each in SPLIT_SYMBOLS[first.symbol])
        other = replace(first, payment=next(each for each in payments if each != first.payment))
        yield from _wrong_snapshots("A snapshot leaves out an announcement.", game, use, rest)
        yield from _wrong_snapshots("A snapshot changes an announced payment.", game, use, [other, *rest])


@fault("snapshot-shows-only-announced", of=["spell", "activated"])
def snapshot_adds_a_symbol(game: Game, use: Use) -> Iterator[Edit]:
    extra = _choices(use)[-1:] or [r.SymbolChoice("R/P", "life")]
    yield from _wrong_snapshots("A snapshot shows a choice with no line.", game, use, _choices(use) + extra)


@fault("ability-symbols-announced", "card-symbols-announced", of=ANY)
def unannounced(game: Game, use: Use) -> Iterator[Edit]:
    if use.announcements:
        changes = removed(*use.announcements)
        for entry in use.entries:
            changes |= _in_entry(entry, [])
        requirement = _for(use, "ability-symbols-announced", "card-symbols-announced")
        why = "A cost with hybrid or Phyrexian symbols is paid with no announcement."
        yield in_window(why, game, use, changes, requirement=requirement)
