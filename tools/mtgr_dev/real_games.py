"""Measures the reference on a folder of real games: `python -m mtgr_dev.real_games FOLDER`.

Every game must be legal. Each is checked as it is, and then with one fault at a time in each payment and each amount
of mana that is added. The command prints its figures as Markdown, and exits 1 if a game is rejected as it is.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import click

import mtgr_reference
from mtgr_conformance.errors import UserError
from mtgr_conformance.excerpts import one_line
from mtgr_conformance.files import find_files, read_bytes
from mtgr_reference import record as r
from mtgr_tools.faults import Game, Use, edits_of
from mtgr_tools.faults.mana import AMOUNT, COLORS

from .shares import Share, table

_REQUIREMENTS = (*AMOUNT, *COLORS, "add-matches-text")
_ALL, _PLAIN = "All", "In complete games with no gap, and cast from hand"


class Trial(NamedTuple):
    subject: str
    why: str
    line: int
    is_found: bool
    is_plain: bool


class Findings(NamedTuple):
    problems: list[mtgr_reference.Problem]
    games: int = 0
    trials: list[Trial] = []  # noqa: RUF012 (it is never changed)


def measure(text: str) -> Findings:
    """Of one file. A fault is found if the changed game is rejected above `core`, and passes at `core`."""
    if problems := mtgr_reference.check(text):
        return Findings(problems)
    games = mtgr_reference.read_record(text)[0].games
    trials = [
        trial._replace(line=trial.line + game.tags[0].number - 1)
        for game in games
        for trial in _trials(Game(mtgr_reference.write_record(r.File((game,)))))
    ]
    return Findings([], len(games), trials)


def _trials(game: Game) -> Iterator[Trial]:
    is_whole = not any(isinstance(line.statement, r.Incomplete) for line in game.lines)
    for use in game.uses:
        is_plain = is_whole and (use.kind != "spell" or use.first.statement.from_ == r.HAND)
        for edit in {edit.why: edit for edit in edits_of(game, use, _REQUIREMENTS) if edit.mana is not None}.values():
            levels = {problem.level for problem in mtgr_reference.check(edit.apply(game)[0])}
            if "core" not in levels:
                yield Trial(_subject(use), edit.why, use.first.number, bool(levels), is_plain)


def _subject(use: Use) -> str:
    if use.kind != "mana":
        return "Spells" if use.kind == "spell" else "Stack abilities"
    card = mtgr_reference.card_facts().get(use.source.name or "")
    return "Lands" if card and any("Land" in face.types for face in card.faces) else "Other mana sources"


@click.command()
@click.argument("folder")
@click.option("--missed", is_flag=True, help="List each fault that is not found, before the figures.")
@click.option("--jobs", "-j", type=click.IntRange(1), default=1, show_default=True, help="Processes to use.")
def main(folder: str, missed: bool, jobs: int) -> None:
    """Measure the reference on the .mtgr files under a folder."""
    try:
        names = find_files(folder, Path.cwd())
        texts = [mtgr_reference.decode(read_bytes(Path(name), mtgr_reference.limits.MAX_FILE_BYTES)) for name in names]
        with ProcessPoolExecutor(jobs) as pool:
            results = list((pool.map if jobs > 1 else map)(measure, texts))
    except (UserError, mtgr_reference.LimitError) as error:
        click.echo(f"Error: {error}", err=True)
        sys.exit(2)
    found: defaultdict[tuple[str, str], Share] = defaultdict(Share)
    totals: Counter[str] = Counter()
    for name, findings in zip(names, results, strict=True):
        totals.update(games=findings.games, rejected=bool(findings.problems))
        for problem in findings.problems:
            click.echo(one_line(f"{name}:{problem.line}: false alarm: {problem.message} [{problem.requirement}]"))
        for trial in findings.trials:
            for column in (_ALL, _PLAIN) if trial.is_plain else (_ALL,):
                found[f"{trial.subject}: {trial.why}", column].add(trial.is_found)
            if missed and not trial.is_found:
                click.echo(one_line(f"{name}:{trial.line}: missed: {trial.why}"))
    click.echo(f"Games accepted: {totals['games']:,}. Files rejected: {totals['rejected']:,}.")
    click.echo("\n".join(table("Found", {key: share.percent for key, share in found.items()})))
    sys.exit(1 if totals["rejected"] else 0)


if __name__ == "__main__":
    main()
