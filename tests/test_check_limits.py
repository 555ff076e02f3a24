"""Each limit in docs/checking.md, from both sides, and the progress of long jobs."""

import gc
import os
import pty
import subprocess
import sys
import tracemalloc
from contextlib import suppress

import pytest

import mtgr_reference
from mtgr_tools.records import Card, mid_game_record

MIB = 1024 * 1024
GAME = mid_game_record([], []).encode()


def with_lines(*lines):
    return GAME.replace(b"precombat-main\n", b"precombat-main\n" + "".join(f"{line}\n" for line in lines).encode())


def line_of_length(length):
    return with_lines("%" + "é" * (length - 1))


def number_of_digits(count):
    return with_lines(f'0:00     "PlayerA" roll {"9" * count}')


def variations(depth):
    indents = ["- " + "  " * (2 + level) for level in range(depth)]
    return with_lines(*(f"{indent}(" for indent in indents), *(f"{indent})" for indent in reversed(indents)))


def copied_choices(count):
    events = ['#1 "Opt" cast from hand', *['#1 "Opt" choose number 1'] * count]
    copy = 'new copy #2 of #1 "Opt" "Opt" owner "PlayerA" in stack by ?'
    return mid_game_record([Card("Opt", "hand")], [*events, copy]).encode()


def known_positions(count):
    cards = (f'new hidden #{n} owner "PlayerA" in library top {n}' for n in range(1, count + 1))
    return mid_game_record([], list(cards)).encode()


def lines(count):
    return GAME.replace(b"precombat-main\n", b"precombat-main\n" + b"%\n" * (count - GAME.count(b"\n")))


def size(count):
    full, rest = divmod(count - len(GAME) - 2, 1000)
    filler = (b"%" * 999 + b"\n") * full + b"%" * (rest + 1) + b"\n"
    return GAME.replace(b"precombat-main\n", b"precombat-main\n" + filler)


@pytest.mark.parametrize(
    ("make", "limit", "what"),
    [
        (line_of_length, 65_536, "-:25: refused: the line's length in characters"),
        (number_of_digits, 1_000, "-:25: refused: the number of digits in a row"),
        (variations, 100, "-:125: refused: the depth of nested variations"),
        (copied_choices, 1_000, "-:1029: refused: the number of choices that a copy inherits"),
        (known_positions, 1_000, "-:1025: refused: the number of known places in a library"),
        (lines, 3_000_000, "-:3000001: refused: the number of lines"),
        (size, 128 * MIB, "standard input"),
    ],
    ids=["line-length", "digits", "variations", "copied-choices", "known-positions", "lines", "bytes"],
)
def test_a_file_at_a_limit_is_checked_and_one_past_it_is_refused(project, make, limit, what):
    at = project.cli("check", "-", stdin=make(limit))
    assert (at.returncode, at.output) == (0, "1 valid, 0 invalid\n")
    past = project.cli("check", "--format=json", "-", stdin=make(limit + 1))
    assert (past.returncode, past.stdout) == (2, b"")
    assert past.output.startswith(f"error: {what} is over the limit of {limit:,}")


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [(["check"], 128 * MIB), (["trail"], 128 * MIB), (["check", "-", "--cards"], 1024 * MIB)],
    ids=["check", "trail", "cards"],
)
def test_a_file_that_is_too_big_is_refused(project, arguments, limit):
    os.truncate(project.write("big", b""), limit + 1)
    done = project.cli(*arguments, "big")
    assert done.returncode == 2
    assert done.stderr.decode() == f"error: big: the file is over the limit of {limit:,} bytes\n"


def test_a_pipe_given_by_name_is_read_up_to_the_limit(project):
    project.in_process = False
    assert project.cli("check", "/dev/stdin", stdin=GAME).returncode == 0
    done = project.cli("check", "/dev/stdin", stdin=bytes(128 * MIB + 1))
    assert b"/dev/stdin: the file is over the limit" in done.stderr


def test_trail_refuses_what_check_refuses(project):
    done = project.cli("trail", "-", stdin=variations(101))
    assert (done.returncode, done.stdout) == (2, b"")
    assert "the depth of nested variations is over the limit of 100" in done.output


def test_a_flood_of_one_problem_is_folded_unless_all_are_asked_for(project):
    flood = with_lines(*(f'0:00     "PlayerA" life {life} -> 20 by ?' for life in range(21, 2021)))
    first, _, rest, _ = project.cli("check", "-", stdin=flood).output.splitlines()
    assert first.startswith("-:25: ")
    assert rest.strip() == "and 1,999 more like it, on lines 26, 27, 28, 29, 30, 31, 32, 33, 34, ..., 2024"
    assert project.cli("check", "--all", "-", stdin=flood).output.count("[check 10, ") == 2_000
    assert project.cli("check", "--format=json", "-", stdin=flood).output.count('"check": 10') == 2_000


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_running_out_of_memory_is_no_verdict_and_the_next_file_is_checked(project):
    project.write("big.mtgr", size(100 * MIB))
    project.write("small.mtgr", GAME)
    done = project.run("sh", "-c", "ulimit -v 200000; mtgr-conformance check big.mtgr small.mtgr")
    assert (done.returncode, done.stderr) == (2, b"error: big.mtgr: out of memory\n")
    assert done.stdout == b"1 valid, 0 invalid, 1 not checked\n"


def on_a_terminal(project, *arguments):
    """Standard output, and what a terminal on standard error was sent."""
    terminal, device = pty.openpty()
    command, env, shown = ["mtgr-conformance", *arguments], {**project.env, "TERM": "xterm"}, b""
    with subprocess.Popen(command, cwd=project.path, env=env, stdout=subprocess.PIPE, stderr=device) as process:
        os.close(device)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(terminal, 65536):
                shown += chunk
        os.close(terminal)
        return process.stdout.read(), shown


@pytest.mark.parametrize(("files", "events"), [(1, 50_000), (600, 0)], ids=["long-file", "many-files"])
def test_a_long_job_shows_progress_only_on_a_terminal(project, files, events):
    for index in range(files):
        project.write(f"logs/{index}.mtgr", with_lines(*['0:00     "PlayerA" pass'] * events))
    printed, shown = on_a_terminal(project, "check", "logs")
    assert b"Checking" in shown
    assert b"100%" in shown
    assert printed.decode() == project.cli("check", "logs").output == f"{files} valid, 0 invalid\n"


def test_a_short_job_shows_no_progress(project):
    project.write("game.mtgr", GAME)
    assert on_a_terminal(project, "check", "game.mtgr") == (b"1 valid, 0 invalid\n", b"")


def test_past_a_limit_validate_gives_no_verdict():
    with pytest.raises(mtgr_reference.LimitError, match="nested variations"):
        mtgr_reference.validate_bytes(variations(101))


@pytest.mark.parametrize("cause", ["?", "rule:sba"])
def test_a_long_window_is_judged_as_a_short_one_is(cause):
    def requirements(others):
        events = ['#1 "Gut Shot" cast from hand', '#1 "Gut Shot" choose symbol {R/P} life']
        events += [f'#2 "Forest" {verb} by {cause}' for verb in ("tap", "untap") * others] + ['"PlayerA" pass']
        cards = [Card("Gut Shot", "hand"), Card("Forest", "battlefield", appearance="types land")]
        return [problem.requirement for problem in mtgr_reference.check(mid_game_record(cards, events))]

    assert requirements(1) == requirements(500) == ["phyrexian-life-paid"]


def test_long_lines_are_not_kept_after_their_file():
    def game(number):
        text = f"{{T}}: Add {{G}}. {number} {'x' * 50_000}"
        event = f'new ability #2 mana of #1 "Forest" "{text}" controller "PlayerA"'
        return mid_game_record([Card("Forest", "battlefield", appearance="types land")], [event])

    mtgr_reference.check(game(0))
    tracemalloc.start()
    for number in range(1, 100):
        mtgr_reference.check(game(number))
    gc.collect()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept < 1_000_000  # the texts come to 5 MB
