"""The handbook as Markdown: a page for each item of a decision, one for the numbered checks, and their index.

None holds a total, and each entry of a list stands between blank lines, so that two editors' changes merge.
"""

import re
from collections.abc import Iterable, Iterator

from mtgr_conformance.corpus import Corpus, Item
from mtgr_conformance.corpus.catalogue import FORMAT
from mtgr_conformance.handbook import Block, Excerpt, Heading, item_blocks
from mtgr_conformance.reports.markdown import code, plain

FOLDER = "docs/handbook"
_NOTICE = "<!-- Generated from corpus/catalogue.yaml and the cases by `python -m mtgr_dev.regenerate`. -->"
_GUIDE = (
    "This page is part of [the handbook](README.md). [Levels](../levels.md) explains its terms, such as window, "
    "and the exceptions that every requirement has."
)
_INTRODUCTION = """\
# The handbook

Each page restates one item of a design decision, and gives its requirements: the rule, where it comes from, an accepted
and a rejected example, and when it does not apply. It ends with the questions that are still open. In an example, `>`
marks the lines in which the two files differ. Every example is a case of the suite.

Read [Levels](../levels.md) first, for the terms. `mtgr-conformance show 0006.6` prints a page in a terminal, and
`mtgr-conformance show lose-cause` prints one requirement."""


def pages(corpus: Corpus) -> dict[str, str]:
    catalogue = corpus.catalogue
    texts, index = {}, [_INTRODUCTION]
    for decision in catalogue.decisions.values():
        items = [item for item in catalogue.items.values() if item.decision == decision.id]
        if decision.id == FORMAT:
            blocks = [_deeper(block) for item in items for block in item_blocks(corpus, item)]
            texts["numbered-checks.md"] = _page([Heading(1, decision.title), *blocks])
            index += ["## The rest of the format", f"[{decision.title}](numbered-checks.md) have one page together."]
        else:
            texts |= {_name(item): _page(item_blocks(corpus, item)) for item in items}
            links = "\n".join(f"{item.number}. [{plain(item.title)}]({_name(item)})" for item in items)
            index += [f"## Decision {decision.id}: {plain(decision.title)}", links]
    texts["README.md"] = "\n\n".join(index)
    return {f"{FOLDER}/{name}": f"{_NOTICE}\n\n{text}\n" for name, text in texts.items()}


def _name(item: Item) -> str:
    return f"{item.folder.replace('/', '-')}.md"


def _deeper(block: Block) -> Block:
    return block._replace(depth=block.depth + 1) if isinstance(block, Heading) else block


def _page(blocks: Iterable[Block]) -> str:
    title, *rest = map(_markdown, blocks)
    return "\n\n".join([title, _GUIDE, *rest])


def _markdown(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{'#' * block.depth} {plain(block.text)}"
    if isinstance(block, Excerpt):
        return "\n".join(["```text", *(line.rstrip() for line in block.lines), "```"])
    text = ("- " if block.is_listed else "") + "".join(_prose(block.text))
    if not block.case:
        return text
    link = f"[{plain(block.case.title)}](../../corpus/{block.case.id}.mtgr)"
    return f"{text} ({link}.)" if block.is_listed else f"{text} {link}."


def _prose(text: str) -> Iterator[str]:
    for index, part in enumerate(re.split("`([^`]+)`", text)):
        yield code(part) if index % 2 else plain(part)
