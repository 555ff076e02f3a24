"""A known-failures list makes a run green, only shrinks, and loses nothing when it is rewritten."""

import re

import pytest

from adopter import CARD, CASES, CORE, DECISION, LENIENT, POOL, UNDECIDED, VALID
from mtgr_conformance.corpus import load_corpus
from mtgr_conformance.errors import UserError
from mtgr_conformance.run.known_failures import KnownFailures

pytestmark = pytest.mark.usefixtures("frozen_corpus")

UPDATE = "--mtgr-update-known"
OLD, OLDER, RETIRED = (f"0033/3-life/invalid/{name}" for name in ("old", "older", "wrong"))


@pytest.fixture(autouse=True)
def cases(project):
    project.copy_cases(*CASES)
    project.write("mypkg.py", LENIENT)  # fails CORE, DECISION and POOL, and skips CARD


def run(project, *options):
    return project.pytest("--impl=mypkg", "--mtgr-corpus=cases", "--mtgr-known-failures=known.txt", *options)


def read(project, updating=False):
    return KnownFailures(project.path / "known.txt", load_corpus([project.path / "cases"]), updating)


def test_listed_failures_are_expected_and_not_counted_as_passes(project):
    project.write("known.txt", f"# later\n{CORE}  # no totals yet\n{DECISION} plain reason\n\n{POOL}\n{CARD}\n")
    done = run(project, "-rx")
    assert done.returncode == 0
    assert "1 passed, 3 failed (3 known), 1 skipped" in done.output
    assert "3 xfailed" in done.output and "no totals yet" in done.output and "plain reason" in done.output


def test_an_expected_failure_costs_no_traceback(project):
    project.write("known.txt", CORE)
    done = run(project, "--xfail-tb", "-k", "wrong-total")
    assert "XFAILURES" in done.output and "def runtest" not in done.output and "_pytest" not in done.output


def test_an_unlisted_failure_and_a_listed_pass_each_fail_the_run(project):
    project.write("known.txt", f"{CORE}\n{DECISION}\n{VALID}\n")
    done = run(project)
    assert done.returncode == 1 and "2 failed, 1 skipped, 2 xfailed" in done.output
    assert "stale-known-failure: the case passes" in done.output


def test_an_unknown_id_stops_even_a_run_that_selects_other_cases(project):
    project.write("known.txt", f"{POOL}\n{CORE}x\n")
    done = run(project, "--mtgr-decision=format.11")
    assert done.returncode == 4
    assert f"known.txt:2: there is no case {CORE}x; did you mean {CORE}?" in done.output


def test_a_missing_list_and_an_undecided_entry_are_errors(project):
    with pytest.raises(UserError, match=f"{UPDATE} creates it"):
        read(project)
    project.write("known.txt", UNDECIDED)
    with pytest.raises(UserError, match=r"known\.txt:1: .* is undecided"):
        read(project)


@pytest.mark.parametrize("workers", ["-q", "-n1"], ids=["alone", "xdist"])
def test_update_adds_removes_and_keeps_the_rest(project, workers):
    kept = f"# My notes\n\n{DECISION}   # soon\n{CARD} skipped\n"
    path = project.write("known.txt", f"{VALID}  # fixed\n{kept}0033/3-life/invalid/gone  # why\n")
    done = run(project, UPDATE, workers)
    assert done.returncode == 0
    assert path.read_text() == f"{kept}{CORE}\n{POOL}\n"
    assert "2 added, 2 removed" in done.output and "removed 0033/3-life/invalid/gone (why)" in done.output


@pytest.mark.parametrize("selection", ["--mtgr-decision=format.11", "-kempty-pool"])
def test_update_leaves_alone_what_the_run_did_not_select(project, selection):
    before = f"{VALID}  # would pass\n0006/3-adding/invalid/add-generic-number  # built in, not loaded\n"
    path = project.write("known.txt", before)
    assert run(project, UPDATE, selection).returncode == 0
    assert path.read_text() == f"{before}{POOL}\n"


def test_update_keeps_entries_of_a_configured_corpus_that_is_not_loaded(project):
    for suffix in (".mtgr", ".yaml"):
        project.write(f"own/invalid/ours{suffix}", (project.path / "cases" / f"{CORE}{suffix}").read_bytes())
    project.write("mtgr-conformance.toml", 'corpus = ["cases", "own"]')
    path = project.write("known.txt", "invalid/ours  # why\n")
    assert run(project, UPDATE).returncode == 0
    assert path.read_text().startswith("invalid/ours  # why\n")


@pytest.mark.parametrize("line", [f"mtgr::mypkg::{CORE}", f"{CORE}: why", CORE.upper(), "src/build/", "pytest>=8"])
def test_update_refuses_a_line_that_is_not_an_id(project, line):
    project.write("known.txt", f"{POOL}\n{line}\n")
    with pytest.raises(UserError, match=r"known\.txt:2: there is no case"):
        read(project, updating=True)


def test_renamed_and_retired_ids_are_followed_with_a_note(project):
    project.write(
        "cases/retired.yaml",
        f"""
        {OLDER}: {{now: {OLD}, why: A better name.}}
        {OLD}: {{now: {CORE}, why: A better name still.}}
        {RETIRED}: {{why: It was wrong.}}
        """,
    )
    path = project.write("known.txt", f"{OLDER}  # mine\n{RETIRED}\n{DECISION}\n{POOL}\n")
    done = run(project)
    assert done.returncode == 0
    assert f"known.txt:1: {OLDER} is now {CORE}: A better name." in done.output
    assert f"known.txt:2: {RETIRED} is retired: It was wrong." in done.output
    run(project, UPDATE)
    assert path.read_text() == f"{CORE}  # mine\n{DECISION}\n{POOL}\n"


def test_a_list_saved_on_windows_is_read_and_keeps_its_line_ends(project):
    lines = f"# page\fbreak\u2028here\r\n\r\n  {CORE}\t# caf\xe9 \r\n"
    path = project.write("known.txt", f"\ufeff{lines}".encode())
    known = read(project)
    assert known.reasons == {CORE: "caf\xe9"}
    known.update({POOL: True})
    assert path.read_bytes().decode() == f"{lines}{POOL}\r\n"


def test_an_id_with_a_space_reads_back(project):
    for suffix in (".mtgr", ".yaml"):
        (project.path / "cases" / f"{CORE}{suffix}").rename(project.path / "cases" / f"my case{suffix}")
    read(project, updating=True).update({"my case": True})
    assert read(project).reasons == {"my case": ""}


def test_a_write_that_fails_leaves_the_list_whole(project, monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    path = project.write("known.txt", f"{CORE}\n")
    monkeypatch.setattr("os.replace", disk_full)
    with pytest.raises(UserError, match="No space left"):
        read(project, updating=True).update({CORE: False})
    assert path.read_text() == f"{CORE}\n"
    assert [file.name for file in project.path.glob("*known*")] == ["known.txt"]


def test_a_pattern_covers_a_folder_until_nothing_under_it_fails(project):
    path = project.write("known.txt", "0033/3-life/*  # life\nformat/11-pools/*  # pools\n")
    done = run(project, "-rx")
    assert done.returncode == 0 and "3 xfailed" in done.output and "known failure: pools" in done.output
    path.write_text("0033/3-life/*  # life\n0033/3-life/valid/*  # done\n")
    done = run(project, "--mtgr-decision=0033.3")
    assert done.returncode == 1 and "known.txt:2: nothing under 0033/3-life/valid/* fails" in done.output
    assert run(project, UPDATE).returncode == 0
    assert path.read_text() == f"0033/3-life/*  # life\n{POOL}\n"


def test_a_pattern_is_stale_only_if_its_whole_folder_ran(project):
    project.write("known.txt", "0033/3-life/*")
    known, passing = read(project), dict.fromkeys((VALID, CORE, DECISION), False)
    assert known.stale_patterns(CASES, passing).keys() == {"0033/3-life/*"}
    assert not known.stale_patterns(CASES, passing | {CORE: True})
    assert not known.stale_patterns(CASES, passing | {CORE: None})  # as with -k
    assert not known.stale_patterns(set(CASES) - {DECISION}, {VALID: False, CORE: False})  # as with --mtgr-level
    assert not known.stale_patterns(CASES, {f"write::{VALID}": False})


def test_each_role_has_its_own_ids_and_patterns(project):
    lines = f"format/*  # a\nwrite::0033/*  # b\nparse::{VALID}  # c\nfiles::0033.*  # d\nfiles::format.7  # e\n"
    project.write("known.txt", lines)
    known = read(project)
    listed = {POOL: "a", f"write::{VALID}": "b", f"parse::{VALID}": "c", "files::0033.3": "d", "files::format.7": "e"}
    unlisted = dict.fromkeys((VALID, f"parse::{POOL}", f"state::{VALID}", "files::0006.1"))
    assert {id: known.reason_for(id) for id in listed | unlisted} == listed | unlisted


@pytest.mark.parametrize("updating", [False, True])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("format/11-pool/*", "no case matches format/11-pool/*; did you mean format/11-pools/*?"),
        ("format/11-pools", "for the whole folder, write format/11-pools/*"),
        ("writer::*", "no case matches writer::*"),
        ("files::0033.9", "there is no case files::0033.9"),
    ],
)
def test_a_mistyped_pattern_is_refused(project, line, message, updating):
    project.write("known.txt", line)
    with pytest.raises(UserError, match=re.escape(message)):
        read(project, updating)


def test_update_refuses_when_nothing_was_graded(project):
    path = project.write("known.txt", "0033/3-life/invalid/gone\n")
    with pytest.raises(UserError, match="not updated, as no test was graded"):
        read(project, updating=True).update({})
    assert path.read_text() == "0033/3-life/invalid/gone\n"


def test_implementations_cannot_share_a_list_and_update_needs_one(project):
    done = run(project, UPDATE, "--impl=reference")
    assert done.returncode == 4 and "a known-failures file of its own" in done.output
    done = project.pytest("--impl=mypkg", "--mtgr-corpus=cases", UPDATE)
    assert done.returncode == 4 and "needs --mtgr-known-failures" in done.output
