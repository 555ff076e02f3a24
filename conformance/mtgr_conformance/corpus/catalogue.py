"""Decisions, their items, and the requirements of each."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..errors import suggestion
from ..files import read_text
from ..schemas import Where
from .yaml_file import YamlFile

LEVELS = ("core", "decision", "card")
FORMAT = "format"  # the pseudo-decision whose items are the numbered checks
_BASES = {
    "decision": "The decision states it.",
    "rules": "It follows from the Comprehensive Rules, given a legal game.",
    "validator": "The public validator enforces it.",
}


class Item(NamedTuple):
    decision: str
    number: int
    folder: str
    title: str
    text: str = ""

    @property
    def id(self) -> str:
        return f"{self.decision}.{self.number}"

    @property
    def label(self) -> str:
        return f"check {self.number}" if self.decision == FORMAT else f"decision {self.decision} item {self.number}"


class Requirement(NamedTuple):
    id: str
    item: Item
    level: str
    text: str
    rules: tuple[str, ...]
    via: tuple[str, ...]
    basis: tuple[str, ...]
    gives_way_to: tuple[str, ...]  # the kinds of card that could explain a breach
    waived_by: tuple[str, ...]  # families of Omits and Partial
    detail: str
    example: str | None  # an invalid case
    exceptions: tuple[tuple[str, str], ...]  # when it does not apply, each with a valid case

    @property
    def source(self) -> str:
        """Where it comes from, in sentences."""
        return " ".join(_BASES[basis] for basis in self.basis)

    @property
    def reported_as(self) -> tuple[str, ...]:
        """The ids under which the reference reports a breach."""
        return self.via or (self.id,)


class Decision(NamedTuple):
    id: str
    title: str
    cites: tuple[str, ...]


class Catalogue:
    def __init__(self, path: Path, rule_numbers: Path) -> None:
        self.file = YamlFile(path, "catalogue")
        self.format_version: str = self.file.data["format"]
        self.rules_edition: str = self.file.data["rules_edition"]
        self.rule_numbers_file = rule_numbers
        listed = read_text(rule_numbers).splitlines()
        self.rule_numbers = {line.strip() for line in listed if line.strip() and not line.startswith("#")}
        self.decisions: dict[str, Decision] = {}
        self.items: dict[str, Item] = {}
        self.requirements: dict[str, Requirement] = {}
        self.places: dict[str, Where] = {}  # of the requirements that this file defines
        for d, decision in enumerate(self.file.data["decisions"]):
            id = str(decision["id"])
            if id in self.decisions:
                raise self.file.error(("decisions", d), f"the decision {id} is defined twice")
            cites = self.known_rules(decision.get("cites", ()), self.file, ("decisions", d, "cites"))
            self.decisions[id] = Decision(id, decision["title"], cites)
            for i, entry in enumerate(decision["items"]):
                number = int(entry["folder"].partition("-")[0])
                item = Item(id, number, f"{id}/{entry['folder']}", entry["title"], entry.get("text", ""))
                if self.items.setdefault(item.id, item) is not item:
                    raise self.file.error(("decisions", d, "items", i), f"{item.label} is defined twice")
                for r, row in enumerate(entry["requirements"]):
                    where = ("decisions", d, "items", i, "requirements", r)
                    if row["id"] in self.requirements:
                        raise self.file.error(where, f"the requirement {row['id']} is defined twice")
                    rules = self.known_rules(row.get("rules", ()), self.file, (*where, "rules"))
                    self.requirements[row["id"]] = _requirement(row, item, rules)
                    self.places[row["id"]] = where
        for id, place in self.places.items():  # only now, as `via` may name requirements that come later
            self.known_requirements(self.requirements[id].via, self.file, (*place, "via"))

    def requirements_of(self, item: Item) -> list[Requirement]:
        return [requirement for requirement in self.requirements.values() if requirement.item == item]

    def adopt(self, other: "Catalogue") -> None:
        """Take all that `other` defines, in place of any definition here of the same id."""
        self.rule_numbers |= other.rule_numbers
        self.decisions |= other.decisions
        self.items |= other.items
        own = {id: row._replace(item=self.items[row.item.id]) for id, row in self.requirements.items()}
        self.requirements = own | other.requirements

    def known_rules(self, numbers: Sequence[str | int], file: YamlFile, where: Where) -> tuple[str, ...]:
        rules = tuple(map(str, numbers))
        for index, rule in enumerate(rules):
            if rule not in self.rule_numbers:
                cause = f"{rule} is not a rule of the {self.rules_edition} Comprehensive Rules"
                raise file.error((*where, index), cause)
        return rules

    def known_requirements(self, ids: Sequence[str], file: YamlFile, where: Where) -> tuple[Requirement, ...]:
        for index, id in enumerate(ids):
            if id not in self.requirements:
                raise file.error((*where, index), f"unknown requirement {id}{suggestion(id, self.requirements)}")
        return tuple([self.requirements[id] for id in ids])


def _requirement(row: dict[str, Any], item: Item, rules: tuple[str, ...]) -> Requirement:
    return Requirement(
        id=row["id"],
        item=item,
        level=row["level"],
        text=row["text"],
        rules=rules,
        via=tuple(row.get("via", ())),
        basis=tuple(row.get("basis", ["validator"] if item.decision == FORMAT else ())),
        gives_way_to=tuple(row.get("gives_way_to", ())),
        waived_by=tuple(row.get("waived_by", ())),
        detail=row.get("detail", ""),
        example=row.get("example"),
        exceptions=tuple((entry["when"], entry["example"]) for entry in row.get("exceptions", ())),
    )
