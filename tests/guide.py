"""Following the recipes of docs/editing.md as they are written."""

import re
import shlex

from conftest import ROOT

GUIDE = (ROOT / "docs/editing.md").read_text("utf-8")
FOLDER = "--mtgr-corpus=cases"


def blocks(heading):
    section = GUIDE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


def words(command):
    return [*shlex.split(command.replace("\\\n", ""))[1:], FOLDER]


def succeeds(done):
    assert done.returncode == 0, done.output
    return done.output


def edit(project, name, old, new):
    text = (project.path / name).read_text("utf-8")
    assert old in text
    project.write(name, text.replace(old, new, 1).encode())


def files(project):
    return {path: path.read_bytes() for path in project.path.rglob("*") if path.is_file()}
