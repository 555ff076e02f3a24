"""A window: what one spell or ability did from its `cast` or `new ability` line until play went on."""

from typing import Any

from ..state.game import GameObject
from ..syntax import statements as s
from ..syntax.statements import Line
from .symbols import SPLIT_SYMBOLS, Amount, ManaCost, amount_of
from .texts import AbilityText, ActivationCost


class Window:
    text = AbilityText()
    activation: ActivationCost | None = None
    mana_cost: ManaCost | None = None  # of the activation cost, or as printed for a plain cast
    first_later_step: int | None = None  # the first target, cost or payment line: announcements come before it
    first_damage: int | None = None
    first_life_loss: int | None = None  # caused by the ability itself
    life_paid = 0
    # Set as it closes.
    cut_short = False  # lines may be missing for a good reason, so none is required
    unattributed: list[Line[Any]]  # payments that might be its own

    def __init__(self, item: GameObject, line: int, marks: tuple[int, int]) -> None:
        self.item = item
        self.line = line
        self.marks = marks  # where it starts in the ledger's lists of payments and of unattributed ones
        self.is_ability = item.sort == "ability"
        self.announcements: list[Line[s.Choose]] = []
        self.cost_lines: list[Line[s.CostChange]] = []
        self.payments: list[Line[Any]] = []  # the lines `by cost:` it

    def symbols(self) -> list[str]:
        return [line.statement.choice[1] for line in self.announcements]

    def announced_payments(self) -> list[str]:
        return [line.statement.choice[2] for line in self.announcements]

    def announced_life(self) -> int:
        return 2 * self.announced_payments().count("life")

    def announcements_are_possible(self) -> bool:
        """When they are not, that is the fault, and amounts worked out from them would mean nothing."""
        pairs = zip(self.symbols(), self.announced_payments(), strict=True)
        return all(payment in SPLIT_SYMBOLS.get(symbol, ()) for symbol, payment in pairs)

    def cost_as_announced(self) -> Amount | None:
        cost = self.mana_cost
        if not cost or "{X}" in cost.plain or self.symbols() != cost.split or not self.announcements_are_possible():
            return None
        return cost.plain + amount_of(self.announced_payments())


def life_lost(statement: object) -> int:
    return max(statement.old - statement.new, 0) if isinstance(statement, s.Life) else 0
