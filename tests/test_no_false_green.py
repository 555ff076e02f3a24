"""Ways in which a broken implementation could get a green run."""

import pytest

from adopter import results, statuses
from verdicts import (
    ACCEPTS_ALL,
    DISMEMBER,
    HALF_LIFE,
    LATIN_1,
    SOL_RING,
    TALISMAN,
    THREE,
    case_text,
    configure,
    copy_bad_implementations,
    judged,
    names,
    outcomes,
)

pytestmark = pytest.mark.usefixtures("frozen_corpus")

WRONG_TOTAL = "0033/3-life/invalid/life-from-a-wrong-total"  # its twin is DISMEMBER too
FINDS_SOL_RING = "def validate(text):\n    return [{'line': 30}] if 'add {2}' in text else []\n"


def test_a_rejection_counts_only_if_the_twin_is_accepted(project):
    project.write(
        "half.py",
        """
        def rejects_all(text):
            return [{"message": "not implemented"}]

        def crashes_on_the_twin(text):
            assert "20 -> 16" not in text, "too much life"
            return [{"line": 39}]

        def validate(text):
            return [] if "20 -> 16" in text else [{"line": 39}]

        capabilities = ["replay"]

        def replay(text):
            raise NotImplementedError
        """,
    )
    implementations = {"all": "half:rejects_all", "crashes": "half:crashes_on_the_twin", "replay_crashes": "half"}
    done = judged(project, project.copy_cases(HALF_LIFE), *configure(project, implementations))
    found = {label: verdicts[HALF_LIFE] for label, verdicts in done.verdicts.items()}
    assert names(found) == {"all": "rejected-twin", "crashes": "rejected-twin", "replay_crashes": "passed"}
    assert DISMEMBER in found["all"].text and "too much life" in found["crashes"].text


def test_each_twin_is_asked_about_once(project):
    project.write("counts.py", "def validate(text):\n    print(hash(text), file=open('asked', 'a'))\n    return [{}]\n")
    found = outcomes(project, {"counts": "counts"}, HALF_LIFE, WRONG_TOTAL, DISMEMBER)["counts"]
    assert found == {HALF_LIFE: "rejected-twin", WRONG_TOTAL: "rejected-twin", DISMEMBER: "rejected-valid"}
    assert len((project.path / "asked").read_text().split()) == 3


@pytest.mark.parametrize("order", [("release", "branch"), ("branch", "release")], ids="-".join)
def test_implementations_whose_modules_have_the_same_names_share_no_code(project, order):
    for folder, checks in (("release", FINDS_SOL_RING), ("branch", ACCEPTS_ALL)):
        project.write(f"{folder}/mypkg/__init__.py", "from .checks import validate")
        project.write(f"{folder}/mypkg/checks.py", checks)
        project.write(f"{folder}/late.py", checks)
        project.write(f"{folder}/lazy.py", "def validate(text):\n    import late\n    return late.validate(text)")
        project.write(f"{folder}_path.py", f"import sys\nsys.path.insert(0, '{folder}')\nfrom mypkg import validate")
    implementations = {}
    for folder in order:
        implementations[f"{folder}-path"] = f"{folder}_path"
        implementations[f"{folder}-cwd"] = {"adapter": "mypkg", "cwd": folder}
        implementations[f"{folder}-lazy"] = f"{folder}/lazy.py"
    assert outcomes(project, implementations, SOL_RING) == {
        label: {SOL_RING: "passed" if "release" in label else "accepted-invalid"} for label in implementations
    }


@pytest.mark.parametrize("watching", [(), ("--pdb",)], ids=["unwatched", "with a debugger"])
def test_a_module_that_the_projects_tests_imported_does_not_stand_in_for_the_implementation(project, watching):
    project.in_process = False
    project.write("mypkg.py", FINDS_SOL_RING)
    project.write("branch/mypkg.py", ACCEPTS_ALL)
    project.write("conftest.py", "import mypkg")
    project.write("test_own.py", "import conftest, mypkg\ndef test_own(): assert mypkg is conftest.mypkg")
    options = configure(project, {"branch": {"adapter": "mypkg", "cwd": "branch"}})
    done = project.command("pytest", project.copy_cases(SOL_RING), *options, "test_own.py", *watching, stdin=b"c\n")
    assert "accepted-invalid" in done.output and "1 failed, 1 passed" in done.output


def test_an_exit_in_c_while_importing_is_no_green_run(project):
    project.write("exits.py", "import ctypes\nctypes.CDLL(None).exit(0)")
    done = project.pytest(project.copy_cases(SOL_RING), "--impl=exits")
    assert done.returncode == 4 and "it exited with code 0" in done.output


def test_a_worker_that_dies_leaves_a_crash_in_the_reports(project):
    project.write(
        "dies.py", "import os\ndef validate(text):\n    if 'Sol Ring' in text:\n        os.kill(os.getppid(), 9)\n"
    )
    done = project.pytest(project.copy_cases(SOL_RING, TALISMAN), "--impl=dies", "-n1", "--mtgr-report=report")
    assert done.returncode == 1
    found = [(outcome["status"], outcome.get("reason")) for outcome in results(project, "dies")["outcomes"]]
    assert found == [("failed", "crash"), ("passed", None)]


def test_what_another_plugin_fails_or_skips_is_in_the_reports(project):
    project.write("lax.py", ACCEPTS_ALL)
    project.write(
        "conftest.py",
        f"""
        import pytest

        def pytest_runtest_setup(item):
            if item.name == {SOL_RING!r}:
                pytest.skip()

        @pytest.hookimpl(wrapper=True)
        def pytest_runtest_call(item):
            yield
            raise MemoryError("it leaked")
        """,
    )
    project.pytest(project.copy_cases(SOL_RING, TALISMAN), "--impl=lax", "--mtgr-report=report")
    assert statuses(project, "lax") == {SOL_RING: "skipped", TALISMAN: "failed"}


def test_pytest_timeout_costs_a_server_one_case(project):
    project.in_process = False
    copy_bad_implementations(project)
    options = configure(project, {"mine": {"adapter": "server:python child.py server hangs", "timeout": 500}})
    done = judged(project, project.copy_cases(*THREE), *options, "--timeout=2", "--mtgr-report=report")
    assert names(done.verdicts["mine"]) == {SOL_RING: "timeout", TALISMAN: "passed", HALF_LIFE: "passed"}
    assert statuses(project, "mine")[SOL_RING] == "failed"


def test_a_run_in_which_everything_was_skipped_fails(project):
    project.write("lax.py", ACCEPTS_ALL)
    done = project.pytest(project.copy_cases(LATIN_1), "--impl=lax")
    assert done.returncode == 1 and "nothing was graded" in done.output


@pytest.mark.parametrize(
    "source",
    ["def validate(text): raise ImportError", ACCEPTS_ALL + "capabilities = ['write']\ndef write(): pass"],
    ids=["at all", "in one role"],
)
def test_the_known_failures_are_not_updated_from_a_run_with_no_verdict(project, source):
    project.write("broken.py", source)
    known = project.write("known.txt", f"{SOL_RING}  # soon\n")
    options = ["--mtgr-known-failures=known.txt", "--mtgr-update-known", "--mtgr-report=report"]
    done = project.pytest(project.copy_cases(*THREE), "--impl=broken", *options)
    assert done.returncode == 4 and "gave no verdict" in done.output
    assert known.read_text() == f"{SOL_RING}  # soon\n"
    assert statuses(project, "broken")[HALF_LIFE] == "failed"


def test_a_pattern_with_no_failure_left_fails_a_run_that_covers_it(project):
    project.write("mine.py", FINDS_SOL_RING)
    known = project.write("known.txt", "0006/*\n0033/*\n")
    options = [project.copy_cases(*THREE), "--impl=mine", "--mtgr-known-failures=known.txt"]
    done = project.pytest(*options)
    assert done.returncode == 1 and "nothing under 0006/* fails" in done.output and "1 xfailed" in done.output
    assert project.pytest(*options, "-m", "mtgr_invalid").returncode == 0
    assert project.pytest(*options, "--mtgr-update-known").returncode == 0
    assert known.read_text() == "0033/*\n"


@pytest.mark.parametrize(
    ("body", "listed", "complaint"),
    [
        ("raise ImportError", "0006/*\n0033/*", "no verdict in any validate test"),
        ("raise ImportError", "\n".join([*THREE, DISMEMBER]), "no verdict in any validate test"),
        ("return [] if 'Talisman' in text else 1 / 0", "*/invalid/*\n0033/*", "no verdict in most validate tests"),
        ("return [{'message': 'broken'}]", "*", "failed the validate test of every valid case"),
    ],
    ids=["crashes", "crashes, listed by id", "mostly crashes", "rejects all"],
)
def test_known_failures_do_not_excuse_a_broken_build(project, body, listed, complaint):
    project.write("broken.py", f"def validate(text): {body}")
    project.write("known.txt", listed)
    done = project.pytest(project.copy_cases(*THREE, DISMEMBER), "--impl=broken", "--mtgr-known-failures=known.txt")
    assert done.returncode == 1 and complaint in done.output and " failed," not in done.output.splitlines()[-1]


def test_a_crash_that_is_listed_by_id_may_be_run_alone(project):
    project.write("broken.py", "def validate(text): raise ImportError")
    project.write("known.txt", TALISMAN)
    options = [project.copy_cases(*THREE), "--impl=broken", "--mtgr-known-failures=known.txt"]
    assert project.pytest(*options, f"mtgr::broken::{TALISMAN}").returncode == 0


def test_known_failures_do_not_excuse_games_that_cannot_be_read(project):
    project.write("known.txt", "files::format.1")
    project.write("games/bad.mtgr", case_text(TALISMAN).replace("\n", "\r\n"))
    options = ["--impl=files:games", "--mtgr-known-failures=known.txt"]
    done = project.pytest(*options)
    assert done.returncode == 1 and "most games of converter cannot be read" in done.output
    project.write("games/good.mtgr", case_text(TALISMAN))
    assert project.pytest(*options, "--mtgr-update-known").returncode == 0
