"""A writer's declines, and the records that are untidy on purpose."""

import pytest

from adopter import results
from verdicts import DISMEMBER, TALISMAN, TAPPED, case_text, configure, judged, names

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
    project.write(f"declines_{len(words)}.py", source)
    return f"--impl=declines_{len(words)}"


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


def test_the_verdict_has_each_decision_and_what_the_declines_have_in_common(project):
    done = project.pytest(declining(project, " symbol ", "\n- "), "--mtgr-report=report")
    verdict = results(project, "declines_2")["verdicts"]["write"]
    assert verdict["decisions"] == {
        "0006": "conforms (2 passed)",
        "0033": "not supported (0 passed, 4 declined)",
        "format": "conforms where supported (7 passed, 1 declined)",
    }
    assert "5 declined records (never written: `choose symbol` 4, `variation` 1)" in done.output
    assert verdict["decisions"]["0033"] in (project.path / "report/declines_2.svg").read_text()


def test_a_few_declines_are_no_plain_pass(project):
    project.pytest(declining(project, "by rule:untap"), "--mtgr-report=report")
    assert results(project, "declines_1")["verdicts"]["write"]["text"] == "conforms at core where supported"


def test_smoke_asks_only_for_common_statements(project):
    assert project.cli("smoke", declining(project, " restriction ", " symbol ", " add ")).returncode == 0


WRITERS = """
    import json, mtgr_reference as mtgr
    from mtgr_reference import spelling

    def replaces(file):
        return mtgr.write(json.loads(json.dumps(file).replace(r"\\t\\r\\u001b\\u007f", "?")))

    def as_given(file):
        [game], [typed] = file["games"], mtgr.from_json(file).games
        tags = [f'[{tag["name"]} "{tag["value"]}"]' for tag in game["tags"]]
        return "\\n".join([*tags, "", *map(spelling.line, typed.body), game["result"], ""])

    def refuses(file):
        if as_given(file) != mtgr.write(file):
            raise mtgr.RecordError("file", "it is untidy")
        return as_given(file)

    def declines(file):
        return None
    """


def test_an_untidy_record_must_be_tidied_or_declined(project):
    text = case_text(TALISMAN).replace("PlayerB", "Zo\u00eb").replace("]\n\n", ']\n[A "1"]\n[B "2"]\n\n')
    ways = {"nfd": "decompose: true"}
    ways |= {way: f"untidy: [{way}]" for way in ("tag-order", "mana-order", "control-characters")}
    for name, key in ways.items():
        project.write(f"cases/format/1-syntax/valid/{name}.mtgr", text.encode())
        fields = f"title: A\nwhy: B\nrequirements: [tag-order]\nexpect: valid\n{key}\n"
        project.write(f"cases/format/1-syntax/valid/{name}.yaml", fields)
    project.write("writers.py", WRITERS)
    settings = {"capabilities": ["write"], "rejects": ["mtgr_reference.RecordError"]}
    writers = {
        name: {"adapter": f"writers:{name}", **settings} for name in ("replaces", "as_given", "refuses", "declines")
    }
    done = judged(project, "--mtgr-corpus=cases", "-m", "mtgr_write", "--impl=reference", *configure(project, writers))
    assert {label: list(names(verdicts).values()) for label, verdicts in done.verdicts.items()} == {
        **{f"{name}.write": ["passed"] * 4 for name in ("reference", "replaces", "refuses")},
        "as_given.write": ["invalid-text", "mana-order", "invalid-text", "invalid-text"],
        "declines.write": ["skipped"] * 4,
    }
