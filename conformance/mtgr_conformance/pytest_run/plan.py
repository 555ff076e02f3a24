"""From pytest's arguments and the config to what will run."""

import os
import re
import shlex
from collections import Counter
from typing import NamedTuple

import pytest

from ..config import Config, Implementation
from ..corpus import Case, Corpus, Selection, corpus_root, load_corpus
from ..errors import UserError, suggestion
from ..known_failures import KnownFailures
from ..plugin import NODE_ID, ROOT

STANDALONE = "MTGR_CONFORMANCE_RUN"  # set by `mtgr-conformance run`, whose users have no pytest command to re-run
_NODE_ID = re.compile(NODE_ID)


class Job(NamedTuple):
    impl: Implementation
    selection: Selection
    cases: list[Case]
    known: KnownFailures | None


class Plan(NamedTuple):
    corpus: Corpus
    jobs: list[Job]
    rerun: str  # the command that runs a case again, less --impl and the node id


def make_plan(config: pytest.Config) -> Plan | None:
    option, here = config.option, config.invocation_params.dir
    settings = Config(here)
    node_ids = [match for argument in config.args if (match := _NODE_ID.fullmatch(argument))]
    given_paths = config.args_source == config.ArgsSource.ARGS
    paths = [argument for argument in config.args if not _NODE_ID.fullmatch(argument)]
    specs = option.mtgr_impl or [id[1] for id in node_ids if id[1] in (*settings.named, "reference")] or settings.run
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
    corpus = load_corpus(folders or settings.corpus)
    impls = _with_unique_labels([_with_options(settings.implementation(spec), config) for spec in dict.fromkeys(specs)])
    jobs = [_job(impl, corpus, settings, config) for impl in impls]
    lists = [job.known.path.resolve() for job in jobs if job.known]
    if len(set(lists)) < len(lists):
        raise UserError("each implementation needs a known-failures file of its own; name them in the config")
    if option.mtgr_update_known and not lists:
        raise UserError("--mtgr-update-known needs --mtgr-known-failures=FILE, or known-failures in the config")
    return Plan(corpus, _narrowed(jobs, node_ids) if node_ids else jobs, _rerun_command(config))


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
    selection = Selection(impl.level, option.mtgr_decision or (), option.mtgr_rule or ())
    path = impl.known_failures
    known = KnownFailures(path, corpus, option.mtgr_update_known, settings.corpus) if path else None
    return Job(impl, selection, selection.cases(corpus), known)


def _narrowed(jobs: list[Job], node_ids: list[re.Match[str]]) -> list[Job]:
    chosen: set[tuple[str, str]] = set()
    for node_id in node_ids:
        label, wanted = node_id[1], node_id[2] or ""
        matches = {
            (job.impl.label, case.id)
            for job in jobs
            if label.partition("+")[0] == job.impl.label.partition("+")[0]
            and (len(jobs) == 1 or label == job.impl.label)
            for case in job.cases
            if not wanted or f"{case.id}/".startswith(f"{wanted.rstrip('/')}/")
        }
        if not matches:
            known = (f"{ROOT}::{job.impl.label}::{case.id}" for job in jobs for case in job.cases)
            raise UserError(f"no selected case has the node id {node_id[0]}{suggestion(node_id[0], known)}")
        chosen |= matches
    jobs = [job._replace(cases=[case for case in job.cases if (job.impl.label, case.id) in chosen]) for job in jobs]
    return [job for job in jobs if job.cases]


def _rerun_command(config: pytest.Config) -> str:
    option = config.option
    words = ["mtgr-conformance", "run"] if os.environ.get(STANDALONE) else ["pytest"]
    words += [f"--mtgr-corpus={name}" for name in option.mtgr_corpus or ()]
    for name in ("level", "timeout", "startup-timeout", "known-failures"):
        if value := getattr(option, f"mtgr_{name.replace('-', '_')}"):
            words.append(f"--mtgr-{name}={value}")
    return shlex.join(words)
