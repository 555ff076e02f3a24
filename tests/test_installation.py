"""Installed in a fresh environment, with no checkout to lean on, the package does its main jobs."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
VALID = "0033/3-life/valid/dismember-pays-four-life"
OWN = "0033/3-life/invalid/my-own-case"


def succeeds(done):
    assert done.returncode == 0, done.output
    return done.output


def wheel(project, source):
    succeeds(project.run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir=dist", source))
    return next(project.path.glob("dist/*.whl"))


def git_url(project, source):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Everything"]):
        succeeds(project.run("git", "-C", source, *identity, *command))
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_package_does_its_main_jobs(project, tmp_path_factory, program, package):
    program("node")
    program("git")
    project.env = {name: value for name, value in project.env.items() if not name.startswith(("GIT_", "PYTHONPATH"))}
    # A copy, so that uncommitted work is tested too, and so that it can be gone when the package runs.
    source, venv = tmp_path_factory.mktemp("source") / "checkout", tmp_path_factory.mktemp("venv")
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__"))
    cases = len(list(source.glob("corpus/**/*.mtgr")))
    succeeds(project.run(sys.executable, "-m", "venv", "--without-pip", venv))
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python"]
    succeeds(project.run(*pip, "install", "--no-compile", package(project, source)))
    shutil.rmtree(source)
    project.env["PATH"] = f"{venv / 'bin'}{os.pathsep}{project.env['PATH']}"

    (record,) = venv.glob("lib/*/site-packages/mtgr_conformance-*.dist-info/RECORD")
    top_level = {line.partition("/")[0] for line in record.read_text("utf-8").splitlines()}
    assert top_level == {"..", record.parent.name, "mtgr_conformance", "mtgr_reference", "mtgr_tools"}
    assert str(venv) in succeeds(project.run("python", "-c", "import mtgr_conformance as m; print(m.__file__)"))

    succeeds(project.pytest("-q", "--impl=reference", "--mtgr-report=report"))
    assert len(json.loads((project.path / "report/reference.json").read_bytes())["outcomes"]) == cases
    assert VALID in (project.path / "report/index.html").read_text("utf-8")

    shutil.copy(ROOT / "examples/pools.mjs", project.path)
    assert " passed" in succeeds(project.cli("run", "--impl=node:pools.mjs", "--mtgr-decision=format.11"))

    tags = ["--requirement=phyrexian-life-paid", "--title=Mine", "--why=It is short of life."]
    succeeds(project.cli("new", OWN, f"--twin={VALID}", "--mtgr-corpus=cases", *tags))
    game, fields = (project.path / f"cases/{OWN}{suffix}" for suffix in (".mtgr", ".yaml"))
    assert succeeds(project.cli("check", "cases")) == "1 valid, 0 invalid\n"
    game.write_bytes(game.read_bytes().replace(b"20 -> 16", b"20 -> 17"))
    fields.write_bytes(fields.read_bytes().replace(b"lines: [1]", b"lines: [31-40]"))
    assert "phyrexian-life-paid" in project.cli("check", "cases").output
    assert succeeds(project.cli("lint", "--mtgr-corpus=cases")) == "1 cases, 0 faults\n"
    assert succeeds(project.cli("lint")) == f"{cases:,} cases, 0 faults\n"
