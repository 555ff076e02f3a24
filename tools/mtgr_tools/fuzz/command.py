"""The `fuzz` command. `--help` imports this module, so Hypothesis is imported only when it runs."""

import secrets
import shlex
import sys
from contextlib import closing
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from mtgr_conformance.cli.progress import progress
from mtgr_conformance.config.settings import Config
from mtgr_conformance.corpus import LEVELS, Corpus
from mtgr_conformance.errors import UserError
from mtgr_conformance.excerpts import visible
from mtgr_conformance.files import BUILT_IN_CORPUS
from mtgr_conformance.roles import REASONS, roles_of
from mtgr_conformance.roles.capabilities import connect
from mtgr_conformance.roles.explain import explain_failure
from mtgr_conformance.roles.validator import VALIDATOR
from mtgr_conformance.roles.viewer import VIEWER

if TYPE_CHECKING:
    from .search import Disagreement, Findings


@click.command("fuzz")
@click.option("--impl", "spec", required=True, metavar="IMPL", help="As for run.")
@click.option(
    "--mtgr-level",
    "--level",
    "level",
    type=click.Choice(LEVELS),
    help="The highest level of fault to inject. Default: the config's, or card.",
)
@click.option("--examples", "count", type=click.IntRange(1), default=1000, metavar="N", show_default=True)
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Repeat an earlier run. Default: a new seed.")
@click.option(
    "--mtgr-timeout",
    "--timeout",
    "timeout",
    type=click.FloatRange(0, 86_400, min_open=True),
    metavar="SECONDS",
    help="Time allowed for each game. Default: the config's, or 10.",
)
@click.option(
    "--output",
    "-o",
    type=click.Path(file_okay=False, path_type=Path),
    default="fuzz-cases",
    metavar="DIR",
    show_default=True,
    help="Where a disagreement is saved as a case.",
)
def fuzz_command(
    spec: str, level: str | None, count: int, seed: int | None, timeout: float | None, output: Path
) -> None:
    """Try an implementation on generated games, and save the smallest that it gets wrong."""
    if not find_spec("hypothesis"):
        raise UserError("fuzz needs Hypothesis\nhint: install the editor extra: pip install 'mtgr-conformance[editor]'")
    impl = Config(Path.cwd()).implementation(spec)
    impl = impl._replace(level=level or impl.level, timeout=timeout or impl.timeout)
    seed = secrets.randbelow(10**9) if seed is None else seed
    corpus = Corpus([BUILT_IN_CORPUS])
    with closing(connect(impl)) as client:
        if VALIDATOR not in (roles := roles_of(client)):
            raise UserError(
                f"fuzz needs a validator, and {impl.label} offers only {' and '.join(role.name for role in roles)}\n"
                f"hint: the corpus tests those too: mtgr-conformance run {shlex.quote(f'--impl={spec}')}"
            )
        from .examples import injectable
        from .grading import grade
        from .search import Search

        print(f"fuzzing {impl.label} at level {impl.level} with --seed {seed}", flush=True)
        for note in client.notes:
            print(visible(note))
        if impl.level == "card" and "cards" not in client.capabilities:
            print("it lacks the cards capability, so no fault at level card is injected")
        requirements = injectable(corpus.catalogue, impl.level, client.capabilities)
        with progress("Fuzzing", count) as advance:
            findings = Search(partial(grade, corpus, client), requirements, count, advance).run(seed)
    if findings.smallest:
        _report(findings, findings.smallest, impl.label, output)
        again = [f"--impl={spec}", f"--level={impl.level}", f"--examples={count}", f"--seed={seed}"]
        again += [f"--timeout={timeout:g}"] if timeout else []
        print(f"Run it again:\n  mtgr-conformance fuzz {visible(shlex.join(again))}")
        sys.exit(1)
    total, valid = findings.tried.total(), findings.tried[None]
    print(
        f"no disagreement in {total:,} games: {valid:,} valid, and {total - valid:,} with a fault"
        f" against {len(findings.tried.keys() - {None})} of {len(requirements)} requirements"
    )


def _report(findings: "Findings", found: "Disagreement", label: str, output: Path) -> None:
    from .saving import save

    corpus, case = save(output, found.example)
    print(f"disagreement on game {findings.tried.total():,}\n")
    role = VIEWER if found.outcome.reason in VIEWER.reasons else VALIDATOR
    print(explain_failure(role, corpus, case, found.answer, found.outcome, label), end="\n\n")
    if findings.shrinking_cut_short:
        print("Shrinking ran out of time, so a smaller game may show the same thing.")
    if second := findings.second_outcome:
        then = REASONS[second.reason] if second.reason else "answered correctly"
        print(f"flaky: {label} was sent the same file again, and {then}.")
        print("Look for chance, timing, or state that it keeps from one file to the next.")
    print(visible(f"Saved as {case.path}" + (", with its valid twin" if case.twin else "")))
