"""Faults against decision 0033. Each function is named for its requirement, and yields every way to break it."""

from collections.abc import Iterator
from itertools import pairwise

from .edits import (
    CAUSES,
    OLD_VALUES,
    SNAPSHOTS,
    SYNTAX,
    Changes,
    Edit,
    Injector,
    caused,
    in_snapshots,
    in_window,
    life_lines,
    life_shifted,
    on_line,
    reannounced,
    reworded,
    with_life,
    wrong_amounts,
)
from .game import Game, Line, Use
from .mana import COLORS, LIFE, SPLIT_SYMBOLS, TYPES, Announcement, payments_for, without


def _announcers(game: Game) -> list[Use]:
    return [use for use in game.uses if use.announcements]


def _abilities(game: Game) -> list[Use]:
    """Those whose cost the record shows."""
    return [use for use in _announcers(game) if use.text]


def _spells(game: Game) -> list[Use]:
    return [use for use in _announcers(game) if use.kind == "spell"]


def _life_payments(game: Game) -> Iterator[tuple[Use, Line]]:
    return ((use, line) for use in _announcers(game) for line in use.lines_with("pay-life"))


def _first_cost(use: Use, value: object) -> Changes:
    return reworded(use.lines_with("cost")[0], f"cost {use.costs[0]} ->", f"cost {value} ->")


def announcement_form(game: Game) -> Iterator[Edit]:
    for use in _announcers(game):
        for line, announcement in zip(use.lines_with("choose"), use.announcements, strict=True):
            symbol = f"{{{announcement.symbol}}}"
            for why, words in (
                ("An announcement has no payment.", symbol),
                ("An announcement's payment is the symbol itself.", f"{symbol} {symbol}"),
                ("An announcement names two symbols.", f"{symbol}{announcement}"),
            ):
                yield on_line(why, line, reworded(line, str(announcement), words), SYNTAX)


def symbol_exists(game: Game) -> Iterator[Edit]:
    for use in _announcers(game):
        for index, (symbol, payment) in enumerate(use.announcements):
            first, second, *phyrexian = symbol.split("/")
            if first in COLORS and second in COLORS:
                backwards = Announcement("/".join([second, first, *phyrexian]), payment)
                yield in_window("A symbol's colours are reversed.", game, use, reannounced(use, {index: backwards}))


def symbol_payment(game: Game) -> Iterator[Edit]:
    for use in _announcers(game):
        for index, (symbol, payment) in enumerate(use.announcements):
            if payment in TYPES and not use.costs:  # or the first cost value would be wrong too
                foreign = Announcement(symbol, next(color for color in COLORS if color not in symbol))
                yield in_window("A payment is no part of its symbol.", game, use, reannounced(use, {index: foreign}))


def announcement_timing(game: Game) -> Iterator[Edit]:
    for use in _announcers(game):
        choice = use.lines_with("choose")[-1]
        following = use.lines[use.lines.index(choice) + 1]
        changes: Changes = {choice: [], following: [following, choice]}
        if use.target:  # snapshots list choices and targets in the order of their lines
            changes |= in_snapshots(use, f"{use.entry(use.announcements[:-1])} symbol {use.announcements[-1]}")
        yield in_window("A symbol is announced after a target, a cost change or a payment.", game, use, changes)


def _other_symbols(game: Game, uses: list[Use]) -> Iterator[Edit]:
    for use in uses:
        for index, (symbol, payment) in enumerate(use.announcements):
            other = next(other for other in SPLIT_SYMBOLS if other != symbol and payment in payments_for(other))
            changes = reannounced(use, {index: Announcement(other, payment)})
            yield in_window("An announced symbol is not in the cost.", game, use, changes)
        for index, (first, second) in enumerate(pairwise(use.announcements)):
            if first.symbol != second.symbol:
                changes = reannounced(use, {index: second, index + 1: first})
                yield in_window("Two symbols are announced out of order.", game, use, changes)


def announcements_match_ability(game: Game) -> Iterator[Edit]:
    return _other_symbols(game, _abilities(game))


def announcements_match_card(game: Game) -> Iterator[Edit]:
    return _other_symbols(game, _spells(game))


def cost_has_no_split_symbols(game: Game) -> Iterator[Edit]:
    for use in _announcers(game):
        if use.costs:
            changes = _first_cost(use, "".join(f"{{{symbol}}}" for symbol, _ in use.announcements))
            yield on_line(
                "A cost value holds a hybrid or Phyrexian symbol.", use.lines_with("cost")[0], changes, SYNTAX
            )


def announced_cost_chain(game: Game) -> Iterator[Edit]:
    for use in _announcers(game):
        for line, old in zip(use.lines_with("cost")[1:], use.costs[1:], strict=False):
            changes = reworded(line, f"cost {old} ->", f"cost {use.costs[0]} ->")
            yield on_line("A cost change ignores the one before it.", line, changes, OLD_VALUES)


def first_cost_has_payments(game: Game) -> Iterator[Edit]:
    for use in _announcers(game):
        for _, payment in use.announcements if use.costs else ():
            first = use.costs[0]
            announced = sum(other.payment == payment for other in use.announcements)
            if payment in TYPES and first.typed.count(payment) == announced:  # no plain symbol can stand in for it
                changes = _first_cost(use, first._replace(typed=without(first.typed, payment)))
                yield in_window("The first cost value lacks mana that was announced.", game, use, changes)


def _larger_first_costs(game: Game, uses: list[Use]) -> Iterator[Edit]:
    for use in uses:
        for symbol, _ in use.announcements if use.costs else ():
            color = next(letter for letter in symbol if letter in COLORS)
            changes = _first_cost(use, use.costs[0].plus(typed=color))
            yield in_window("The first cost value has mana that was not announced.", game, use, changes)


def first_cost_matches_ability(game: Game) -> Iterator[Edit]:
    return _larger_first_costs(game, _abilities(game))


def first_cost_matches_card(game: Game) -> Iterator[Edit]:
    return _larger_first_costs(game, [use for use in _spells(game) if use.cast_from == "hand"])


def announced_ability_cost_paid(game: Game) -> Iterator[Edit]:
    return (edit for use in _abilities(game) if not use.costs for edit in wrong_amounts(game, use))


def announced_card_cost_paid(game: Game) -> Iterator[Edit]:
    # A commander's payment gives way to a card that could change its cost.
    uses = [use for use in _spells(game) if use.cast_from == "hand" or "costs" not in game.explains]
    return (edit for use in uses if not use.costs for edit in wrong_amounts(game, use))


def life_payment_has_cause(game: Game) -> Iterator[Edit]:
    for use, line in _life_payments(game):
        yield in_window("Life for a Phyrexian symbol is paid with no cause.", game, use, caused(line, None), CAUSES)


def life_payment_changes_total(game: Game) -> Iterator[Edit]:
    for _, line in _life_payments(game):
        changes = with_life(line, line.life[0] + 1, line.life[1] + 1)
        yield on_line("A life payment starts from the wrong total.", line, changes, OLD_VALUES)


def phyrexian_life_paid(game: Game) -> Iterator[Edit]:
    for use, line in _life_payments(game):
        changes = with_life(line, line.life[0], line.life[1] + 1) | life_shifted(game.after(line), use.player, 1)
        yield in_window("One life too few is paid.", game, use, changes)
        yield in_window("The life is lost as an effect, not paid as a cost.", game, use, caused(line, use.id))


def life_paid_last(game: Game) -> Iterator[Edit]:
    for use, line in _life_payments(game):
        for earlier in use.lines_with("target", "cost"):
            if life_lines(game.after(earlier), use.player)[0] is line:  # or the totals would be out of order
                changes: Changes = {earlier: [line, earlier], line: []}
                yield in_window("Life is paid before a target or a cost change.", game, use, changes)


def life_affordable(game: Game) -> Iterator[Edit]:
    for use, line in _life_payments(game):
        if not life_lines(game.after(line), use.player) and not game.lines_with("gain-life"):
            changes = life_shifted(game.lines, use.player, -1 - line.life[1])
            yield Edit("A player pays more life than they have.", changes, game.window(use))


def _wrong_snapshots(why: str, game: Game, use: Use, announcements: tuple[Announcement, ...]) -> Iterator[Edit]:
    for entry in use.lines_with("entry"):
        stack = next(line for line in reversed(game.lines_with("stack")) if entry in game.after(line))
        changes = reworded(entry, entry.statement, use.entry(announcements))
        yield Edit(why, changes, [stack, entry], SNAPSHOTS)


def snapshot_repeats_announcements(game: Game) -> Iterator[Edit]:
    for use in _announcers(game):
        (symbol, payment), rest = use.announcements[0], use.announcements[1:]
        other = Announcement(symbol, next(part for part in payments_for(symbol) if part != payment))
        yield from _wrong_snapshots("A snapshot leaves out an announcement.", game, use, rest)
        yield from _wrong_snapshots("A snapshot changes an announced payment.", game, use, (other, *rest))


def snapshot_shows_only_announced(game: Game) -> Iterator[Edit]:
    for use in game.of_kind("spell", "activated"):
        extra = use.announcements[-1:] or (Announcement("R/P", LIFE),)
        yield from _wrong_snapshots("A snapshot shows a choice with no line.", game, use, use.announcements + extra)


def _unannounced(game: Game, uses: list[Use]) -> Iterator[Edit]:
    for use in uses:
        changes: Changes = in_snapshots(use, use.entry(())) | {line: [] for line in use.lines_with("choose")}
        yield in_window("A cost with hybrid or Phyrexian symbols is paid with no announcement.", game, use, changes)


def ability_symbols_announced(game: Game) -> Iterator[Edit]:
    return _unannounced(game, _abilities(game))


def card_symbols_announced(game: Game) -> Iterator[Edit]:
    return _unannounced(game, _spells(game))


INJECTORS: tuple[Injector, ...] = (
    announcement_form, symbol_exists, symbol_payment, announcement_timing,
    announcements_match_ability, announcements_match_card,
    cost_has_no_split_symbols, announced_cost_chain, first_cost_has_payments,
    first_cost_matches_ability, first_cost_matches_card, announced_ability_cost_paid, announced_card_cost_paid,
    life_payment_has_cause, life_payment_changes_total, phyrexian_life_paid, life_paid_last, life_affordable,
    snapshot_repeats_announcements,
    snapshot_shows_only_announced, ability_symbols_announced, card_symbols_announced,
)  # fmt: skip
