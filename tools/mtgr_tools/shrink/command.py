"""The `shrink` command."""

import shlex
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import click

import mtgr_reference
from mtgr_conformance.cli.progress import progress
from mtgr_conformance.config.settings import Config
from mtgr_conformance.corpus import LEVELS, Corpus
from mtgr_conformance.errors import FileError, UserError
from mtgr_conformance.excerpts import one_line
from mtgr_conformance.files import BUILT_IN_CORPUS, read_bytes
from mtgr_conformance.roles.capabilities import connect
from mtgr_conformance.roles.explain import describe_answer

from .findings import Examiner
from .saving import save
from .shrinking import shrink


@click.command("shrink")
@click.argument("file", type=Path)
@click.option("--impl", "spec", metavar="IMPL", help="As for run. With none, shrink to the reference's first problem.")
@click.option("--mtgr-level", "--level", "level", type=click.Choice(LEVELS), help="Default: the config's, or card.")
@click.option("--seconds", type=click.FloatRange(0, 86_400), default=60, show_default=True, help="When to stop.")
@click.option(
    "--output",
    "-o",
    type=click.Path(file_okay=False, path_type=Path),
    default="shrunk-cases",
    metavar="DIR",
    show_default=True,
    help="Where the case is saved.",
)
def shrink_command(file: Path, spec: str | None, level: str | None, seconds: float, output: Path) -> None:
    """Cut a game on which an implementation and the reference disagree down to a small case."""
    text = mtgr_reference.decode(read_bytes(file))
    impl = Config(Path.cwd()).implementation(spec) if spec else None
    corpus, length = Corpus([BUILT_IN_CORPUS]), text.count("\n")
    with ExitStack() as stack:
        client = stack.enter_context(closing(connect(impl))) if impl else None
        examiner = Examiner(corpus, client, level or (impl.level if impl else "card"))
        advance = stack.enter_context(progress("Cutting lines", length))

        def show_progress(lines_left: int) -> None:
            if advance:
                advance(length - lines_left)

        try:
            shrunk = shrink(text, examiner, seconds, show_progress)
        except mtgr_reference.LimitError as error:
            raise FileError(file, error.line, str(error)) from None
        except FileError:
            raise
        except UserError as error:
            raise FileError(file, None, str(error)) from None
    if not shrunk:
        agreement = f"{impl.label} and the reference agree on it" if impl else "the reference finds no problem in it"
        print(one_line(f"{file}: nothing to shrink: {agreement}"))
        sys.exit(1)

    ids = save(corpus, output, shrunk.text, shrunk.finding, shrunk.twin)
    fault, failure, _ = shrunk.finding
    ending = "" if shrunk.is_finished else f", when the {seconds:g} seconds ran out"
    print(one_line(f"{file}: from {length:,} lines to {shrunk.text.count(chr(10)):,}{ending}"))
    print(one_line(f"The reference: line {fault.line}: {fault.message}" if fault else "The reference: valid"))
    if impl and failure:
        print(*describe_answer(failure.role, failure.answer, failure.outcome, impl.label), sep="\n")
    for id in ids:
        print(one_line(f"wrote {output / id}.mtgr"))
    command = shlex.join(["mtgr-conformance", "run", f"--impl={spec or 'reference'}", f"--mtgr-corpus={output}"])
    print(
        "Its verdict is the reference's until an editor confirms it. Run it with:", one_line(f"  {command}"), sep="\n"
    )
