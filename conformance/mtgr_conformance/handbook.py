"""The handbook: an item or a requirement, explained from the catalogue and the cases.

`show` prints these blocks as text, and docs/handbook has them as Markdown.
"""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from textwrap import fill
from typing import NamedTuple

import mtgr_reference
from mtgr_reference import record as r
from mtgr_reference import spelling

from .corpus import Case, Corpus, Item, Requirement
from .excerpts import lines_of, with_visible_end

_CONTEXT = 3  # lines on each side of a difference


class Heading(NamedTuple):
    depth: int  # 1 for an item
    text: str


class Paragraph(NamedTuple):
    text: str  # with `code` in backticks, and no other markup
    case: Case | None = None  # the one that shows it
    is_listed: bool = False


class Excerpt(NamedTuple):
    lines: Sequence[str]


Block = Heading | Paragraph | Excerpt


def item_blocks(corpus: Corpus, item: Item) -> Iterator[Block]:
    yield Heading(1, f"{item.label.capitalize()}: {item.title}")
    if item.text:
        yield Paragraph(item.text)
    for requirement in corpus.catalogue.requirements_of(item):
        yield from requirement_blocks(corpus, requirement)
    if undecided := [case for case in corpus.cases.values() if case.item == item and case.question]:
        yield Heading(2, "Open questions")
        yield Paragraph("An implementation may accept or reject each of these files.")
        yield from (Paragraph(case.question or "", case, is_listed=True) for case in undecided)


def requirement_blocks(corpus: Corpus, requirement: Requirement) -> Iterator[Block]:
    cases = [case for case in corpus.cases.values() if case.requirements[0].id == requirement.id]
    invalid = {case.id: case for case in cases if case.expect == "invalid"}
    yield Heading(2, requirement.id)
    yield Paragraph(requirement.text)
    yield Paragraph(_standing(corpus, requirement))
    if requirement.detail:
        yield Paragraph(requirement.detail)
    if example := invalid.get(requirement.example or "") or next(iter(invalid.values()), None):
        yield from _pair(corpus, example)
    yield from _exceptions(corpus, requirement)
    if wordings := {text: case for case in invalid.values() for text in _wordings_needed(corpus, case)}:
        yield Paragraph("To reject the invalid cases, a validator must understand these texts:")
        yield from (Paragraph(f"`{text}`", case, is_listed=True) for text, case in sorted(wordings.items()))
    rulings = {tuple(case.ruling.values()): case for case in cases if case.ruling}  # a twin shares its case's
    if rulings:
        yield Paragraph("The format's editors have ruled on these questions:")
    for case in rulings.values():
        yield Paragraph("{question} {answer} Source: {source}.".format_map(case.ruling or {}), case, is_listed=True)


def _standing(corpus: Corpus, requirement: Requirement) -> str:
    checks = sorted({corpus.catalogue.requirements[id].item.number for id in requirement.via})
    level = f"Its level is `{requirement.level}`"
    if checks:
        level += f", as check {_either([str(check) for check in checks])} finds a breach"
    rules = f"See CR {', '.join(requirement.rules)}." if requirement.rules else ""
    return " ".join(filter(None, (f"{level}.", requirement.source, rules)))


def _pair(corpus: Corpus, case: Case) -> Iterator[Block]:
    twin = corpus.valid_case(case.twin or "")
    accepted, rejected = lines_of(twin.data), lines_of(case.data)
    groups = list(SequenceMatcher(None, accepted, rejected, autojunk=False).get_grouped_opcodes(_CONTEXT))
    yield Paragraph("This is accepted:", twin)
    yield _excerpt(accepted, [[(tag, start, end) for tag, start, end, _, _ in group] for group in groups])
    yield Paragraph("This is rejected:", case)
    yield _excerpt(rejected, [[(tag, start, end) for tag, _, _, start, end in group] for group in groups])


def _excerpt(lines: list[str], groups: list[list[tuple[str, int, int]]]) -> Excerpt:
    """A > marks each line that the other file of the pair does not have."""
    shown = []
    for group in groups[:2]:  # as with CR LF, a few make the point
        shown.append("  ...")
        for tag, start, end in group:
            shown += [f"{' ' if tag == 'equal' else '>'} {with_visible_end(line)}" for line in lines[start:end][:6]]
    return Excerpt(shown[1:])


def _exceptions(corpus: Corpus, requirement: Requirement) -> Iterator[Block]:
    if requirement.waived_by:
        families = _either([f"`{family}`" for family in requirement.waived_by])
        yield Paragraph(f"A game waives it with {families} in its Omits or Partial tag.")
    if requirement.gives_way_to:
        kinds = _either([f"`{kind}`" for kind in requirement.gives_way_to])
        yield Paragraph(f"It gives way if the game holds a card whose facts say that it explains {kinds}.")
    if requirement.exceptions:
        yield Paragraph("There is no fault in these situations:")
    for when, id in requirement.exceptions:
        yield Paragraph(when, corpus.valid_case(id), is_listed=True)


def _wordings_needed(corpus: Corpus, case: Case) -> Iterator[str]:
    """Each ability's text in an invalid case whose fault no longer shows if that text is unknown."""
    if case.level != "card" or case.ahead or not case.text:
        return
    facts = mtgr_reference.card_facts(corpus.cards.for_implementation(case.data), built_in=False)
    lines = [line for game in mtgr_reference.read_record(case.text)[0].games for line in game.body]
    statements = [line.statement for line in lines if isinstance(line, r.Line)]
    for text in {ability.text for ability in statements if isinstance(ability, r.NewAbility) and ability.text}:
        without = case.text.replace(spelling.string(text), "?")
        if case.requirements[0].id not in {
            problem.requirement for problem in mtgr_reference.check(without, cards=facts)
        }:
            yield text


def _either(things: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(things[:-1]), things[-1])))


def as_text(block: Block) -> str:
    if isinstance(block, Heading):
        return f"{block.text}\n{('=' if block.depth == 1 else '-') * len(block.text)}"
    if isinstance(block, Excerpt):
        return "\n".join(f"  | {line}" for line in block.lines)
    first, rest = ("- ", "  ") if block.is_listed else ("", "")
    text = fill(block.text, 100, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False)
    return f"{text}\n  {block.case.id}" if block.case else text
