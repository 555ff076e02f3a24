"""Writes one short record: a board, and a few lines of a main phase."""

import unicodedata
from dataclasses import dataclass
from enum import Enum

from mtgr_reference import FORMAT_VERSION

from .oracle import Face

YOU, OPPONENT = '"PlayerA"', '"PlayerB"'
_BASIC_LANDS = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest", "C": "Wastes"}
_TAGS = f"""\
[Mtgr "{FORMAT_VERSION}"]
[Event "?"]
[Site "?"]
[Date "2026.01.01"]
[Round "-"]
[Player1 "PlayerA"]
[Player2 "PlayerB"]
[Result "*"]
[Format "?"]
[Match "all-cards"]
[Game "1"]
[Perspective "PlayerA"]
"""
_ARENA_TAGS = '[Omits "costs"]\n[Partial "library effects"]\n'


class Way(Enum):
    """How a writer gives an ability's text."""

    OWN = "own"  # the one ability
    NEWLINES = "newlines"  # the whole card
    SPACES = "spaces"
    UNKNOWN = "?"
    ARENA = "Arena"  # no text, and no announcements, cost choices or cost changes either


@dataclass(frozen=True)
class Object:
    id: str
    name: str

    def __str__(self) -> str:
        return f"{self.id} {quoted(self.name)}"


def quoted(text: str) -> str:
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return f'"{unicodedata.normalize("NFC", escaped)}"'


def braces(mana: str) -> str:
    return "".join(f"{{{letter}}}" for letter in sorted(mana, key="WUBRGC".index))


def plain(name: str, type_line: str, pt: str = "1/1") -> Face:
    """A card or token whose text does not matter."""
    return Face(name, name, type_line=type_line, pt=pt)


BEARS = plain("Grizzly Bears", "Creature", "2/2")


class Scene:
    """Cards can be put on the board at any time, but take the first IDs, so abilities are numbered at the end."""

    def __init__(self, way: Way) -> None:
        self.way = way
        self.life = {YOU: 20, OPPONENT: 20}
        self.energy = 0  # that the player starts with
        self._new_lines: list[str] = []
        self._keyframe: list[str] = []
        self._events: list[str] = []
        self._abilities = 0

    def put(self, face: Face, zone: str = "battlefield", *, owner: str = YOU, state: str = "") -> Object:
        """`state` is the end of the keyframe entry, such as `tapped`."""
        put = Object(f"#{len(self._new_lines) + 1}", face.card)
        details = []
        if zone == "battlefield":
            details += [] if face.is_front and face.layout != "split" else ["face", quoted(face.name)]
            details += ["types", face.types]
            details += ["pt", face.pt] if "creature" in face.types else []
        where = " ".join([str(put), "owner", owner, "in", zone, *details])
        self._new_lines.append(f"new token {where} by ?" if face.layout == "token" else f"new card {where}")
        holder = [] if zone in ("command", "exile") else [owner]
        self._keyframe.append(" ".join([str(put), zone, *holder, *details, state]).rstrip())
        return put

    def put_at_home(self, face: Face, *, owner: str = YOU, state: str = "") -> Object:
        """Puts a card where its abilities work, or where it lies once it has resolved."""
        if face.types:
            return self.put(face, owner=owner, state=state)
        return self.put(face, "graveyard" if face.mana_cost else "command", owner=owner)

    def put_in_force(self, face: Face, owner: str = YOU) -> None:
        """A permanent or a plane is in play, and an instant or sorcery resolves first."""
        if face.types or not face.mana_cost:
            self.put_at_home(face, owner=owner)
        else:
            spell = self.put(face, "exile", owner=owner)
            half = "" if face.is_front else f" face {quoted(face.name)}"
            self.write(f"{spell} move exile -> stack{half} by ?")  # so that it need not be paid for
            self.write(f"{spell} resolve")
            self.write(f"{spell} move stack -> graveyard by rule:resolve")

    def write(self, event: str) -> None:
        self._events.append(event)

    def new_ability(self, kind: str, source: Object, text: str, player: str = YOU) -> str:
        self._abilities += 1
        ability = f"\0{self._abilities}\0"
        given = "?" if self.way is Way.ARENA else quoted(text)
        place = "" if kind == "mana" else " in stack"
        self.write(f"new ability {ability} {kind} of {source} {given} controller {player}{place}")
        return ability

    def change_life(self, player: str, change: int, cause: str) -> None:
        self.write(f"{player} life {self.life[player]} -> {self.life[player] + change} by {cause}")
        self.life[player] += change

    def tap_land(self, letter: str, *, snow: bool = False, adds: str | None = None) -> Object:
        """Taps a basic land, which adds its own mana unless `adds` says otherwise."""
        land = self.put(plain(f"Snow-Covered {_BASIC_LANDS[letter]}" if snow else _BASIC_LANDS[letter], "Land"))
        text = "{T}: Add {C}." if letter == "C" else f"({{T}}: Add {{{letter}}}.)"
        ability = self.new_ability("mana", land, text)
        self.write(f"{land} tap by cost:{ability}")
        self.write(f"{YOU} add {braces(adds or letter)} by {ability}")
        return land

    def resolve(self, ability: str) -> None:
        for event in (f"{YOU} pass", f"{OPPONENT} pass", f"{ability} resolve"):
            self.write(event)

    def text(self) -> str:
        """The record, which stops after a pass, so that every window has closed."""
        players = [f"player {player} life 20 poison 0 library 40" for player in (YOU, OPPONENT)]
        if self.energy:
            players[0] += f' counters "energy" {self.energy}'
        body = [
            (0, [f"deck {YOU} unknown", "pregame"]),
            (1, ['incomplete "the record starts in mid-game"', *self._new_lines]),
            (0, [f"turn 21 {YOU}"]),
            (1, ["keyframe"]),
            (2, [*players, *self._keyframe]),
            (1, ["precombat-main"]),
            (2, [*self._events, f"{YOU} pass", 'incomplete "the record stops here"']),
        ]
        pieces = "".join(f"0:00 {'  ' * depth}{line}\n" for depth, lines in body for line in lines).split("\0")
        pieces[1::2] = [f"#{len(self._new_lines) + int(number)}" for number in pieces[1::2]]
        waivers = _ARENA_TAGS if self.way is Way.ARENA else ""
        return f"{_TAGS}{waivers}\n{''.join(pieces)}*\n"
