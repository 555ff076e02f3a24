"""The self-contained HTML page, and the badge."""

import base64
import hashlib
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from mtgr_reference import LimitError

from ..corpus import LEVELS, Case, Corpus
from ..corpus.catalogue import FORMAT
from ..excerpts import difference, lines_of, spans, visible
from ..explain import REASONS
from ..trail import COLUMNS, read_trail, table_rows
from .results import GENERATOR, Record, Results
from .tally import disagreements, display_name, headline, matrix, row_titles, scope, tally, version_changes

_TEMPLATES = Path(__file__).with_name("templates")
_ENVIRONMENT = Environment(
    loader=FileSystemLoader(_TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


def render_badge(results: Results) -> str:
    counts = tally(results["outcomes"])
    label = f".mtgr {visible(results['format_version'])}"
    value = f"{counts.passed}/{counts.graded} passed" + _badge_scope(results)
    color = "#c0392b" if counts.failed else "#9a6700" if counts.skipped or scope(results) else "#1a7f37"
    return _render("badge.svg", label=label, value=value, color=color)


def _badge_scope(results: Results) -> str:
    level = results["selection"]["level"]
    notes = [level] * (level != LEVELS[-1]) + ["partial"] * results["selection"]["partial"]
    notes += ["custom corpus"] * (not results["corpus"]["built_in"])
    return f" ({', '.join(notes)})" if notes else ""


def render_page(runs: list[Results], corpus: Corpus) -> str:
    titles = row_titles(runs, str)
    script = (_TEMPLATES / "page.js").read_text("utf-8")
    return _render(
        "page.html",
        runs=[_run_summary(results, corpus) for results in runs],
        format_version=runs[0]["format_version"],
        levels=LEVELS,
        graded_cells={(case.item.id, case.level) for case in corpus.cases.values() if case.expect != "undecided"},
        decision_rows={item: title for item, title in titles.items() if not item.startswith(FORMAT)},
        format_rows={item: title for item, title in titles.items() if item.startswith(FORMAT)},
        decisions=corpus.catalogue.decisions,
        disagreements=[(id, corpus.cases.get(id), _verdicts(id, runs)) for id in disagreements(runs)],
        changes=version_changes(runs),
        data=_page_data(runs, corpus),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _render(template: str, **values: Any) -> str:
    return _ENVIRONMENT.get_template(template).render(generator=GENERATOR, **values) + "\n"


def _run_summary(results: Results, corpus: Corpus) -> dict[str, Any]:
    counts = tally(results["outcomes"])
    return {
        "name": visible(display_name(results)),
        "counts": counts,
        "headline": headline(counts),
        "scope": scope(results),
        "cells": matrix(results, str),
        "capabilities": results["implementation"]["capabilities"],
        "suite_version": results["suite_version"],
        "hash": results["corpus"]["hash"],
        "other_corpus": results["corpus"]["hash"] != corpus.hash,
    }


def _verdicts(id: str, runs: list[Results]) -> list[str]:
    return [next((r.get("reason", "") for r in results["outcomes"] if r["case"] == id), "not run") for results in runs]


def _page_data(runs: list[Results], corpus: Corpus) -> dict[str, Any]:
    texts: dict[str, int] = {}  # cases share most of their lines, so each is stored once
    cases: dict[str, dict[str, Any]] = {}
    for index, results in enumerate(runs):
        for record in results["outcomes"]:
            id = record["case"]
            if id not in cases:
                details = _case_details(corpus, corpus.cases[id], texts) if id in corpus.cases else {}
                cases[id] = {"id": id, "item": record["item"], "level": record["level"], **details}
            cases[id].setdefault("outcomes", [None] * len(runs))[index] = _shown(record)
    return {
        "names": [visible(display_name(results)) for results in runs],
        "cases": [cases[id] for id in sorted(cases)],
        "texts": list(texts),
        "requirements": {id: requirement.text for id, requirement in corpus.catalogue.requirements.items()},
        "reasons": REASONS,
        "trailColumns": COLUMNS,
    }


def _shown(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _shown(part) for key, part in value.items() if key not in ("case", "item", "level")}
    if isinstance(value, list):
        return [_shown(part) for part in value]
    return visible(value) if isinstance(value, str) else value


def _case_details(corpus: Corpus, case: Case, texts: dict[str, int]) -> Record:
    def stored(text: str) -> int:
        return texts.setdefault(text, len(texts))

    twin = corpus.twin_of(case)
    details = {
        "title": case.title,
        "why": case.why,
        "expect": case.expect,
        "requirements": [requirement.id for requirement in case.requirements],
        "rules": case.rules,
        "lines": case.lines,
        "spans": spans(case.lines),
        "check": " or ".join(map(str, case.acceptable_checks)),
        "question": case.question,
        "report": case.report,
        "twin": case.twin,
        "file": [stored(line) for line in lines_of(case.data)],
        "difference": [(c.sign, c.line, stored(c.text)) for c in difference(twin.data, case.data)] if twin else None,
        "trail": [[stored(visible(cell)) for cell in row] for row in _trail_rows(case)],
    }
    return {key: value for key, value in details.items() if value}


def _trail_rows(case: Case) -> list[tuple[str, ...]]:
    try:
        games, _ = read_trail(case.data)
    except LimitError:
        return []
    return [row for game in games for turn in game["turns"] for row in table_rows(turn)]
