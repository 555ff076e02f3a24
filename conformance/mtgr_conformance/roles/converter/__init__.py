"""The converter. It cannot be handed the corpus, so the files that it wrote are judged, with one test for each item.

files -> `survey` (one pass of the reference, watched for evidence) -> an outcome for each item (`suite`) -> `verdict`
"""

from collections.abc import Sequence

from ...corpus import Corpus
from ..base import Role
from ..tally import Results, SavedOutcome
from ..verdicts import RoleResults, Verdict
from .outcomes import ROLE_NAME
from .verdict import verdict_of


class Converter(Role):
    name, title = ROLE_NAME, "converter"

    def totals(self, corpus: Corpus, outcomes: Sequence[SavedOutcome]) -> Results:
        """The shares come with the outcomes, as nothing else leaves an xdist worker."""
        return next(({"shares": outcome["shares"]} for outcome in outcomes if "shares" in outcome), {})

    def verdict(self, results: Results) -> Verdict:
        return verdict_of(RoleResults(results, self.name, self.title), results)


CONVERTER = Converter()
