"""A writer's declines, and the records that are untidy on purpose."""

import pytest

from verdicts import DISMEMBER, TALISMAN, TAPPED

pytestmark = pytest.mark.usefixtures("frozen_corpus")


def declining(project, *words):
    """A writer that declines each record whose text has any of the words."""
    source = f"""
        import mtgr_reference
        capabilities = ["write"]
        def write(file):
            text = mtgr_reference.write(file)
            return None if any(word in text for word in {words!r}) else text
        """
    project.write(name := f"declines_{len(words)}.py", source)
    return f"--impl={name}"


def test_a_decline_that_the_list_lacks_fails_the_run(project):
    others = project.repeat_case(TAPPED, 3)
    options = [project.copy_cases(TALISMAN, DISMEMBER), "--mtgr-known-failures=known.txt"]
    assert project.pytest(declining(project, " symbol "), *options, "--mtgr-update-known").returncode == 0
    assert (project.path / "known.txt").read_text().endswith(f"\nwrite::{DISMEMBER}\n")
    done = project.pytest(declining(project, " symbol "), *options)
    assert (done.returncode, f"{len(others) + 1} passed, 0 failed" in done.output) == (0, True)

    done = project.pytest(declining(project, " symbol ", " add "), *options)
    assert (done.returncode, f"does not list, such as write::{TALISMAN}" in done.output) == (1, True)
    assert "stale-known-failure" in project.pytest(declining(project), *options).output
    project.write("known.txt", "write::0033/*")
    assert project.pytest(declining(project, " symbol "), *options).returncode == 0
    assert "nothing under write::0033/* fails" in project.pytest(declining(project), *options).output


@pytest.mark.parametrize("options", [[], ["--mtgr-known-failures=known.txt", "--mtgr-update-known"]])
def test_a_run_with_no_verdict_because_of_declines_fails(project, options):
    done = project.pytest(project.copy_cases(TALISMAN, DISMEMBER, TAPPED), declining(project, " add "), *options)
    assert (done.returncode, "no verdict: it declined 2 of 3 records" in done.output) == (1, True)
