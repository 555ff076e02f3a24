"""The reference's verdict on a text, as the fields of a case."""

from typing import Any

from mtgr_conformance.corpus import Corpus
from mtgr_conformance.excerpts import spans
from mtgr_reference import Problem, main_line, read_record

from ..case_files import cards_needed
from ..records import WINDOW_CLOSERS


def expectation(corpus: Corpus, text: str, fault: Problem | None, check: int | None = None) -> dict[str, Any]:
    """A valid case is filed under the numbered check that an implementation says it breaks, or else under syntax."""
    if not fault:
        requirements = corpus.catalogue.requirements.values()
        under_check = (each.id for each in requirements if check != 1 and each.item.id == f"format.{check}")
        return {"requirements": [next(under_check, "statement-syntax")], "expect": "valid"}
    return {
        "requirements": [fault.requirement],
        "rules": list(corpus.catalogue.requirements[fault.requirement].rules),
        "cards": cards_needed(corpus, text.encode("utf-8", "surrogateescape")) if fault.level == "card" else [],
        "expect": "invalid",
        "lines": [int(span) if span.isdigit() else span for span in spans(_acceptable_lines(text, fault)).split(", ")],
        "check": fault.check,
    }


def _acceptable_lines(text: str, fault: Problem) -> list[int]:
    """With a keyframe or snapshot, its entries too; above core, the whole stretch between two closers of a window."""
    lines = [pair for game in read_record(text)[0].games for pair in main_line(game)]
    if fault.level == "core":
        entries = (entries for line, entries in lines if fault.line in [each.number for each in (line, *entries[:1])])
        return sorted({fault.line, *(entry.number for entry in next(entries, ()) if fault.check in (6, 7))})
    closers = [line.number for line, _ in lines if isinstance(line.statement, WINDOW_CLOSERS)]
    first = max((number + 1 for number in closers if number < fault.line), default=fault.line)
    last = min((number for number in closers if number >= fault.line), default=lines[-1][0].number)
    return list(range(first, last + 1))
