"""Whether an implementation conforms in each of its roles, and what that leaves untested."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ..capabilities import ROLES, STATE_PARTS
from ..corpus import LEVELS
from .results import ROLE_NAMES, Record, Results
from .tally import DECLINED, FAILING, Tally, counted, decision_of, outcomes_of, row_order, tally

_NEEDS = "needs the "  # how the reason begins, for a skip that a missing capability explains
_NOT_SHOWN = ("waived", "never-shown")


class Verdict(NamedTuple):
    role: str
    conforms_at: str | None
    text: str
    tone: str  # passed, failed, or skipped for anything in between
    tested: list[str]
    untested: dict[str, str]  # each thing, and why

    @property
    def name(self) -> str:
        return ROLE_NAMES[self.role]

    @property
    def extent(self) -> list[str]:
        """What was and was not tested, in sentences."""
        lists = (("Tested", ", ".join(self.tested)), ("Not tested", "; ".join(self.untested_in_full)))
        return [f"{heading}: {things}" for heading, things in lists if things]

    @property
    def untested_in_full(self) -> list[str]:
        return [f"{what} ({why})" for what, why in self.untested.items()]


def verdicts(results: Results) -> list[Verdict]:
    return [_verdict(results, role) for role in ROLE_NAMES if role in results["roles"]]


def roles_not_offered(results: Results) -> list[str]:
    return [] if "files" in results["roles"] else [ROLE_NAMES[role] for role in ROLES if role not in results["roles"]]


def _verdict(results: Results, role: str) -> Verdict:
    records = outcomes_of(results, role)
    counts, is_whole = tally(records), _is_whole(results, role, records)
    failures = Counter(record["level"] for record in records if record["status"] in FAILING)
    level = _highest_level_met(records) if is_whole and not counts.is_unsupported else None
    unsupported = [f"{decision}: not supported" for decision, of in _by_decision(records) if of.is_unsupported]
    failing = [(at, failures[at]) for at in LEVELS if failures[at]]

    if level:
        parts = [f"conforms at {level} where supported" if unsupported else f"conforms at {level}"]
        parts += [f"{counted(count, 'failure')} at {at}" for at, count in failing]
    elif failing:
        (lowest, count), *higher = failing
        parts = [f"does not conform at {lowest}: {counted(count, 'failure')}"]
        parts += [f"{count:,} more at {at}" for at, count in higher]
    else:
        parts = [f"no verdict: {_why_no_verdict(counts) if records else 'not run'}"]

    limits = [] if is_whole else ["partial run"]
    if not results["corpus"]["built_in"]:
        limits.append("custom corpus")
    text = "; ".join(parts + unsupported) + (f" ({', '.join(limits)})" if limits else "")
    is_plain_pass = level and not (failing or unsupported or limits)
    tone = "passed" if is_plain_pass else "failed" if failing and not level else "skipped"
    tested = _tested(results, role, records) if counts.passed + counts.failed else []
    return Verdict(role, level, text, tone, tested, dict(_untested(results, role, records)))


def _why_no_verdict(counts: Tally) -> str:
    if counts.is_unsupported:
        return f"it declined {counts.declined:,} of {counted(counts.graded, 'record')}"
    return f"{counts.passed:,} passed and none failed" if counts.passed else "nothing was graded"


def _is_whole(results: Results, role: str, records: list[Record]) -> bool:
    """Every test of the role ran, up to the run's level."""
    selection = results["selection"]
    if selection["decisions"] or selection["rules"] or selection["requirements"]:
        return False
    reasons = _skips(records)
    return len(records) == results["roles"][role] and all(map(_is_own_choice, reasons))


def _is_own_choice(skip_reason: str) -> bool:
    """As against a skip that pytest, or a run that was stopped, forced on the implementation."""
    return skip_reason.startswith(_NEEDS) or skip_reason in (DECLINED, *_NOT_SHOWN)


def _highest_level_met(records: list[Record]) -> str | None:
    """A level has no failure in or below it, and tests that ran. `card` also takes the cases that need card facts."""
    ran = [LEVELS.index(record["level"]) for record in records if record["status"] in ("passed", *FAILING)]
    unmet = [LEVELS.index(record["level"]) for record in records if record["status"] in FAILING or _needs_cards(record)]
    highest = min(max(ran, default=-1), min(unmet, default=len(LEVELS)) - 1)
    has_passed = any(record["status"] == "passed" and LEVELS.index(record["level"]) <= highest for record in records)
    return LEVELS[highest] if has_passed else None


def _needs_cards(record: Record) -> bool:
    reason: str = record.get("reason", "")
    return reason.startswith(_NEEDS) and "cards" in reason


def _skips(records: list[Record]) -> Counter[str]:
    return Counter(record.get("reason", "skipped") for record in records if record["status"] == "skipped")


def _by_decision(records: list[Record]) -> list[tuple[str, Tally]]:
    groups = defaultdict(list)
    for record in records:
        groups[decision_of(record["item"])].append(record)
    return [(decision, tally(groups[decision])) for decision in sorted(groups)]


def _tested(results: Results, role: str, records: list[Record]) -> list[str]:
    """Beside the verdicts, records or text that are the role's whole point."""
    implementation = results["implementation"]
    if role == "state":
        return list(implementation["state_parts"])
    if role != "validate":
        return []
    tested = ["verdicts", *(name for name, given, _ in _details_given(records) if given)]
    tested += [name for name in ("bytes", "cards") if name in implementation["capabilities"]]
    if implementation["state_parts"] and "state" not in results["roles"]:
        tested.append(f"replay ({', '.join(implementation['state_parts'])})")
    return tested


def _untested(results: Results, role: str, records: list[Record]) -> Iterator[tuple[str, str]]:
    level, parts = results["selection"]["level"], results["implementation"]["state_parts"]
    if role in ("validate", "files") and (higher := LEVELS[LEVELS.index(level) + 1 :]):
        yield f"level {' and '.join(higher)}", f"the run was at {level}"
    if role == "validate":
        for name, given, judged in _details_given(records):
            if judged and not given:
                yield name, "it gives none"
            elif given < judged:
                yield f"some {name}", f"given in {given:,} of {judged:,} rejections"
        if not parts:
            yield "replay", "it gives none"
    if role == "state" and (missing := [part for part in STATE_PARTS if part not in parts]):
        yield ", ".join(missing), f"it declares only {', '.join(parts)}"
    for reason, count in sorted(_skips(records).items()):
        yield _skipped(reason, count, records)
    if not_run := results["roles"][role] - len(records):
        yield f"{counted(not_run, 'test')} not run", "deselected, or the run ended first"


def _details_given(records: list[Record]) -> Iterator[tuple[str, int, int]]:
    """The judge takes a rejection with no line, or no check number, on trust."""
    rejections = [record for record in records if record["status"] == "passed" and "problems" in record]
    at_core = [record for record in rejections if record["level"] == "core"]
    for field, name, judged in (("line", "lines", rejections), ("check", "check numbers", at_core)):
        given = sum(any(problem.get(field) for problem in record["problems"]) for record in judged)
        yield name, given, len(judged)


def _skipped(reason: str, count: int, records: list[Record]) -> tuple[str, str]:
    if reason == DECLINED:
        declined = [f"{of.declined:,} of {of.graded:,} in {id}" for id, of in _by_decision(records) if of.declined]
        return counted(count, "declined record"), ", ".join(declined)
    if reason in _NOT_SHOWN:
        items = sorted((record["item"] for record in records if record.get("reason") == reason), key=row_order)
        return f"{counted(count, 'item')} {reason.replace('-', ' ')}", ", ".join(items)
    if reason.startswith(_NEEDS):
        return reason.removeprefix(_NEEDS).removesuffix(" capability"), f"{count:,} skipped: {reason}"
    return f"{count:,} {reason}", "no outcome"
