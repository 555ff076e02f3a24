"""Finds mana that outlasts a step. A file writes it as lost, then adds it again as the next step begins."""

from collections import defaultdict, deque
from typing import NamedTuple

from mtgr_reference import main_line
from mtgr_reference import record as r

EMPTY_POOL = r.RuleCause("empty-pool")

# After one of these, an `add` may be new mana.
_ACTIONS = (r.NewAbility, r.Cast, r.Resolve, r.Priority, r.Pass, r.Incomplete)

_Losses = defaultdict[tuple[str, r.ManaType], deque[int]]  # by player and type, the line of each mana lost


class Lasting(NamedTuple):
    """One mana."""

    type: r.ManaType
    into: r.StepName
    add: r.Line[r.Add]


def lasting_mana(game: r.Game) -> dict[int, list[Lasting]]:
    """By the number of the `lose-mana` line that only seems to lose it."""
    lasting = defaultdict(list)
    lost_in_this_step: _Losses = defaultdict(deque)
    lost_in_last_step: _Losses = defaultdict(deque)
    step: r.StepName | None = None
    for line, _ in main_line(game):
        match line.statement:
            case r.LoseMana(player, mana) if line.cause == EMPTY_POOL:
                for type in mana:
                    lost_in_this_step[player, type].append(line.number)
            case r.Step(step):
                lost_in_last_step, lost_in_this_step = lost_in_this_step, defaultdict(deque)
            case r.Add(player, mana) if step:
                if all(len(lost_in_last_step[player, type]) >= mana.count(type) for type in set(mana)):
                    for type in mana:
                        lasting[lost_in_last_step[player, type].popleft()].append(Lasting(type, step, line))
            case statement if isinstance(statement, _ACTIONS):
                lost_in_last_step.clear()
                if isinstance(statement, r.Incomplete):
                    lost_in_this_step.clear()
    return dict(lasting)
