"""One case: a byte-exact .mtgr file and the YAML file beside it."""

import os
from pathlib import Path
from typing import Any

from ..errors import suggestion
from .cards import CorpusCards
from .catalogue import FORMAT, Catalogue
from .yaml_file import YamlFile


class Case:
    def __init__(self, id: str, root: Path, data: bytes, yaml: bytes, catalogue: Catalogue) -> None:
        self.id, self.root, self.data = id, root, data
        self.file = file = YamlFile(f"{root}{os.sep}{id}.yaml", "case", yaml)
        fields = file.data
        self.title: str = fields["title"]
        self.why: str = fields["why"]
        self.expect: str = fields["expect"]
        self.requirements = catalogue.known_requirements(fields["requirements"], file, ("requirements",))
        self.also = catalogue.known_requirements(fields.get("also", ()), file, ("also",))
        self.rules = catalogue.known_rules(fields.get("rules", ()), file, ("rules",))
        self.cards: list[str] = fields.get("cards", [])
        self.made_up: list[str] = fields.get("made_up", [])
        self.not_oracle: list[str] = fields.get("not_oracle", [])
        self.decompose: bool = fields.get("decompose", False)
        self.untidy: list[str] = fields.get("untidy", [])
        self.report: str | None = fields.get("report")
        self.invisible: list[str] = fields.get("invisible", [])
        self.generated: bool = fields.get("generated", False)
        checks = fields.get("check", [])
        self._checks: list[int] = checks if isinstance(checks, list) else [checks]
        self.check = self._checks[0] if self._checks else None
        self.twin: str | None = fields.get("twin")
        self.replay: list[dict[str, Any]] = fields.get("replay", [])
        self.question: str | None = fields.get("question")
        self.ruling: dict[str, str] | None = fields.get("ruling")
        self.ahead: bool = fields.get("ahead", False)  # of the reference, which does not give this verdict yet
        self.lines = self._read_lines(fields["lines"]) if "lines" in fields else []

        self.item = self.requirements[0].item
        # Every implementation must accept a valid case, whatever level it aims for.
        self.level = self.requirements[0].level if self.expect == "invalid" else "core"
        if self.expect == "invalid" and (self.check is None) == (self.level == "core"):
            raise file.error(("check",), "an invalid case has a check number exactly when its requirement is core")

    def check_cards(self, cards: CorpusCards) -> None:
        for index, name in enumerate(self.cards):
            if not cards.facts.get(name):
                raise self.file.error(
                    ("cards", index), f"there is no card {name}{suggestion(name, cards.facts.names())}"
                )

    @property
    def path(self) -> Path:
        return self.root / f"{self.id}.mtgr"

    @property
    def location(self) -> str:
        """Where a user can read the case. A built-in case of an installed wheel is no file."""
        return str(self.path) if self.path.exists() else f"{self.id}.mtgr (built in: mtgr-conformance show {self.id})"

    @property
    def text(self) -> str | None:
        """None if the file is not UTF-8."""
        try:
            return self.data.decode("utf-8")
        except UnicodeDecodeError:
            return None

    @property
    def has_record(self) -> bool:
        """What parsers, writers and viewers must give is worked out by the reference, which must accept the file."""
        return self.expect == "valid" and not self.ahead

    @property
    def needs(self) -> list[str]:
        """The capabilities without which the case is skipped."""
        needed = {"bytes": self.text is None, "cards": self.level == "card" and bool(self.cards)}
        return [capability for capability, is_needed in needed.items() if is_needed]

    @property
    def acceptable_checks(self) -> list[int]:
        """Empty above core. A fault that breaks two checks at once may be reported as either."""
        if self.check is None:
            return []
        return sorted({*self._checks, *(other.item.number for other in self.also if other.item.decision == FORMAT)})

    def _read_lines(self, spans: list[int | str]) -> list[int]:
        last = self.data.count(b"\n") + 1
        lines: set[int] = set()
        for span in spans:
            first, _, end = str(span).partition("-")
            if not int(first) <= int(end or first) <= last:
                raise self.file.error(("lines",), f"{span} is not a line or range of lines of the .mtgr file")
            lines.update(range(int(first), int(end or first) + 1))
        return sorted(lines)
