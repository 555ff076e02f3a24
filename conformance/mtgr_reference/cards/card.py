"""What is known of one card."""

from dataclasses import dataclass

KINDS = ("production", "spending", "costs", "damage", "own-cost")
"""The kinds of explanation that a card can give for a record that looks wrong. `marking` defines them."""

FACE_SEPARATOR = " // "


@dataclass(frozen=True, slots=True)
class Face:
    name: str
    mana_cost: str | None = None  # "" for a face that has no cost, and None where the facts lack the face
    types: str = ""  # the type line: "Legendary Creature — Human Soldier"
    pt: str = ""  # as printed: "2/1", "*/*"


@dataclass(frozen=True, slots=True)
class Card:
    name: str  # the whole name: "Fire // Ice"
    faces: tuple[Face, ...]  # one for each part of the name, front first
    explains: frozenset[str]
    is_complete: bool = True  # False if the text of some face was not known; it then explains every kind
    costs_at_least_printed: bool = False  # its own cost only adds to the printed one, as kicker and X do

    def face(self, name: str | None = None) -> Face | None:
        """The face of that name, or the front face."""
        return next((face for face in self.faces if name in (None, face.name)), None)


def incomplete_card(name: str, faces: tuple[Face, ...]) -> Card:
    """A text that nobody has read could say anything."""
    return Card(name, faces, frozenset(KINDS), is_complete=False)
