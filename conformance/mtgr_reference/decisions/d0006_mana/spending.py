"""Item 4: spending mana is a cost of what it paid for."""

from ... import record as r
from ... import wording
from ...rules import Fault
from ..general import WrongCause
from ..payments import REQUIREMENTS, judge_payment
from .state import DECISION, ManaState


@DECISION.line_rule("pay-cause", r.Pay)
def pay_cause(state: ManaState, line: r.Line[r.Pay]) -> Fault | None:
    if state.paid_for(line):
        return None
    return WrongCause(f"mana is paid {wording.cause(line.cause)}; expected `by cost:` and the ID of what it paid for")


# One comparison serves every requirement on the amount and the types paid, those of decision 0033 too.
DECISION.window_rule("spell-cost-paid", level="card", others=REQUIREMENTS)(judge_payment)
