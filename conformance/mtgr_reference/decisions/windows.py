"""A window: what one spell or ability did from its `cast` or `new ability` line until play went on."""

from typing import Any

from ..state.game import GameObject
from ..syntax import statements as s
from ..syntax.statements import Line
from .symbols import SPLIT_SYMBOLS, Amount, ManaCost, amount_in
from .texts import AbilityText, ActivationCost


class Window:
    text = AbilityText()
    activation: ActivationCost | None = None
    mana_cost: ManaCost | None = None  # of the activation cost, or as printed for a plain cast
    first_later_step: int | None = None  # the first target, cost or payment line: announcements come before it
    first_damage: int | None = None
    first_life_loss: int | None = None  # caused by the ability itself
    has_split_cost = False
    mana_paid = 0
    life_paid = 0
    announced_life = 0
    impossible_announcements = 0  # each is a fault of its own, and amounts worked out from it would mean nothing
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

    def set_cost(self, cost: ManaCost | None, activation: ActivationCost | None = None) -> None:
        self.mana_cost, self.activation, self.has_split_cost = cost, activation, bool(cost and cost.split)

    def announce(self, line: Line[s.Choose]) -> None:
        _, symbol, payment = line.statement.choice
        self.announcements.append(line)
        self.announced_life += 2 * (payment == "life")
        self.impossible_announcements += payment not in SPLIT_SYMBOLS.get(symbol, ())

    def symbols(self) -> list[str]:
        return [line.statement.choice[1] for line in self.announcements]

    def announced_payments(self) -> str:
        return " ".join([line.statement.choice[2] for line in self.announcements])

    def cost_as_announced(self) -> Amount | None:
        cost = self.mana_cost
        if not cost or "{X}" in cost.plain or self.impossible_announcements or self.symbols() != cost.split:
            return None
        return amount_in(cost.plain + self.announced_payments())


def life_lost(statement: object) -> int:
    return max(statement.old - statement.new, 0) if isinstance(statement, s.Life) else 0
