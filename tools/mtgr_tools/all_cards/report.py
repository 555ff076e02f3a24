"""The figures as Markdown, and a finding as one line."""

import math
from collections.abc import Iterable, Iterator, Mapping

from mtgr_conformance.excerpts import one_line

from .samples import FAULTS
from .scene import Way
from .subjects import GROUPS
from .tally import OTHER_REASON, Finding, Share, Tally


def finding_line(finding: Finding) -> str:
    sample, subject = finding.sample, finding.subject
    kind, way = (sample.kind, sample.way.value) if sample else ("", "")
    fields = (finding.verdict, subject.group, kind, way, subject.card, subject.wording, finding.detail)
    return "\t".join(one_line(field) for field in fields)


def report_lines(tallies: Mapping[str, Tally]) -> Iterator[str]:
    for group, tally in tallies.items():
        yield f"## {GROUPS[group]}"
        yield ""
        yield f"- Not understood by this tool: {_percent(tally.not_understood)}"
        for part, share in tally.unread.items():
            yield f"- The reference reads nothing of the {part}: {_percent(share)}"
        yield f"- False alarms: {_count(_sum(tally.false_alarms.values()))}"
        if tally.caught:
            yield f"- Wrong records rejected for another reason, and so not caught: {tally.verdicts[OTHER_REASON]:,}"
        yield from _table("False alarms", sorted({kind for kind, _ in tally.false_alarms}), tally.false_alarms)
        yield from _table("Caught", FAULTS, tally.caught)
        yield ""
    everywhere = _sum(share for tally in tallies.values() for share in tally.false_alarms.values())
    yield f"False alarms in all: {_count(everywhere)}"


def _table(title: str, kinds: Iterable[str], shares: Mapping[tuple[str, Way], Share]) -> Iterator[str]:
    ways = [way for way in Way if any(way is used for _, used in shares)]
    if not ways:
        return
    show = _percent if title == "Caught" else _count
    rows = [[title, *(way.value for way in ways)]]
    for kind in kinds:
        if any((kind, way) in shares for way in ways):
            rows.append([kind, *(show(shares[kind, way]) if (kind, way) in shares else "" for way in ways)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    yield ""
    for row in rows:
        yield f"| {' | '.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True))} |"


def _sum(shares: Iterable[Share]) -> Share:
    listed = list(shares)
    return Share(sum(share.count for share in listed), sum(share.total for share in listed))


def _count(share: Share) -> str:
    return f"{share.count:,} of {share.total:,}"


def _percent(share: Share) -> str:
    """Rounded down, so that 100% means all."""
    return f"{math.floor(1000 * share.count / share.total) / 10}% of {share.total:,}"
