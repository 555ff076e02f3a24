"""Faults in the mana that is added, paid and lost: items 3, 4, 6 and 7 of decision 0006."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from mtgr_reference import card_facts, spelling
from mtgr_reference import record as r

from .edits import (
    ANY,
    CAUSES,
    POOLS,
    SYNTAX,
    TYPES,
    Changes,
    Edit,
    balanced,
    beside,
    caused,
    changed,
    fault,
    in_window,
    misspelled,
    on_line,
    removed,
    with_mana,
)
from .game import END_OF_STEP, Game, Line, Use

AMOUNT = (
    "cost-line-paid", "pay-total", "mana-ability-cost-recorded", "spell-cost-paid", "announced-ability-cost-paid",
    "announced-card-cost-paid",
)  # fmt: skip
COLORS = ("pay-colors", "announced-colors-paid")
_CARDS = card_facts()


def _as_a_number(line: Line) -> Changes:
    return misspelled(line, spelling.symbols(line.statement.mana), f"{{{len(line.statement.mana)}}}")


# Adding


@fault("add-event-form", of=ANY)
def malformed_add(game: Game, use: Use) -> Iterator[Edit]:
    for add in use.effects(r.Add):
        yield on_line("A number is added in place of mana.", add, _as_a_number(add), SYNTAX)
        yield on_line("Mana is added with no cause.", add, caused(add, None), CAUSES)


@fault("add-cause")
def added_by_something_else(game: Game, use: Use) -> Iterator[Edit]:
    for add in use.effects(r.Add):
        yield in_window("Mana is added by a cost.", game, use, caused(add, use.as_cost))
        by_source = caused(add, r.ObjectCause(use.source.id))
        yield in_window("Mana is added by the permanent, not its ability.", game, use, by_source)


@fault("add-matches-text", of=ANY)
def other_mana_added(game: Game, use: Use) -> Iterator[Edit]:
    if not (adds := use.effects(r.Add)):
        return
    last, text = adds[-1], use.text or ""
    player, (*others, mana) = last.statement.player, [each for add in adds for each in add.statement.mana]
    rest = list(last.statement.mana[:-1])
    blamed = [*game.window(use), *(game.through_next(use.first, END_OF_STEP) if use.kind != "mana" else ())]

    def edit(why: str, changes: Changes, added: Sequence[str]) -> Edit:
        changes = balanced(game, use, changes, player, spare=added, lacking=[*others, mana])
        return Edit(why, changes, blamed, mana=added, needs_close_reading=use.kind == "spell")

    yield edit("One mana too many is added.", with_mana(last, [*rest, mana, mana]), [*others, mana, mana])
    yield edit("No mana is added.", removed(*adds), [])
    if others:
        yield edit("One mana too few is added.", with_mana(last, rest), others)
    strangers = [each for each in reversed(TYPES) if each != mana and f"{{{each}}}" not in text.partition("Add")[2]]
    for stranger in strangers[:1]:
        yield edit("Another type of mana is added.", with_mana(last, [*rest, stranger]), [*others, stranger])
    if use.kind == "mana" and len(adds) == 1 and not re.search("player|controller", text):
        (opponent,) = set(game.players) - {player}
        changes = balanced(game, use, changed(last, player=opponent), opponent, spare=[*others, mana], lacking=[])
        yield edit("The mana is added to the opponent's pool.", changes, [])._replace(mana=None)


# Paying


def _pays(use: Use) -> list[r.Line[r.Pay]]:
    return [line for line in use.payments if isinstance(line.statement, r.Pay)]


@fault("pay-event-form", of=ANY)
def malformed_pay(game: Game, use: Use) -> Iterator[Edit]:
    for pay in _pays(use):
        yield on_line("A number is paid in place of mana.", pay, _as_a_number(pay), SYNTAX)


@fault("pay-from-pool", of=ANY)
def paid_from_nowhere(game: Game, use: Use) -> Iterator[Edit]:
    added = {each for line in game.lines if isinstance(line.statement, r.Add) for each in line.statement.mana}
    for pay in _pays(use):
        for absent in [each for each in TYPES if each not in added][:1]:
            changes = with_mana(pay, [*pay.statement.mana[:-1], absent])
            yield on_line("Mana is paid that the pool does not hold.", pay, changes, POOLS)


@fault("pay-cause", of=["spell"])
def paid_by_the_spell(game: Game, use: Use) -> Iterator[Edit]:
    if not use.lines_of(r.Cost) and not use.announcements:  # or a validator might find the payment short instead
        for pay in _pays(use):
            yield in_window("Mana is paid by the spell, not by its cost.", game, use, caused(pay, use.as_cause))


def _paid_instead(why: str, game: Game, use: Use, mana: Sequence[r.ManaType], requirement: str) -> Edit:
    *earlier, last = _pays(use)
    paid = [each for pay in _pays(use) for each in pay.statement.mana]
    changes = balanced(game, use, removed(*earlier) | with_mana(last, mana), last.statement.player, paid, mana)
    return in_window(why, game, use, changes, requirement=requirement, mana=mana)


def _has_unnamed_tap(use: Use) -> bool:
    """A keyword such as outlast does not spell out its tap, which a validator may then take to stand for mana."""
    return bool(use.text and ":" not in use.text and use.lines_of(r.Tap))


@fault(*AMOUNT, of=ANY)
def other_amount_paid(game: Game, use: Use) -> Iterator[Edit]:
    if not (paid := [each for pay in _pays(use) for each in pay.statement.mana]):
        return
    if use.lines_of(r.Cost):
        requirement = "cost-line-paid"
    elif use.kind == "spell":
        requirement = "announced-card-cost-paid" if use.announcements else "spell-cost-paid"
    else:
        requirement = "announced-ability-cost-paid" if use.announcements else "pay-total"
    is_commander = use.kind == "spell" and use.first.statement.from_ == r.COMMAND
    over = _paid_instead("One mana too many is paid.", game, use, [*paid, paid[-1]], requirement)
    yield over._replace(needs_close_reading=is_commander)
    # With a `cost` line and no text read, a tap may stand for mana.
    may_be_convoked = (requirement == "cost-line-paid" and bool(use.lines_of(r.Tap))) or _has_unnamed_tap(use)
    if len(paid) > 1:
        fewer = Counter(paid) - Counter([_least_needed(use, paid)])
        short = _paid_instead("One mana too few is paid.", game, use, list(fewer.elements()), requirement)
        yield short._replace(needs_close_reading=may_be_convoked)
    if use.kind == "mana" and requirement != "cost-line-paid":
        requirement = "mana-ability-cost-recorded"
    yield _paid_instead("No mana is paid.", game, use, [], requirement)._replace(needs_close_reading=may_be_convoked)


def _cost_symbols(use: Use) -> list[str]:
    if costs := use.lines_of(r.Cost):
        return list(costs[-1].statement.new)
    if use.kind == "spell":
        card = _CARDS.get(use.source.name or "")
        face = card and card.face(use.first.statement.face)
        cost = (face and face.mana_cost) or ""
    else:
        cost = (use.text or "").partition(":")[0]
    return re.findall(r"\{(.*?)\}", cost)


def _announced(use: Use) -> list[str]:
    return [choice.payment for line in use.announcements if isinstance(choice := line.statement.choice, r.SymbolChoice)]


def _least_needed(use: Use, paid: Sequence[r.ManaType]) -> r.ManaType:
    """One that paid for generic mana if any did, so that the colours stay right."""
    spare = Counter[str](paid) - Counter([*_cost_symbols(use), *_announced(use)])
    return next((each for each in paid if spare[each]), paid[-1])


@fault(*COLORS, of=ANY)
def other_color_paid(game: Game, use: Use) -> Iterator[Edit]:
    if _has_unnamed_tap(use):
        return
    paid = [each for pay in _pays(use) for each in pay.statement.mana]
    symbols, announced = _cost_symbols(use), Counter(_announced(use))
    plain = Counter(symbols) - (announced if use.lines_of(r.Cost) else Counter())
    hybrid = {part for symbol in symbols if "/" in symbol for part in symbol.split("/")}
    strangers = [each for each in reversed(TYPES) if each not in plain and each not in hybrid and each not in announced]
    for stranger in strangers[:1]:
        for needed in dict.fromkeys(each for each in paid if plain[each] or announced[each]):
            # Just enough is changed to leave it one short.
            kept = plain[needed] + announced[needed] - 1
            mana = [each for each in paid if each != needed] + [needed] * min(kept, paid.count(needed) - 1)
            requirement = "announced-colors-paid" if announced[needed] else "pay-colors"
            mana += [stranger] * (len(paid) - len(mana))
            yield _paid_instead("A colour of the cost is paid with another.", game, use, mana, requirement)
        if not announced and hybrid.intersection(paid) and not hybrid.intersection("2P"):
            mana = [stranger if each in hybrid else each for each in paid]
            yield _paid_instead("A colour of the cost is paid with another.", game, use, mana, "pay-colors")


# Losing


@fault("lose-event-form", of=["loss"])
def loss_with_no_cause(game: Game, use: Use) -> Iterator[Edit]:
    yield on_line("Mana is lost with no cause.", use.first, caused(use.first, None), CAUSES)


@fault("unspent-mana-is-lost", of=["loss"])
def loss_unrecorded(game: Game, use: Use) -> Iterator[Edit]:
    step = game.through_next(use.first, END_OF_STEP)[-1]
    yield on_line("Mana is still in a pool when the next step begins.", step, removed(use.first), POOLS)


@fault("lose-only-unspent", of=["loss"])
def too_much_lost(game: Game, use: Use) -> Iterator[Edit]:
    loss, mana = use.first, use.first.statement.mana
    yield on_line("More mana is lost than was left.", loss, with_mana(loss, [*mana, mana[0]]), POOLS)


@fault("lose-cause", of=["loss"])
def lost_to_something_else(game: Game, use: Use) -> Iterator[Edit]:
    loss = use.first
    for cause in (r.RuleCause("cleanup"), r.PlayerCause(loss.statement.player)):
        yield Edit("Unspent mana is lost to something other than the empty-pool rule.", caused(loss, cause), [loss])


@fault("lose-at-step-end", of=["loss"])
def lost_too_soon(game: Game, use: Use) -> Iterator[Edit]:
    loss = use.first
    together = [each.first for each in game.uses if each.kind == "loss" and abs(each.first.number - loss.number) < 2]
    if isinstance(next(game.after(loss)).statement, r.Step):
        changes: Changes = {loss.number: [loss, beside(loss, r.Pass(loss.statement.player))]}
        yield Edit("Play goes on in a step after the pools have emptied.", changes, together)


# Restrictions


@fault("restriction-form", of=[*ANY, "loss"])
def misplaced_restriction(game: Game, use: Use) -> Iterator[Edit]:
    for line in [use.first] if use.kind == "loss" else _pays(use):
        changes = misspelled(line, " by ", " restriction ? by ")
        yield on_line("A restriction stands on mana that leaves a pool.", line, changes, SYNTAX)
    for add in use.effects(r.Add):
        if not add.statement.restriction:
            yield on_line("A restriction has no text.", add, misspelled(add, " by ", " restriction by "), SYNTAX)


@fault("restriction-recorded", of=ANY)
def restriction_unrecorded(game: Game, use: Use) -> Iterator[Edit]:
    for add in use.effects(r.Add):
        if add.statement.restriction and re.search("Spend this mana only|can't be spent", use.text or ""):
            yield in_window("Restricted mana is not marked.", game, use, changed(add, restriction=None))
