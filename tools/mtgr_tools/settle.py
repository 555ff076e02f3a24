"""`settle`: an undecided case becomes valid or invalid, and keeps the ruling that made it so."""

from pathlib import Path
from typing import Any, NamedTuple

from mtgr_conformance.corpus import Case, Corpus
from mtgr_conformance.errors import FileError, UserError, suggestion
from mtgr_conformance.files import read_bytes, read_text, write_atomically

from .case_files import cards_needed, create_case, dump_fields, fault_fields
from .lint import expectations, twins
from .lint.tagging import MAX_TITLE, invisible_in


class Settlement(NamedTuple):
    id: str
    verdict: str
    ruling: str
    source: str
    twin: str | None  # a case's id, or a file
    lines: str | None
    requirement: str | None


def settle(corpus: Corpus, settlement: Settlement) -> list[Case]:
    """The cases that it wrote. Nothing is written unless all of them are sound."""
    old = _open_question(corpus, settlement.id)
    cases = _settled_cases(corpus, old, settlement)
    corpus.cases |= {case.id: case for case in cases}
    for case in cases:
        for fault in (*twins.check_case(corpus, case), *expectations.check_case(corpus, case)):
            raise UserError(f"{case.id} would have a fault, so nothing was changed: {fault.cause}")
    for case in cases:
        create_case(old.root, case.id, case.data, case.file.source.decode())
    retired = old.root / "retired.yaml"
    entries = f"{read_text(retired).rstrip()}\n" if retired.exists() else ""
    write_atomically(retired, entries + dump_fields({old.id: {"why": f"It was settled, as {cases[-1].id}."}}))
    old.path.unlink()
    old.path.with_suffix(".yaml").unlink()
    return cases


def _open_question(corpus: Corpus, id: str) -> Case:
    undecided = {case.id: case for case in corpus.cases.values() if case.expect == "undecided"}
    if id not in undecided:
        raise UserError(f"there is no undecided case {id}{suggestion(id, undecided)}")
    return undecided[id]


def _settled_cases(corpus: Corpus, old: Case, settlement: Settlement) -> list[Case]:
    requirement = corpus.catalogue.requirements.get(wanted := settlement.requirement or old.requirements[0].id)
    if not requirement:
        raise UserError(f"unknown requirement {wanted}{suggestion(wanted, corpus.catalogue.requirements)}")
    folder, name = requirement.item.folder, old.path.stem
    if f"{folder}/{settlement.verdict}/{name}" in corpus.retired:  # it was graded once, and no id is used again
        name += "-as-ruled"
    fields = old.file.data | {
        "why": settlement.ruling,
        "requirements": [requirement.id],
        "expect": "valid",
        "question": None,
        "ruling": {"question": old.question, "answer": settlement.ruling, "source": settlement.source},
    }
    if settlement.verdict == "valid":
        if settlement.twin or settlement.lines:
            raise UserError("--twin and --lines are for an invalid case")
        return [_case(corpus, old.root, f"{folder}/valid/{name}", old.data, fields)]
    if not (settlement.twin and settlement.lines):
        raise UserError("an invalid case needs its valid --twin, and the --lines on which its fault may be reported")
    twin, written = settlement.twin, []
    if twin.endswith(".mtgr"):
        data, twin = read_bytes(twin), f"{folder}/valid/{name}-corrected"
        own = {"title": f"Corrected: {old.title}"[:MAX_TITLE], "invisible": invisible_in(data), "cards": None}
        written.append(_case(corpus, old.root, twin, data, fields | own))
    else:
        corpus.valid_case(twin)
    fields |= fault_fields(corpus, requirement) | {
        "expect": "invalid",
        "cards": cards_needed(corpus, old.data) if requirement.level == "card" else None,
        "lines": [int(span) if span.isdecimal() else span for span in settlement.lines.replace(",", " ").split()],
        "twin": twin,
    }
    return [*written, _case(corpus, old.root, f"{folder}/invalid/{name}", old.data, fields)]


def _case(corpus: Corpus, root: Path, id: str, data: bytes, fields: dict[str, Any]) -> Case:
    if corpus.has_case(id) or id in corpus.retired:
        raise UserError(f"the id {id} is taken; rename the undecided case first")
    try:
        case = Case(id, root, data, dump_fields(fields).encode(), corpus.catalogue)
    except FileError as error:
        raise UserError(f"{id} would have a fault, so nothing was changed: {error.cause}") from None
    description = dump_fields(fields | {"ahead": expectations.differs_in_verdict(corpus, case)})
    return Case(id, root, data, description.encode(), corpus.catalogue)
