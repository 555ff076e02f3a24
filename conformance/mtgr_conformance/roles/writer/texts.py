"""The judge of a writer's text."""

import re
from itertools import zip_longest

import mtgr_reference

from ...corpus import Case
from ..answers import DECLINED, Answer, Mismatch, Outcome
from ..records import Difference, Record, differences, field_at, line_at, record_of, text_of
from .untidy import CONTROL_CHARACTERS, second_player

_LINE_FIELDS = ("line", "resultLine")


def judge(case: Case, answer: Answer) -> Outcome:
    """For a valid case. The text must be valid at core, mean the same record, and have its mana in order."""
    if answer.breakdown:
        return Outcome("failed", answer.breakdown)
    if answer.text is None:
        return Outcome("skipped", DECLINED)
    text, original = answer.text, text_of(case)
    if text == original:
        return Outcome("passed")

    def failure(reason: str, what: str, line: int | None = None) -> Outcome:
        return Outcome("failed", reason, (_differing_line(text, original, what, line),))

    try:
        result = mtgr_reference.parse(text)
        problems = mtgr_reference.check(text, level="core")
    except mtgr_reference.LimitError as error:
        return failure("invalid-text", str(error))
    wanted = record_of(case)
    if not result["problems"] and (found := _first_difference(case, result["file"], wanted)):
        # A wrong meaning is the cause of any check that then fails.
        return failure("wrong-text", field_at(wanted, found.path), line_at(wanted, found.path))
    if problems:
        return failure("invalid-text", problems[0].message)
    if line := _line_with_unsorted_mana(result["file"]):
        return failure("mana-order", "mana", line)
    return Outcome("passed")


def _first_difference(case: Case, got: Record, wanted: Record) -> Difference | None:
    """The format does not say what takes the place of a control character, so any name will do there."""
    free = [second_player(wanted)] if CONTROL_CHARACTERS in case.untidy else []
    return next((found for found in differences(got, wanted, _LINE_FIELDS) if found.wanted not in free), None)


def _line_with_unsorted_mana(record: Record) -> int | None:
    """Of `add`, `pay` and `lose-mana`. No order is known for the values of a `cost` line."""
    for game in record["games"]:
        for line in game["body"]:
            mana = line.get("statement", {}).get("mana", [])
            if mana != sorted(mana, key="WUBRGC".index):
                return int(line["line"])
    return None


def _differing_line(text: str, original: str, what: str, line: int | None) -> Mismatch:
    """A record has one entry for each line, so the two texts have the same line numbers until they differ."""
    pairs = list(zip_longest(text.split("\n"), original.split("\n"), fillvalue="(past the end of the text)"))
    differing = [number for number, (got, wanted) in enumerate(pairs, 1) if got != wanted]
    line = line or next((n for n in differing if _canonical(pairs[n - 1][0]) != _canonical(pairs[n - 1][1])), None)
    line = line or differing[0]
    return Mismatch(line, what, *pairs[line - 1])


def _canonical(line: str) -> str:
    """Without what leaves the meaning as it is: the order of mana, and zeros that end a time."""
    line = re.sub(r"(\{[WUBRGC]\})+", lambda mana: "".join(sorted(mana[0])), line)
    return re.sub(r"(:\d\d)(?:\.0{1,3}|(\.\d?[1-9])0{1,2})\b", r"\1\2", line)
