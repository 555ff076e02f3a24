"""The pytest plugin's options. It loads in every pytest run of its users, and imports the rest only when asked."""

import pytest

from .config.file import find_config
from .errors import UserError
from .node_ids import match_node_id


def seconds(text: str) -> float:
    if not 0 < float(text) <= 86_400:
        raise ValueError(text)
    return float(text)


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("mtgr", ".mtgr conformance").addoption
    add(
        "--impl",
        action="append",
        dest="mtgr_impl",
        metavar="IMPL",
        help="judge an implementation: reference, a module, file.py, cmd:, server:, node:, files: or a configured name",
    )
    add("--mtgr-level", choices=("core", "decision", "card"), help="the highest level to run (default: card)")
    add("--mtgr-decision", action="append", metavar="ID", help="only this decision or item: 0033, 0033.3, format.7")
    add("--mtgr-requirement", action="append", metavar="ID", help="only cases on this requirement")
    add("--mtgr-rule", action="append", metavar="RULE", help="only cases on this CR rule, such as 601.2b")
    add("--mtgr-corpus", action="append", metavar="DIR", help="run this folder's cases; builtin is the suite's own")
    add("--mtgr-timeout", type=seconds, metavar="SECONDS", help="time allowed for each case (default: 10)")
    add("--mtgr-startup-timeout", type=seconds, metavar="SECONDS", help="time allowed for starting (default: 30)")
    add("--mtgr-report", metavar="DIR", help="write JSON, HTML, Markdown and a badge there")
    add("--mtgr-cards", metavar="FILE", help="a Scryfall bulk file, for newer cards in a converter's files")
    add("--mtgr-publish-private", action="store_true", help="let reports and CI logs quote a converter's files")
    add("--mtgr-known-failures", metavar="FILE", help="a list of cases that are expected to fail")
    add("--mtgr-update-known", action="store_true", help="rewrite that list from this run")
    add("--mtgr-all-failures", action="store_true", help="print every failure in full, and not only a few")
    add("--mtgr-only", action="store_true", help="run the configured implementations, and no other tests")


def pytest_configure(config: pytest.Config) -> None:
    if config.option.help:
        return
    try:
        if _is_asked_for(config):
            from .pytest_run import activate

            activate(config)
    except UserError as error:
        raise pytest.UsageError(str(error)) from None


def _is_asked_for(config: pytest.Config) -> bool:
    if any(value for name, value in vars(config.option).items() if name.startswith("mtgr_")):
        return True
    if any(map(match_node_id, config.args)):
        return True
    found = find_config(config.invocation_params.dir)
    # `run` asks for it; and a misspelt `run` should be an error, not a run with no cases.
    return found is not None and not (isinstance(found[1], dict) and found[1].keys() <= {"impl", "corpus"})
