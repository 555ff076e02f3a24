"""Speed, as ratios within one run: python tools/benchmarks

The sides of a ratio are timed in turns, so that a busy machine slows both alike. A figure is the median round's.
"""

import re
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
from mtgr_conformance.excerpts import aligned

ROUNDS = 7
_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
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

    (folder / "test_one.py").write_text("def test(): pass\n")
    (folder / "validator.py").write_text("from mtgr_reference import replay, validate, validate_bytes\n")
    for name, impl in (("the reference as a validator", "validator.py"), ("the reference in all roles", "reference")):
        listing = [sys.executable, "-m", "pytest", "-q", "--collect-only", f"--impl={impl}"]
        count = subprocess.run(listing, cwd=folder, check=True, capture_output=True).stdout.count(b"mtgr::")
        (folder / "test_empty.py").write_text(
            f"import pytest\n@pytest.mark.parametrize('n', range({count}))\ndef test(n): pass\n"
        )
        empty, ours = times(pytest("test_empty.py"), pytest(f"--impl={impl}"))
        yield ratio(f"{name} / {count:,} empty tests", ours, empty, 2.5)
    loaded, blocked = times(pytest("test_one.py"), pytest("test_one.py", "-p", "no:mtgr_conformance"), rounds=61)
    added = median(map(sub, loaded, blocked)) * 1000
    yield "idle plugin, ms added", added, 20, f"{median(loaded):.3f} s, {median(blocked):.3f} s"


def reference_figures(folder: Path) -> Iterator[Figure]:
    short, long = long_game(20_000), long_game(200_000)
    if problems := mtgr_reference.check(long):
        sys.exit(f"the benchmark's game is not valid: {problems[0]}")
    lines, findall = long.split("\n"), re.compile(r'"[^"]*"|\S+').findall

    def split() -> None:
        for line in lines:
            findall(line)

    splitting, checking, tenth = times(split, lambda: mtgr_reference.check(long), lambda: mtgr_reference.check(short))
    yield ratio("reference / splitting, 200,000 lines", checking, splitting, 20)
    yield ratio("200,000 lines / 20,000 lines", checking, tenth, 12)
    (folder / "long.mtgr").write_bytes(long.encode())
    check = [sys.executable, "-m", "mtgr_tools", "check", str(folder / "long.mtgr")]
    peak = subprocess.run([sys.executable, "-c", _PEAK_MEMORY, *check], check=True, capture_output=True).stdout
    yield "check on 200,000 lines, peak MB", float(peak), 300, ""
    loading = [subprocess.run([sys.executable, "-c", _LOADING], check=True, capture_output=True) for _ in range(ROUNDS)]
    yield "loading the card table, s", median(float(done.stdout) for done in loading), 0.2, ""


with tempfile.TemporaryDirectory() as scratch:
    figures = [*pytest_figures(Path(scratch)), *reference_figures(Path(scratch))]
rows = [
    (name, f"{value:.2f}", f"{limit:g}", "ok" if value <= limit else "MISSED", note)
    for name, value, limit, note in figures
]
print(*aligned([("", "figure", "limit", "", ""), *rows], right=(1, 2)), sep="\n")
sys.exit(any(value > limit for _, value, limit, _ in figures))
