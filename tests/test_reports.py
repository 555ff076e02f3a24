"""What --mtgr-report writes, and what it refuses to."""

import json
from xml.etree import ElementTree

import jsonschema
import pytest
from markdown_it import MarkdownIt

from adopter import CARD, CASES, CORE, DECISION, LENIENT, POOL, UNDECIDED, VALID, results, statuses, write_hostile
from conftest import ROOT
from mtgr_conformance.private_paths import without_folders

pytestmark = pytest.mark.usefixtures("frozen_corpus")


@pytest.fixture(autouse=True)
def cases(project):
    project.copy_cases(*CASES)
    project.write("mypkg.py", LENIENT)


def run(project, *options):
    return project.pytest("--mtgr-corpus=cases", "--mtgr-report=report", *options)


def files(project):
    return {path.name: path.read_bytes().decode() for path in (project.path / "report").iterdir()}


def test_results_fit_their_schema_and_only_a_pass_counts(project):
    project.write("known.txt", CORE)
    run(project, "--impl=mypkg", "--mtgr-known-failures=known.txt")
    saved, written = results(project, "mypkg"), files(project)
    jsonschema.validate(saved, json.loads((ROOT / "schemas/results.json").read_bytes()))
    assert written.keys() == {"mypkg.json", "mypkg.svg", "summary.md", "index.html"}
    assert statuses(project, "mypkg") == {
        **{VALID: "passed", CORE: "known-failure", DECISION: "failed"},
        **{POOL: "failed", CARD: "skipped", UNDECIDED: "undecided"},
    }
    assert (saved["format_version"], saved["selection"]["partial"]) == ("0.3.0", False)
    verdict = "does not conform at core: 2 failures; 1 more at decision (custom corpus)"
    assert saved["verdicts"]["validate"]["text"] == verdict
    assert (
        ElementTree.fromstring(written["mypkg.svg"]).get("aria-label").startswith(f".mtgr 0.3.0 validator: {verdict}")
    )
    for name in ("summary.md", "index.html"):
        assert "1 passed, 3 failed (1 known), 1 skipped" in written[name]


def test_xdist_writes_the_same_bytes_over_an_earlier_report(project):
    run(project, "--impl=mypkg", "--impl=reference")
    serial = files(project)
    project.write("report/mypkg.json", serial["mypkg.json"].replace("failed", "passed"))
    run(project, "--impl=mypkg", "--impl=reference", "-n2")
    assert files(project) == serial


@pytest.mark.parametrize("selection", ["--mtgr-decision=0033", "-kdismember", "-x"])
def test_a_partial_run_is_marked_everywhere(project, selection):
    run(project, "--impl=mypkg", selection)
    assert results(project, "mypkg")["selection"]["partial"] is True
    written = files(project)
    assert "partial" in written["mypkg.svg"]
    assert "partial run" in written["summary.md"] and "Partial run" in written["index.html"]


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupted_run_reports_what_was_finished(project, name):
    project.in_process = False
    # A background job inherits SIGINT as ignored.
    project.write("conftest.py", "import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)")
    project.write(
        "mypkg.py",
        f"""
        import os, signal, time
        def validate(text):
            if "life 19 ->" in text:
                os.kill(os.getppid(), signal.{name})
                time.sleep(600)
            return []
        """,
    )
    assert run(project, "--impl=mypkg").returncode == 2
    assert statuses(project, "mypkg") == {CARD: "skipped", DECISION: "failed"}
    assert results(project, "mypkg")["selection"]["interrupted"] is True
    assert "interrupted" in files(project)["summary.md"]


def test_an_interrupted_xdist_run_does_too(project):
    project.write(
        "conftest.py",
        """
        import os
        def pytest_runtest_logreport(report):
            if report.when == "teardown" and "PYTEST_XDIST_WORKER" not in os.environ:
                raise KeyboardInterrupt
        """,
    )
    assert run(project, "--impl=mypkg", "-n1").returncode == 2
    assert statuses(project, "mypkg") == {CARD: "skipped"}
    assert results(project, "mypkg")["selection"]["interrupted"] is True


@pytest.mark.parametrize("name", ["report/index.html", "report/mypkg.json", "report"])
def test_a_file_of_the_users_stops_the_run_before_it_starts(project, name):
    path = project.write(name, "my own work")
    done = run(project, "--impl=mypkg")
    assert done.returncode == 4 and f"{path}: " in done.output and "collected" not in done.output
    assert path.read_text() == "my own work"


def test_what_an_implementation_prints_stays_text(project):
    write_hostile(project)
    done = run(project, "--impl=hostile", "--junitxml=junit.xml", "-ojunit_logging=all")
    compared = project.cli("report", "report/hostile.json", "report/hostile.json")
    assert (done.returncode, compared.returncode) == (1, 0)
    for output in (done.output, compared.output):
        assert "pwned" in output and not set(output) & set("\x1b\x07\x00\u202e")
    assert "\n::error" not in compared.output + done.output

    written = files(project)
    assert "<img" not in written["index.html"] and written["index.html"].count("</script>") == 2
    assert "pwned" not in written["hostile.svg"] and ElementTree.fromstring(written["hostile.svg"]).get("width")
    rendered = MarkdownIt().enable("table").render(written["summary.md"])
    assert "pwned" in rendered and rendered.count("<h1>") == 1 and rendered.count("<th>") == 4
    assert not any(tag in rendered for tag in ("<script", "<img", "<a "))
    failures = [failure.text for failure in ElementTree.parse(project.path / "junit.xml").iter("failure")]
    assert failures and all("</script><script>" in text for text in failures)


def test_reports_name_no_private_folder(project):
    top = project.path
    impl = project.write(
        "secret-client/impl.py",
        """
        import os
        __version__ = __file__
        def validate(text):
            raise OSError(f"in {os.getcwd()}, no \\x1b[31m{os.path.expanduser('~/cards.json')}")
        """,
    )
    project.env["HOME"] = str(top / "secret user")
    project.path = project.write("secret work/file", "").parent
    project.pytest(f"--impl={impl}", f"--mtgr-corpus={top / 'cases'}", "--mtgr-report=report")
    written = files(project)
    assert "~/cards.json" in written["impl.py.json"] and ".../impl.py" in written["impl.py.json"]
    assert not [name for name, text in written.items() if "secret" in text or top.name in text]


@pytest.mark.parametrize(
    ("text", "published"),
    [
        ("at f (file:///srv/Ann%20Lee/index.mjs:3:1)", "at f (.../index.mjs:3:1)"),
        (r'File "C:\Users\Ann Lee\impl.py"', r'File "...\impl.py"'),
        ('File "/srv/Ann Lee/my work (old)/impl.py", line 3', 'File ".../impl.py", line 3'),
        ("open /Volumes/O'Neil & Co/.cards: denied", "open .../.cards: denied"),
        (r"'C:\\Users\\Ann Lee\\impl.py'", r"'...\\impl.py'"),
        ("'/a b/c', '/d/e' and /f/game.mtgr has a 2/2", "'.../c', '.../e' and .../game.mtgr has a 2/2"),
        *((text, text) for text in ("{B/P}/{G/P} on a 2/2", "Fire // Ice", "https://example.org/a/b", "src/a/b.py")),
    ],
)
def test_only_absolute_paths_are_shortened(text, published):
    assert without_folders(text) == published
