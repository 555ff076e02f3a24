"""Installed in a fresh environment, with no checkout to lean on, the package does its main jobs."""

import json
import os
import shutil
import sys
from zipfile import ZipFile

import pytest

from conftest import ROOT, Project
from mtgr_conformance.corpus import load_corpus

VALID = "0033/3-life/valid/dismember-pays-four-life"  # as in the manual
OWN = "0033/3-life/invalid/my-own-case"


def succeeds(done):
    assert done.returncode == 0, done.output
    return done.output


def outside_the_checkout(project):
    project.in_process = False
    project.env = {name: value for name, value in project.env.items() if not name.startswith(("GIT_", "PYTHONPATH"))}
    return project


@pytest.fixture(scope="module")
def cloned_wheel(tmp_path_factory, program):
    """What pip makes of a git URL. The repository has uncommitted work too, and is gone when the package runs."""
    program("git")
    project = outside_the_checkout(Project(tmp_path_factory.mktemp("cloned")))
    repository = project.path / "repository.git"
    succeeds(project.run("git", "init", "--bare", repository))
    settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgsign=false", "gc.auto=0"]
    settings += ["core.bigFileThreshold=1"]  # one pack, in place of thousands of loose objects
    git = ["git", "-C", ROOT, f"--git-dir={repository}", "--work-tree=."]
    git += [word for setting in settings for word in ("-c", setting)]
    succeeds(project.run(*git, "add", "."))
    succeeds(project.run(*git, "commit", "--quiet", "--no-verify", "-m", "Everything"))
    succeeds(project.run(sys.executable, "-m", "pip", "wheel", "--no-deps", f"git+{repository.as_uri()}"))
    shutil.rmtree(repository)
    return next(project.path.glob("*.whl"))


def contents(wheel):
    """Less the two files that tell which release of the build backend made it."""
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith(("/WHEEL", "/RECORD"))}


def test_a_wheel_built_in_the_checkout_is_the_same_package_as_a_git_url_gives(project, cloned_wheel):
    outside_the_checkout(project)
    succeeds(project.run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir=.", ROOT))
    built, cloned = contents(next(project.path.glob("*.whl"))), contents(cloned_wheel)
    assert "mtgr_conformance/data/cases.json" in cloned
    assert [name for name in cloned if "mtgr_dev" in name] == []
    assert [name for name in built | cloned if built.get(name) != cloned.get(name)] == []


def test_an_installed_package_does_its_main_jobs(project, tmp_path_factory, program, cloned_wheel):
    program("node")
    outside_the_checkout(project)
    venv = tmp_path_factory.mktemp("venv")
    succeeds(project.run(sys.executable, "-m", "venv", "--without-pip", venv))
    pip = [sys.executable, "-m", "pip", "--python", venv / "bin/python"]
    succeeds(project.run(*pip, "install", "--no-compile", cloned_wheel))
    project.env["PATH"] = f"{venv / 'bin'}{os.pathsep}{project.env['PATH']}"

    (record,) = venv.glob("lib/*/site-packages/mtgr_conformance-*.dist-info/RECORD")
    top_level = {line.partition("/")[0] for line in record.read_text("utf-8").splitlines()}
    assert top_level == {"..", record.parent.name, "mtgr_conformance", "mtgr_reference", "mtgr_tools"}
    assert str(venv) in succeeds(project.run("python", "-c", "import mtgr_conformance as m; print(m.__file__)"))

    # The hash covers every byte of every case, so one item shows as much as a run of them all.
    succeeds(project.pytest("-q", "--impl=reference", "--mtgr-decision=0033.3", "--mtgr-report=report"))
    results = json.loads((project.path / "report/reference.json").read_bytes())
    assert results["corpus"]["hash"] == load_corpus().hash
    validated = [outcome for outcome in results["outcomes"] if outcome["role"] == "validate"]
    assert len(validated) == len(list(ROOT.glob("corpus/0033/3-life/*/*.mtgr")))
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
    note, total = succeeds(project.cli("lint", "--mtgr-corpus=cases")).splitlines()
    assert (": note: close to 0033/3-life/invalid/" in note, total) == (True, "1 cases, 0 faults")
    cases = len(list(ROOT.glob("corpus/**/*.mtgr")))
    assert succeeds(project.cli("lint")) == f"{cases:,} cases, 0 faults\n"
