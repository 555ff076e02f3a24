"""The figures as Markdown, and a finding as one line."""

from collections.abc import Iterable, Iterator, Mapping

from mtgr_conformance.excerpts import one_line

from ..shares import Share, table
from .subjects import GROUPS
from .tally import Finding, Tally


def finding_line(finding: Finding) -> str:
    subject, way = finding.subject, finding.way.value if finding.way else ""
    fields = (finding.verdict, subject.group, finding.kind, way, subject.card, subject.wording, finding.detail)
    return "\t".join(one_line(field) for field in fields)


def report_lines(tallies: Mapping[str, Tally]) -> Iterator[str]:
    for group, tally in tallies.items():
        yield from (f"## {GROUPS[group]}", "", f"Not understood by this tool: {tally.not_understood.percent}")
        yield from table(
            "False alarms", {(kind, way.value): str(each) for (kind, way), each in tally.false_alarms.items()}
        )
        yield from table("Caught", {(why, way.value): each.percent for (why, way), each in tally.caught.items()})
        yield ""
    yield f"False alarms in all: {false_alarms(tallies.values())}"


def false_alarms(tallies: Iterable[Tally]) -> Share:
    shares = [share for tally in tallies for share in tally.false_alarms.values()]
    return Share(sum(share.count for share in shares), sum(share.total for share in shares))
