"""The power report."""

from collections.abc import Iterator, Sequence

from mtgr_conformance.reports.markdown import code, page, plain, table

from .named import NamedResult


def named_scores(results: Sequence[NamedResult]) -> Iterator[str]:
    for kind in dict.fromkeys(result.kind for result in results):
        of_kind = [result for result in results if result.kind == kind]
        caught, undecided = sum(bool(each.caught_by) for each in of_kind), sum(bool(each.shown_by) for each in of_kind)
        score = f"{kind}: {caught:,} of {len(of_kind) - undecided:,} caught"
        yield f"{score}; {undecided} more change only undecided cases" if undecided else score


def named_report(results: Sequence[NamedResult]) -> str:
    def catcher(result: NamedResult) -> str:
        if result.shown_by:
            return f"not graded: {code(result.shown_by)}"
        return code(result.caught_by) if result.caught_by else "**not caught**"

    head = "# Named faults\n\nFrom `mtgr-conformance power`: the corpus against the reference with one fault put in.\n"
    rows = [[result.kind, plain(result.id), catcher(result)] for result in results]
    scores = [f"- {score}" for score in named_scores(results)]
    return page([head, *scores, "", *table(["Kind", "Fault", "Caught by"], rows)])
