"""Whether what was paid in a window is what was due."""

from collections.abc import Callable

from ..rules import Finding
from ..state.game import GameObject
from ..syntax import statements as s
from ..syntax.causes import UNKNOWN
from .texts import ActivationCost
from .windows import Window, life_lost

PartTest = Callable[[object, str | None], bool]  # whether a statement pays a part of a cost, given the source's ID


def life_possibly_paid(window: Window) -> int:
    return window.life_paid + sum(life_lost(line.statement) for line in window.unattributed)


def has_other_payment(window: Window) -> bool:
    """Whether a line could stand in for mana: convoke, delve, improvise, or life that nothing else accounts for."""
    cost = window.activation
    for line in (*window.payments, *window.unattributed):
        said = line.statement
        if isinstance(said, s.Tap):
            if not (cost and (cost.taps_others or (cost.taps_source and said.id == window.item.source))):
                return True
        elif isinstance(said, s.Move) and not (cost and cost.moves_cards):
            return True
    return life_possibly_paid(window) > window.announced_life + (cost.life if cost else 0)


def compare_mana_paid(window: Window, due: int, described: str) -> Finding:
    paid = window.mana_paid
    if paid == due or (paid < due and _shortfall_is_excused(window, due - paid)):
        return None
    pays = [line for line in window.payments if isinstance(line.statement, s.Pay)]
    if not pays and window.item.kind == "mana" and not window.cost_lines:
        return None  # the missing line is decision 0006 item 2's to report
    return pays[-1].number if pays else window.line, f"{window.item.id} is paid {paid} mana, but {described} is {due}"


def _shortfall_is_excused(window: Window, shortfall: int) -> bool:
    unattributed = sum(len(line.statement.mana) for line in window.unattributed if isinstance(line.statement, s.Pay))
    return window.cut_short or unattributed >= shortfall or has_other_payment(window)


def unpaid_parts(window: Window, cost: ActivationCost, source: GameObject) -> list[tuple[str, PartTest]]:
    """The parts of an activation cost that no line pays, each with a test for the kind of statement that would."""
    parts: list[tuple[str, PartTest]] = []
    if cost.taps_source and not _is_paid(window, _taps):
        parts.append(("{T}", _taps))
    if cost.sacrifices and not _is_paid(window, _sacrifices):
        parts.append(("a sacrifice", _sacrifices))
    if cost.exiles and cost.exiles in ("this card", source.name) and not _is_paid(window, _exiles):
        parts.append(("exiling its source", _exiles))
    if cost.life and life_possibly_paid(window) < cost.life:
        parts.append((f"{cost.life} life", _pays_life))
    if cost.mana.text and _needs_mana(window, cost) and not _is_paid(window, _pays) and not has_other_payment(window):
        parts.append((cost.mana.text, _pays))
    return parts


def _is_paid(window: Window, is_part: PartTest) -> bool:
    source = window.item.source
    for line in window.payments:
        if is_part(line.statement, source):
            return True
    return any(line.cause == UNKNOWN and is_part(line.statement, source) for line in window.unattributed)


def _taps(said: object, source: str | None) -> bool:
    return isinstance(said, s.Tap) and said.id == source


def _sacrifices(said: object, source: str | None) -> bool:
    return isinstance(said, s.Move) and said.origin == "battlefield"


def _exiles(said: object, source: str | None) -> bool:
    return isinstance(said, s.Move) and said.id == source and said.destination == "exile"


def _pays_life(said: object, source: str | None) -> bool:
    return bool(life_lost(said))


def _pays(said: object, source: str | None) -> bool:
    return isinstance(said, s.Pay)


def _needs_mana(window: Window, cost: ActivationCost) -> bool:
    if window.cost_lines:
        return False
    announced = window.cost_as_announced()
    if announced is None:
        return bool(cost.mana.plain_total) or any("P" not in symbol for symbol in cost.mana.split)
    return bool(announced)
