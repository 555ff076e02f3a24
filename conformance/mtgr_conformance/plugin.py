"""The pytest plugin's options. It loads in every pytest run of its users, and imports the rest only when asked."""

import re
import sys
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any

import pytest

from .config_file import find_config
from .errors import UserError

ROOT = "mtgr"
NODE_ID = rf"(?:[^:]*[/\\])?{ROOT}::(.*?)(?:::(.*))?"  # in a subfolder, pytest prints it as a relative path
MARKERS = {
    "mtgr": "every .mtgr conformance case",
    **{f"mtgr_{verdict}": f"{verdict} .mtgr cases" for verdict in ("valid", "invalid", "undecided")},
    **{f"mtgr_{level}": f".mtgr cases at level {level}" for level in ("core", "decision", "card")},
    "mtgr_generated": "generated .mtgr cases",
}


class _PlainImports:
    """Keeps pytest from rewriting the asserts in our modules, which is slow and ignores their installed bytecode."""

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith(("mtgr_conformance.", "mtgr_reference.")) else None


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
        help="judge an implementation: reference, a module, file.py, cmd:, server:, node: or a name from the config",
    )
    add("--mtgr-level", choices=("core", "decision", "card"), help="the highest level to run (default: card)")
    add("--mtgr-decision", action="append", metavar="ID", help="only this decision or item: 0033, 0033.3, format.7")
    add("--mtgr-rule", action="append", metavar="RULE", help="only cases on this CR rule, such as 601.2b")
    add("--mtgr-corpus", action="append", metavar="DIR", help="run this folder's cases; builtin is the suite's own")
    add("--mtgr-timeout", type=seconds, metavar="SECONDS", help="time allowed for each case (default: 10)")
    add("--mtgr-startup-timeout", type=seconds, metavar="SECONDS", help="time allowed for starting (default: 30)")
    add("--mtgr-report", metavar="DIR", help="write JSON, HTML, Markdown and a badge there")
    add("--mtgr-known-failures", metavar="FILE", help="a list of cases that are expected to fail")
    add("--mtgr-update-known", action="store_true", help="rewrite that list from this run")
    add("--mtgr-only", action="store_true", help="run the configured implementations, and no other tests")


def pytest_configure(config: pytest.Config) -> None:
    if config.option.help:
        return
    try:
        if _is_asked_for(config):
            sys.meta_path.insert(0, finder := _PlainImports())
            config.add_cleanup(lambda: sys.meta_path.remove(finder))
            from .pytest_run import activate

            for name, meaning in MARKERS.items():
                config.addinivalue_line("markers", f"{name}: {meaning}")
            activate(config)
    except UserError as error:
        raise pytest.UsageError(str(error)) from None


def _is_asked_for(config: pytest.Config) -> bool:
    if any(value for name, value in vars(config.option).items() if name.startswith("mtgr_")):
        return True
    if any("::" in argument and re.fullmatch(NODE_ID, argument) for argument in config.args):
        return True
    found = find_config(config.invocation_params.dir)
    # `run` asks for it; and a misspelt `run` should be an error, not a run with no cases.
    return found is not None and not (isinstance(found[1], dict) and found[1].keys() <= {"impl", "corpus"})
