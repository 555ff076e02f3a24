"""The self-contained HTML page, and the badge."""

import base64
import hashlib
import re
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..corpus import LEVELS, Corpus
from ..corpus.catalogue import FORMAT
from ..excerpts import one_line, visible
from ..roles import ROLES
from ..roles.tally import Results, counted, decision_of, tally
from ..roles.validator import VALIDATOR
from .causes import Cause, causes, failures_in
from .comparing import agreement, disagreements, display_name, short_names, version_changes
from .page_data import cause_id, page_data
from .results import GENERATOR, roles_not_declared, verdicts
from .table import Matrix, headline, in_words, legend, row_titles, scope, shares

_CAUSES_SHOWN = range(5, 13)  # as few of these as cover nine failures in ten
_COLORS = {"passed": "#1a7f37", "failed": "#c0392b", "skipped": "#9a6700", "untested": "#656d76"}
_TEMPLATES = Path(__file__).with_name("templates")
_ENVIRONMENT = Environment(
    loader=FileSystemLoader(_TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: visible(value) if type(value) is str else value,  # Markup, our own, is a subclass
)
_ENVIRONMENT.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
_ENVIRONMENT.filters.update(
    cause_id=cause_id,
    counted=counted,
    failures_in=failures_in,
    in_words=in_words,
    one_line=one_line,
    around_code=re.compile("`([^`]+)`").split,
)


def render_badge(results: Results) -> str:
    """A row for each role, and under it one for each decision and one for what went untested."""
    rows = []
    for verdict in verdicts(results):
        rows.append((f".mtgr {results['format_version']} {verdict.title}", verdict.text, _COLORS[verdict.tone]))
        for id, words in verdict.decisions.items():
            rows.append((id, words, _COLORS["untested"]))
        if verdict.untested:
            rows.append(("not tested", ", ".join(verdict.untested), _COLORS["untested"]))
    return _render("badge.svg", rows=rows)


def render_page(runs: list[Results], corpus: Corpus) -> str:
    names = short_names(runs)
    summaries = [_summary(results, name, corpus) for results, name in zip(runs, names, strict=True)]
    script = "".join(
        (_TEMPLATES / name).read_text("utf-8") for name in ("case.js", "search.js", "matrix.js", "list.js")
    )
    validators = [results for results in runs if VALIDATOR.name in results["roles"]]  # they get the undecided cases
    return _render(
        "page.html",
        runs=summaries,
        format_version=runs[0]["format_version"],
        levels=LEVELS,
        roles={name: role.title for name, role in ROLES.items() if any(name in results["roles"] for results in runs)},
        decisions=_decisions(row_titles(summary["matrix"] for summary in summaries), corpus),
        legend=legend(runs),
        corpus=corpus,
        validators=[name for results, name in zip(runs, names, strict=True) if VALIDATOR.name in results["roles"]],
        disagreements=disagreements(validators),
        agreement=agreement(validators),
        changes=version_changes(runs),
        data=page_data(runs, corpus),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _render(template: str, **values: Any) -> str:
    return _ENVIRONMENT.get_template(template).render(generator=GENERATOR, **values) + "\n"


def _summary(results: Results, short_name: str, corpus: Corpus) -> dict[str, Any]:
    found = causes(results)
    return {
        "name": display_name(results),
        "short_name": short_name,
        "verdicts": verdicts(results),
        "roles_not_declared": roles_not_declared(results),
        "counts": tally(results["outcomes"]),
        "headline": headline(results),
        "scope": scope(results),
        "shares": shares(results),
        "notes": results["notes"],
        "causes": found,
        "causes_shown": _causes_shown(found),
        "matrix": Matrix(results),
        "suite_version": results["suite_version"],
        "hash": results["corpus"]["hash"],
        "other_corpus": results["corpus"]["hash"] != corpus.hash,
    }


def _causes_shown(found: list[Cause]) -> int:
    enough = (count for count in _CAUSES_SHOWN if 10 * failures_in(found[count:]) <= failures_in(found))
    return next(enough, _CAUSES_SHOWN[-1])


def _decisions(item_titles: dict[str, str], corpus: Corpus) -> dict[str, dict[str, Any]]:
    titles = {id: decision.title for id, decision in corpus.catalogue.decisions.items()} | {FORMAT: "Numbered checks"}
    decisions: dict[str, dict[str, Any]] = {}
    for item, title in item_titles.items():
        id = decision_of(item)
        decisions.setdefault(id, {"title": titles.get(id, ""), "rows": {}})["rows"][item] = title
    return decisions
