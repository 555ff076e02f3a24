"""What a design decision's module is made of: a state, what it records there, and rules on lines and on windows."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar, get_args

from .. import record as r
from ..rules import Find, Rule, RuleBook, make_rule
from ..state import GameObject, GameState
from .explanations import Explanations
from .windows import WindowKind, Windows


class DecisionState:
    """What a decision's rules can see. A decision that has more to remember extends it."""

    def __init__(self, game: GameState, windows: Windows, explanations: Explanations) -> None:
        self.game, self.windows, self.explanations = game, windows, explanations

    def causer(self, line: r.Line[Any]) -> GameObject | None:
        """The object after `by`."""
        return self.game.objects.get(line.cause.id) if isinstance(line.cause, r.ObjectCause) else None

    def paid_for(self, line: r.Line[Any]) -> GameObject | None:
        """The object after `by cost:`."""
        return self.game.objects.get(line.cause.id) if isinstance(line.cause, r.CostCause) else None


S = TypeVar("S", bound=DecisionState)
Unless = Sequence[Callable[..., bool]]
Recorder = Callable[[Any, r.Line[Any]], None]


class Decision(Generic[S]):
    def __init__(self, state: type[S]) -> None:
        self.state = state
        self.recorders: defaultdict[type[r.Statement], list[Recorder]] = defaultdict(list)
        self.line_rules = RuleBook()
        self.window_rules: dict[WindowKind, list[Rule]] = {kind: [] for kind in get_args(WindowKind)}

    def records(self, *statements: type[r.Statement]) -> Callable[[Recorder], Recorder]:
        """The function takes the state and a line, once that line has been applied to the game and the windows."""

        def register(record: Recorder) -> Recorder:
            for statement in statements:
                self.recorders[statement].append(record)
            return record

        return register

    def line_rule(
        self, requirement: str, *statements: type[r.Statement], level: str = "decision", unless: Unless = ()
    ) -> Callable[[Find], Find]:
        """The rule takes the state and a line, before that line is applied."""
        return self.line_rules.rule(requirement, *statements, level=level, unless=unless)

    def window_rule(
        self, requirement: str, *kinds: WindowKind, level: str = "decision", unless: Unless = ()
    ) -> Callable[[Find], Find]:
        """The rule takes the state and a window of one of these kinds, or with none of any, as that window closes."""

        def register(find: Find) -> Find:
            rule = make_rule(requirement, level, None, find, unless)
            for kind in kinds or self.window_rules:
                self.window_rules[kind].append(rule)
            return find

        return register
