"""`export`, and the JavaScript loop over what it writes."""

import hashlib
import json

import pytest

import mtgr_reference
from adopter import CASES, CORE, DECISION, POOL, VALID
from conftest import ROOT, Project
from frozen import FROZEN
from mtgr_conformance.schemas import violation
from verdicts import SOL_RING, TAPPED

pytestmark = pytest.mark.usefixtures("frozen_corpus")


def export(project, folder="out"):
    return project.cli("export", "--mtgr-corpus=cases", folder)


def tree(folder, pattern="*"):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob(pattern) if path.is_file()}


def test_the_whole_corpus_is_written_byte_for_byte_with_an_index(project):
    assert project.cli("export", "out").returncode == 0
    written = tree(project.path / "out")
    index = json.loads(written.pop("index.json"))
    assert b"\n* -text\n" in written.pop(".gitattributes")
    for_other_roles = {case["id"]: written.pop(case["json"]["file"]) for case in index["cases"] if case["json"]}
    assert list(for_other_roles) == [case["id"] for case in index["cases"] if case["expect"] == "valid"]
    content = json.loads(for_other_roles[TAPPED])
    assert mtgr_reference.write(content["record"]).encode() == written[f"{TAPPED}.mtgr"]
    assert any(fields["tapped"] for fields in content["state"][-1]["board"]["objects"].values())
    syntax_faults = {case["id"] for case in index["cases"] if case["syntax_fault"]}
    assert SOL_RING in syntax_faults and CORE not in syntax_faults
    assert written == tree(FROZEN, "*.mtgr")
    assert violation("export", index) is None
    assert {case["file"]: case["sha256"] for case in index["cases"]} == {
        name: hashlib.sha256(data).hexdigest() for name, data in written.items()
    }
    case = next(case for case in index["cases"] if case["id"] == CORE)
    expected = {"expect": "invalid", "lines": [39], "checks": [10], "item": "0033.3", "twin": VALID}
    assert expected.items() <= case.items()
    assert ("Dismember", "{1}{B/P}{B/P}") in [(card["name"], card.get("mana_cost")) for card in index["cards"]]


def test_exporting_again_updates_its_own_files_and_no_others(project):
    project.copy_cases(VALID, CORE, DECISION, POOL)
    export(project)
    for path in (project.path / "cases").glob("0033/*/invalid/*"):
        path.unlink()
    project.write(f"cases/{POOL}.mtgr", changed := (FROZEN / f"{POOL}.mtgr").read_bytes() + b"\n")
    project.write(f"out/{CORE}.mtgr", "edited")
    project.write("out/notes.txt", "mine")
    assert export(project).returncode == 0
    written = tree(project.path / "out")
    assert f"{DECISION}.mtgr" not in written
    assert (written[f"{POOL}.mtgr"], written[f"{CORE}.mtgr"], written["notes.txt"]) == (changed, b"edited", b"mine")


def test_an_export_of_0_1_0_is_updated(project):
    project.copy_cases(VALID)
    export(project)
    index = json.loads((project.path / "out/index.json").read_bytes())
    (project.path / "out" / index["cases"][0].pop("json")["file"]).unlink()
    del index["cases"][0]["syntax_fault"]
    project.write("out/index.json", json.dumps(index))
    assert export(project).returncode == 0 and f"{VALID}.json" in tree(project.path / "out")


@pytest.mark.parametrize("name", ["index.json", ".gitattributes", f"{POOL}.mtgr", "format"])
def test_a_file_of_the_users_stops_it_before_any_write(project, name):
    project.copy_cases(VALID, POOL)
    project.write(f"out/{name}", "{}")
    done = export(project)
    assert done.returncode == 2 and f"{name}: export did not write this file" in done.output
    assert tree(project.path / "out") == {name: b"{}"}


def test_an_edited_index_cannot_delete_outside_the_folder(project):
    project.copy_cases(VALID)
    export(project)
    outside = project.write("outside.mtgr", (FROZEN / f"{VALID}.mtgr").read_bytes())
    index = project.path / "out/index.json"
    index.write_text(index.read_text().replace(f"{VALID}.mtgr", "../outside.mtgr"))
    assert export(project).returncode == 0 and outside.exists()


def test_it_refuses_the_folder_that_the_cases_come_from(project):
    project.copy_cases(VALID)
    done = export(project, "cases/out")
    assert done.returncode == 2 and "another folder" in done.output


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("exported"))
    project.copy_cases(*CASES)
    export(project)
    return project.path / "out"


@pytest.mark.parametrize(
    ("body", "arguments", "code", "total"),
    [
        (None, ["format/11-pools/"], 0, "1 of 1"),
        (None, ["", "core"], 1, "2 of 3"),
        (None, ["no-such-prefix"], 1, "0 of 0"),
        ("return [{message: 'no line'}]", [], 1, "0 of 4"),
        ("return text.includes('20 -> 16') ? [] : [{message: 'no line'}]", ["0033/"], 0, "3 of 3"),
        ("return text.includes('20 -> 16') ? [] : [{line: 39, check: 1}]", ["0033/3-life/invalid"], 1, "1 of 2"),
        ("return []", ["", "card"], 1, "1 of 4"),
        ("return [] } export const capabilities = ['cards']; {", ["", "card"], 1, "1 of 5"),
        ("throw new Error('crash')", [], 1, "0 of 4"),
    ],
)
def test_the_javascript_loop_judges_as_the_runner_does(project, program, exported, body, arguments, code, total):
    module = (
        project.write("m.mjs", f"export function validate(text) {{ {body} }}") if body else ROOT / "examples/pools.mjs"
    )
    done = project.run(program("node"), ROOT / "examples/run_export.mjs", exported, module, *arguments)
    assert done.returncode == code and f"{total} cases pass" in done.output
