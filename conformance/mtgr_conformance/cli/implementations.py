"""Commands about implementations: run, smoke and report."""

import os
import sys
from pathlib import Path

import click

from ..config.settings import Config
from ..errors import UserError
from ..excerpts import one_line, visible
from .cases import corpus_option, open_corpus


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("pytest_options", nargs=-1, type=click.UNPROCESSED)
def run(pytest_options: tuple[str, ...]) -> None:
    """Run the corpus, with no Python project needed.

    With no --impl, it runs the implementations in the config. The exit codes are pytest's, and so are options such as
    -k, -x and --junitxml.

    \b
    --impl=reference|MODULE|FILE.py|cmd:...|server:...|node:...|files:PATH|NAME
    --mtgr-level=core|decision|card  --mtgr-decision=0033.3  --mtgr-rule=601.2b
    --mtgr-requirement=ID  --mtgr-corpus=DIR  --mtgr-all-failures
    --mtgr-timeout=SECONDS  --mtgr-startup-timeout=SECONDS
    --mtgr-report=DIR  --mtgr-known-failures=FILE  --mtgr-update-known
    --mtgr-cards=FILE  --mtgr-publish-private
    """
    import pytest

    from ..pytest_run.plan import STANDALONE

    os.environ[STANDALONE] = "1"
    own_settings = ["-c", os.devnull, f"--rootdir={Path.cwd()}", "--noconftest"]  # whatever pytest set-up is around
    own_settings += ["-W", "ignore::pytest.PytestAssertRewriteWarning"]  # about this package, which is imported already
    sys.exit(pytest.main([*own_settings, "--mtgr-only", "-q", *pytest_options]))


@click.command()
@click.option("--impl", "specs", multiple=True, metavar="IMPL", help="As for run. Default: those in the config.")
@click.option(
    "--mtgr-timeout", "--timeout", "timeout", type=click.FloatRange(0, 86_400, min_open=True), metavar="SECONDS"
)
def smoke(specs: tuple[str, ...], timeout: float | None) -> None:
    """Check an adapter in a second or two, and say what to fix."""
    from ..run.smoke import smoke as probes

    config = Config(Path.cwd())
    if not specs and not config.named:
        raise UserError("name an implementation with --impl, or in the config")
    failed = False
    for impl in map(config.implementation, specs or config.named):
        print(impl.label)
        for probe in probes(impl._replace(timeout=timeout, startup_timeout=timeout) if timeout else impl):
            print(visible(f"  {probe.status:7} {probe.name}" + "".join(f"\n{'':10}{note}" for note in probe.notes)))
            failed |= probe.status == "FAILED"
    sys.exit(int(failed))


@click.command()
@click.option("--output", "-o", type=Path, metavar="DIR", help="Also write the HTML page, Markdown and badges there.")
@click.option("--fail-on-regression", is_flag=True, help="Exit 1 if a test newly fails, or no longer passes.")
@corpus_option
@click.argument("results", nargs=-1, required=True, type=Path)
def report(output: Path | None, fail_on_regression: bool, folders: tuple[str, ...], results: tuple[Path, ...]) -> None:
    """Compare saved results. Of exactly two, the first is the earlier."""
    from ..reports.comparing import numbered_if_alike, regressions
    from ..reports.folder import write_reports
    from ..reports.results import load_results
    from ..reports.terminal import comparison

    if fail_on_regression and len(results) != 2:
        raise UserError("--fail-on-regression compares exactly two results: the earlier, and then the later")
    runs = numbered_if_alike([load_results(path) for path in results])
    print(*comparison(runs), sep="\n")
    if output:
        print(f"\nreport: {write_reports(output, runs, open_corpus(folders), with_json=False)}")
    if fail_on_regression and (ids := regressions(*runs)):
        print(f"\nFAILED: tests that newly fail or no longer pass: {len(ids):,}, such as {one_line(ids[0])}")
        sys.exit(1)
