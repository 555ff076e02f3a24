"""The generated files: two editors' changes merge, and no expected record changes unnoticed."""

import re
import shutil
import sys

import pytest

from conftest import ROOT
from mtgr_conformance.corpus import load_corpus
from mtgr_dev import accepted_records

FOLDERS = {"format/1-syntax": "statement-syntax", "format/3-ids": "ids-are-live"}
CATALOGUE = (ROOT / "corpus/catalogue.yaml").read_text("utf-8")
DICE = "format/1-syntax/valid/rolls-and-mulligans"


def test_each_valid_case_has_the_record_that_was_accepted():
    unaccepted = accepted_records.current(load_corpus()) - accepted_records.accepted()
    assert sorted(each.case for each in unaccepted) == [], "run `python -m mtgr_dev.regenerate`"


@pytest.fixture
def checkout(project):
    """A copy of the source and the reports, with few cases and no table to generate more."""
    for name in ("conformance", "tools", "schemas", "reports"):
        shutil.copytree(ROOT / name, project.path / name, ignore=shutil.ignore_patterns("results", "*.yaml"))
    for path in (ROOT / ".gitattributes", ROOT / ".gitignore", *ROOT.glob("corpus/*.*")):
        project.write(path.relative_to(ROOT), path.read_bytes())
    project.write(
        "corpus/catalogue.yaml", re.sub(r"(?m)^ +(exceptions:|- when: .*(\n {10}.*)*|example: .*)\n", "", CATALOGUE)
    )
    project.copy_cases(DICE, folder="corpus")
    project.env = {name: value for name, value in project.env.items() if not name.startswith("GIT_")}
    project.env["PYTHONPATH"] = f"{project.path}/conformance:{project.path}/tools"
    return project


def regenerate(checkout, *options):
    return checkout.run(sys.executable, "-m", "mtgr_dev.regenerate", *options)


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_two_branches_that_add_or_reword_neighbouring_cases_merge(checkout, program):
    def git(*arguments):
        settings = ("-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
        done = checkout.run(program("git"), *settings, *arguments)
        assert done.returncode == 0, done.output
        return done.output

    def commit():
        assert regenerate(checkout).returncode == 0
        git("add", "corpus", "docs", "reports", ".gitattributes")
        git("commit", "-m", "Cases")

    def add_cases(folder, editor):
        game, fields = ((ROOT / f"corpus/{DICE}{suffix}").read_text("utf-8") for suffix in (".mtgr", ".yaml"))
        question = f"title: T\nwhy: W\nrequirements: [{FOLDERS[folder]}]\nexpect: undecided\nquestion: {editor}?"
        for verdict, description in (("valid", fields), ("undecided", question)):
            checkout.write(f"corpus/{folder}/{verdict}/{editor}.yaml", description)
            checkout.write(f"corpus/{folder}/{verdict}/{editor}.mtgr", game.replace("Vintage", f"{folder} {editor}"))

    new, old = FOLDERS
    git("init", "--initial-branch=main")
    for editor in ("ann", "bob"):
        add_cases(old, editor)
    commit()
    for editor in ("ann", "bob"):
        git("switch", "--create", editor, "main")
        add_cases(new, editor)
        edit(checkout.path / f"corpus/{old}/undecided/{editor}.yaml", "?", ", really?")
        edit(checkout.path / f"corpus/{old}/valid/{editor}.mtgr", editor, editor.upper())
        commit()
    git("merge", "--no-edit", "ann")
    assert regenerate(checkout, "--check").output == ""
    assert git("diff", "--shortstat", "main", "--", "docs", "reports").endswith(" 4 deletions(-)\n")


def test_a_parser_that_reads_an_unchanged_case_differently_must_be_accepted(checkout):
    edit(checkout.path / "conformance/mtgr_reference/syntax/events.py", "Roll(player, sides,", "Roll(player, None,")
    done = regenerate(checkout)
    assert done.returncode == 1
    assert f"such as {DICE};" in done.output
    assert (checkout.path / "reports/records.txt").read_bytes() == accepted_records.PATH.read_bytes()
    assert regenerate(checkout, "--accept-records").returncode == 0
    assert (checkout.path / "reports/records.txt").read_bytes() != accepted_records.PATH.read_bytes()
