"""What CI logs and JUnit files must not give away."""

import pytest

from adopter import CORE, POOL, UNDECIDED, VALID
from verdicts import LATIN_1, case_text

pytestmark = pytest.mark.usefixtures("frozen_corpus")


@pytest.mark.parametrize("asked", [[], ["--mtgr-publish-private"]])
def test_a_ci_log_has_no_name_or_line_of_a_game_unless_asked(project, asked):
    project.write("Secret/Secret-1.mtgr", case_text(POOL).replace("PlayerA", "Secret"))
    project.env["CI"] = "true"
    done = project.cli("run", "--impl=files:Secret", "-rA", *asked)
    assert done.returncode == 1 and "pool-holds-mana" in done.output
    assert ("Secret" in done.output) == bool(asked)


@pytest.mark.parametrize("in_ci", ["", "true"])
@pytest.mark.parametrize("program", ["sh fails.sh", "env no-such-program"])
def test_a_commands_arguments_stay_out_of_junit_and_ci_logs(project, program, in_ci):
    project.write("fails.sh", "exit 3")
    project.env["CI"] = in_ci
    done = project.pytest(project.copy_cases(VALID), f"--impl=cmd:{program} --token=hush", "--junitxml=out.xml")
    assert done.returncode and ("hush" in done.output) != bool(in_ci)
    assert "hush" not in (project.path / "out.xml").read_text("utf-8")


def test_junit_names_no_folder(project):
    project.copy_cases(VALID, CORE, UNDECIDED, LATIN_1, folder="secret too/cases")
    impl = project.write("secret client/impl.py", "def validate(text): raise OSError(__file__)")
    known = project.write("secret list/known.txt", CORE)
    top, project.path = project.path, project.write("secret/file", "").parent
    options = [f"--impl={impl}", f"--mtgr-corpus={top / 'secret too/cases'}", f"--mtgr-known-failures={known}"]
    project.pytest(*options, "--junitxml=out.xml")
    written = (project.path / "out.xml").read_text("utf-8")
    assert ".../impl.py" in written and "<skipped" in written
    assert "secret" not in written and top.name not in written and "mtgr_conformance" not in written
