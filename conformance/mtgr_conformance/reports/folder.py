"""Writes the reports into a folder, over earlier reports but over nothing else."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from ..corpus import Corpus
from ..errors import FileError
from ..files import write_atomically
from .results import GENERATOR, Results, dump_results

_OURS = re.compile(rf'(<!doctype html>\s*)?<!-- {GENERATOR} -->|\{{\s*"generator": "{GENERATOR}",\s*"results'.encode())


def check_writable(folder: Path, labels: Iterable[str]) -> None:
    if os.path.lexists(folder) and not folder.is_dir():
        raise FileError(folder, None, "reports go in a folder, but this is a file")
    for name in ("index.html", "summary.md", *(label + suffix for label in labels for suffix in (".json", ".svg"))):
        if os.path.lexists(path := folder / name) and not _is_ours(path):
            raise FileError(path, None, "this file is not one of our reports; move it, or choose another folder")


def _is_ours(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return bool(_OURS.match(file.read(200)))
    except OSError:
        return False


def write_reports(folder: Path, runs: list[Results], corpus: Corpus, with_json: bool = True) -> Path:
    """Returns the page."""
    from .html import render_badge, render_page  # Jinja is slow to import
    from .markdown import render_markdown

    by_label = {results["implementation"]["name"]: results for results in runs}  # of two versions, the later
    check_writable(folder, by_label)
    for label, results in by_label.items():
        if with_json:
            write_atomically(folder / f"{label}.json", dump_results(results))
        write_atomically(folder / f"{label}.svg", render_badge(results))
    write_atomically(folder / "summary.md", render_markdown(runs))
    write_atomically(folder / "index.html", render_page(runs, corpus))
    return folder / "index.html"
