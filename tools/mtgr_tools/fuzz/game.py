"""A written game: its lines, with what each one means, so that a fault can be aimed without parsing anything."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from mtgr_conformance.roles.viewer.frames import Frame

from .mana import Announcement, Cost

EVENT_DEPTH = 2
_CLOSES_WINDOWS = ("priority", "pass", "step", "resolve")


@dataclass(eq=False)
class Use:
    """One cast of a spell, or one activation or triggering of an ability."""

    kind: str  # spell, activated, triggered or mana
    id: str
    subject: str  # how its own lines begin
    heading: str  # how its stack entry begins
    player: str
    source: str | None = None  # the ID of an ability's card
    text: str | None = None  # None for a spell, and when the record does not give it
    cast_from: str | None = None
    yields: tuple[str, ...] = ()  # what an activated mana ability may add
    interrupts: bool = False  # it happens while something else is being paid for
    announcements: tuple[Announcement, ...] = ()
    target: str | None = None
    costs: list[Cost] = field(default_factory=list)  # empty if nothing changes its cost
    total: Cost = field(default_factory=Cost)
    lines: list["Line"] = field(default_factory=list)

    def lines_with(self, *verbs: str) -> list["Line"]:
        return [line for line in self.lines if line.verb in verbs]

    @property
    def as_cost(self) -> str:
        return f"cost:{self.id}"

    def choice(self, announcement: Announcement) -> str:
        return f"{self.subject} choose symbol {announcement}"

    def entry(self, announcements: Iterable[Announcement]) -> str:
        targets = [f"target {self.target}"] if self.target else []
        return " ".join([self.heading, *(f"symbol {announcement}" for announcement in announcements), *targets])


@dataclass(eq=False, frozen=True)
class Line:
    verb: str
    statement: str
    cause: str | None = None
    depth: int = EVENT_DEPTH
    subject: str = ""  # the ID of the card that it taps, moves or changes the counters of
    player: str = ""  # whose mana or life it is about
    mana: str = ""
    life: tuple[int, int] = (0, 0)  # before and after
    pools: dict[str, str] = field(default_factory=dict)  # just after it
    frame: Frame | None = None  # what a replay must show just after it

    def __str__(self) -> str:
        return f"0:00 {'  ' * self.depth}{self.statement}" + (f" by {self.cause}" if self.cause else "")


@dataclass(frozen=True)
class Game:
    preamble: str  # all that comes before the first turn
    lines: list[Line]
    uses: list[Use]
    explains: frozenset[str]  # the kinds of thing, such as costs, that its cards are able to change

    @property
    def first_line_number(self) -> int:
        return self.preamble.count("\n") + 1

    def data(self, lines: Iterable[Line]) -> bytes:
        """The file, with these lines in place of the game's own."""
        return (self.preamble + "".join(f"{line}\n" for line in lines) + "*\n").encode()

    def replay(self) -> list[Frame]:
        numbered = enumerate(self.lines, self.first_line_number)
        return [{"line": number, **line.frame} for number, line in numbered if line.frame]

    def lines_with(self, *verbs: str) -> list[Line]:
        return [line for line in self.lines if line.verb in verbs]

    def of_kind(self, *kinds: str) -> list[Use]:
        return [use for use in self.uses if use.kind in kinds]

    def after(self, line: Line) -> list[Line]:
        return self.lines[self.lines.index(line) + 1 :]

    def through_next(self, first: Line, *verbs: str) -> list[Line]:
        later = self.after(first)
        end = next(index for index, line in enumerate(later) if line.verb in verbs)
        return [first, *later[: end + 1]]

    def window(self, use: Use) -> list[Line]:
        """Its last line is the one that closes it."""
        return self.through_next(use.lines[0], *_CLOSES_WINDOWS)
