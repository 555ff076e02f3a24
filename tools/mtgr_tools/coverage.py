"""`coverage`: from decision item to requirement to CR rule to cases."""

import json
from collections import Counter
from collections.abc import Iterator

from mtgr_conformance.corpus import Case, Corpus, Item, Requirement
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
        rows = [(item.label, self._of_item(item)) for item in self._catalogue.items.values()]
        for label, cases in (*rows, ("all", self._cases)):
            counts = Counter(case.expect for case in cases)
            yield f"{label:22}" + ",".join(f"{counts[verdict]:6,} {verdict}" for verdict in _VERDICTS)

    def as_json(self) -> str:
        def by_rule(requirement: Requirement) -> dict[str, dict[str, list[str]]]:
            rules: dict[str, dict[str, list[str]]] = {}
            for case in self._of_requirement(requirement):
                for rule in case.rules or ("none",):
                    rules.setdefault(rule, {}).setdefault(case.expect, []).append(case.id)
            return dict(sorted(rules.items()))

        items = {
            id: {requirement.id: by_rule(requirement) for requirement in self._catalogue.requirements_of(item)}
            for id, item in self._catalogue.items.items()
        }
        return json.dumps({"generator": GENERATOR, "items": items}, indent=1) + "\n"
