"""Has a converter's files checked before its first test: once however many workers there are, and with progress."""

import os
import pickle
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import pytest

from ..errors import UserError
from ..roles.converter.suite import ConverterSuite
from .nodes import TestItem

LONG_JOB_BYTES = 1_000_000
LONG_JOB_FILES = 500
_SURVEYS = "mtgr_surveys"


class FileReading:
    def __init__(self, config: pytest.Config, suites: Mapping[str, ConverterSuite]) -> None:
        """The suites are by label."""
        self._config, self._suites = config, suites
        for label, survey in getattr(config, "workerinput", {}).get(_SURVEYS, {}).items():
            suites[label].survey = pickle.loads(survey)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_SURVEYS] = {label: pickle.dumps(self._read(label)) for label in self._suites}

    @pytest.hookimpl(trylast=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        selected = {item.owner.name for item in session.items if isinstance(item, TestItem)}
        for label in self._suites:
            if label in selected and not self._config.option.collectonly:
                self._read(label)

    def _read(self, label: str) -> object:
        try:
            return self._read_with_progress(label)
        except UserError as error:  # in the file of newer cards
            raise pytest.UsageError(str(error)) from None

    def _read_with_progress(self, label: str) -> object:
        suite = self._suites[label]
        if suite.survey or not self._config.pluginmanager.has_plugin("terminalreporter") or not _is_long(suite):
            return suite.read()
        writer, total, shown = self._config.get_terminal_writer(), len(suite.names), -1
        step = 1 if writer.hasmarkup else 10  # a log gets a line for each tenth

        def progress(done: float) -> None:
            nonlocal shown
            percent = int(100 * done / total)
            if percent // step > shown:
                shown = percent // step
                text = f"mtgr: {label}: checked {int(done):,} of {total:,} files ({percent}%)"
                writer.write(f"\r{text}" if writer.hasmarkup else f"{text}\n", flush=True)

        progress(0)
        survey = suite.read(progress)
        if writer.hasmarkup:
            writer.line()
        return survey


def _is_long(suite: ConverterSuite) -> bool:
    size = 0
    for name in suite.names[:LONG_JOB_FILES]:
        with suppress(OSError):  # its test says so
            size += os.path.getsize(suite.base / name)
    return size > LONG_JOB_BYTES or len(suite.names) > LONG_JOB_FILES
