"""Packs the corpus's cases into the wheel as one file, beside its support files.

pytest looks at every installed file of every plugin as it starts. Thousands of loose case files would slow each of
our users' runs, even those that do not use the suite. The file is JSON, with a character for each byte, as that is
read many times faster than a zip file with so many members.
"""

import json
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CorpusArchive(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        corpus, packed = Path(self.root, "corpus"), Path(self._scratch.name, "cases.json")
        paths = sorted(corpus.glob("*/**/[!.]*.*"))
        files = {path.relative_to(corpus).as_posix(): path.read_bytes().decode("latin-1") for path in paths}
        packed.write_text(json.dumps(files), "ascii")
        build_data["force_include"][str(packed)] = "mtgr_conformance/data/cases.json"
        for path in corpus.glob("[!.]*.*"):
            build_data["force_include"][str(path)] = f"mtgr_conformance/data/corpus/{path.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
