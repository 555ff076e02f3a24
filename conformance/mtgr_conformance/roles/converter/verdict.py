"""A converter's verdict. Only what its files showed counts, so the less they show, the less it claims."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from ...corpus import LEVELS
from ...corpus.catalogue import FORMAT
from ..tally import FAILING, Results, SavedOutcome, counted, decision_of, row_order
from ..verdicts import RoleResults, Verdict
from .outcomes import JUDGED_SHARES, WHICH_FILE, in_words

CHECKS_NEEDED = 10  # most of the 19. A single real game shows as many.
_SHOWN = 3  # breaches, reasons, and cards for each reason

Share = dict[str, Any]


def verdict_of(own: RoleResults, results: Results) -> Verdict:
    for reason in ("waived", "never-shown"):
        items = sorted((saved["item"] for saved in own.outcomes if saved.get("reason") == reason), key=row_order)
        own.own_skips[reason] = f"{counted(len(items), 'item')} {reason.replace('-', ' ')}", ", ".join(items)
    of_decisions = [outcome for outcome in own.outcomes if decision_of(outcome["item"]) != FORMAT]
    shares = {what: share for share in results["shares"] if (what := JUDGED_SHARES.get(share["name"]))}
    untested = list(own.higher_levels())

    highest = results["selection"]["level"]
    if highest == "card" and (why := _why_not_card(shares)):
        highest = "decision"
        untested.append(("level card", why))
    too_little = _why_too_little(own.outcomes, of_decisions) if own.is_whole else ""
    level = None if too_little else own.level_met()
    is_all_shown = all(outcome["status"] != "skipped" for outcome in of_decisions)
    verdict = own.verdict(
        level and _lower(level, highest if is_all_shown else "core"), (), untested, why_none=too_little
    )

    conforms = verdict.conforms_at and ("conforms" if highest == LEVELS[-1] else f"conforms at {highest}")
    sizes = Counter(map(decision_of, results["items"]))
    decisions = {
        id: _of_a_decision([each for each in of_decisions if decision_of(each["item"]) == id], sizes[id], conforms)
        for id in sorted({decision_of(outcome["item"]) for outcome in of_decisions})
    }
    return verdict._replace(
        text=verdict.text + _judged(shares),
        tone="skipped" if verdict.tone == "passed" and not is_all_shown else verdict.tone,
        remarks=[*_breaches(own.outcomes), *_reasons(shares)],
        decisions=decisions,
    )


def _lower(level: str, other: str) -> str:
    return min(level, other, key=LEVELS.index)


def _why_too_little(outcomes: list[SavedOutcome], of_decisions: list[SavedOutcome]) -> str:
    checks = sum(outcome["status"] != "skipped" and outcome not in of_decisions for outcome in outcomes)
    if checks < CHECKS_NEEDED:
        return f"the files show {counted(checks, 'numbered check')}, and a verdict takes {CHECKS_NEEDED}"
    return (
        ""
        if any(outcome["status"] != "skipped" for outcome in of_decisions)
        else "the files show no item of a decision"
    )


def _why_not_card(shares: dict[str, Share]) -> str:
    for what in JUDGED_SHARES.values():
        if what not in shares:  # release 0.2.0 counted the mana abilities that had a text
            return f"the results do not say how many {what} were judged"
        if 2 * shares[what]["part"] <= shares[what]["total"]:
            return f"{shares[what]['part']:,} of {shares[what]['total']:,} {what} could be judged, and it takes most"
    return ""


def _of_a_decision(outcomes: list[SavedOutcome], items: int, conforms: str | None) -> str:
    """`conforms` is None if the run as a whole supports no such claim."""
    reasons = Counter(outcome.get("reason", "shown") for outcome in outcomes)
    if reasons["breached"]:
        return "does not conform"
    if reasons["waived"] == items:
        return "waived"
    if reasons["waived"] + reasons["never-shown"] + reasons["required"] == items:
        return "never shown"
    return (
        conforms if conforms and reasons["shown"] == items else f"{reasons['shown']} of {counted(items, 'item')} shown"
    )


def _judged(shares: dict[str, Share]) -> str:
    """Rounded down."""
    parts = [f"{100 * share['part'] // share['total']}% of {what}" for what, share in shares.items() if share["total"]]
    return f"; judged {' and '.join(parts)}" if parts and len(shares) == len(JUDGED_SHARES) else ""


def _reasons(shares: dict[str, Share]) -> Iterator[str]:
    for what, share in shares.items():
        for reason in share.get("reasons", [])[:_SHOWN]:
            cards = f" ({'; '.join(list(reason['cards'])[:_SHOWN])})" if reason["cards"] else ""
            yield f"Not judged: {reason['count']:,} of the {what}, as {reason['text']}{cards}"
    if any(reason["why"] == "unknown-card" for share in shares.values() for reason in share.get("reasons", ())):
        yield "For newer cards, give --mtgr-cards a Scryfall bulk file."


def _breaches(outcomes: list[SavedOutcome]) -> Iterator[str]:
    failures = [outcome for outcome in outcomes if outcome["status"] in FAILING and "places" in outcome]
    for failure in failures[:_SHOWN]:
        yield f"{failure['item']} first fails at {in_words(failure['places'][0])}"
    if any("message" not in failure["places"][0] for failure in failures):
        yield WHICH_FILE
