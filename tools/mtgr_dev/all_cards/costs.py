"""Reads the parts of a cost other than mana, and writes the lines that pay them."""

import re
from dataclasses import dataclass, replace

from .oracle import NUMBER, Face, NotUnderstood, number
from .payments import MANA_COST, VARIABLE
from .scene import BEARS, OPPONENT, YOU, Object, Scene, plain, quoted

_COUNT = rf"({NUMBER}|another|X|any number of|one or more)"
_MOVES = {
    "sacrifice": "graveyard as sacrifice",
    "discard": "graveyard as discard",
    "mill": "graveyard as mill",
    "exile": "exile",
    "return": "hand",
}
_LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest")


@dataclass(frozen=True)
class Part:
    action: str  # tap, untap, reveal, life, energy, counters, or a key of _MOVES
    count: int = 1  # of objects, life or energy; for counters, the change
    other: Face | None = None  # the object that it is done to, if not the source
    zone: str = "battlefield"
    owner: str = YOU
    counter: str = ""

    @property
    def leaves_battlefield(self) -> bool:
        return self.action in _MOVES and self.zone == "battlefield"

    def pay(self, scene: Scene, source: Object, cause: str) -> Object:
        """Writes its lines, and returns the last object that they name."""
        if self.action == "life":
            if self.count >= scene.life[YOU]:  # a player can pay only life that they have
                scene.change_life(YOU, self.count, "?")
            scene.change_life(YOU, -self.count, cause)
        elif self.action == "energy":
            scene.energy = self.count
            scene.write(f'{YOU} counters "energy" {self.count} -> 0 by {cause}')
        elif self.action == "counters":
            old = self._counters_before
            scene.write(f"{source} counters {quoted(self.counter)} {old} -> {old + self.count} by {cause}")
        else:
            event = f"move {self.zone} -> {_MOVES[self.action]}" if self.action in _MOVES else self.action
            for _ in range(self.count):
                if self.other:
                    state = "tapped" if self.action == "untap" else ""
                    source = scene.put(self.other, self.zone, owner=self.owner, state=state)
                scene.write(f"{source} {event} by {cause}")
        return source

    @property
    def _counters_before(self) -> int:
        """One is left over, as some cards are sacrificed with their last counter."""
        return 1 - self.count if self.count < 0 else 0

    @property
    def source_state(self) -> str:
        """What a keyframe must say of the source, for this part to be payable."""
        if self.action == "counters" and self.count < 0:
            return f"counters {quoted(self.counter)} {self._counters_before}"
        return "tapped" if self.action == "untap" and not self.other else ""


@dataclass(frozen=True)
class Cost:
    mana: str
    parts: tuple[Part, ...]


def read_cost(wording: str) -> Cost:
    mana, parts = "", []
    wording = re.sub(r"~ and (sacrifice|exile) it", r"~, \1 ~", wording)
    for piece in re.split(r", | and (?=sacrifice|exile|discard|pay|return|tap)", wording):
        if found := re.fullmatch(rf"(?:[Pp]ay |[Ww]aterbend )?({MANA_COST})", piece):
            mana += found[1]
        elif not re.fullmatch(r"Exert ~|\[?0\]?", piece):  # these have no line
            parts.append(_read_part(piece[:1].lower() + piece[1:]))
    if Part("tap") in parts and Part("untap") in parts:
        raise NotUnderstood(wording)
    # The source leaves last, so that it is still there for the other parts.
    return Cost(mana, tuple(sorted(parts, key=lambda part: part.action in _MOVES and not part.other)))


def _read_part(wording: str) -> Part:
    if wording in ("{T}", "{Q}"):
        return Part("tap" if wording == "{T}" else "untap")
    if found := re.fullmatch(r"pay (\d+|X) life", wording):
        return _counted("life", found[1])
    if found := re.fullmatch(r"pay ((?:\{E\})+)", wording):
        return Part("energy", found[1].count("E"))
    if found := re.fullmatch(r"\[?([+\N{MINUS SIGN}])(\d+)\]?", wording):
        return Part("counters", int(found[2]) if found[1] == "+" else -int(found[2]), counter="loyalty")
    if found := re.fullmatch(rf"(remove|put) {_COUNT} (\S+) counters? (?:from|on) ~", wording):
        part = _counted("counters", found[2])
        return replace(part, count=part.count if found[1] == "put" else -part.count, counter=found[3].lower())
    if found := re.fullmatch(r"(sacrifice|exile|discard|return) ~(?: from your (\w+)| to its owner's hand)?", wording):
        return Part(found[1], zone=found[2] or ("hand" if found[1] == "discard" else "battlefield"))
    if wording == "discard your hand":
        return Part("discard", other=BEARS, zone="hand")
    if wording == "untap a tapped land an opponent controls":
        return Part("untap", other=plain("Forest", "Land"), owner=OPPONENT)
    for action, pattern, zone in (
        ("tap", r"(?:other )?untapped ([\w -]+) you control", "battlefield"),
        ("sacrifice", r"([\w -]+)", "battlefield"),
        ("exile", r"([\w -]+) you control", "battlefield"),
        ("return", r"([\w -]+) you control to (?:its|their) owner's hand", "battlefield"),
        ("discard", r"([\w -]*)cards?(?: at random)?", "hand"),
        ("exile", r"([\w -]*)cards? from your hand", "hand"),
        ("exile", r"([\w -]*)cards? from your graveyard", "graveyard"),
        ("reveal", r"([\w -]*)cards? from your hand", "hand"),
        ("mill", r"()cards?", "library"),
    ):
        if found := re.fullmatch(f"{action} {_COUNT} {pattern}", wording):
            return replace(_counted(action, found[1]), other=_example(found[2], zone), zone=zone)
    raise NotUnderstood(wording)


def _counted(action: str, count: str) -> Part:
    if count in ("X", "any number of", "one or more"):
        return Part(action, VARIABLE)
    return Part(action, number(count))


def _example(description: str, zone: str) -> Face:
    """A card or token that fits the description, and that changes nothing about mana."""
    noun = description.strip().split(" or ")[-1].removeprefix("other ").removeprefix("nontoken ")
    cards = {
        r"|(green |nonland )?(creature|permanent)s?|green|nonland": BEARS,
        r"(basic )?lands?": plain("Forest", "Land"),
        r"artifacts?( creatures?)?": plain("Ornithopter", "Artifact Creature", "0/2"),
        r"legendary creatures?": plain("Isamaru, Hound of Konda", "Creature", "2/2"),
        r"enchantments?": plain("Moat", "Enchantment"),
        r"white": plain("Savannah Lions", "Creature", "2/1"),
        r"blue": plain("Coral Merfolk", "Creature", "2/1"),
        r"black": plain("Scathe Zombies", "Creature", "2/2"),
        r"red": plain("Goblin Piker", "Creature", "2/1"),
    } | {f"{land}s?": plain(land, "Land") for land in _LANDS}
    for pattern, card in cards.items():
        if re.fullmatch(pattern, noun):
            return card
    if zone == "battlefield" and "nontoken" not in description:
        if found := re.fullmatch(r"(Food|Treasure|Clue|Blood|Prism)s?(?: tokens?)?", noun):
            return replace(plain(found[1], "Artifact"), layout="token")
        if re.fullmatch(r"[A-Z]\w+|(white|blue|black|red) creatures?|(creature )?tokens?", noun):
            return replace(plain("Shapeshifter", "Creature"), layout="token")  # it has every creature type
    raise NotUnderstood(description)
