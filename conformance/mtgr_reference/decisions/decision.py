"""What a design decision's module is made of: a state, and rules on lines and on windows."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from .. import record as r
from ..cards import CardFacts
from ..rules import Find, RuleBook
from ..state import GameObject, GameState
from .windows import Windows


class DecisionState:
    """What a decision's rules can see. A decision that has more to remember extends it."""

    def __init__(self, game: GameState, windows: Windows, cards: CardFacts) -> None:
        self.game, self.windows, self.cards = game, windows, cards

    def record(self, line: r.Line[Any]) -> None:
        """Takes in a line, once it has been applied to the game and to the windows."""

    def causer(self, line: r.Line[Any]) -> GameObject | None:
        """The object after `by`."""
        return self.game.objects.get(line.cause.id) if isinstance(line.cause, r.ObjectCause) else None

    def paid_for(self, line: r.Line[Any]) -> GameObject | None:
        """The object after `by cost:`."""
        return self.game.objects.get(line.cause.id) if isinstance(line.cause, r.CostCause) else None


S = TypeVar("S", bound=DecisionState)
Unless = Sequence[Callable[..., bool]]


class Decision(Generic[S]):
    def __init__(self, state: type[S]) -> None:
        self.state = state
        self.line_rules = RuleBook()
        self.window_rules = RuleBook()

    def line_rule(
        self, requirement: str, *statements: type[r.Statement], level: str = "decision", unless: Unless = ()
    ) -> Callable[[Find], Find]:
        """The rule takes the state and a line, before that line is applied."""
        return self.line_rules.rule(requirement, *statements, level=level, unless=unless)

    def window_rule(self, requirement: str, *, level: str = "decision", unless: Unless = ()) -> Callable[[Find], Find]:
        """The rule takes the state and a window, as that window closes."""
        return self.window_rules.rule(requirement, level=level, unless=unless)
