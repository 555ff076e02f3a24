"""Tests run the real commands as subprocesses, in a folder that stands for a user's project."""

import os
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


class Project:
    """A user's folder, outside the checkout."""

    def __init__(self, path):
        self.path = path
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
        self.env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"

    def write(self, name, content):
        path = self.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    def copy_cases(self, *ids, folder="cases"):
        """A small corpus of built-in cases, for --mtgr-corpus. It loads far faster than the whole."""
        for name in (id + suffix for id in ids for suffix in (".mtgr", ".yaml")):
            self.write(f"{folder}/{name}", (ROOT / "corpus" / name).read_bytes())
        return f"--mtgr-corpus={folder}"

    def run(self, *command, stdin=b""):
        """The finished process, with `output` as both streams in text."""
        done = subprocess.run(command, cwd=self.path, env=self.env, input=stdin, capture_output=True, timeout=600)
        done.output = (done.stdout + done.stderr).decode()
        return done

    def pytest(self, *arguments):
        return self.run("pytest", *arguments)

    def cli(self, *arguments, stdin=b""):
        return self.run("mtgr-conformance", *arguments, stdin=stdin)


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
