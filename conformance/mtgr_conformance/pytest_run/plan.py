"""From pytest's arguments and the config to what will run."""

import os
import re
import shlex
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pytest

from ..config.settings import Config, Implementation
from ..corpus import LEVELS, Case, Corpus, Selection, corpus_root, load_corpus
from ..errors import UserError, suggestion
from ..node_ids import ROOT, match_node_id
from ..roles import split_test_id
from ..roles.base import Suite, Test
from ..roles.converter.suite import ConverterSuite
from ..run.known_failures import KnownFailures
from ..run.suite import CaseSuite

STANDALONE = "MTGR_CONFORMANCE_RUN"  # set by `mtgr-conformance run`, whose users have no pytest command to re-run


class Job(NamedTuple):
    impl: Implementation
    selection: Selection
    cases: list[Case]
    known: KnownFailures | None
    node_ids: Sequence[re.Match[str]] = ()  # the arguments that name its tests; with none, all run

    def open_suite(self, corpus: Corpus) -> Suite:
        """Starts the implementation, as its roles are not known before."""
        if self.impl.is_converter:
            return ConverterSuite(corpus, self.impl, self.selection)
        return CaseSuite(corpus, self.impl, self.cases)

    def chosen(self, tests: list[Test]) -> list[Test]:
        if not tests:
            raise UserError(f"none of the selected cases has a test for the roles of {self.impl.label}")
        all_ids, ids = {test.id for test in tests}, set()
        for node_id in self.node_ids:
            wanted = node_id["test"] or ""
            if not (matches := {wanted} & all_ids or {id for id in all_ids if _is_under(id, wanted)}):
                known = (f"{ROOT}::{self.impl.label}::{id}" for id in all_ids)
                raise UserError(f"no selected case has the node id {node_id[0]}{suggestion(node_id[0], known)}")
            ids |= matches
        return [test for test in tests if test.id in ids] if self.node_ids else tests


class Plan(NamedTuple):
    corpus: Corpus
    jobs: list[Job]
    rerun: str  # the command that runs a case again, less --impl and the node id


def make_plan(config: pytest.Config) -> Plan | None:
    option, here = config.option, config.invocation_params.dir
    settings = Config(here)
    node_ids = [match for argument in config.args if (match := match_node_id(argument))]
    given_paths = config.args_source == config.ArgsSource.ARGS
    paths = [argument for argument in config.args if not match_node_id(argument)]
    labels = [node_id["label"] for node_id in node_ids]
    specs = option.mtgr_impl or [label for label in labels if label in (*settings.named, "reference")] or settings.run
    if option.mtgr_only:
        specs = specs or list(settings.named)
    asked = node_ids or any(value for name, value in vars(option).items() if name.startswith("mtgr_"))
    if not asked and (not specs or (given_paths and not _covers_config(paths, settings, config))):
        return None
    if not specs:
        raise UserError("name an implementation with --impl, or in the config; --impl=reference is built in")
    config.args[:] = paths if given_paths or not (option.mtgr_impl or option.mtgr_only) else []

    # A printed command repeats the options that `addopts` gives.
    folders = [corpus_root(name, here) for name in dict.fromkeys(option.mtgr_corpus or ())]
    named = {split_test_id(node_id["test"] or "")[1].rstrip("/") for node_id in node_ids}
    corpus = load_corpus(folders or settings.corpus, only=named)
    impls = _with_unique_labels([_with_options(settings.implementation(spec), config) for spec in dict.fromkeys(specs)])
    jobs = [_job(impl, corpus, settings, config) for impl in impls]
    lists = [job.known.path.resolve() for job in jobs if job.known]
    if len(set(lists)) < len(lists):
        raise UserError("each implementation needs a known-failures file of its own; name them in the config")
    if option.mtgr_update_known and not lists:
        raise UserError("--mtgr-update-known needs --mtgr-known-failures=FILE, or known-failures in the config")
    return Plan(corpus, _narrowed(jobs, node_ids) if node_ids else jobs, _rerun_command(config, impls))


def _covers_config(paths: list[str], settings: Config, config: pytest.Config) -> bool:
    return any(settings.path.is_relative_to(os.path.normpath(config.invocation_params.dir / path)) for path in paths)


def _with_options(impl: Implementation, config: pytest.Config) -> Implementation:
    option = config.option
    known = option.mtgr_known_failures and config.invocation_params.dir / option.mtgr_known_failures
    return impl._replace(
        level=option.mtgr_level or impl.level,
        timeout=option.mtgr_timeout or impl.timeout,
        startup_timeout=option.mtgr_startup_timeout or impl.startup_timeout,
        known_failures=known or impl.known_failures,
        cards=config.invocation_params.dir / option.mtgr_cards if option.mtgr_cards else impl.cards,
        publish_private=option.mtgr_publish_private or impl.publish_private,
        debug=config.getoption("usepdb", False),
    )


def _with_unique_labels(impls: list[Implementation]) -> list[Implementation]:
    seen: Counter[str] = Counter()
    unique = []
    for impl in impls:
        seen[impl.label.lower()] += 1
        count = seen[impl.label.lower()]
        unique.append(impl if count == 1 else impl._replace(label=f"{impl.label}+{count}"))
    return unique


def _job(impl: Implementation, corpus: Corpus, settings: Config, config: pytest.Config) -> Job:
    option = config.option
    decisions = option.mtgr_decision or impl.decisions
    selection = Selection(impl.level, decisions, option.mtgr_rule or (), option.mtgr_requirement or ())
    known = None
    if impl.known_failures:
        # A run at a lower level than the config's does not show that a whole folder passes.
        level = max(impl.level, settings.named.get(impl.spec, impl).level, key=LEVELS.index)
        known = KnownFailures(impl.known_failures, corpus, option.mtgr_update_known, settings.corpus, level)
    return Job(impl, selection, selection.cases(corpus), known)


def _narrowed(jobs: list[Job], node_ids: list[re.Match[str]]) -> list[Job]:
    def names(node_id: re.Match[str], job: Job) -> bool:
        """The second of two namesakes, `impl+2`, is plain `impl` when it is run again alone."""
        return job.impl.label == (node_id["label"].partition("+")[0] if len(jobs) == 1 else node_id["label"])

    for node_id in node_ids:
        if not any(names(node_id, job) for job in jobs):
            hint = suggestion(node_id["label"], (job.impl.label for job in jobs))
            raise UserError(f"no selected implementation has the node id {node_id[0]}{hint}")
    named = [job._replace(node_ids=[node_id for node_id in node_ids if names(node_id, job)]) for job in jobs]
    return [job for job in named if job.node_ids]


def _is_under(test: str, beginning: str) -> bool:
    beginning = beginning.rstrip("/:")
    return not beginning or test == beginning or test.startswith((f"{beginning}/", f"{beginning}::"))


def _rerun_command(config: pytest.Config, impls: list[Implementation]) -> str:
    option = config.option
    words = ["mtgr-conformance", "run"] if os.environ.get(STANDALONE) else ["pytest"]
    words += [f"--mtgr-corpus={name}" for name in option.mtgr_corpus or ()]
    if any(impl.decisions for impl in impls):  # or the config's would apply
        words += [f"--mtgr-decision={decision}" for decision in option.mtgr_decision or ()]
    for name in ("level", "timeout", "startup-timeout", "known-failures", "cards"):
        if value := getattr(option, f"mtgr_{name.replace('-', '_')}"):
            words.append(f"--mtgr-{name}={value}")
    return shlex.join(words)
