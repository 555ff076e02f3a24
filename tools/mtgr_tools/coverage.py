"""`coverage`: from decision item to requirement to CR rule to cases, and the open questions."""

import json
from collections import Counter
from collections.abc import Iterator

from mtgr_conformance.corpus import Case, Corpus, Item, Requirement
from mtgr_conformance.reports.markdown import code, page, plain, table
from mtgr_conformance.reports.results import GENERATOR

_VERDICTS = ("valid", "invalid", "undecided")


class Coverage:
    def __init__(self, corpus: Corpus) -> None:
        self._catalogue = corpus.catalogue
        self._cases = list(corpus.cases.values())

    def _of_item(self, item: Item) -> list[Case]:
        return [case for case in self._cases if case.item == item]

    def _of_requirement(self, requirement: Requirement) -> list[Case]:
        return [case for case in self._cases if requirement in case.requirements]

    def _requirements(self, item: Item) -> list[Requirement]:
        return [requirement for requirement in self._catalogue.requirements.values() if requirement.item == item]

    def _by_rule(self, requirement: Requirement) -> dict[str, list[Case]]:
        cases = self._of_requirement(requirement)
        return {rule: [case for case in cases if rule in case.rules] for rule in requirement.rules}

    def gaps(self) -> Iterator[str]:
        subjects = [(item.label, self._of_item(item)) for item in self._catalogue.items.values()]
        for requirement in self._catalogue.requirements.values():
            subjects.append((f"requirement {requirement.id}", self._of_requirement(requirement)))
            subjects += [
                (f"CR {rule} under {requirement.id}", cases) for rule, cases in self._by_rule(requirement).items()
            ]
        for decision in self._catalogue.decisions.values():
            own = [case for case in self._cases if case.item.decision == decision.id]
            for rule in decision.cites:
                subjects.append((f"CR {rule}, cited by {decision.id},", [case for case in own if rule in case.rules]))
        for subject, cases in subjects:
            for verdict in ("valid", "invalid"):
                if not any(case.expect == verdict for case in cases):
                    yield f"{subject} has no {verdict} case"

    def counts(self) -> Iterator[str]:
        """For the terminal. In a committed page, counts would make any two changes to the corpus conflict."""
        rows = [(item.label, self._of_item(item)) for item in self._catalogue.items.values()]
        for label, cases in (*rows, ("all", self._cases)):
            counts = Counter(case.expect for case in cases)
            yield f"{label:22}" + ",".join(f"{counts[verdict]:6,} {verdict}" for verdict in _VERDICTS)

    def pages(self) -> dict[str, str]:
        return {"coverage.md": page(self._matrix()), "questions.md": page(self._questions())}

    def _matrix(self) -> Iterator[str]:
        yield "# Coverage\n"
        yield "From `mtgr-conformance coverage`, which also counts the cases, and lists them in `coverage.json`.\n"
        gaps = [f"- {plain(gap)}" for gap in self.gaps()]
        yield from gaps or ["Each item, requirement and CR rule below has a valid and an invalid case."]
        for item in self._catalogue.items.values():
            yield _heading(item)
            rows = [
                [f"{code(each.id)} {plain(each.text)}", each.level, ", ".join(each.rules)]
                for each in self._requirements(item)
            ]
            yield from table(["Requirement", "Level", "CR rules"], rows)

    def as_json(self) -> str:
        def by_rule(requirement: Requirement) -> dict[str, dict[str, list[str]]]:
            rules: dict[str, dict[str, list[str]]] = {}
            for case in self._of_requirement(requirement):
                for rule in case.rules or ("none",):
                    rules.setdefault(rule, {}).setdefault(case.expect, []).append(case.id)
            return dict(sorted(rules.items()))

        items = {id: {r.id: by_rule(r) for r in self._requirements(item)} for id, item in self._catalogue.items.items()}
        return json.dumps({"generator": GENERATOR, "items": items}, indent=1) + "\n"

    def _questions(self) -> Iterator[str]:
        yield f"# Questions for the editors of .mtgr {self._catalogue.format_version}\n"
        yield "The decisions and the public implementations leave these open. Each has an ungraded case."
        for item in self._catalogue.items.values():
            if cases := [case for case in self._of_item(item) if case.question]:
                yield _heading(item)
                # With a blank line between them, changes to two neighbours merge.
                yield "\n\n".join(f"- {plain(case.question or '')} ({code(case.id)})" for case in cases)


def _heading(item: Item) -> str:
    return f"\n## {item.label.capitalize()}: {plain(item.title)}\n"
