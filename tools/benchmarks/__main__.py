"""Speed, as ratios within one run: python tools/benchmarks

The sides of a ratio are timed in turns, so that a busy machine slows both alike. A figure is the median round's.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from operator import sub, truediv
from pathlib import Path
from statistics import median

from long_game import long_game

import mtgr_reference
from mtgr_conformance.corpus import load_corpus
from mtgr_conformance.excerpts import aligned
from mtgr_conformance.roles.probes import VALID_CASE

ROUNDS = 7
_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[2:], check=True, stdout=open(sys.argv[1], "wb"))
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""
_LOADING = """
import time, mtgr_reference
start = time.perf_counter()
mtgr_reference.card_facts().get("Forest")
print(time.perf_counter() - start)
"""

Times = tuple[float, ...]  # one for each round
Figure = tuple[str, float, float, str]  # what was measured, the figure, its limit, and the times behind it


def times(*jobs: Callable[[], object], rounds: int = ROUNDS) -> list[Times]:
    def timed(job: Callable[[], object]) -> float:
        start = time.perf_counter()
        job()
        return time.perf_counter() - start

    return list(zip(*([timed(job) for job in jobs] for _ in range(rounds)), strict=True))


def ratio(name: str, ours: Times, baseline: Times, limit: float) -> Figure:
    return name, median(map(truediv, ours, baseline)), limit, f"{median(ours):.3f} s, {median(baseline):.3f} s"


def pytest_figures(folder: Path) -> Iterator[Figure]:
    def pytest(*arguments: str) -> Callable[[], object]:
        command = [sys.executable, "-m", "pytest", "-q", *arguments]
        return lambda: subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)

    count = sum(case.expect == "valid" for case in load_corpus().cases.values())
    (folder / "nothing.py").write_text("def validate(text): return []\n")
    (folder / "test_one.py").write_text("def test(): pass\n")
    (folder / "test_many.py").write_text(
        f"import pytest\n@pytest.mark.parametrize('n', range({count}))\ndef test(n): pass\n"
    )
    ours, empty = times(pytest(f"mtgr::reference::{VALID_CASE}"), pytest("test_one.py"))
    yield ratio("one case by its node id / one empty test", ours, empty, 2.5)
    ours, empty = times(pytest("--impl=nothing", "-m", "mtgr_valid"), pytest("test_many.py"))
    yield ratio(f"the valid cases, validated by nothing / {count:,} empty tests", ours, empty, 1.5)
    loaded, blocked = times(pytest("test_one.py"), pytest("test_one.py", "-p", "no:mtgr_conformance"), rounds=61)
    added = median(map(sub, loaded, blocked)) * 1000
    yield "idle plugin, ms added", added, 20, f"{median(loaded):.3f} s, {median(blocked):.3f} s"


def peak_memory(output: Path, *arguments: str | Path) -> float:
    """Of one of our commands, in MB."""
    command = [sys.executable, "-c", _PEAK_MEMORY, output, sys.executable, "-m", "mtgr_tools", *arguments]
    return float(subprocess.run(command, check=True, capture_output=True).stdout)


def reference_figures(folder: Path) -> Iterator[Figure]:
    short, long = long_game(20_000), long_game(200_000)
    if problems := mtgr_reference.check(long):
        sys.exit(f"the benchmark's game is not valid: {problems[0]}")
    checking, tenth = times(lambda: mtgr_reference.check(long), lambda: mtgr_reference.check(short))
    yield ratio("checking 200,000 lines / 20,000 lines", checking, tenth, 12)
    (folder / "long.mtgr").write_bytes(long.encode())
    check = peak_memory(folder / "problems.txt", "check", folder / "long.mtgr")
    yield "check on 200,000 lines, peak MB", check, 300, ""
    for source, form in (("mtgr", "json"), ("json", "mtgr")):
        peak = peak_memory(folder / f"long.{form}", "convert", f"--to={form}", folder / f"long.{source}")
        yield f"convert --to {form} / check, peak memory", peak / check, 3, f"{peak:.0f} MB, {check:.0f} MB"
    loading = [subprocess.run([sys.executable, "-c", _LOADING], check=True, capture_output=True) for _ in range(ROUNDS)]
    yield "loading the card table, s", median(float(done.stdout) for done in loading), 0.2, ""


def own_tests_figure() -> Figure:
    command, checkout = [sys.executable, "-m", "pytest", "-q", "-n", "auto"], Path(__file__).parents[2]
    [(seconds,)] = times(lambda: subprocess.run(command, cwd=checkout, check=True, stdout=sys.stderr), rounds=1)
    return "the project's tests, s", seconds, 90, f"{os.cpu_count()} cores"


with tempfile.TemporaryDirectory() as scratch:
    # An installed package has its bytecode, even where a checkout is set to keep none.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = os.path.join(scratch, "bytecode")
    figures = [*pytest_figures(Path(scratch)), *reference_figures(Path(scratch)), own_tests_figure()]
rows = [
    (name, f"{value:.2f}", f"{limit:g}", "ok" if value <= limit else "MISSED", note)
    for name, value, limit, note in figures
]
print(*aligned([("", "figure", "limit", "", ""), *rows], right=(1, 2)), sep="\n")
sys.exit(any(value > limit for _, value, limit, _ in figures))
