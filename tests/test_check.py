"""`mtgr-conformance check`: what it reads, what it prints and how it exits."""

import json
import os
import subprocess

import pytest

from frozen import FROZEN

VALID = (FROZEN / "0006/4-spending/valid/talisman-pays-for-mycospawn.mtgr").read_bytes()
OVERSPENT = VALID.replace(b"pay {G}{G}{C}{C}", b"pay {G}{G}{G}{C}")
DISMEMBER = (FROZEN / "0033/3-life/valid/dismember-pays-four-life.mtgr").read_bytes()
SHORT_OF_LIFE = DISMEMBER.replace(b"20 -> 16", b"20 -> 18")
WRONG_SYMBOL = DISMEMBER.replace(b"{B/P}", b"{R/P}")


def levels_found(project, data, *options):
    done = project.cli("check", "--format=json", *options, "-", stdin=data)
    levels = {problem["level"] for problem in json.loads(done.stdout)["problems"]}
    assert done.returncode == bool(levels)
    return levels


def test_a_valid_file_exits_0(project):
    project.write("game.mtgr", VALID)
    done = project.cli("check", "game.mtgr")
    assert (done.returncode, done.output) == (0, "1 valid, 0 invalid\n")


def test_a_problem_shows_its_line_what_was_expected_and_the_state(project):
    project.write("game.mtgr", OVERSPENT)
    done = project.cli("check", "game.mtgr")
    assert done.returncode == 1
    assert done.output.splitlines() == [
        'game.mtgr:45: "PlayerA" pays {G}{G}{G}{C}, but the pool holds {G}{G}{C}{C} [check 11, pool-holds-mana]',
        '    45 | 0:00     "PlayerA" pay {G}{G}{G}{C} by cost:#4',
        "0 valid, 1 invalid",
    ]


def test_json_has_a_line_for_each_file_of_folders_and_standard_input(project):
    project.write("logs/b/late.MTGR", OVERSPENT)
    project.write("logs/a.mtgr", VALID)
    project.write("logs/notes.txt", "not a game")
    done = project.cli("check", "--format", "json", "logs", "-", stdin=SHORT_OF_LIFE)
    valid, core, above = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    judged = {"casts": {"judged": 1, "total": 1}, "mana_abilities": {"judged": 3, "total": 3}}
    assert valid == {"file": "logs/a.mtgr", "problems": [], "judged": judged}
    assert (core["file"], above["file"]) == ("logs/b/late.MTGR", "-")
    for result, wanted in (
        (core, {"line": 45, "check": 11, "level": "core", "requirement": "pool-holds-mana"}),
        (above, {"line": 39, "check": None, "level": "decision", "requirement": "phyrexian-life-paid"}),
    ):
        (problem,) = result["problems"]
        assert problem.pop("message")
        assert problem == wanted


def test_a_level_takes_in_those_below_it_and_the_default_is_all(project):
    games = b"\n".join((OVERSPENT, SHORT_OF_LIFE, WRONG_SYMBOL))
    assert levels_found(project, games, "--level=core") == {"core"}
    assert levels_found(project, games, "--level=decision") == {"core", "decision"}
    assert levels_found(project, games) == {"core", "decision", "card"}


def test_a_missing_file_exits_2_and_the_others_are_still_checked(project):
    project.write("bad.mtgr", OVERSPENT)
    done = project.cli("check", "gone.mtgr", "bad.mtgr")
    assert done.returncode == 2
    assert done.stderr == b"error: gone.mtgr: cannot read it: No such file or directory\n"
    assert done.stdout.endswith(b"0 valid, 1 invalid, 1 not checked\n")


def test_a_folder_with_no_games_is_an_error(project):
    project.write("logs/notes.txt", "not a game")
    done = project.cli("check", "logs")
    assert (done.returncode, done.output) == (2, "error: logs: the folder holds no .mtgr file\n")


def test_a_folder_that_cannot_be_read_is_not_passed_over(project):
    project.write("logs/a.mtgr", VALID)
    project.run("sh", "-c", f"cd logs; for _ in $(seq 25); do mkdir {'d' * 200} && cd -P {'d' * 200}; done")
    done = project.cli("check", "logs")  # a path too long to open stops even the superuser
    assert done.returncode == 2
    assert "cannot read this folder" in done.output


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xef\xbb\xbf" + VALID, "-:1: the file starts with a byte-order mark"),
        (VALID.replace(b"\n", b"\r\n"), "-:1: the line ends with CR LF"),
        (VALID.decode().encode("utf-16"), "-:1: the bytes at column 1 are not UTF-8"),
        (VALID.replace(b"Modern", "Mode\u0301rn".encode()), "-:9: the line is not in Unicode normal form NFC"),
        (VALID[:-1], "-:52: the last line does not end with LF"),
    ],
    ids=["bom", "crlf", "utf-16", "nfd", "no-final-lf"],
)
def test_a_file_saved_in_a_forbidden_form_is_rejected_with_the_cause(project, data, cause):
    done = project.cli("check", "-", stdin=data)
    assert done.returncode == 1
    assert done.output.startswith(cause)


def test_nothing_in_a_file_or_its_name_acts_on_the_terminal(project):
    project.write("logs/\x1b[2J\n.mtgr", VALID.replace(b"Modern", b"\x1b[31m\xff"))
    done = project.cli("check", "logs")
    assert "\x1b" not in done.output
    assert done.output.startswith("logs/\\x1b[2J\\n.mtgr:9: ")
    assert '[Format "\\x1b[31m\\xff"]' in done.output


@pytest.mark.parametrize("command", ["check", "trail"])
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_ends_it_quietly_with_no_verdict(project, command, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    env = {**project.env, "PYTHONUNBUFFERED": unbuffered}
    with open(writer, "wb") as pipe:
        done = subprocess.run(
            ["mtgr-conformance", command, "-"], input=VALID, stdout=pipe, stderr=subprocess.PIPE, env=env, timeout=600
        )
    assert (done.returncode, done.stderr) == (2, b"")


def test_closed_standard_input_is_an_error(project):
    done = project.run("sh", "-c", "mtgr-conformance check - <&-")
    assert (done.returncode, done.stderr) == (2, b"error: standard input is closed\n")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_an_error_and_no_verdict(project):
    done = project.run("sh", "-c", "mtgr-conformance check - >/dev/full", stdin=VALID)
    assert (done.returncode, done.output) == (2, "error: [Errno 28] No space left on device\n")


def test_linked_folders_are_read_once_and_a_broken_link_is_an_error(project):
    project.write("games/here.mtgr", VALID)
    project.write("elsewhere/there.mtgr", "not a game")
    for link, target in (("a", "../elsewhere"), ("b", "../elsewhere"), ("loop", ".")):
        (project.path / "games" / link).symlink_to(target)
    done = project.cli("check", "games")
    assert done.returncode == 1 and "games/a/there.mtgr:1" in done.output and "1 valid, 1 invalid" in done.output
    for path in ("games", "games/**/*.mtgr"):
        assert "files found: 2\n" in project.cli("smoke", f"--impl=files:{path}").output
    (project.path / "games/2026").symlink_to("unmounted")
    done = project.cli("check", "games")
    assert done.returncode == 2 and "games/2026: this link leads nowhere" in done.output
