"""Whether the mana paid in a window is the amount that was due."""

from ..rules import Finding
from ..syntax import statements as s
from .windows import Window, life_lost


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
    return life_possibly_paid(window) > window.announced_life() + (cost.life if cost else 0)


def compare_mana_paid(window: Window, due: int, described: str) -> Finding:
    pays = [line for line in window.payments if isinstance(line.statement, s.Pay)]
    paid = sum(len(line.statement.mana) for line in pays)
    if paid == due or (paid < due and _shortfall_is_excused(window, due - paid)):
        return None
    if not pays and window.item.kind == "mana" and not window.cost_lines:
        return None  # the missing line is decision 0006 item 2's to report
    return pays[-1].number if pays else window.line, f"{window.item.id} is paid {paid} mana, but {described} is {due}"


def _shortfall_is_excused(window: Window, shortfall: int) -> bool:
    unattributed = sum(len(line.statement.mana) for line in window.unattributed if isinstance(line.statement, s.Pay))
    return window.cut_short or unattributed >= shortfall or has_other_payment(window)
