"""Named faults: each requirement switched off, each exemption removed, and mistakes in the replay."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import mtgr_reference
from mtgr_conformance.corpus import Corpus
from mtgr_conformance.corpus.yaml_file import YamlFile
from mtgr_conformance.errors import UserError
from mtgr_conformance.judge import Answer, Problem, judge

from .reach import SOURCE
from .variants import Variant, judge_variants

FAULTS = Path(__file__).with_name("named_faults.yaml")


class NamedResult(NamedTuple):
    kind: str
    name: str
    caught_by: str | None


def named_results(corpus: Corpus) -> Iterator[NamedResult]:
    yield from _requirements_switched_off(corpus)
    file = YamlFile(FAULTS, "named-faults")
    faults = [(kind, index, fault) for kind, listed in file.data.items() for index, fault in enumerate(listed)]
    variants = []
    for kind, index, fault in faults:
        source = (SOURCE / fault["file"]).read_text("utf-8")
        if source.count(fault["replace"]) != 1:
            raise file.error((kind, index), f"{fault['file']} must hold the text to replace exactly once")
        variants.append(Variant(fault["file"], source.replace(fault["replace"], fault["with"])))
    for (kind, index, fault), verdict in zip(faults, judge_variants(variants, corpus), strict=True):
        if verdict.broke_down:
            raise file.error((kind, index), "this edit makes the reference crash, so it is not the fault that it names")
        yield NamedResult(kind, fault["name"], verdict.caught_by)


def _requirements_switched_off(corpus: Corpus) -> Iterator[NamedResult]:
    """Only a requirement's own cases count, so that one which shares a numbered check cannot ride on the others."""
    reported = {}
    for case in corpus.cases.values():
        problems = reported[case.id] = mtgr_reference.validate_bytes(
            case.data, corpus.cards.for_implementation(case.data)
        )
        if judge(case, _answer(problems, ())).status == "failed":
            raise UserError(f"the reference itself fails {case.id}, so nothing can be measured; run lint")
    for requirement in corpus.catalogue.requirements.values():
        own = (case for case in corpus.cases.values() if requirement in case.requirements)
        failing = (
            case.id
            for case in own
            if judge(case, _answer(reported[case.id], requirement.reported_as)).status == "failed"
        )
        yield NamedResult("requirement switched off", requirement.id, next(failing, None))


def _answer(problems: list[mtgr_reference.Problem], dropped: tuple[str, ...]) -> Answer:
    return Answer(tuple(Problem(p.line, p.check) for p in problems if p.requirement not in dropped))
