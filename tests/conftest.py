"""Tests run pytest and the command in a folder that stands for a user's project."""

import io
import os
import shutil
import signal
import subprocess
import sys
import textwrap
from contextlib import chdir, contextmanager
from itertools import product
from pathlib import Path
from unittest import mock

import pytest

from frozen import FROZEN
from mtgr_conformance import plugin
from mtgr_conformance.corpus import corpus_root
from mtgr_tools.__main__ import main

ROOT = Path(__file__).parents[1]
_NOT_A_USERS = ("PYTEST_", "CI", "BUILD_NUMBER", "TF_BUILD")


class Project:
    """A user's folder, outside the checkout.

    `pytest` and `cli` run in the test's own process, which is ten times as fast. Set `in_process` to False where the
    process is the point: signals, exits, debuggers, other pytest plugins or an installation. xdist's -n implies it.
    """

    def __init__(self, path):
        self.path, self.in_process = path, True
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(_NOT_A_USERS)}
        self.env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.env["PYTEST_ADDOPTS"] = "-p no:unraisableexception"  # its collecting of garbage is slow, in any run
        if corpus_root("builtin") == FROZEN:
            self.env |= {"PYTEST_PLUGINS": "frozen", "PYTHONPATH": str(FROZEN.parent)}

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    def copy_cases(self, *ids, folder="cases"):
        """A small corpus of built-in cases, for --mtgr-corpus. It loads far faster than the whole."""
        for name in (id + suffix for id in ids for suffix in (".mtgr", ".yaml")):
            self.write(f"{folder}/{name}", (corpus_root("builtin") / name).read_bytes())
        return f"--mtgr-corpus={folder}"

    def repeat_case(self, id, count):
        """The ids of so many copies of a built-in case, in the folder that copy_cases uses."""
        ids = [f"{id}-{number:02}" for number in range(count)]
        for copy, suffix in product(ids, (".mtgr", ".yaml")):
            self.write(f"cases/{copy}{suffix}", (corpus_root("builtin") / f"{id}{suffix}").read_bytes())
        return ids

    def run(self, *command, stdin=b""):
        """Always a real process. It is returned finished, with `output` as both streams in text."""
        done = subprocess.run(command, cwd=self.path, env=self.env, input=stdin, capture_output=True, timeout=600)
        done.output = (done.stdout + done.stderr).decode()
        return done

    def pytest(self, *arguments):
        return self.command("pytest", *arguments)

    def cli(self, *arguments, stdin=b""):
        return self.command("mtgr-conformance", *arguments, stdin=stdin)

    def command(self, program, *arguments, stdin=b""):
        """pytest or mtgr-conformance, as `run` would give it."""
        words, streams = list(map(str, arguments)), [io.BytesIO(stdin), io.BytesIO(), io.BytesIO()]
        if not self.in_process or any(word.startswith("-n") for word in words):
            return self.run(program, *words, stdin=stdin)
        with self._as_a_process(streams), pytest.raises(SystemExit) as ended:
            if program == "pytest":
                sys.exit(pytest.main(words))
            main(words, program)
        done = subprocess.CompletedProcess(words, ended.value.code or 0, streams[1].getvalue(), streams[2].getvalue())
        done.output = (done.stdout + done.stderr).decode()
        return done

    @contextmanager
    def _as_a_process(self, streams):
        # Loading pytest's other plugins would take most of a small run's time.
        lean = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_PLUGINS": plugin.__name__}
        lean["PYTEST_ADDOPTS"] = f"--assert=plain {self.env['PYTEST_ADDOPTS']}"
        texts = [io.TextIOWrapper(stream, "utf-8", "backslashreplace", write_through=True) for stream in streams]
        handler, modules = signal.signal(signal.SIGTERM, signal.SIG_DFL), sys.modules.copy()
        try:
            with (
                chdir(self.path),
                mock.patch.dict(os.environ, self.env | lean, clear=True),
                mock.patch.multiple(sys, stdin=texts[0], stdout=texts[1], stderr=texts[2], path=sys.path[:]),
            ):
                yield
        finally:
            signal.signal(signal.SIGTERM, handler)
            for text in texts:
                text.detach()
            for name, module in list(sys.modules.items()):  # the project's own, such as its conftest
                if module is not modules.get(name) and name.startswith(("conftest", "test_")):
                    del sys.modules[name]
            sys.modules.update(modules)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, as many tests wait for a timeout or a signal."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(scope="module")
def frozen_corpus():
    """For the runner's tests: tests/corpus stands in for the built-in corpus."""
    with mock.patch("mtgr_conformance.corpus.loading.BUILT_IN_CORPUS", FROZEN):
        yield


@pytest.fixture(scope="session", autouse=True)
def shared_bytecode(tmp_path_factory):
    """Hundreds of subprocesses would each compile our source again, where bytecode is switched off."""
    base = tmp_path_factory.getbasetemp()
    shared_by_workers = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        patch.setenv("PYTHONPYCACHEPREFIX", str(shared_by_workers / "bytecode"))
        yield


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="session")
def program():
    """Finds the first of some programs on PATH. Without one the test is skipped, except in CI."""

    def find(*names):
        found = next(filter(None, map(shutil.which, names)), None)
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
        return found

    return find
