"""Small edits that put one fault in a valid game, and the means that several of them share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from .game import Game, Line, Use
from .mana import Announcement, spelled, without

MAX_CHANGED_LINES = 6  # what the lint allows between a case and its twin
SYNTAX, NAMES, CAUSES, SNAPSHOTS, RESOLVING, OLD_VALUES, POOLS, TAPPING = 1, 4, 5, 6, 8, 10, 11, 12  # check numbers

Changes = dict[Line, list[Line]]  # what stands in each line's place


class Edit(NamedTuple):
    why: str
    changes: Changes
    blamed: Sequence[Line]  # every line that a correct implementation might name
    check: int | None = None

    @property
    def is_small(self) -> bool:
        removed = sum(old not in new for old, new in self.changes.items())
        added = sum(line is not old for old, new in self.changes.items() for line in new)
        return max(removed, added) <= MAX_CHANGED_LINES

    def apply(self, game: Game) -> tuple[bytes, list[int]]:
        """The faulty file, and the numbers of its acceptable lines."""
        lines = [new for old in game.lines for new in self.changes.get(old, [old])]
        blamed = {*self.blamed, *(new for old in self.blamed for new in self.changes.get(old, ()))}
        return game.data(lines), [n for n, line in enumerate(lines, game.first_line_number) if line in blamed]


Injector = Callable[[Game], Iterator[Edit]]


def on_line(why: str, line: Line, changes: Changes, check: int) -> Edit:
    """A fault whose line the numbered checks fix."""
    return Edit(why, changes, [line], check)


def in_window(why: str, game: Game, use: Use, changes: Changes, check: int | None = None) -> Edit:
    """A fault that may be reported where it is, where its object began, or where the object's window closes."""
    return Edit(why, changes, [*game.window(use), *changes], check)


def reworded(line: Line, old: str, new: str) -> Changes:
    assert old in line.statement, (line, old)
    return {line: [replace(line, statement=line.statement.replace(old, new, 1))]}


def extended(line: Line, words: str) -> Changes:
    return {line: [replace(line, statement=f"{line.statement} {words}")]}


def caused(line: Line, cause: str | None) -> Changes:
    return {line: [replace(line, cause=cause)]}


def with_mana(line: Line, mana: str) -> Changes:
    return reworded(line, spelled(line.mana), spelled(mana)) if mana else {line: []}


def with_life(line: Line, old: int, new: int) -> Changes:
    if line.verb == "player":
        return reworded(line, f"life {line.life[1]}", f"life {new}")
    return reworded(line, f"{line.life[0]} -> {line.life[1]}", f"{old} -> {new}")


def life_lines(lines: Iterable[Line], player: str) -> list[Line]:
    return [
        line
        for line in lines
        if line.verb in ("pay-life", "lose-life", "gain-life", "player") and line.player == player
    ]


def life_shifted(lines: Iterable[Line], player: str, change: int) -> Changes:
    changes: Changes = {}
    for line in life_lines(lines, player):
        changes |= with_life(line, line.life[0] + change, line.life[1] + change)
    return changes


def in_snapshots(use: Use, entry: str) -> Changes:
    return {line: [replace(line, statement=entry)] for line in use.lines_with("entry")}


def reannounced(use: Use, replacements: dict[int, Announcement]) -> Changes:
    """The snapshots follow suit, so that they are no second fault."""
    changes = in_snapshots(use, use.entry(replacements.get(i, old) for i, old in enumerate(use.announcements)))
    for index, announcement in replacements.items():
        changes[use.lines_with("choose")[index]] = [Line("choose", use.choice(announcement))]
    return changes


def _loss_after(game: Game, line: Line, player: str) -> Line | None:
    rest_of_step = game.through_next(line, "step")
    return next((later for later in rest_of_step if later.verb == "lose-mana" and later.player == player), None)


def left_over(game: Game, line: Line) -> list[str]:
    """The types of mana that stay in the player's pool from this line until it empties."""
    loss = _loss_after(game, line, line.player)
    if not loss:
        return []
    meanwhile = game.lines[game.lines.index(line) : game.lines.index(loss)]
    return [spare for spare in dict.fromkeys(loss.mana) if all(spare in each.pools[line.player] for each in meanwhile)]


def losing(game: Game, line: Line, player: str, more: str = "", less: str = "") -> Changes:
    """Changes the loss of mana at the end of this line's step, so that the pools stay right after an edit."""
    if loss := _loss_after(game, line, player):
        return with_mana(loss, without(loss.mana, less) + more)
    next_step = game.through_next(line, "step")[-1]
    return {next_step: [Line("lose-mana", f"{player} lose-mana {spelled(more)}", "rule:empty-pool"), next_step]}


def wrong_amounts(game: Game, use: Use) -> Iterator[Edit]:
    """One mana too few or too many."""
    payments = use.lines_with("pay")
    if not payments:
        return
    pay = payments[-1]
    # With no payment at all, or with a tap that might be convoke, it would be another fault or none.
    if (len(payments) > 1 or len(pay.mana) > 1) and not (use.costs and use.lines_with("tap")):
        changes = with_mana(pay, pay.mana[:-1]) | losing(game, pay, use.player, more=pay.mana[-1])
        yield in_window("One mana too few is paid.", game, use, changes)
    if use.cast_from != "command":  # or it might be commander tax
        for spare in left_over(game, pay):
            changes = with_mana(pay, pay.mana + spare) | losing(game, pay, use.player, less=spare)
            yield in_window("One mana too many is paid.", game, use, changes)
