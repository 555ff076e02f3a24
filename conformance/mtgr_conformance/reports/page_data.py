"""What the page's script needs to list the cases and to show each one."""

import hashlib
from typing import Any

from mtgr_reference import LimitError, decode, read_record

from ..corpus import Case, Corpus
from ..excerpts import difference, lines_of, spans, visible, with_visible_end
from ..roles import REASONS, ROLES
from ..roles.converter import CONVERTER
from ..roles.converter.outcomes import WHICH_FILE, finding
from ..roles.tally import Results, SavedOutcome, row_order
from ..trail import COLUMNS, table_rows, trails_of
from .causes import Cause, causes
from .comparing import short_names
from .messages import abridged
from .results import id_of
from .table import name_of

_NOT_SHOWN = ("case", "item", "file_lines", "cause")


def cause_id(cause: Cause) -> str:
    """The same in every report, so that a link to a cause lasts until it is fixed."""
    return hashlib.sha256(ascii(tuple(cause.shared)).encode()).hexdigest()[:8]


def page_data(runs: list[Results], corpus: Corpus) -> dict[str, Any]:
    texts: dict[str, int] = {}  # cases share most of their lines, so each is stored once
    cases: dict[str, dict[str, Any]] = {}
    all_causes = {}
    for index, results in enumerate(runs):
        cause_of: dict[str, str] = {}
        for cause in causes(results):
            all_causes[id := cause_id(cause)] = visible(": ".join(filter(None, (cause.title, cause.shared.message))))
            cause_of |= {id_of(outcome): id for outcome in cause.outcomes}
        for outcome in results["outcomes"]:
            if outcome["case"] not in cases:
                cases[outcome["case"]] = _entry(outcome, results, corpus, texts)
            cases[outcome["case"]]["outcomes"].append(_outcome(outcome, index, cause_of.get(id_of(outcome))))
    return {
        "names": _shown(short_names(runs)),
        "hasSeveralRoles": [len(results["roles"]) > 1 for results in runs],
        "cases": sorted(cases.values(), key=_list_order),
        "texts": list(texts),
        "causes": all_causes,
        "retired": corpus.retired,
        "requirements": {
            id: {"text": requirement.text, "source": requirement.source, "rules": requirement.rules}
            for id, requirement in corpus.catalogue.requirements.items()
        },
        "reasons": REASONS,
        "roles": {
            name: {"title": role.title, "passed": role.passed, "line": role.mismatch_headings[0].capitalize()}
            for name, role in ROLES.items()
        },
        "whichFile": WHICH_FILE,
        "trailColumns": COLUMNS,
    }


def _list_order(entry: dict[str, Any]) -> tuple[object, ...]:
    return (1, row_order(entry["id"])) if "isItem" in entry else (0, entry["id"])


def _entry(outcome: SavedOutcome, results: Results, corpus: Corpus, texts: dict[str, int]) -> dict[str, Any]:
    entry = {"id": outcome["case"], "item": outcome["item"], "outcomes": []}
    if outcome["role"] == CONVERTER.name:
        own = [one for one in corpus.catalogue.requirements.values() if one.item.id == outcome["item"]]
        return entry | {
            "isItem": True,
            "title": visible(results["items"].get(outcome["item"], outcome["item"])),
            "requirements": [requirement.id for requirement in own],
            "rules": sorted({rule for requirement in own for rule in requirement.rules}),
        }
    case = corpus.cases.get(outcome["case"])
    return entry | _case_details(corpus, case, texts) if case else entry


def _outcome(outcome: SavedOutcome, run: int, cause: str | None) -> dict[str, Any]:
    entry = {key: value for key, value in outcome.items() if key not in _NOT_SHOWN} | {"run": run}
    if outcome["status"] == "skipped":
        entry["status"] = name_of(outcome).replace(" ", "-")
    if outcome["role"] == CONVERTER.name:
        entry["finding"] = finding(outcome)
    if cause:
        entry |= {"cause": cause, "gist": abridged(_gist(entry))}
    shown: dict[str, Any] = _shown(entry)
    return shown


def _gist(failure: dict[str, Any]) -> str:
    texts = [failure.get("finding"), failure.get("detail")]
    texts += [f"{mismatch['what']}: got {mismatch['got']}" for mismatch in failure.get("mismatches", ())]
    texts += [problem.get("message") for problem in failure.get("problems", ())]
    return next(filter(None, texts), "").partition("\n")[0]


def _shown(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _shown(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_shown(part) for part in value]
    return with_visible_end(visible(value)) if isinstance(value, str) else value


def _case_details(corpus: Corpus, case: Case, texts: dict[str, int]) -> dict[str, Any]:
    def stored(text: str) -> int:
        return texts.setdefault(with_visible_end(text), len(texts))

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
    if b"{" not in case.data:  # most cases name no mana, and trails take most of the time
        return []
    try:
        games = trails_of(read_record(decode(case.data))[0])
    except LimitError:
        return []
    return [row for game in games for turn in game["turns"] for row in table_rows(turn)]
