"""Collectors and items. They stand for no file of the user's, so their node ids are the same in every project."""

import json
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from ..adapters import Adapter
from ..corpus import Case
from ..errors import UserError
from ..excerpts import visible
from ..explain import explain_failure
from ..plugin import ROOT
from ..reports.results import outcome_record
from ..runner import run_case, send_ahead
from .plan import Job, Plan

PROPERTY = "mtgr"  # user properties reach the controller under xdist, so all reporting starts from them
CANNOT_START = "mtgr-cannot-start"
CAPTURE_SHOWN = 10_000  # characters, from the end


class CaseFailed(Exception):
    pass


class JobCollector(pytest.Collector):
    def __init__(self, *, plan: Plan, job: Job, adapter: Adapter, **kwargs: Any) -> None:
        super().__init__(name=job.impl.label, nodeid=f"{ROOT}::{job.impl.label}", **kwargs)
        self.plan, self.job, self.adapter = plan, job, adapter
        self.virtual_file = self.path / ROOT
        self.add_marker("mtgr")

    def collect(self) -> Iterator["CaseItem"]:
        marks: dict[str, pytest.MarkDecorator] = {}
        for case in self.job.cases:
            item = CaseItem.from_parent(self, name=case.id, case=case, owner=self)
            for tag in (case.expect, case.level, *["generated"] * case.generated):
                item.add_marker(marks.get(tag) or marks.setdefault(tag, getattr(pytest.mark, f"mtgr_{tag}")))
            yield item


class CaseItem(pytest.Item):
    following: pytest.Item | None = None  # the item that pytest will run next

    def __init__(self, *, case: Case, owner: JobCollector, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.case, self.owner = case, owner

    def runtest(self) -> None:
        plan, job, case = self.owner.plan, self.owner.job, self.case
        os.environ.pop("PYTEST_CURRENT_TEST", None)  # it would tell a Python implementation the verdict
        try:
            answer, outcome = run_case(plan.corpus, case, self.owner.adapter)
        except UserError as error:
            self.user_properties.append((CANNOT_START, str(error)))
            raise CaseFailed(str(error)) from None
        if isinstance(self.following, CaseItem) and self.following.owner is self.owner:
            send_ahead(plan.corpus, self.following.case, self.owner.adapter)
        updating = job.known is not None and self.config.option.mtgr_update_known
        reason = job.known.reasons.get(case.id) if job.known else None
        is_known = outcome.status == "failed" and (reason is not None or updating)
        record = outcome_record(case, answer, outcome, is_known)
        self.user_properties.append((PROPERTY, json.dumps([job.impl.label, record])))
        if is_known:
            pytest.xfail(visible(f"known failure: {reason or outcome.reason}"))
        if outcome.status == "failed":
            text = explain_failure(plan.corpus, case, answer, outcome, job.impl.label)
            raised = self.owner.adapter.last_exception
            # With the implementation's frames, --pdb opens where it crashed.
            raise CaseFailed(text).with_traceback(raised.__traceback__ if raised else None)
        if outcome.status != "passed":
            pytest.skip(f"undecided: {outcome.reason}" if outcome.status == "undecided" else str(outcome.reason))
        if job.known and reason is not None and not updating:
            raise CaseFailed(
                f"stale-known-failure: the case passes, but {job.known.path} lists it\n\n"
                "Remove its line, or run with --mtgr-update-known."
            )

    def add_report_section(self, when: str, key: str, content: str) -> None:
        """pytest keeps what each item printed until the run ends, so keep little of it."""
        if content:
            cut = f"({len(content) - CAPTURE_SHOWN:,} characters left out)\n" * (len(content) > CAPTURE_SHOWN)
            # A CI runner would read a line such as ::error:: as a command.
            shown = re.sub(r"(?m)^(?= *::)", "| ", visible(content[-CAPTURE_SHOWN:]))
            super().add_report_section(when, key, cut + shown)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.xfail.Exception):
            return str(excinfo.value)  # pytest would spend a tenth of a second on a traceback that nobody sees
        if not isinstance(excinfo.value, CaseFailed):
            return super().repr_failure(excinfo, style)
        arguments = shlex.join([f"--impl={self.owner.job.impl.spec}", self.nodeid])
        return f"{excinfo.value}\n\nRun it again:\n  {self.owner.plan.rerun} {visible(arguments)}"

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.owner.virtual_file, 0, f"{self.owner.name}::{self.name}"
