"""Writes reports into a folder, over earlier reports but over nothing else."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..corpus import Corpus
from ..errors import FileError
from ..files import write_atomically
from ..roles.tally import Results
from .markdown import MARKER, render_markdown
from .results import GENERATOR, dump_results, verdicts

PAGE = "index.html"
SUMMARY = "summary.md"
_OURS = re.compile(rf'(<!doctype html>\s*)?{MARKER}|\{{\s*"generator": "{GENERATOR}"'.encode())


def check_report_folder(folder: Path, labels: Iterable[str]) -> None:
    """For use before a run, so that a refusal wastes no time."""
    _check_writable(folder, (PAGE, SUMMARY, *(label + suffix for label in labels for suffix in (".json", ".svg"))))


def write_reports(folder: Path, runs: list[Results], corpus: Corpus, with_json: bool = True) -> Path:
    """Returns the page. `with_json` is for new results, which are of this very corpus."""
    from .html import render_badge, render_page  # Jinja is slow to import

    by_label = {results["implementation"]["name"]: results for results in runs}  # of two versions, the later
    if with_json:  # first, in case of a second Ctrl-C
        for results in runs:
            results["corpus"]["hash"] = corpus.hash
        write_generated(folder, {f"{label}.json": _json(results) for label, results in by_label.items()})
    badges = {f"{label}.svg": render_badge(results) for label, results in by_label.items()}
    write_generated(folder, {**badges, SUMMARY: render_markdown(runs), PAGE: render_page(runs, corpus)})
    return folder / PAGE


def _json(results: Results) -> str:
    for_scripts = {
        verdict.role: {
            "conforms_at": verdict.conforms_at,
            "text": verdict.text,
            "decisions": verdict.decisions,
            "remarks": verdict.remarks,
            "untested": verdict.untested_in_full,
        }
        for verdict in verdicts(results)
    }
    return dump_results({**results, "verdicts": for_scripts})


def write_generated(folder: Path, files: Mapping[str, str]) -> None:
    _check_writable(folder, files)
    for name, content in files.items():
        write_atomically(folder / name, content)


def _check_writable(folder: Path, names: Iterable[str]) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise FileError(folder, None, "reports go in a folder, but this is a file")
    for name in names:
        if os.path.lexists(path := folder / name) and not _is_ours(path):
            raise FileError(path, None, "this file is not one of our reports; move it, or choose another folder")


def _is_ours(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return bool(_OURS.match(file.read(200)))
    except OSError:
        return False
