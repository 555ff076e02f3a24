"""An edit that puts one fault in a valid game, and the means that keep the rest of the game right."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from mtgr_reference import record as r
from mtgr_reference import spelling

from .game import END_OF_STEP, Game, Line, Use

SYNTAX, NAMES, CAUSES, SNAPSHOTS, RESOLVING, OLD_VALUES, POOLS, TAPPING = 1, 4, 5, 6, 8, 10, 11, 12  # check numbers
TYPES: tuple[r.ManaType, ...] = ("W", "U", "B", "R", "G", "C")
ON_THE_STACK = ("spell", "activated", "loyalty", "triggered")
ANY = (*ON_THE_STACK, "mana")

# What stands in the place of each line, by its number. A syntax fault is text, as no record can hold it.
Changes = dict[int, Sequence[Line | str]]


class Edit(NamedTuple):
    why: str
    changes: Changes
    blamed: Sequence[Line]  # every line that a correct implementation might name
    check: int | None = None
    requirement: str = ""  # needed only where a fault can break several
    mana: Sequence[str] | None = None  # all that is now paid or added, where that is the fault
    needs_close_reading: bool = False  # of cards, which a validator need not do

    @property
    def size(self) -> int:
        """At most this many lines differ."""
        return max(len(self.changes), sum(map(len, self.changes.values())))

    def apply(self, game: Game) -> tuple[str, list[int]]:
        """The faulty file, and the numbers of its acceptable lines."""
        blamed = {line.number for line in self.blamed}
        texts: list[str] = []
        acceptable = []
        for number, old in enumerate(game.text.split("\n"), 1):
            for new in self.changes.get(number, [old]):
                texts.append(new if isinstance(new, str) else spelling.line(new))
                if number in blamed:
                    acceptable.append(len(texts))
        return "\n".join(texts), acceptable


Edits = Callable[[Game, Use], Iterator[Edit]]


class Fault(NamedTuple):
    requirements: tuple[str, ...]
    kinds: Sequence[str]  # of the uses that it is made in
    edits: Edits


FAULTS: list[Fault] = []


def fault(*requirements: str, of: Sequence[str] = ("mana",)) -> Callable[[Edits], Edits]:
    def register(edits: Edits) -> Edits:
        FAULTS.append(Fault(requirements, of, edits))
        return edits

    return register


def on_line(why: str, line: Line, changes: Changes, check: int) -> Edit:
    """A fault whose line the numbered checks fix."""
    return Edit(why, changes, [line], check)


def in_window(why: str, game: Game, use: Use, changes: Changes, check: int | None = None, **more: Any) -> Edit:
    """A fault that may be reported where it is, where its object began, or where the object's window closes."""
    changed = [line for line in use.lines if line.number in changes]
    return Edit(why, changes, [*game.window(use), *changed], check, **more)


def changed(line: Line, **fields: Any) -> Changes:
    return {line.number: [replace(line, statement=replace(line.statement, **fields))]}


def caused(line: Line, cause: r.Cause | None) -> Changes:
    return {line.number: [replace(line, cause=cause)]}


def removed(*lines: Line) -> Changes:
    return {line.number: [] for line in lines}


def misspelled(line: Line, old: str, new: str) -> Changes:
    return {line.number: [spelling.line(line).replace(old, new, 1)]}


def beside(line: Line, statement: r.Statement, cause: r.Cause | None = None) -> Line:
    """A new event, at the time of this line."""
    return r.Line(0, line.time, 2, statement, cause)


def in_order(mana: Iterable[r.ManaType]) -> r.Mana:
    return tuple(sorted(mana, key=TYPES.index))


def with_mana(line: Line, mana: Iterable[r.ManaType]) -> Changes:
    listed = in_order(mana)
    return changed(line, mana=listed) if listed else removed(line)


def balanced(
    game: Game, use: Use, changes: Changes, player: str, spare: Sequence[Any], lacking: Sequence[Any]
) -> Changes:
    """Keeps a pool right after an edit: what it lacks is added `by ?` beforehand, and what is spare is lost."""
    changes = dict(changes)
    surplus, shortfall = Counter(spare) - Counter(lacking), Counter(lacking) - Counter(spare)
    if shortfall:
        add = beside(use.first, r.Add(player, in_order(shortfall.elements()), None), r.UnknownCause())
        changes[use.first.number] = [add, *changes.get(use.first.number, [use.first])]
    *rest_of_step, end = game.through_next(max(use.payments + use.effects(r.Add), key=_number), END_OF_STEP)
    if surplus and isinstance(end.statement, r.Step | r.Turn):
        losses = [line for line in rest_of_step if line.cause == r.RuleCause("empty-pool")]
        if own := next((line for line in losses if line.statement.player == player), None):
            changes |= with_mana(own, [*own.statement.mana, *surplus.elements()])
        else:
            loss = beside(end, r.LoseMana(player, in_order(surplus.elements())), r.RuleCause("empty-pool"))
            changes[end.number] = [loss, *changes.get(end.number, [end])]
    return changes


def _number(line: Line) -> int:
    return line.number


def life_shifted(lines: Iterable[Line], player: str, change: int) -> Changes:
    changes: Changes = {}
    for line in lines:
        match line.statement:
            case r.Life(who, old, new) if who == player:
                changes |= changed(line, old=old + change, new=new + change)
            case r.KeyframePlayer(who, life) if who == player:
                changes |= changed(line, life=life + change)
    return changes


def with_life_change(game: Game, line: r.Line[r.Life], change: int) -> Changes:
    """The line changes the total by this much, and later totals follow suit."""
    life = line.statement
    changes = changed(line, new=life.old + change) if change else removed(line)
    return changes | life_shifted(game.after(line), life.player, life.old + change - life.new)
