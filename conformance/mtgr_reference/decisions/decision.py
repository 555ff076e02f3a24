"""What a design decision's module is made of: a state, rules on lines and on windows, and what shows its items."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from .. import record as r
from ..rules import Find, Rule, RuleSet, make_rule
from ..state import GameObject, GameState
from .other_cards import OtherCards
from .windows import Window, WindowKind, Windows


class DecisionState:
    """What a decision's rules can see. A decision that has more to remember extends it."""

    def __init__(self, game: GameState, windows: Windows, other_cards: OtherCards) -> None:
        self.game, self.windows, self.other_cards = game, windows, other_cards

    def causer(self, line: r.Line[Any]) -> GameObject | None:
        """The object after `by`."""
        return self.game.objects.get(line.cause.id) if isinstance(line.cause, r.ObjectCause) else None

    def paid_for(self, line: r.Line[Any]) -> GameObject | None:
        """The object after `by cost:`."""
        return self.game.objects.get(line.cause.id) if isinstance(line.cause, r.CostCause) else None


S = TypeVar("S", bound=DecisionState)
Unless = Sequence[Callable[..., bool]]
Recorder = Callable[[Any, r.Line[Any]], None]
Entries = Sequence[r.Line[Any]]
Shows = Callable[[Any, r.Line[Any], Entries], bool | None]


class Item(NamedTuple):
    play: str  # one whose record would show it, to follow the word "record"
    waived_by: tuple[str, ...] = ()  # the families that account for its absence. Under the first, nothing shows it.
    begins: str = ""  # a pattern for how a line about it goes on after its subject, with its strings emptied


class Decision(Generic[S]):
    def __init__(self, state: type[S]) -> None:
        self.state = state
        self.recorders: defaultdict[type[r.Statement], list[Recorder]] = defaultdict(list)
        self.line_rules = RuleSet()
        self.window_rules: dict[WindowKind, list[Rule]] = {kind: [] for kind in get_args(WindowKind)}
        self.items: dict[str, Item] = {}
        self.evidence: dict[type[r.Statement], list[tuple[str, Shows]]] = {kind: [] for kind in r.STATEMENTS}
        self.window_evidence: list[tuple[str, Callable[[Window], bool]]] = []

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
        self,
        requirement: str,
        *kinds: WindowKind,
        level: str = "decision",
        unless: Unless = (),
        others: Mapping[str, str] | None = None,
    ) -> Callable[[Find], Find]:
        """The rule takes the state and a closing window of one of these kinds; by default, all but a resolution.

        `others` has any other requirements that it can report, with their levels.
        """

        def register(find: Find) -> Find:
            rule = make_rule(requirement, level, None, find, unless, others)
            for kind in kinds or ("spell", "mana ability", "other ability"):
                self.window_rules[kind].append(rule)
            return find

        return register

    def item(self, id: str, play: str, waived_by: tuple[str, ...], begins: str = "") -> None:
        """Without any, an item counts as shown wherever one of its rules has something to judge."""
        self.items[id] = Item(play, waived_by, begins)

    def shows(self, item: str, *statements: type[r.Statement]) -> Callable[[Shows], Shows]:
        """The function says True if the line shows the item, False if it is only about it, and otherwise None."""

        def register(shows: Shows) -> Shows:
            for statement in r.STATEMENTS:
                if issubclass(statement, statements):
                    self.evidence[statement].append((item, shows))
            return shows

        return register

    def window_shows(self, item: str) -> Callable[[Callable[[Window], bool]], None]:
        return lambda shows: self.window_evidence.append((item, shows))
