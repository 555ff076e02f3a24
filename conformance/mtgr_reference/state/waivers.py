"""Section 4.7: the families of statements that a source does not record, or not always."""

from .. import record as r
from ..exemptions import exemption
from ..problems import Problem

FAMILIES = ("mana", "costs", "priority", "damage", "library", "effects")


@exemption
def omits_waives(tag: r.Tag) -> bool:
    """The families in the Omits tag are waived."""
    return tag.name == "Omits"


@exemption
def partial_waives(tag: r.Tag) -> bool:
    """The families in the Partial tag are waived."""
    return tag.name == "Partial"


def read_waivers(game: r.Game) -> tuple[set[str], list[Problem]]:
    """The waived families, and the tags' problems. A bad value waives nothing, and does not stop the replay."""
    waived: set[str] = set()
    problems = []
    for tag in game.tags:
        if not (omits_waives(tag) or partial_waives(tag)):
            continue
        families = tag.value.split(" ")
        if families != [family for family in FAMILIES if family in families]:
            message = f"{tag.name} must list some of `{' '.join(FAMILIES)}`, in that order, each once"
        elif repeated := waived.intersection(families):
            message = f"{' and '.join(sorted(repeated))} is in both Omits and Partial"
        else:
            waived.update(families)
            continue
        problems.append(Problem(tag.number, 1, "core", "waiver-tags", message))
    return waived, problems
