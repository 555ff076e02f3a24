"""Commands about the corpus: list, show and export."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unicodedata import normalize

import click

from ..config.settings import Config
from ..corpus import LEVELS, Case, Corpus, Selection, corpus_root, load_corpus
from ..corpus.cards import strings_in
from ..corpus.selection import names_item
from ..errors import UserError, suggestion
from ..excerpts import aligned, visible
from .game_files import format_option

corpus_option = click.option(
    "--mtgr-corpus", "--corpus", "folders", multiple=True, metavar="DIR", help="A folder of cases, or builtin."
)


def open_corpus(folders: tuple[str, ...]) -> Corpus:
    return load_corpus([corpus_root(name) for name in folders] or Config(Path.cwd()).corpus)


def _filters(command: Callable[..., None]) -> Callable[..., None]:
    for option in (
        corpus_option,
        click.option("--requirement", "requirements", multiple=True, metavar="ID", help="As a failure names it."),
        click.option("--level", type=click.Choice(LEVELS), default="card", help="The highest level."),
        click.option("--verdict", type=click.Choice(("valid", "invalid", "undecided"))),
        click.option("--card", metavar="NAME", help="Part of a card's name, in any case."),
        click.option("--rule", "rules", multiple=True, metavar="RULE", help="A CR rule, such as 601.2b."),
        click.option("--decision", "decisions", multiple=True, metavar="ID", help="0033, 0033.3 or format.7."),
    ):
        command = option(command)
    return command


def _matching(corpus: Corpus, filters: dict[str, Any], words: tuple[str, ...] = ()) -> list[Case]:
    card = (filters["card"] or "").casefold()
    selection = Selection(filters["level"], filters["decisions"], filters["rules"], filters["requirements"])
    cases = [
        case
        for case in selection.cases(corpus)
        if filters["verdict"] in (None, case.expect)
        and (not card or any(card in name.casefold() for name in strings_in(case.data)))
        and all(_mentions(case, word) for word in words)
    ]
    if not cases:
        raise UserError("no case matches")
    return cases


def _mentions(case: Case, word: str) -> bool:
    wanted = normalize("NFC", word).casefold()
    texts = (case.id, case.title, case.why, case.data.decode("utf-8", "replace"))
    return any(wanted in normalize("NFC", text).casefold() for text in texts)


@click.command("list")
@_filters
@format_option
@click.argument("words", metavar="[TEXT]...", nargs=-1)
def list_command(folders: tuple[str, ...], style: str, words: tuple[str, ...], **filters: Any) -> None:
    """Find cases by text, decision, rule, requirement, card and verdict.

    Each TEXT must be in the case's id, title, explanation or file, in any letter case.
    """
    from ..run.export import case_entry

    corpus = open_corpus(folders)
    cases = _matching(corpus, filters, words)
    if style == "json":
        print(*(json.dumps(case_entry(corpus, case)) for case in cases), sep="\n")
    else:
        print(*aligned([(case.id, case.title) for case in cases]), sep="\n")


@click.command("show")
@_filters
@click.option("--raw", is_flag=True, help="Write one case's bytes, and nothing else.")
@click.argument("ids", nargs=-1)
def show_command(folders: tuple[str, ...], raw: bool, ids: tuple[str, ...], **filters: Any) -> None:
    """Explain an item such as 0006.6 or a requirement, or print cases.

    A case is given by its id, by the last part of its id, or by the filters of list.
    """
    from ..roles.explain import describe_case

    corpus = open_corpus(folders)
    cases = _matching(corpus, filters)
    topics = [] if raw else [id for id in ids if _explain(corpus, id)]
    if ids:
        cases = [case for id in ids for case in _named(corpus, cases, id, may_be_none=id in topics)]
    elif len(cases) == len(corpus.cases) > 1:
        raise UserError("name an item, a requirement or a case, or give a filter")
    if raw:
        if len(cases) > 1:
            raise UserError(f"--raw prints one case, but {len(cases)} match")
        click.echo(cases[0].data, nl=False)
        return
    for case in cases:
        print(visible("\n".join([case.id, *describe_case(corpus, case, context=None), *_replay(case), ""])))


def _explain(corpus: Corpus, id: str) -> bool:
    """Prints the handbook's part on a decision, an item or a requirement, if `id` is one."""
    from ..handbook import as_text, item_blocks, requirement_blocks

    items = [item for item in corpus.catalogue.items.values() if names_item(id, item.id)]
    blocks = [block for item in items for block in item_blocks(corpus, item)]
    if requirement := corpus.catalogue.requirements.get(id):
        blocks += requirement_blocks(corpus, requirement)
    for block in blocks:
        print(visible(as_text(block)), end="\n\n")
    return bool(blocks)


def _named(corpus: Corpus, cases: list[Case], id: str, may_be_none: bool) -> list[Case]:
    id = id.rpartition("::")[2].removesuffix(".mtgr").removesuffix(".yaml")
    if retired := corpus.retired.get(id):
        raise UserError(f"{id} is {'now ' + retired['now'] if 'now' in retired else 'retired'}: {retired['why']}")
    found = [case for case in cases if f"/{case.id}".endswith(f"/{id}")]
    if found or may_be_none:
        return found
    names = [case.id if "/" in id else case.id.rpartition("/")[2] for case in cases]
    among = " among those that the filters match" if len(cases) < len(corpus.cases) else ""
    hint = suggestion(id, [*names, *corpus.catalogue.items, *corpus.catalogue.requirements])
    raise UserError(f"there is no case {id}{among}{hint}")


def _replay(case: Case) -> list[str]:
    return ["\nA replay must show:", *(f"  {json.dumps(frame)}" for frame in case.replay)] if case.replay else []


@click.command("export")
@corpus_option
@click.argument("folder", metavar="DIR", type=Path)
def export_command(folders: tuple[str, ...], folder: Path) -> None:
    """Write the cases and a JSON index, for a runner of your own."""
    from ..run.export import INDEX, export

    corpus = open_corpus(folders)
    export(corpus, folder)
    print(f"{len(corpus.cases):,} cases exported; the index is {folder / INDEX}")
